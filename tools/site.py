"""Puts the site together."""

import json
import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from typing import Any

from pywordsearch import limits
from pywordsearch.paper.families import CHOICES
from tools.dictionary import DICTIONARY_NAME, make_dictionary
from tools.environment import CACHE, ROOT, digest, refresh, run, sources_in
from tools.fonts import add_fonts
from tools.generate import generate
from tools.notices import notices
from tools.runtime import add_runtime

WEB = ROOT / "web"


def current_site() -> Path:
    """dist/, built again if any of its sources has changed."""
    site, record = ROOT / "dist", CACHE / "site"
    if not (site / "sw.js").exists():
        shutil.rmtree(record, ignore_errors=True)
    folders = [ROOT / "pywordsearch", ROOT / "tools", WEB / "src", WEB / "public", WEB / "tools"]
    files = [
        ROOT / name
        for name in ("LICENSE", "THIRD_PARTY.md", "pyproject.toml", "requirements-dev.txt")
    ]
    files += [WEB / name for name in ("index.html", "package-lock.json", "tsconfig.json")]
    refresh(record, [*sources_in(*folders), *files], "Building dist/", lambda: build_site(site))
    return site


def build_site(site: Path) -> None:
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(WEB / "public", site)
    runtime = add_runtime(site)
    fonts = add_fonts(site)
    constants = {"RUNTIME": runtime, "FONTS": fonts} | {
        name: value for name, value in vars(limits).items() if name.isupper()
    }
    make_dictionary()
    generate()
    bundled = json.loads(
        run("node", "tools/bundle.mjs", site, json.dumps(constants), cwd=WEB, capture=True)
    )
    _write_page(site, bundled)
    (site / "third-party-notices.txt").write_bytes(notices(bundled["packages"]).encode())
    dictionary = [f"assets/{file.name}" for file in site.glob(f"assets/{DICTIONARY_NAME}-*")]
    extras = {name: [file] for name, file in runtime["extras"].items()}
    del extras["themes"]  # small, and the day's puzzles need it on a day with no connection
    extras |= {family: [file["url"] for file in files] for family, files in fonts.items()}
    # So that, after one PDF, a Latin sheet in any look can be written offline.
    extras["writer"] += [url for family in CHOICES.values() for url in extras[family]]
    extras |= {f"texts-{name}": [f"{home}all.json"] for name, home in bundled["texts"].items()}
    extras["players"] = bundled["players"]
    _list_release(site, _picture_parts(bundled["picture"]) | {"dictionary": dictionary} | extras)


def _picture_parts(files: list[str]) -> dict[str, list[str]]:
    """The picture reader, with the model for one script's word lists."""
    parts = {"picture": "latin", "picture-greek": "greek", "picture-cyrillic": "cyrillic"}
    return {
        part: [x for x in files if not x.endswith(".traineddata") or f"/{script}-" in x]
        for part, script in parts.items()
    }


def _write_page(site: Path, bundled: dict[str, Any]) -> None:
    scripts, style, start = bundled["scripts"], bundled["style"], bundled["start"]
    tags = [
        f'<link rel="stylesheet" href="{style}">',
        *(f'<link rel="modulepreload" href="{script}">' for script in scripts),
    ]
    parts = {
        "<!-- bundle -->": "".join(tags),
        "{description}": bundled["description"],
        "<!-- noscript -->": bundled["noscript"],
        "{start-hash}": "sha256-" + b64encode(sha256(start.encode()).digest()).decode(),
        "<!-- start -->": f"<script>{start}</script>",
    }
    page = (WEB / "index.html").read_bytes().decode()
    for mark, text in parts.items():
        page = page.replace(mark, text)
    (site / "index.html").write_bytes(page.encode())


def _list_release(site: Path, on_demand: dict[str, list[str]]) -> None:
    """Tells the service worker which files to keep at once, and which only after first use."""
    worker = site / "sw.js"
    deferred = {site / name for names in on_demand.values() for name in names}
    deferred |= set(site.glob("assets/texts/*/*"))  # a catalogue is kept as one file, all.json
    precache = [
        {
            "url": file.relative_to(site).as_posix(),
            # Files in folders have their hash in their address already.
            "revision": digest([file]) if file.parent == site else None,
        }
        for file in sorted(site.rglob("*"))
        if file.is_file() and file != worker and file not in deferred
    ]
    release = json.dumps({"precache": precache, "onDemand": on_demand})
    worker.write_bytes(f"const RELEASE = {release};\n".encode() + worker.read_bytes())
