"""Writes web/src/generated: what the page's code takes from Python and from the catalogues."""

import json
from pathlib import Path

from pywordsearch import limits
from tools.environment import ROOT, run
from tools.examples import solved_example
from tools.operation_types import declarations

GENERATED = ROOT / "web/src/generated"
CATALOGUES = (ROOT / "pywordsearch/messages/en", ROOT / "web/src/messages/en")


def generate() -> None:
    GENERATED.mkdir(exist_ok=True)
    stated = {name: value for name, value in vars(limits).items() if name.isupper()}
    (GENERATED / "limits.json").write_text(json.dumps(stated))
    (GENERATED / "operations.d.ts").write_text(declarations(), encoding="utf-8")
    (GENERATED / "messages").mkdir(exist_ok=True)
    run("node", ROOT / "web/tools/messages.mjs", GENERATED / "messages")
    _write_examples(GENERATED / "examples")


def _write_examples(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    english = json.loads((CATALOGUES[1] / "solve.json").read_bytes())
    translations = CATALOGUES[1].with_name("translations").glob("*.json")
    languages = {file.stem: json.loads(file.read_bytes()).get("solve", {}) for file in translations}
    for language, texts in {"en": {}, **languages}.items():
        own = {f"solve.{key}": text for key, text in (english | texts).items()}
        example = solved_example(own["solve.exampleWords"], own["solve.examplePhrase"])
        (folder / f"{language}.json").write_text(json.dumps(example))


if __name__ == "__main__":
    generate()
