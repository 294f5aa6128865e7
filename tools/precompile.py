"""Runs inside Pyodide, so that the bytecode is that of the Python which will load it.

Compiling at each start would otherwise be most of the page's start-up time.
"""

import importlib.util
import io
import lzma
import marshal
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from types import CodeType

# The large parts that neither Pyodide, micropip nor the wheel imports. A list of what to leave out
# keeps the archive the same from one release to the next, so that nobody downloads it twice.
UNUSED = re.compile(
    r"""(_ast_unparse|_pydatetime|_pyio|_pyrepl|_strptime|bdb|cProfile|calendar|cmd|compileall
    |configparser|ctypes|difflib|doctest|filecmp|fileinput|ftplib|http|imaplib|mailbox|mimetypes
    |modulefinder|multiprocessing|optparse|pdb|pickle|pickletools|plistlib|poplib|profile|pstats
    |pyclbr|pydoc|smtplib|socketserver|sqlite3|statistics|symtable|tabnanny|timeit|tomllib|trace
    |tracemalloc|unittest|uuid|wave|wsgiref|xmlrpc|zipapp|zoneinfo
    |asyncio/(windows|proactor)\w+|concurrent/(interpreters|futures/process)|email/(?!__init__)\w+
    |encodings/(mac_|iso2022|cp(?!437|125))\w+|logging/(config|handlers)|urllib/(request|robot\w+)
    |xml/(dom|sax))\b""",
    re.VERBOSE,
)

Files = Iterator[tuple[str, bytes]]


def _compiled(archive: str) -> Files:
    """The archive's files, with each module replaced by its bytecode."""
    with zipfile.ZipFile(archive) as source:
        for name in sorted(source.namelist()):
            if name.endswith("/") or UNUSED.match(name):
                continue
            content = source.read(name)
            yield (
                (name + "c", _bytecode(name, content)) if name.endswith(".py") else (name, content)
            )


def _bytecode(name: str, source: bytes) -> bytes:
    # Pyodide's C code reads the docstrings of its own Python modules.
    level = 0 if name.startswith(("pyodide/", "_pyodide/")) else 2
    code = compile(source, name, "exec", optimize=level, dont_inherit=True)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(_without_positions(code))


def _without_positions(code: CodeType) -> CodeType:
    """Lines and columns are a fifth of the download, and there is no source to show for them."""
    constants = (_without_positions(x) if isinstance(x, CodeType) else x for x in code.co_consts)
    # Each pair of bytes puts up to eight instructions on the line of the one before.
    whole, rest = divmod(len(code.co_code) // 2, 8)
    lines = bytes([0xEF, 0] * whole + [0xE7 + rest, 0] * (rest > 0))
    return code.replace(co_consts=tuple(constants), co_linetable=lines)


def _zipped(files: dict[str, bytes], method: int) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, method, 9)
    return buffer.getvalue()


def packed(files: dict[str, bytes]) -> bytes:
    """A zip that is compressed as a whole. File by file, code comes out two thirds larger."""
    filters = [{"id": lzma.FILTER_LZMA2, "dict_size": 2**21, "pb": 0}]
    return lzma.compress(_zipped(files, zipfile.ZIP_STORED), filters=filters)


def library(stock_library: str, micropip_wheel: str, target: str) -> None:
    """One archive for the standard library and micropip, which change only with their pins."""
    files = dict([*_compiled(stock_library), *_compiled(micropip_wheel)])
    Path(target).write_bytes(_zipped(files, zipfile.ZIP_DEFLATED))


def pdf_reader(stock_library: str, playa: str, target: str) -> None:
    """playa's parser, with the one module that it needs and `library` leaves out.

    Its own `__init__` would import multiprocessing, and its tables for old CJK fonts are 6 MB.
    """
    modules = {f"playa/{x.name}": x.read_bytes() for x in sorted(Path(playa).glob("*.py"))}
    with zipfile.ZipFile(stock_library) as stock:
        modules |= {"pickle.py": stock.read("pickle.py"), "playa/__init__.py": b""}
    unused = ("playa/cli.py", "playa/image.py", "playa/miner.py")
    files = {x + "c": _bytecode(x, code) for x, code in modules.items() if x not in unused}
    Path(target).write_bytes(packed(files))


def pdf_writer(wheels: str, target: str) -> None:
    """HarfBuzz, pydyf and segno's encoder. segno's own `__init__` needs what `library` lacks."""
    wanted = re.compile(r"pydyf/|segno/(consts|encoder)|uharfbuzz/(?!_harfbuzz_test)")
    files = {"segno/__init__.pyc": _bytecode("segno/__init__.py", b"")}
    for source in sorted(Path(wheels).glob("*.whl")):
        files |= {x: code for x, code in _compiled(str(source)) if wanted.match(x)}
    Path(target).write_bytes(packed(files))
