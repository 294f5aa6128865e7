"""Installs the wheel, and the last commit by its git URL, and has each write a book.

.venv/bin/python -m tests.installs

Each goes into a fresh environment with the PDF extra, which is too large a download for a test.
"""

import os
import subprocess
import tempfile
import venv
from pathlib import Path

from tests.browser.printing import as_blocks, themed_lists
from tests.reading_back import glyph_lines, read_pdf
from tools.environment import PIP, ROOT

LISTS = themed_lists(2) | {"Птицы": ["сова", "цапля", "ворон"]}


def check(source, folder):
    venv.create(folder, with_pip=True)
    programs = folder / ("Scripts" if os.name == "nt" else "bin")

    def run(program, *words):
        subprocess.run([programs / program, *words], cwd=folder, check=True)

    run("python", *PIP[1:], "install", f"pywordsearch[pdf] @ {source}")
    (folder / "lists.txt").write_text(as_blocks(LISTS), "utf-8")
    run("pywordsearch", "book", "lists.txt", "--pdf", "book.pdf")
    pages = read_pdf((folder / "book.pdf").read_bytes())
    lines = {line for page in pages for line in glyph_lines(page)}
    assert lines >= {word for words in LISTS.values() for word in words}
    print(f"{source}: a book of {len(pages)} pages")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", scratch, ROOT], check=True)
        check(next(Path(scratch).glob("*.whl")).as_uri(), Path(scratch, "wheel"))
        # Older versions of pip want a host in the address.
        check("git+" + ROOT.as_uri().replace("///", "//localhost/"), Path(scratch, "git"))


if __name__ == "__main__":
    main()
