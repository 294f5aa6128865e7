"""Whatever is said to the user: a code with values, whose text stands once in a catalogue.

The catalogues in `en/` are ICU MessageFormat. The page compiles them too, and so can say any of
these messages in its own language.
"""

import json
from collections.abc import Callable, Sequence
from functools import cache, partial, reduce
from pathlib import Path
from typing import TypeAlias

from pywordsearch.messages.english import render

Value: TypeAlias = str | int | float | Sequence[str] | Sequence[int]

_PLAIN_SIGNS = str.maketrans("“”×", '""x')  # which every terminal shows, and every script matches


class Message(str):
    """The English text of "area.key" with its values. It is a `str` wherever one is expected."""

    code: str
    values: dict[str, Value]

    def __new__(cls, code: str, /, **values: Value) -> "Message":
        message = super().__new__(cls, render(code, values, _template))
        message.code, message.values = code, values
        return message

    def __reduce__(self) -> tuple[Callable[[], "Message"], tuple[()]]:
        return partial(Message, self.code, **self.values), ()

    def to_document(self) -> dict[str, object]:
        """The code and the values, as JSON values."""
        values = {name: _document(value) for name, value in self.values.items()}
        return {"code": self.code, "values": values}


def sentences(*messages: Message) -> Message:
    """Whole sentences, one after another."""
    return reduce(lambda a, b: Message("common.sentences", first=a, second=b), messages)


def _document(value: Value) -> object:
    if isinstance(value, Message):
        return value.to_document()
    return value if isinstance(value, str | int | float) else [_document(x) for x in value]


def _template(code: str) -> str:
    area, _, key = code.partition(".")
    return _catalogue(area)[key].translate(_PLAIN_SIGNS)


@cache
def _catalogue(area: str) -> dict[str, str]:
    return dict(json.loads((Path(__file__).parent / "en" / f"{area}.json").read_bytes()))
