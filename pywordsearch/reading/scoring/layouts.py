"""The layouts that a list may have: a separator, perhaps a header, and a role for each column."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pywordsearch.reading.labels import kinds_in, label_of
from pywordsearch.reading.lines import separators as by
from pywordsearch.reading.lines.entries import bare, entry, series, without_markup, without_remark
from pywordsearch.reading.result import Account
from pywordsearch.reading.scoring.columns import Roles, Table, Traits, header_score, is_entry
from pywordsearch.reading.scoring.evidence import Probe, is_phrase, length_of, word_score
from pywordsearch.reading.scoring.weights import DOUBT, weigh
from pywordsearch.reading.text import case_of, has_letter, mean, script_of
from pywordsearch.words import Word

SAMPLE = 60  # lines, from which a list's layout is chosen
_ROWS_WEIGHED = 24
_WIDEST = 1_000
_HEADER_DEPTH = 8


class Layout(NamedTuple):
    score: float
    separator: str
    roles: Roles = ()  # none if it finds no columns
    header: int = -1  # which of the lines it is
    series: bool = False  # whether a word column's fields hold several words each

    def fields(self, texts: list[str]) -> list[list[str]]:
        rows = by.split(texts, self.separator)
        return (
            _joined(rows, self.separator, len(self.roles)) if self.roles[-1:] == ("clue",) else rows
        )

    def entries(self, text: str, row: list[str], probe: Probe | None) -> list[Word]:
        clue, roles = "", self.roles or ("word", "clue")
        if self.separator in (by.SPACES, by.NONE):
            texts = list(map(entry, text.split() if self.separator == by.SPACES else row))
        elif len(row) == 1:
            texts = series(text)
        else:
            cells = list(zip(roles + roles[-1:] * len(row), map(without_markup, row), strict=False))
            clue = next((bare(x) for role, x in cells if role == "clue"), "")
            texts = [x for role, x in cells if role == "word"]
            texts = (
                [y for x in texts for y in series(x)] if self.series else list(map(entry, texts))
            )
        texts = [word for x in texts for word in probe.words_in(x)] if probe else texts
        return [Word(without_remark(x), clue) for x in texts if x]


def _joined(rows: list[list[str]], separator: str, width: int) -> list[list[str]]:
    """The rows, with a last column that keeps separators which were not quoted."""
    joint, last = f"{separator} " if separator in ",;" else " ", width - 1
    return [[*x[:last], joint.join(filter(None, x[last:]))] if x[width:] else x for x in rows]


class Sample:
    """The first lines of a list, and the grid that its words should lie in."""

    def __init__(self, account: Account, lines: list[int], texts: list[str], probe: Probe | None):
        self.account, self.probe = account, probe
        starts = [re.split(r"[\t,;|:(]|  | - ", text[:99])[:3] for text in texts[:SAMPLE] if probe]
        found = [
            at
            for at, x in enumerate(starts)
            if probe and probe.share([*x, *x[0].split()[:2]]) > 0.3
        ]
        self.proven = 4 * len(found) >= len(starts) > 0
        end = found[-1] + 2 if self.proven else SAMPLE  # what follows the list may be anything
        self.lines, self.texts = lines[:end], texts[:end]

    def layouts(self) -> list[Layout]:
        """Every layout that the corrections allow, best first."""
        given = self.account.corrections.get("separator") or by.declared_separator(
            self.account.texts
        )
        roles = self.account.corrections.get("columns", [])
        gaps = [b - a > 1 for a, b in pairwise(self.lines)]
        in_twos = len(gaps) > 4 and not any(gaps[::2]) and all(gaps[1::2])
        separators = {*by.separators_in(self.texts), *[by.NEXT_LINE] * in_twos}
        if given and (given in by.NAMES or any(given in text for text in self.texts)):
            separators = {given}
        found = [layout for separator in sorted(separators) for layout in self._with(separator)]
        found.sort(key=lambda layout: -layout.score)
        needed = max((i + 1 for i, role in enumerate(roles) if role != "other"), default=0)
        tables = [x for x in found if len(x.roles) >= needed and "word" in roles]
        tables = [x for x in tables if x.separator != by.FIRST_SPACE or x == found[0]]
        if not tables:
            return found
        best = next((x for x in tables if len(x.roles) == len(roles)), tables[0])
        fixed = tuple(roles[i] if i < len(roles) else "other" for i in range(len(best.roles)))
        split = any(x.series and x.roles == fixed for x in tables)
        alike = [x for x in tables if (x.separator, len(x.roles)) == (best.separator, len(fixed))]
        return [x._replace(roles=fixed, series=split) for x in alike]

    def _with(self, separator: str) -> list[Layout]:
        rows, plain = by.split(self.texts, separator), Layout(0, separator)
        parted = {at: row for at, row in enumerate(rows) if len(row) > 1}
        # Plain words read the same in every layout, so they are no evidence.
        whole = [row[0] for row in rows if len(row) == 1]
        lone = [text for text in whole if not text.isalnum()]
        found = list(self._tables(separator, parted, len(rows))) or [
            Layout(-9 * bool(parted), separator)
        ]
        share, best = len(parted) / max(1, len(parted) + len(lone)), max(x.score for x in found)
        words = [word.text for x in lone[:12] for word in plain.entries(x, [x], self.probe)[:20]]
        missed = 1 - self.probe.share(words) if self.probe and self.proven and words else 0
        ignored = by.delimiter_of(whole, spaced=True) not in ("", separator)
        rest = mean(map(word_score, words)) + weigh(words_not_in_grid=missed, table_ignored=ignored)
        # Roles are compared on the lines that have columns, and separators on all lines.
        base = share * best + (1 - share) * rest + self._separator_score(separator, rows)
        return [x._replace(score=base + x.score - best) for x in found]

    def _tables(self, separator: str, parted: dict[int, list[str]], count: int) -> Iterator[Layout]:
        widths = [max(i + 1 for i, x in enumerate(["-", *row[1:]]) if x) for row in parted.values()]
        marked = separator not in (*by.DELIMITERS, by.GAPS, by.FIRST_SPACE, "/", "-")
        widest = max([2, *widths])
        typed = separator == "," and mean(
            ", " in x[: x.find(",") + 2] for x in self.texts if "," in x
        )
        if not parted or widest > _WIDEST or (count == 1 and widest > 4):
            return
        ragged = separator in (",", ";") and min(widths) < widest  # perhaps by unquoted clues
        for width in sorted({2, max(2, widths[0]), widest} if ragged else {widest}):
            joined = zip(parted, _joined(list(parted.values()), separator, width), strict=True)
            table = {at: row + [""] * (width - len(row)) for at, row in joined}
            for header, evidence, columns in self._headers(table, marked):
                names = table[header] if header >= 0 else self._declared(width)
                for score, roles in Table(columns, names, marked, self.proven, count).readings():
                    many = [
                        x.series > 0.4 for x, y in zip(columns, roles, strict=True) if y == "word"
                    ]
                    split = any(many) and "clue" not in roles and (marked or len(parted) > 1)
                    score += weigh(
                        table_squashed=width < widest
                        and max(columns[-1].series, columns[-1].pieces > 3),
                        clue_after_comma_and_space=typed * ("clue" in roles),
                        clue_in_aligned_column=separator == by.GAPS and "clue" in roles,
                        clue_cut_short=ragged and header < 0 and "clue" in roles[:-1],
                        lines_without_it=split * (1 - len(parted) / count),
                    )
                    if width == widest or roles[-1] == "clue":
                        yield Layout(evidence + score, separator, roles, header, split)

    def _headers(
        self, table: dict[int, list[str]], marked: bool
    ) -> list[tuple[int, float, list[Traits]]]:
        """No header, and the likeliest one: each with its score, and the columns below it."""

        def below(header: int) -> list[Traits]:
            rows = [row for at, row in table.items() if at > header and row != table.get(header)]
            return [Traits(x, self.probe) for x in zip(*rows[:_ROWS_WEIGHED], strict=True)]

        fixed = {self.account.fixed.get(self.lines[at]): at for at in reversed(table)}
        tried = [at for at in list(table)[:_HEADER_DEPTH] if sum(map(bool, table[at])) > 1]
        at = max(tried or table, key=lambda at: sum(map(bool, map(label_of, table[at]))) > 1)
        at = fixed.get("header", at)
        if not (columns := below(at)) or self.account.fixed.get(self.lines[at]) == "words":
            return [(-1, 0, below(-1))]
        under = "".join(self.account.texts[self.lines[at] + 1 : self.lines[at] + 2])
        above = [row for i, row in table.items() if i < at and all(row)]
        score = header_score(table[at], columns, self.probe) + weigh(
            parted_as_a_clue=marked,
            ruled_off="--" in under and not has_letter(under),
            each_row_above=len(above),
            each_entry_above=sum(is_entry(row, columns) for row in above),
        )
        if "header" in fixed or score > 4 * DOUBT:
            return [(at, 4 * DOUBT, columns)]
        return [(-1, 0, below(-1)), *[(at, score, columns)] * (score > -2 * DOUBT)]

    def _declared(self, width: int) -> list[str]:
        """The columns' names by Anki's opening lines, such as "#guid column:1"."""
        found = re.findall(r"(?m)^#(\w+) column:(\d{1,3})$", "\n".join(self.account.texts[:12]))
        names = {int(number) - 1: name for name, number in found}
        return [names.get(index, "") for index in range(width)]

    def _separator_score(self, separator: str, rows: list[list[str]]) -> float:
        texts, pairs = self.texts, [row for row in rows if len(row) > 1]
        if separator == by.SPACES:
            return _every_space_score(texts, self.probe)
        if separator == by.FIRST_SPACE:
            ends = [(a.split()[-1], b.split()[0]) for a, b in pairs]
            runs_on = [
                is_phrase(f"{a} x") * b.isalpha() + (a.istitle() and b.islower()) / 2
                for a, b in ends
            ]
            clue, sentence = mean(by.is_boundary(*x) for x in ends), mean(runs_on)
            found = min(clue, self.probe.share([a for a, _ in pairs])) if self.probe else 1
            return weigh(first_space=2 - found, starts_a_clue=clue, starts_a_sentence=sentence)
        stacked, own = separator == by.NEXT_LINE, separator not in (*by.NAMES, *by.DELIMITERS)
        delimiter = by.delimiter_of(texts, spaced=False) if own or separator in ",;" else ""
        return weigh(
            lines_without_it=(separator != by.MARK and not self.proven)
            * mean(len(row) == 1 for row in rows),
            even_table=len(pairs) > 1 and len(set(map(len, pairs))) == 1,
            table_ignored=(own and bool(delimiter)) or (delimiter == "\t" and separator in ",;"),
            word_punctuation=separator == "-",
            clue_on_next_line=stacked,
            short_next_lines=stacked and all(length_of(row[1]) < 3 for row in pairs),
        )


def _every_space_score(texts: list[str], probe: Probe | None) -> float:
    """Whether spaces alone part the words, rather than each line being a phrase."""
    words, lengths = " ".join(texts)[:2000].split(), [len(text.split()) for text in texts]
    small = mean(kind == "small" for kind in kinds_in(texts[0]) + kinds_in(texts[-1]))
    uneven = max(lengths) < 3 or len(set(lengths[:-1])) > 2 or len(set(words)) < 0.9 * len(words)
    sentences = mean(case_of(text) == "mixed" and not text.istitle() for text in texts)
    return weigh(
        every_space=1,
        only_line=len(texts) == 1,
        words_in_order=len(words) > 3 and (words == sorted(words) or len({*map(len, words)}) == 1),
        script_without_spaces=all(script_of(word) == "CJK" for word in words),
        reads_as_phrase=min(2, (5 * small) ** 2) + uneven + sentences,
        left_out_but_in_grid=probe.share(texts) if probe else 0,
        capitalised_name=mean(map(str.istitle, texts)),
    )
