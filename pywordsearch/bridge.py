"""The one entry that the page calls. Only JSON text goes in and comes out."""

import gc
import json
from collections.abc import Generator
from types import NoneType
from typing import Any, get_type_hints

from pywordsearch.codec import decode, encode
from pywordsearch.errors import PuzzleError
from pywordsearch.operations import all_operations, operation_named
from pywordsearch.search import Download, Running, Search, advance, reported

SLICE_SECONDS = 0.025

Reply = dict[str, object]

_jobs: dict[int, Search[object, Reply]] = {}
_awaited: dict[int, tuple[str, ...]] = {}
_downloaded: set[str] = set()


def prepare() -> None:
    """Does now what each operation's first call would, so that a snapshot holds it."""
    all_operations()
    gc.collect()


def start(job: int, operation: str, request: str) -> None:
    """Queues an operation, named "module.function" within `pywordsearch.operations`."""
    _jobs[job] = _without_repeated_downloads(_perform(operation, request))


def step(job: int) -> str:
    """Works on a job for a slice. The reply has "progress", and at the end "result" or "error"."""
    search = _jobs.pop(job)
    _downloaded.update(_awaited.pop(job, ()))
    progress, ending = advance(search, SLICE_SECONDS)
    if progress and isinstance(last := progress[-1], Download):
        progress, _awaited[job] = progress[:-1], last.names
    if ending is None:
        _jobs[job] = search
    reply = {"progress": progress} | (ending or {})
    return json.dumps(reply, ensure_ascii=False, separators=(",", ":"))


def awaited(job: int) -> str:
    """The extras that must be added before the job's next step."""
    return json.dumps(_awaited.get(job, ()))


def is_running(job: int) -> bool:
    return job in _jobs


def cancel(job: int) -> None:
    _jobs.pop(job, None)
    _awaited.pop(job, None)


def _without_repeated_downloads(search: Search[object, Reply]) -> Search[object, Reply]:
    for item in (running := Running(search)):
        yield None if isinstance(item, Download) and _downloaded.issuperset(item.names) else item
    return running.result


def _perform(name: str, text: str) -> Search[object, Reply]:
    operation = operation_named(name)
    try:
        request = decode(operation.request, json.loads(text), name)
        takes_request = operation.request is not NoneType
        outcome: Any = operation.function(request) if takes_request else operation.function()
        if isinstance(outcome, Generator):
            outcome = yield from reported(outcome, lambda item: encode(operation.progress, item))
    except PuzzleError as error:
        details = encode(get_type_hints(error.details)["return"], error.details())
        return {"error": {"message": error.message.to_document(), "details": details}}
    return {"result": encode(operation.result, outcome)}
