"""Writes web/src/generated: what the page's code takes from Python and from the catalogues."""

import json
from pathlib import Path

from pywordsearch import limits
from tools.environment import ROOT, refresh, run
from tools.examples import solved_example
from tools.operation_types import declarations

GENERATED = ROOT / "web/src/generated"
CATALOGUES = (ROOT / "pywordsearch/messages/en", ROOT / "web/src/messages/en")


def generate() -> None:
    GENERATED.mkdir(exist_ok=True)
    stated = {name: value for name, value in vars(limits).items() if name.isupper()}
    (GENERATED / "limits.json").write_text(json.dumps(stated))
    (GENERATED / "operations.d.ts").write_text(declarations(), encoding="utf-8")
    _compile_messages(GENERATED / "messages")
    _write_examples(GENERATED / "examples")


def _write_examples(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    english = _texts_for_page(CATALOGUES[1])
    translations = CATALOGUES[1].with_name("translations").glob("*.json")
    languages = {file.stem: json.loads(file.read_bytes()).get("solve", {}) for file in translations}
    for language, texts in {"en": {}, **languages}.items():
        own = english | {f"solve.{key}": text for key, text in texts.items()}
        example = solved_example(own["solve.exampleWords"], own["solve.examplePhrase"])
        (folder / f"{language}.json").write_text(json.dumps(example))


def _texts_for_page(home: Path) -> dict[str, str]:
    return {
        f"{file.stem}.{key}": text
        for file in sorted(home.glob("*.json"))
        if not file.stem.startswith("terminal")
        for key, text in json.loads(file.read_bytes()).items()
    }


def _compile_messages(folder: Path) -> None:
    python, page = map(_texts_for_page, CATALOGUES)
    catalogue = folder / "catalogue.json"
    folder.mkdir(exist_ok=True)
    catalogue.write_text(json.dumps({"python": python, "page": page}))
    compiler = ROOT / "web/tools/messages.mjs"
    refresh(
        folder,
        [compiler, compiler.with_name("catalogue.mjs"), catalogue],
        "Compiling messages",
        lambda: run("node", compiler, folder),
    )


if __name__ == "__main__":
    generate()
