"""Reading and writing files and JSON, alike for every command."""

import json
import sys
from pathlib import Path

from pywordsearch.errors import InputError
from pywordsearch.limits import MAX_FILE_BYTES
from pywordsearch.messages import Message


def read_bytes(name: str) -> bytes:
    """A file, or standard input for "-", cut just past the size at which readers refuse it."""
    if name == "-":
        return sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    try:
        with Path(name).open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        refusal = Message("terminal.cannotRead", name=name, cause=str(error.strerror))
        raise InputError(refusal) from None


def read_content(name: str) -> bytes:
    """For a file that would pass for none at all if it were empty, as `> FILE` leaves it."""
    content = read_bytes(name)
    if not content.strip():
        raise InputError(Message("terminal.emptyFile", name=name))
    return content


def write_bytes(name: str, content: bytes) -> None:
    """To a file, or to standard output for "-"."""
    if name == "-":
        sys.stdout.buffer.write(content)
        return
    try:
        Path(name).write_bytes(content)
    except OSError as error:
        refusal = Message("terminal.cannotWrite", name=name, cause=str(error.strerror))
        raise InputError(refusal) from None


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False))


def tell(*messages: object) -> None:
    """Each on a line of standard error, which keeps them out of a file or a pipe."""
    for message in messages:
        print(message, file=sys.stderr)
