"""Why a request fails when size is not to blame.

Each choice that might be the cause is changed in turn. It is named only once the request has been
seen to succeed without it, so the way out is known to work.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pywordsearch.grid import DIRECTIONS
from pywordsearch.letters import strip_accents
from pywordsearch.limits import MAX_PUZZLE_SIDE
from pywordsearch.messages import Message, sentences
from pywordsearch.search import Search
from pywordsearch.spelling import Letters
from pywordsearch.wordsearch.attempt import Attempt
from pywordsearch.wordsearch.forbidden import banned_words, forbidden_rude_words
from pywordsearch.wordsearch.kept import Kept
from pywordsearch.wordsearch.options import Options
from pywordsearch.wordsearch.plan import Plan

_OTHER_FILLERS = ("abcdefghijklmnopqrstuvwxyz", "0123456789", "αβγδεζηθικλμνξοπρστυφχψω")


class _Suspect(NamedTuple):
    """The request without some choice, and what to say if that succeeds."""

    plan: Plan
    kept: Kept
    message: Message


def true_cause(
    attempt: Attempt, succeeds: Callable[[Plan, Kept], Search[None, bool]]
) -> Search[None, Message | None]:
    for suspect in _suspects(attempt):
        if (yield from succeeds(suspect.plan, suspect.kept)):
            return suspect.message
    return None


def _suspects(attempt: Attempt) -> Iterator[_Suspect]:
    plan, kept, options = attempt.plan, attempt.filler.kept, attempt.plan.options

    def with_options(changed: Options, message: Message) -> _Suspect:
        return _Suspect(replace(plan, options=changed), kept, message)

    for pins in filter(None, (attempt.faulty_pins, kept.pinned)):
        texts = [plan.words[word].text for word in sorted(pins)]
        message = Message("refusal.pins", words=texts, count=len(texts))
        yield _Suspect(plan, replace(kept, pinned=kept.pinned - pins), message)
    if plan.message:
        without = replace(plan, options=replace(options, message=""), message=())
        yield _Suspect(without, kept, sentences(message_fault(attempt), Message("refusal.reword")))
    if options.filler:
        message = Message("refusal.ownFiller", letters=options.filler)
        yield with_options(replace(options, filler=""), message)
    if options.banned:
        yield with_options(replace(options, banned=()), Message("refusal.banned"))
    if not options.filler and (short := [x.text for x in plan.words if len(x.letters) <= 2]):
        used = {letter for word in plan.words for letter in word.letters}
        for letters in [x for x in _OTHER_FILLERS if used.isdisjoint(x)][:1]:
            message = Message("refusal.noFiller", words=short, letters=letters.upper())
            yield with_options(replace(options, filler=letters), message)
    if options.strategy != "tuned":
        yield with_options(replace(options, strategy="tuned"), Message("refusal.strategy"))
    if len(options.directions) < len(DIRECTIONS):
        yield with_options(
            replace(options, directions=tuple(DIRECTIONS)), Message("refusal.directions")
        )


def _message_clash(plan: Plan) -> Message | None:
    """What the message spells that the grid must not, unless a word or a row's end breaks it up."""
    plain = tuple(map(strip_accents, plan.message))
    if listed := [word.text for word in plan.words if _contains(plan.message, word.letters)]:
        return Message("refusal.messageHasWord", words=listed, count=len(listed))
    for text in plan.options.banned:
        if any(_contains(plain, word) for word in banned_words([text], plan.speller, plain)):
            return Message("refusal.messageHasBanned", word=text)
    for word in forbidden_rude_words(plan.speller, plain):
        if _contains(plain, word):
            return Message("refusal.messageHasRude", letters="".join(word).upper())
    return None


def message_fault(attempt: Attempt) -> Message:
    clash = _message_clash(attempt.plan) if attempt.message_clashed else None
    return clash or Message("refusal.messageTooLong", count=len(attempt.plan.message))


def certain_clash(plan: Plan) -> Message | None:
    """A word of one letter cannot be broken up, so a message that has it can never be written."""
    single = [x.text for x in plan.words if len(x.letters) == 1 and x.letters[0] in plan.message]
    if not single:
        return None
    clash = Message("refusal.messageHasWord", words=single, count=len(single))
    return sentences(clash, Message("refusal.rewordOrRemove", words=single))


def too_long_anywhere(plan: Plan, words: Sequence[int]) -> Message:
    """For words that have no room even in the largest grid of the chosen shape."""
    texts = [plan.words[word].text for word in words]
    if all(len(plan.words[word].letters) <= MAX_PUZZLE_SIDE for word in words):
        return Message("refusal.tooLongForShape", words=texts, count=len(texts))
    return Message("refusal.tooLongAnywhere", words=texts, count=len(texts), most=MAX_PUZZLE_SIDE)


def _contains(text: Letters, word: Letters) -> bool:
    """Forwards or backwards."""
    joined = " ".join(["", *text, ""])
    return any(" ".join(["", *letters, ""]) in joined for letters in (word, word[::-1]))
