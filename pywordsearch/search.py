"""Long work as a generator, so that a caller can show progress and stop it at any step."""

import time
from collections.abc import Callable, Generator, Iterator
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

Progress = TypeVar("Progress")
Report = TypeVar("Report")
Result = TypeVar("Result")

# Yields every few milliseconds: progress for the user, or None just to hand back control.
Search: TypeAlias = Generator[Progress | None, None, Result]


class Download(NamedTuple):
    """Yielded in place of progress: in the page, the search waits until these extras are there."""

    names: tuple[str, ...]


def downloading(*names: str) -> Search[Any, None]:
    yield Download(names)


class Running(Generic[Progress, Result]):
    """A search for a `for` loop. Once the loop has run to its end, `result` is set."""

    result: Result

    def __init__(self, search: Search[Progress, Result]) -> None:
        self._search = search

    def __iter__(self) -> Iterator[Progress | None]:
        self.result = yield from self._search


def finish(search: Search[Progress, Result]) -> Result:
    """Runs a search to its end."""
    for _ in (running := Running(search)):
        pass
    return running.result


def reported(
    search: Search[Progress, Result], report: Callable[[Progress], Report | None]
) -> Search[Report, Result]:
    """The same search, with its progress retold."""
    for progress in (running := Running(search)):
        if isinstance(progress, Download):
            yield from downloading(*progress.names)
        else:
            yield None if progress is None else report(progress)
    return running.result


def quietly(search: Search[Progress, Result]) -> Search[None, Result]:
    """The same search, with no progress told."""
    return reported(search, lambda _: None)


def advance(
    search: Search[Progress, Result], seconds: float
) -> tuple[list[Progress], Result | None]:
    """Runs a search for a while, or up to a Download: its progress, and any result."""
    deadline = time.monotonic() + seconds
    progress: list[Progress] = []
    while True:
        try:
            item = next(search)
        except StopIteration as end:
            return progress, end.value
        if item is not None:
            progress.append(item)
        if time.monotonic() >= deadline or isinstance(item, Download):
            return progress, None
