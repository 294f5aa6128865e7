"""From a list of words to a checked puzzle: choosing the size, and knowing when to give up."""

from collections.abc import Iterable
from dataclasses import replace

from pywordsearch.editing import Keep, moved_aside
from pywordsearch.effort import WORK_PER_STEP
from pywordsearch.errors import InputError
from pywordsearch.grid import Size, size_of
from pywordsearch.messages import Message, sentences
from pywordsearch.puzzle import Puzzle
from pywordsearch.search import Search
from pywordsearch.words import Word
from pywordsearch.wordsearch import causes, sizes
from pywordsearch.wordsearch.attempt import Attempt
from pywordsearch.wordsearch.failure import NoFitError, Progress, Reason, no_room, size_works
from pywordsearch.wordsearch.filler import Filler
from pywordsearch.wordsearch.forbidden import ForbiddenWords
from pywordsearch.wordsearch.kept import Kept, kept_from
from pywordsearch.wordsearch.options import Options
from pywordsearch.wordsearch.plan import Plan, make_plan
from pywordsearch.wordsearch.proof import fewest_cells
from pywordsearch.wordsearch.shapes import painted_outline, shape_outline

# In steps. Patience is how long a search goes on while only a few words are missing.
_PATIENCE_PER_WORD = 300
_MOST_PATIENCE = 25_000
_TIGHTEST_PATIENCE = 750
_PLAIN_PATIENCE = 150
_MESSAGE_STEPS = 125
_PROOF_STEPS = 1_000
_STEPS_PER_REPORT = 25
_WANTED_PATIENCE = 10  # quick tries at the preferred size, or the largest, before it is passed

_MOST_WORDS_TO_PROVE = 16
_MOST_UNFILLABLE = 100
_MOST_ROOMY_FAILURES = 6  # after so many sizes with room to spare, a larger one will not help
_SIDES_PER_STRIDE = 12  # on the way to the tightest size, a side of 96 first shrinks by 8


def search_wordsearch(
    words: Iterable[Word], options: Options | None = None, keep: Keep | None = None
) -> Search[Progress, Puzzle]:
    """Returns a puzzle with no faults, as close to the kept one as it can be."""
    maker = yield from load_maker(words, options or Options(), keep)
    return (yield from maker.make())


def list_notices(
    words: Iterable[Word], options: Options | None = None, keep: Keep | None = None
) -> list[Message]:
    """What the user should be told about this list, such as the repeats that are merged."""
    return make_plan(words, options or Options(), keep).notices


def moved_notices(keep: Keep | None, puzzle: Puzzle) -> list[Message]:
    """Names the kept words that had to move, unless they were shuffled."""
    was = {x.text: x.cells for x in keep.puzzle.entries} if keep and not keep.shuffle else {}
    moved = [x.text for x in puzzle.entries if was.get(x.text, x.cells) != x.cells]
    return moved_aside(moved)


def load_maker(words: Iterable[Word], options: Options, keep: Keep | None) -> Search[None, "Maker"]:
    plan = make_plan(words, options, keep)
    if all(word.is_bonus for word in plan.words):
        raise InputError(Message("wordsearch.noWords"))
    return Maker(plan, (yield from kept_from(keep, plan)))


