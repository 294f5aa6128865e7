"""The Python half of the site: Pyodide, its library with micropip, and our wheel."""

import json
import shutil
from pathlib import Path
from typing import Any

from tools.environment import (
    CACHE,
    NODE_MODULES,
    PIP,
    PYTHON,
    ROOT,
    digest,
    installed,
    refresh,
    run,
    sources_in,
)
from tools.page_wheel import DATA, pack_data, pack_wheel

MICROPIP = "micropip==0.11.1"
PYODIDE = NODE_MODULES / "pyodide"
LIBRARY = CACHE / "library"
PDF_READER = CACHE / "pdf-reader"
PDF_WRITER = CACHE / "pdf-writer"
PACKED_DATA = CACHE / "data"
WHEEL = CACHE / "wheel"
_FOR_PYODIDE = ("--python-version=3.14", "--only-binary=:all:", "--no-deps")
_RECIPE = [Path(__file__), ROOT / "tools/precompile.py", PYODIDE / "package.json"]


def add_runtime(site: Path) -> dict[str, Any]:
    """Copies the runtime into the site. Returns what the worker must know to load it."""
    packing = [*_RECIPE, ROOT / "tools/page_wheel.py"]
    package = [*sources_in(ROOT / "pywordsearch"), ROOT / "pyproject.toml"]
    refresh(LIBRARY, _RECIPE, "Compiling Python's library", _make_library)
    refresh(WHEEL, [*packing, *package], "Building the wheel", _make_wheel)
    refresh(
        PDF_READER,
        [*_RECIPE, ROOT / "requirements-dev.txt"],
        "Compiling the PDF reader",
        _make_pdf_reader,
    )
    refresh(
        PDF_WRITER,
        [*_RECIPE, ROOT / "requirements-dev.txt"],
        "Compiling the PDF writer",
        _make_pdf_writer,
    )
    data = sources_in(*(ROOT / home for home in DATA.values()))
    refresh(PACKED_DATA, [*packing, *data], "Packing data", lambda: pack_data(PACKED_DATA))
    packed = {name: _publish(site, PACKED_DATA / f"{name}.zip.xz")[0] for name in DATA}
    _, wasm = _publish(site, PYODIDE / "pyodide.asm.mjs", PYODIDE / "pyodide.asm.wasm")
    (library,) = _publish(site, LIBRARY / "library.zip")
    (wheel,) = _publish(site, next(WHEEL.glob("*.whl.xz")))
    (tables,) = _publish(site, WHEEL / "tables.zip.xz")
    (pdf_reader,) = _publish(site, PDF_READER / "pdf-reader.zip.xz")
    (pdf_writer,) = _publish(site, PDF_WRITER / "pdf-writer.zip.xz")
    return {
        "wasm": wasm,
        "library": library,
        "wheel": wheel,
        "tables": tables,
        "extras": {"pdf": pdf_reader, "writer": pdf_writer} | packed,
        "bytes": sum((site / name).stat().st_size for name in (wasm, library)),
        "lock": {
            "info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"],
            "packages": {},
        },
    }


def _publish(site: Path, *files: Path) -> list[str]:
    # The hash goes in the folder's name, since Pyodide and micropip go by the files' own names.
    folder = f"python/{digest(files)}"
    (site / folder).mkdir(parents=True)
    for file in files:
        shutil.copyfile(file, site / folder / file.name)
    return [f"{folder}/{file.name}" for file in files]


def _precompile(library: Path, function: str, *paths: Path) -> None:
    relative = [path.relative_to(ROOT).as_posix() for path in paths]
    run("node", "web/tools/precompile.mjs", library, function, *relative)


def _make_library() -> None:
    run(*PIP, "download", *_FOR_PYODIDE, "--dest", LIBRARY, MICROPIP)
    micropip = next(LIBRARY.glob("micropip-*.whl"))
    stock = PYODIDE / "python_stdlib.zip"
    _precompile(stock, "library", stock, micropip, LIBRARY / "library.zip")


def _make_pdf_reader() -> None:
    for module in installed("playa").glob("*.py"):
        shutil.copy(module, PDF_READER)
    stock, target = PYODIDE / "python_stdlib.zip", PDF_READER / "pdf-reader.zip.xz"
    _precompile(LIBRARY / "library.zip", "pdf_reader", stock, PDF_READER, target)


def _make_pdf_writer() -> None:
    pins = (ROOT / "requirements-dev.txt").read_text().split()
    wanted = [pin for pin in pins if pin.partition("==")[0] in ("pydyf", "segno", "uharfbuzz")]
    abi = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]["abi_version"]
    run(
        *PIP,
        "download",
        *_FOR_PYODIDE,
        f"--platform=pyemscripten_{abi}_wasm32",
        "--dest",
        PDF_WRITER,
        *wanted,
    )
    _precompile(LIBRARY / "library.zip", "pdf_writer", PDF_WRITER, PDF_WRITER / "pdf-writer.zip.xz")


def _make_wheel() -> None:
    backend = "import sys, flit_core.buildapi as backend; backend.build_wheel(sys.argv[1])"
    run(PYTHON, "-c", backend, WHEEL)
    pack_wheel(next(WHEEL.glob("*.whl")))
