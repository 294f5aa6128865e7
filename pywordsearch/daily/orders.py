"""From a topic and a seed to a finished puzzle of any kind."""

from random import Random

from pywordsearch.daily.topics import Topic, topics_for
from pywordsearch.errors import PuzzleError
from pywordsearch.kinds import row_of
from pywordsearch.puzzle import Kind, Puzzle
from pywordsearch.ready_made import Order, Way
from pywordsearch.search import Search

_DRAWS = 8  # a few words drawn by chance may not fit together


def order_for(topic: Topic, level: str, way: Way, seed: int, upright: bool) -> Order:
    order = Order(topic.words, topic.title, topic.language, level, seed, upright, way)
    return _drawn(order)


def search_ordered(kind: Kind, order: Order) -> Search[None, Puzzle]:
    make = row_of(kind).ready_made.make
    for _ in range(_DRAWS - 1):
        try:
            return (yield from make(order))
        except PuzzleError:
            order = _drawn(order)
    return (yield from make(order))


def _drawn(order: Order) -> Order:
    """The order with its words shuffled, and a new seed and saying."""
    rng = Random(order.seed)
    topic = rng.choice(topics_for("sayings", order.language))
    return order._replace(
        words=tuple(rng.sample(order.words, len(order.words))),
        seed=rng.getrandbits(31),
        saying=rng.choice(topic.words),
    )
