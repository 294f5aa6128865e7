"""What people call a spreadsheet's columns of choices, and the values in them.

choices.json has the page's languages, and is model-written.
"""

import json
import re
import unicodedata
from functools import cache
from pathlib import Path


def plain_name(text: str) -> str:
    """Without case, accents, punctuation or the Arabic article."""
    letters = unicodedata.normalize("NFKD", text[:80].casefold())
    return re.sub(r"[\W_]", "", letters).removeprefix("\u0627\u0644")


@cache
def _tables() -> dict[str, dict[str, str]]:
    tables = json.loads(Path(__file__).with_name("choices.json").read_bytes())
    return {
        table: {
            plain_name(other): name
            for name, others in names.items()
            for other in filter(None, (name, *others.split(",")))
        }
        for table, names in tables.items()
    }


def choice_named(header: str) -> str:
    """The choice that a column with this header makes, or ""."""
    return _tables()["column"].get(plain_name(header), "")


def value_named(choice: str, cell: str) -> str:
    """The value that a cell gives to a choice whose values have names, or ""."""
    return _tables().get(choice, {}).get(plain_name(cell), "")
