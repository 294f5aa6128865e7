"""The role of each column of a table, and whether a row is its header."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from pywordsearch.reading.labels import kinds_in, label_of
from pywordsearch.reading.lines.entries import entry, series, without_markup, without_remark
from pywordsearch.reading.result import ColumnRole
from pywordsearch.reading.scoring.evidence import Probe, is_phrase, length_of, word_score
from pywordsearch.reading.scoring.weights import weigh
from pywordsearch.reading.text import case_of, commonest, mean, script_of

Roles = tuple[ColumnRole, ...]

_MOST_TRIED = 4  # columns, as the word or the clue
_NAMED: dict[str, ColumnRole] = {"clue": "clue", "field": "other", "word": "word", "words": "word"}
_NAMED |= {"key": "word", "title": "title", "grid": "title"}
_PICTURE = re.compile("[\U0001f300-\U0001faff]")
_CODE = re.compile(r"[\W\d_]*|[A-Z][A-Za-z]?|[^\s\d]*+\d\S*|[^\s#$%*+:=@\\^_`{|}~]*+[^\s\w]\S*+")


def role_named(name: str) -> ColumnRole | None:
    """The role that a column's name gives it. "French word" may as well name the clues."""
    kinds = kinds_in(name) if name.count(" ") < 4 else ()
    role = next((role for kind, role in _NAMED.items() if kind in kinds), None)
    return None if role == "word" and "column" in kinds else role


def _is_code(text: str) -> bool:
    """Whether a text is a number, an id, an initial or a part of speech."""
    coded = _CODE.fullmatch(text) and not re.search(r"\d,\d{3}", text)
    return bool(coded) or label_of(text) == "grammar"


@lru_cache(maxsize=256)
def _bare(field: str) -> str:
    return without_remark(entry(without_markup(field)) or field)


class Traits:
    """What the first fields of a column are like."""

    def __init__(self, fields: Sequence[str], probe: Probe | None = None) -> None:
        self.fields = fields
        self.texts = [x if x.isalnum() else _bare(x) for x in fields if x]
        self.filled = len(self.texts) / max(1, len(fields))
        self.case = commonest(map(case_of, self.texts), "")
        self.script = commonest(map(script_of, self.texts[:5]), "")
        self.codes = mean(map(_is_code, self.texts[:8]))
        repeats = (len(self.texts) - len(set(self.texts))) / max(1, len(self.texts) - 1)
        self.repeats = min(1, 2 * max(0, repeats - 0.1)) * (len(self.texts) > 2)
        pieces = [series(text)[:20] or [text] for text in self.texts[:8]]
        words = [word for own in pieces for word in own]
        self.length, self.pieces = mean(map(length_of, words)), mean(map(len, pieces))
        self.series = mean(map(_is_series, pieces))
        self.score = mean(map(word_score, words if self.series > 0.4 else self.texts[:8]))
        self.found = (
            probe.share([x for word in words for x in probe.words_in(word)]) if probe else 0
        )

    @cached_property
    def accents(self) -> set[str]:
        return set(re.findall("[ß-ɏ]", "".join(self.texts).lower()))

    def is_unlike(self, text: str) -> bool:
        """Whether a text is capitalised as almost none of these are."""
        case = case_of(text)
        return bool(case and self.case) and mean(case_of(x) == case for x in self.texts) <= 0.1

    def quotes(self, other: "Traits") -> bool:
        """Whether these are sentences that use the words of another column."""
        pairs = zip(other.fields, self.fields, strict=True)
        return self.length > 2 and mean(f" {a.lower()}" in f" {b.lower()}" for a, b in pairs) > 0.5

    def is_other_kind(self, name: str) -> float:
        """How surely a name is not one of these, by its script, its length or their repeats."""
        numbers = all(map(str.isdecimal, self.texts)) and bool(self.texts)
        if (self.codes > 0.9 and (numbers or not _is_code(name))) or self.script not in (
            "",
            script_of(name),
        ):
            return 1
        short = length_of(name) < min(3, *map(length_of, self.texts or [name]))
        short = short or len(name) < 3 <= min(map(len, self.texts), default=0)
        return short or (self.repeats == 1 and name not in self.texts) / 2


def _is_series(pieces: list[str]) -> bool:
    short = len(pieces) > 1 and mean(map(length_of, pieces)) <= 1.6
    return short and not any(map(is_phrase, pieces[:3]))


def _known(name: str) -> float:
    return 1 if label_of(name) not in ("", "grammar", "find") else 0.7 * bool(role_named(name))


