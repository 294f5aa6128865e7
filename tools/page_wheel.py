"""Our package as the page downloads it: a wheel of lean source, and archives of its data.

Source is half the size of bytecode, and a browser compiles it only until it has a snapshot.
"""

import ast
import base64
import hashlib
import re
import zipfile
from pathlib import Path

from tools.environment import ROOT
from tools.precompile import packed

# The folders of our package that the page fetches when it first needs them.
DATA = {"themes": "pywordsearch/themes/data/", "pictureNames": "pywordsearch/clues/data/"}
_NOT_FOR_THE_PAGE = re.compile(
    r"pywordsearch/((__main__|api|arguments|book_api|cli|handout)\.py|commands/|messages/en/terminal)"
)
# Widths, wordings and word lists change less often than code, so an update seldom needs them.
_TABLE = re.compile(r"pywordsearch/(?!messages/).*\.json")


def pack_wheel(wheel: Path) -> None:
    """Writes the page's wheel and its tables beside the whole wheel."""
    with zipfile.ZipFile(wheel) as whole:
        names = sorted(whole.namelist(), key=lambda name: (Path(name).suffix, name))
        files = {
            name: whole.read(name)
            for name in names
            if not (_NOT_FOR_THE_PAGE.match(name) or name.startswith(tuple(DATA.values())))
        }
    tables = {name: files.pop(name) for name in list(files) if _TABLE.match(name)}
    wheel.with_name("tables.zip.xz").write_bytes(packed(tables))
    files |= {name: _lean(name, code) for name, code in files.items() if name.endswith(".py")}
    record = next(name for name in files if name.endswith("/RECORD"))
    del files[record]
    lines = [f"{name},sha256={_hash(data)},{len(data)}\n" for name, data in files.items()]
    files[record] = "".join([*lines, f"{record},,\n"]).encode()
    wheel.with_suffix(".whl.xz").write_bytes(packed(files))


def pack_data(folder: Path) -> None:
    for name, home in DATA.items():
        files = {home + x.name: x.read_bytes() for x in sorted((ROOT / home).iterdir())}
        (folder / f"{name}.zip.xz").write_bytes(packed(files))


def _lean(name: str, source: bytes) -> bytes:
    """Without comments, docstrings and functions' annotations."""
    module = ast.parse(source)
    for node in ast.walk(module):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            node.body = node.body[1:] or [ast.Pass()]
        # The bridge reads the annotations of operations, and of errors' details.
        if name.startswith("pywordsearch/operations/"):
            continue
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef) and node.name != "details":
            node.returns = None
    return ast.unparse(module).encode()


def _hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