class Maker:
    def __init__(self, plan: Plan, kept: Kept) -> None:
        self.plan, self.kept = plan, kept
        self.filler = Filler(plan, kept)
        self.forbidden = ForbiddenWords(plan, self.filler.alphabet)
        self.letters = sizes.letters_in_plan(plan)
        segments = sum(len(word.segments) for word in plan.words)
        self.quick = 15 + 0.4 * segments  # enough steps wherever there is room to spare
        self.leading: Attempt | None = None  # the attempt at the size that was asked for
        if clash := causes.certain_clash(plan):
            progress = Progress(self._first_size(), len(plan.words), ())
            raise NoFitError("impossible", progress, clash)

    def make(self) -> Search[Progress, Puzzle]:
        options = self.plan.options
        if not options.fixed_size and options.strategy == "tuned":
            return (yield from self._at_automatic_size())
        return (yield from self.at_size((yield from self.choose_size())))

    def choose_size(self) -> Search[Progress, Size]:
        return self.plan.options.fixed_size or size_of((yield from self._at_automatic_size()).grid)

    def at_size(self, size: Size) -> Search[Progress, Puzzle]:
        if puzzle := (yield from self._with_only_the_message(size)):
            return puzzle
        self.leading = attempt = self._attempt(size)
        if not attempt.too_long and (puzzle := (yield from attempt.run(self.quick))):
            return puzzle
        may_grow = not (self.plan.options.mask or attempt.faulty_pins)
        works = (yield from self._size_that_works(size)) if may_grow else None
        if works is None:
            yield from self._refuse_for_another_cause(attempt)
        return (yield from self._at_length(attempt, works))

    def _first_size(self) -> Size:
        plan = self.plan
        if plan.options.fixed_size:
            return plan.options.fixed_size
        if self.kept.size is None:
            comfortable = sizes.held(sizes.comfortable(plan), (0, 0), plan.options.largest)
            return plan.options.preferred or comfortable
        has_new_words = len(self.kept.places) < len(plan.words)
        size = sizes.kept_size(plan, self.kept.size, has_new_words)
        if self.kept.size == plan.options.largest:
            return self.kept.size
        return sizes.held(size, self.kept.size, plan.options.largest)

    def _at_automatic_size(self) -> Search[Progress, Puzzle]:
        plan, size = self.plan, self._first_size()
        if plan.message and not plan.options.has_phrases and not self.kept.size:
            # In a roomy grid, the message would stand out along the top.
            for exact_size in sizes.filled_by_message(plan):
                if exact := (yield from self._with_only_the_message(exact_size)):
                    return exact
            size = sizes.grown(plan, (1, 1), self.letters)
        puzzle, last = yield from self._first_that_works(size)
        if puzzle is None:
            yield from self._refuse_for_another_cause(last)
            return (yield from self._at_length(last, None))
        if plan.options.size == "tightest" and not self.kept.size:
            return (yield from self._tightened(puzzle))
        return puzzle

    def _tightened(self, puzzle: Puzzle) -> Search[Progress, Puzzle]:
        """Shrinks a large grid in strides while that is easy, then a row and column at a time."""
        stride = max(1, len(puzzle.grid) // _SIDES_PER_STRIDE)
        while stride and (side := len(puzzle.grid) - stride):
            attempt, smaller = self._attempt((side, side), tuned=True), None
            if not attempt.too_long:
                patience = _TIGHTEST_PATIENCE if stride == 1 else 0
                smaller = yield from self._persist(attempt, patience, best=puzzle)
            puzzle, stride = (smaller, stride) if smaller else (puzzle, stride // 2)
        return puzzle

    def _at_length(self, attempt: Attempt, works: Size | None) -> Search[Progress, Puzzle]:
        """Goes on with an attempt whose quick try failed, until it succeeds or is given up."""
        plan, options = self.plan, self.plan.options
        reason: Reason = "impossible"
        if attempt.too_long:
            reason = "too long"
        elif options.strategy == "flail":
            reason = "dead end"
        elif attempt.board.usable.bit_count() >= fewest_cells(plan):
            yield (progress := self._progress(attempt, works))
            few = len(plan.words) <= _MOST_WORDS_TO_PROVE
            if few and not options.has_phrases and not self.kept.places:
                proof = self._attempt(progress.size)
                proof.be_exhaustive()
                if (puzzle := (yield from proof.run(_PROOF_STEPS))) and options.strategy == "tuned":
                    self.leading = proof
                    return puzzle
                if proof.exhausted and not proof.unfillable:
                    raise self._no_room("impossible", attempt, works)
            patience = min(_PATIENCE_PER_WORD * len(plan.words), _MOST_PATIENCE)
            if options.strategy != "tuned":
                patience = _PLAIN_PATIENCE
            if puzzle := (yield from self._persist(attempt, patience, works)):
                return puzzle
            reason = "not found"
        raise self._no_room(reason, attempt, works)

    def _no_room(self, reason: Reason, attempt: Attempt, works: Size | None) -> NoFitError:
        plan, progress = self.plan, self._progress(attempt, works)
        words, cells = progress.unplaced, attempt.board.usable.bit_count()
        if plan.options.mask and attempt.too_long:
            line = max(len(x) for word in attempt.too_long for x in plan.words[word].segments)
            message = Message("refusal.tooLongForMask", words=words, count=len(words), cells=line)
        elif plan.options.mask:
            message = Message("refusal.smallMask", cells=cells, letters=self.letters)
        else:
            said = [no_room(reason, progress)]
            if not words:
                said.append(
                    causes.message_fault(attempt) if plan.message else Message("refusal.stray")
                )
            message = sentences(
                *said, size_works(works) if works else Message("refusal.fewerWords")
            )
        return NoFitError(reason, progress, message)

    def _refuse_for_another_cause(self, attempt: Attempt) -> Search[None, None]:
        """Raises NoFitError if something other than the size is to blame."""
        plan, progress = self.plan, self._progress(attempt, None)
        too_long = [] if plan.options.mask else self._attempt(sizes.LARGEST).too_long
        if too_long:
            progress = replace(progress, unplaced=tuple(plan.words[x].text for x in too_long))
            raise NoFitError("too long", progress, causes.too_long_anywhere(plan, too_long))
        # With words left out of a painted shape, more time may yet get them in.
        if plan.options.mask and attempt.missing and not (attempt.too_long or attempt.exhausted):
            return

        def succeeds(changed: Plan, kept: Kept) -> Search[None, bool]:
            maker = Maker(changed, kept)
            if changed.options.mask:
                trial = maker._attempt(progress.size)
                return not trial.too_long and bool((yield from trial.run(maker.quick)))
            return bool((yield from maker._first_that_works(maker._first_size()))[0])

        if cause := (yield from causes.true_cause(attempt, succeeds)):
            reason: Reason = "too long" if attempt.too_long else "not found"
            raise NoFitError(reason, progress, cause)

    def _with_only_the_message(self, size: Size) -> Search[Progress, Puzzle | None]:
        """A puzzle whose leftover cells are the message and nothing else, if one is soon found."""
        options = self.plan.options
        if not self.plan.message or self.kept.size:
            return None
        if options.has_phrases or options.strategy != "tuned":
            return None
        self.leading = attempt = self._attempt(size)
        if attempt.too_long or attempt.board.usable.bit_count() > self.letters:
            return None
        attempt.leave_only_the_message()
        return (yield from attempt.run(self.quick + _MESSAGE_STEPS))

    def _attempt(self, size: Size, tuned: bool = False) -> Attempt:
        plan, options = self.plan, self.plan.options
        if tuned:
            plan = replace(plan, options=replace(options, strategy="tuned"))
        outline = (
            painted_outline(options.mask) if options.mask else shape_outline(options.shape, *size)
        )
        return Attempt(plan, self.filler, self.forbidden, outline)

    def _persist(
        self, attempt: Attempt, patience: int, works: Size | None = None, best: Puzzle | None = None
    ) -> Search[Progress, Puzzle | None]:
        """Keeps on for longer the nearer the attempt has come."""
        told = None
        while not attempt.exhausted and attempt.unfillable < _MOST_UNFILLABLE:
            if (progress := replace(self._progress(attempt, works), best=best)) != told:
                yield (told := progress)
            if puzzle := (yield from attempt.run(_STEPS_PER_REPORT)):
                return puzzle
            distance = max(len(attempt.missing) - 2, 1)
            if attempt.effort.work > (self.quick + patience / distance**2) * WORK_PER_STEP:
                break
        return None

    def _size_that_works(self, size: Size) -> Search[None, Size | None]:
        larger = sizes.grown(self.plan, sizes.larger(size), self.letters * 3 // 4)
        puzzle = None if larger == size else (yield from self._first_that_works(larger))[0]
        return size_of(puzzle.grid) if puzzle else None

    def _first_that_works(self, size: Size) -> Search[None, tuple[Puzzle | None, Attempt]]:
        """Quick tries in ever larger grids: the first puzzle, if any, and the last attempt."""
        failures = roomy_failures = 0
        preferred, largest = self.plan.options.preferred, self.plan.options.largest
        while True:
            attempt = self._attempt(size, tuned=True)
            yield None
            if not attempt.too_long:
                patience = _WANTED_PATIENCE if size in (preferred, largest) else 1
                if puzzle := (yield from attempt.run(self.quick * patience)):
                    return puzzle, attempt
                failures += 1
                is_roomy = attempt.board.usable.bit_count() > 4 * self.letters
                roomy_failures += is_roomy or attempt.message_clashed
            if size == sizes.LARGEST or roomy_failures == _MOST_ROOMY_FAILURES:
                return None, attempt
            # Ever faster, or a list that fits nowhere would be tried at a hundred sizes.
            stride = max(1, min(size) // 16, 2**failures // 16)
            size = sizes.held(sizes.larger(size, stride), size, largest)

    def _progress(self, attempt: Attempt, works: Size | None) -> Progress:
        outline, words = attempt.board.outline, self.plan.words
        unplaced = tuple(words[word].text for word in attempt.too_long or attempt.missing)
        return Progress((len(outline), len(outline[0])), len(words), unplaced, works)