def is_entry(row: list[str], columns: list[Traits]) -> bool:
    """Whether a row is like those of the columns, as "Animals, Week 3" above them is not."""
    return not _known(row[0]) and not any(
        column.is_unlike(text)
        or column.is_other_kind(text)
        or (re.search(r"\d", text) and not re.search(r"\d", "".join(column.texts)))
        for text, column in zip(row, columns, strict=True)
    )


def header_score(row: list[str], columns: list[Traits], probe: Probe | None) -> float:
    named = [(name, column) for name, column in zip(row, columns, strict=True) if name]
    known = mean(_known(x) and _known(x) - mean(map(_known, own.texts[:8])) for x, own in named)
    unlike = [column.is_other_kind(name) for name, column in named]
    wordy = any(word_score(name) < -1.5 and not role_named(name) for name, _ in named)
    enough = min(1, len(columns[0].fields) / 2)
    return weigh(
        header=1,
        known_names=known**2,
        case_unlike_column=enough * mean(column.is_unlike(name) for name, column in named),
        kind_unlike_column=enough * min(1, 1.5 * mean(unlike) + 0.25 * max(unlike, default=0)),
        reads_as_entry=wordy or any(name.isdecimal() or name in x.texts for name, x in named),
        left_out_but_in_grid=probe.share(row) if probe else 0,
    )


