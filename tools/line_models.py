"""Rewrites the models that read word lists, from Tesseract's data for whole scripts.

apt-get download tesseract-ocr-script-latn tesseract-ocr-script-grek tesseract-ocr-script-cyrl
for deb in *.deb; do dpkg -x "$deb" unpacked; done
.venv/bin/python -m tools.line_models unpacked

Their dictionaries, 120 MB in all, are left out: a list is checked against its grid instead.
"""

import struct
import sys
from pathlib import Path

from tools.environment import ROOT

_FOLDER = ROOT / "web/src/picture/recognise/line-models"
_DICTIONARIES = (18, 19, 20)  # of punctuation, words and numbers, by their places in the file


def without_dictionaries(data: bytes) -> bytes:
    """A traineddata file is a count, an offset for each part or -1, and the parts."""
    [count] = struct.unpack_from("<i", data)
    starts = {i: at for i, at in enumerate(struct.unpack_from(f"<{count}q", data, 4)) if at >= 0}
    ends = [*list(starts.values())[1:], len(data)]
    header = struct.Struct(f"<i{count}q")
    offsets, body = [-1] * count, b""
    for (part, start), end in zip(starts.items(), ends, strict=True):
        if part not in _DICTIONARIES:
            offsets[part] = header.size + len(body)
            body += data[start:end]
    return header.pack(count, *offsets) + body


def main(unpacked: Path) -> None:
    for script in ("Latin", "Greek", "Cyrillic"):
        source = next(unpacked.rglob(f"{script}.traineddata"))
        (_FOLDER / source.name.lower()).write_bytes(without_dictionaries(source.read_bytes()))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
