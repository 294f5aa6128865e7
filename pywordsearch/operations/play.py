"""Making the puzzles that the Play view offers."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from pywordsearch.daily import order_for, orders_of, search_ordered
from pywordsearch.daily.topics import topic_of, topics_for
from pywordsearch.kinds import row_of
from pywordsearch.operations import operation
from pywordsearch.puzzle import Kind, Puzzle
from pywordsearch.ready_made import Way
from pywordsearch.search import Search, downloading
from pywordsearch.themes import theme_named


@dataclass(frozen=True)
class DayRequest:
    day: int  # a date's ordinal
    language: str


@dataclass(frozen=True)
class DailyRequest(DayRequest):
    kind: Kind


@dataclass(frozen=True)
class OrderRequest:
    kind: Kind
    language: str
    theme: str  # empty for any
    level: str
    way: Way  # ignored by a kind that is not played so
    seed: int
    upright: bool


class Offer(NamedTuple):
    kind: Kind
    title: str
    way: Way


class Offers(NamedTuple):
    offers: list[Offer]


@operation
def offers(request: DayRequest) -> Search[None, Offers]:
    yield from downloading("themes")
    orders = orders_of(request.day, request.language)
    return Offers([Offer(kind, x.title, x.way) for kind, x in orders.items()])


@operation
def daily(request: DailyRequest) -> Search[None, Puzzle]:
    yield from downloading("themes")
    order = orders_of(request.day, request.language)[request.kind]
    return (yield from search_ordered(request.kind, order))


@operation
def ordered(request: OrderRequest) -> Search[None, Puzzle]:
    yield from downloading("themes")
    made = row_of(request.kind).ready_made
    if request.theme and made.needs == "words":
        topic = topic_of(theme_named(request.theme, request.language))
    else:
        topic = Random(request.seed).choice(topics_for(made.needs, request.language))
    order = order_for(topic, request.level, request.way, request.seed, request.upright)
    return (yield from search_ordered(request.kind, order))