class Table:
    """Columns with their names, if any. `marked` says that their separator is a clue's mark."""

    def __init__(
        self, columns: list[Traits], names: list[str], marked: bool, proven: bool, lines: int
    ):
        self.columns, self.marked, self.proven, self.lines = columns, marked, proven, lines
        self.rows, named = (
            len(columns[0].fields),
            [role_named(x) if y.texts else None for x, y in zip(names, columns, strict=True)],
        )
        self.headed = mean(bool(label_of(name)) for name in names if name) > 0.5
        # Above many columns, the odd known word is likelier a list's title, as is "Theme 2".
        meant = self.headed or len(names) < 4 or {"word", "clue"} <= set(named)
        meant = meant or "clue" in map(label_of, names[1:])
        self.headed &= named.count("title") < 3
        self.named = named if meant and named.count("title") < 3 else [None] * len(names)
        self.has_header = any(names)
        worded = self.rows > 1 and any(x.texts and x.codes < 0.5 for x in columns)
        # How far each column holds text of its own, rather than ids, numbers or groups.
        self.content = [
            1
            - max(
                self._groups(i),
                not column.texts,
                worded and column.codes > 0.7,
                i > 0 and worded and not column.script,
            )
            for i, column in enumerate(columns)
        ]
        # Nothing is lost by leaving out a column whose name says that it holds no words.
        self.text = [
            x * (self.named[i] not in ("other", "title")) for i, x in enumerate(self.content)
        ]
        texts = [i for i, x in enumerate(self.text) if x > 0.5][:6]
        self.examples = [
            i for i in texts[2:] if any(columns[i].quotes(columns[j]) for j in texts[:2])
        ]
        self.text = [x * (i not in self.examples) for i, x in enumerate(self.text)]

    def _groups(self, index: int) -> float:
        """How surely a column names groups of rows: it repeats, or is filled only at a change."""
        column, full = self.columns[index], any(x.filled == 1 for x in self.columns[index:][:2])
        holes = "" in column.fields[: max(i for i, x in enumerate(["-", *column.fields]) if x)]
        return max(column.repeats, holes and full and column.filled < 0.6)

    def readings(self) -> Iterator[tuple[float, Roles]]:
        """Every column of text as words, and one word column with any clue column or none."""
        rest: list[ColumnRole] = ["title" if x == "title" else "other" for x in self.named]
        words = [
            i
            for i, x in enumerate(self.text)
            if self.named[i] == "word" or (x > 0.5 and not self.named[i])
        ]
        if len(words) > 1:
            roles: Roles = tuple(["word" if i in words else x for i, x in enumerate(rest)])
            yield self._score(roles, words), roles
        tried = [i for i, column in enumerate(self.columns) if column.texts]
        tried.sort(key=lambda i: (self.named[i] not in ("word", "clue"), self.text[i] <= 0.5))
        for word in tried[:_MOST_TRIED]:
            own = rest.copy()
            groups = [i for i in range(word) if self._groups(i) or self.columns[word].series]
            if groups and "title" not in rest and not self.named[groups[-1]]:
                own[groups[-1]] = "title"
            own[word] = "word"
            yield self._score(tuple(own), [word]) + self._titled(own, word), tuple(own)
            for clue in set(tried[:_MOST_TRIED]) - {word}:
                roles = (*own[:clue], "clue", *own[clue + 1 :])
                yield self._score(roles, [word]) + self._clued(word, clue), roles

    def _score(self, roles: Roles, words: list[int]) -> float:
        columns, first, clued = self.columns, words[0], "clue" in roles
        unnamed = self.named[first] != "word"
        unused = [i for i, role in enumerate(roles) if role in ("other", "title")]
        left_out = min(3, sum(self.text[i] * (columns[i].filled if clued else 1) for i in unused))
        denied = [
            (x, name) for x, name in zip(roles, self.named, strict=True) if name not in (x, None)
        ]
        named = self.headed or "word" in self.named
        others = [column.found for i, column in enumerate(columns) if i not in words]
        return mean(columns[i].score for i in words) + weigh(
            codes_or_repeats=unnamed * (1 - min(self.content[i] for i in words)),
            empty_words=(1 - columns[first].filled) * (len(words) == 1),
            each_column_passed=unnamed
            * sum(self.text[i] * max(0, 1 + columns[i].score / 3) for i in range(first)),
            text_left_out=left_out * (not clued),
            text_after_clue=left_out * (clued and self.named[roles.index("clue")] != "clue"),
            against_its_name=len(denied)
            + (len(words) > 1 and named and not all(self.named[i] for i in words)),
            words_in_two_scripts=self.rows > 1
            and len({columns[i].script for i in words} - {""}) > 1,
            words_against_name=sum("word" in pair for pair in denied),
            words_not_in_grid=self.proven * (1 - mean(columns[i].found for i in words)),
            left_out_but_in_grid=self.proven * max(others, default=0),
        )

    def _titled(self, roles: list[ColumnRole], at: int) -> float:
        """The score of lines like "Fruit: fig, pear, plum"."""
        if "title" not in roles[:at] or not (self.marked or self.rows > 1):
            return 0
        word, title = self.columns[at], self.columns[roles.index("title")]
        return word.series * weigh(
            titled_series=1,
            each_word_of_series=min(8, word.pieces),
            title_in_lower_case=title.case == "lower",
        )

    def _contrast(self, first: int, at: int) -> float:
        """The score of all that makes one column unlike the words in another."""
        word, clue, sure = self.columns[first], self.columns[at], min(1, self.rows / 3)
        # The word usually comes first, even if it is a little the longer.
        way = 1 if at > first else -1
        extra = way * (clue.length - word.length)
        longer = way * (max(0, extra - 0.3) + min(0, extra + 1.3)) * min(1, self.lines / 4)
        return max(self.marked, self.content[first] * self.content[at]) * weigh(
            longer_than_word=max(-1, min(1, longer)) * clue.filled,
            other_script=sure * bool(clue.script and word.script not in ("", clue.script)),
            other_case=sure * (clue.case != word.case) * (1 - clue.series),
            other_accents=len(word.accents ^ clue.accents) > 2 + len(word.accents & clue.accents),
            both_sorted=self.rows > 3 and all(x.texts == sorted(x.texts) for x in (word, clue)),
        )

    def _clued(self, first: int, at: int) -> float:
        clue, rows, width = self.columns[at], self.rows, sum(x > 0.5 for x in self.text)
        others = [i for i, x in enumerate(self.text) if x > 0.5 and i != first][:_MOST_TRIED]
        own = self._contrast(first, at)
        # That any column is unlike the words shows a table of clues, more than which holds them.
        most = max([own, *(self._contrast(first, i) for i in others)])
        contrast = 0.2 * own + 0.8 * min(most, weigh(most_contrast=1))
        paired = min(1, (rows + self.has_header - 2) / 2) * (rows + 1 >= 2 * width or width == 2)
        between = range(min(at, first) + 1, max(at, first))
        numbered = any(
            self.columns[i].texts[0].isdecimal() for i in between if self.columns[i].texts
        )
        return contrast + weigh(
            clue_column=1,
            after_clue_mark=max(self.marked, clue.series * (rows > 1)),
            paired_rows=max(0, paired) * (1 - clue.series * (clue.pieces >= 4)),
            rows_are_records=(self.headed or width < len(self.columns)) and not numbered,
            pictures_as_clues=mean(map(bool, map(_PICTURE.match, clue.texts))) * (1 - clue.repeats),
            example_as_clue=at in self.examples,
            empty_clues=max([0, *(self.columns[i].filled - clue.filled for i in others)]),
            each_clue_passed=sum(self.text[i] for i in between) * (self.named[at] != "clue"),
            before_the_word=at < first,
            codes_or_repeats=(1 - self.content[at])
            * (self.named[at] != "clue" and not self.marked),
        )
