"""The ways a request can fail. Every message names the cause and the way out."""

from collections.abc import Mapping, Sequence

from pywordsearch.messages import Message


class PuzzleError(Exception):
    """A failure whose message is written for the user."""

    @property
    def message(self) -> Message:
        """The text as a code with values, which the page says in its own language."""
        given = self.args[0] if self.args else None
        return given if isinstance(given, Message) else Message("common.verbatim", text=str(self))

    def details(self) -> Mapping[str, object]:
        """Facts from which the page can offer a remedy. An override returns a TypedDict."""
        return {}


class InputError(PuzzleError):
    """The input is unreadable, ambiguous or past a limit."""


class UnmetError(PuzzleError):
    """The input is sound, but the request cannot be met or was stopped."""


def require_types(record: object, **wanted: type) -> None:
    """Raises TypeError, naming the field, for a programmer's value of another type."""
    for name, kind in wanted.items():
        if not isinstance(value := getattr(record, name), kind):
            raise TypeError(f"{name} must be {kind.__name__}, not {value!r:.60}")


def require_choice(name: str, value: object, choices: Sequence[object]) -> None:
    if value not in choices:
        named = [str(choice) for choice in choices]
        raise InputError(
            Message("common.unknownChoice", name=name, value=str(value), choices=named)
        )
