"""Which lines hold words: the best path through them, and each line's margin on it."""

import re
from typing import NamedTuple

from pywordsearch.reading.labels import kinds_in, label_of
from pywordsearch.reading.lines.entries import BULLET
from pywordsearch.reading.lines.rows import size_numbers
from pywordsearch.reading.result import Account
from pywordsearch.reading.scoring.blocks import Block, Setting
from pywordsearch.reading.scoring.evidence import is_phrase, word_score
from pywordsearch.reading.scoring.weights import weigh
from pywordsearch.reading.text import T, case_of, commonest, counts, is_alphabet, mean
from pywordsearch.words import Word

is_address = re.compile(
    r"©|(?i:copyright\b.{0,30}\d{4}|^\W*page \d+(?: ?(?:of|/) ?\d+)?\W*$)|https?:|www\."
    r"|\w\.(?:com|org|net|png|jpe?g|gif|svg)\b|^\s*(?:\\\w+\{|\[/?\w+(?:[:=][^\]]*)?\]\s*$)"
    r"|^\s*(?:!\[|<img)|(?:[{}]|\);)\s*$"
).search
_PLACED = r"\d\s{0,3}[,:]\s{0,3}\d+\s{0,3}[)\]]|\d:\d+ \d+:\d|(?i:\brow \d+,? col)"
_LABELS = ("word", "words", "title", "sheet", "name", "column")
_FIELDS = ("field", "name", "title", "key", "grid", "sheet")
_MOST_LINES = 100  # at each end of a block, and as many blocks at each end of a text


class _Style(NamedTuple):
    case: str
    mark: str  # "clue", "bullet", "series" or ""
    spaced: bool


def is_numbering(text: str) -> bool:
    """Whether a line is a size, a count or the names of columns."""
    cells = re.findall(r"\w+", text[:300])
    return bool(size_numbers(text)) or counts(cells) or (len(cells) > 2 and is_alphabet(cells))


def margins(account: Account, blocks: list[Block], setting: Setting | None) -> dict[int, float]:
    """By how much lines are likelier words than not. Those amid a long list are not weighed."""
    scorer = _Scorer(account, _ends(blocks), setting)
    path = [step for number in range(len(scorer.blocks)) for step in scorer.steps(number)]
    # Viterbi with two states, kept as their difference: forwards, then backwards.
    found, ahead, behind = {}, 0.0, 0.0
    for index, score, change in path:
        found[index] = ahead = score + max(change, min(-change, ahead))
    for index, score, change in reversed(path):
        found[index] += behind
        behind = max(change, min(-change, score + behind))
    return found


def _ends(items: list[T]) -> list[T]:
    return items if len(items) <= 2 * _MOST_LINES else items[:_MOST_LINES] + items[-_MOST_LINES:]


class _Scorer:
    def __init__(self, account: Account, blocks: list[Block], setting: Setting | None) -> None:
        self.account, self.blocks, self.setting = account, blocks, setting
        self.weighed = [self._weighed(block.lines) for block in blocks]
        lines = [index for own in self.weighed for index in own]
        self.words = {i: [word.text for word in account.entries[i][:12]] for i in lines}
        self.found = {i: setting.probe.share(self.words[i]) if setting else 0 for i in lines}
        found = {index for index in lines if self.found[index] > 0.5}
        # An answer key gives the words only for want of a list.
        keys = {i for i in lines if setting and re.search(_PLACED, account.texts[i][:200])}
        keys |= {i for block in blocks if block.label == "key" for i in _ends(block.lines)}
        self.keys, self.proof = (
            keys if found - keys else keys - found,
            sorted(found - keys or found),
        )
        self.proven = sum(len(self.words[index]) for index in self.proof) > 1
        usual = self.proof if self.proven else [i for x in blocks for i in x.lines[1:12]] or lines
        usual = [index for index in usual[:16] if account.entries[index]]
        self.styles = [self._style(i, x) for i in usual for x in account.entries[i][:4]]
        self.mark = commonest((style.mark for style in self.styles), "")
        scores = sorted(word_score(account.entries[index][0].text) for index in usual)
        self.typical = scores[len(scores) // 2] if scores and (self.proven or not setting) else 0
        self.seen: set[str] = set()

    def _weighed(self, lines: list[int]) -> list[int]:
        """The ends of a block, and each line between them that is not a plain entry."""
        texts, entries, edge = self.account.texts, self.account.entries, 4 if self.setting else 2
        clued = any(word.clue for index in lines[:3] for word in entries[index])
        inner = [
            index
            for index in _ends(lines[edge:-edge])
            if not (
                any(x.clue and x.text.isalpha() for x in entries[index])
                if clued
                else texts[index].isalpha()
            )
        ]
        return sorted({*lines[:edge], *inner, *lines[-edge:]})

    def _style(self, index: int, word: Word) -> _Style:
        (text, clue), more = word, len(self.account.entries[index]) > 1
        bullet = not clue and BULLET.match(self.account.texts[index].lstrip())
        mark = "clue" if clue else "bullet" if bullet else "series" if more else ""
        return _Style(
            "" if re.search("[!-@]", text) else case_of(text) or "caseless", mark, " " in text
        )

    def steps(self, number: int) -> list[tuple[int, float, float]]:
        """A block's lines, each with its score and that of a change of role before it."""
        block, lines, setting = self.blocks[number], self.weighed[number], self.setting
        words = {word.lower() for index in lines for word in self.words[index]}
        missed = self.proven and not any(self.found[index] for index in lines)
        first, listed = setting.first if setting else -1, self.proof if self.proven else self.words
        above = lines[0] < first and block.label != "words"
        outer = missed or number in (0, len(self.blocks) - 1)
        beside_list = len(self.words) > 3 or sum(map(len, self.words.values())) > 3
        shared = weigh(
            has_entries=1,
            beside_grid=bool(setting),
            block_not_in_grid=missed and len(words) > 1,
            stands_alone=outer and beside_list and len(words) == 1 and not block.label,
            where_a_title_stands=above and len(words) < 3,
            list_is_below=above and any(index > first for index in listed),
            heads_next_puzzle=bool(setting and setting.after)
            and lines[0] > first
            and (missed or (len(words) == 1 and block is self.blocks[-1])),
            under_list_label=block.label == "words" and not self.proven,
            under_other_label=bool(setting) and block.label in ("field", "clue"),
            after_list_ended=missed and block.label == "heading" and lines[0] > self.proof[0],
            repeats_the_list=bool(setting) and len(words) > 1 and words <= self.seen,
        )
        self.seen |= set() if self.keys.issuperset(lines) else words
        steps = []
        for index in lines:
            score = shared + self._own(index, block, missed) if self.words[index] else 0
            opens, fixed = index == lines[0], self.account.fixed.get(index) == "words"
            change = weigh(role_changes_at_gap=opens, role_changes_in_block=not opens)
            steps.append((index, 99 if fixed else score, change))
        return steps

    def _unlike(self, style: _Style) -> tuple[bool, bool, bool]:
        """Whether a line's case, its want of a mark and its spaces are rare in the list."""
        if len(self.styles) < (2 if self.proven else 3):
            return False, False, False
        same = [
            mean(other[n] == own for other in self.styles) <= 0.1 for n, own in enumerate(style)
        ]
        cased = bool(style.case) and mean(bool(other.case) for other in self.styles) > 0.5
        return same[0] and cased, bool(self.mark) and not style.mark, same[2] and style.spaced

    def _is_first_row(self, index: int) -> bool:
        """Whether a line follows a table's header and its rule, where no title stands."""
        return (
            self.account.roles.get(index - 2) == "header" and "--" in self.account.texts[index - 1]
        )

    def _own(self, index: int, block: Block, missed: bool) -> float:
        text, words, found = self.account.texts[index][:300], self.words[index], self.found[index]
        if found == 1 or index in self.keys:
            return weigh(in_grid=found, repeats_the_list=index in self.keys)
        setting, style, opens = (
            self.setting,
            self._style(index, self.account.entries[index][0]),
            index == block.lines[0],
        )
        case, unmarked, spaced = self._unlike(style)
        alike = bool(style.mark) and style.mark == self.mark
        edge = opens or missed or unmarked or index == block.lines[-1]
        start = re.split("[:：]|___", text)[0]
        label = label_of(start) if start != text or index not in self.account.fields else ""
        heads = opens and not block.label and (len(block.lines) > 1 or block is self.blocks[0])
        heads = heads and not self._is_first_row(index)
        later = [x.text for i in range(1, 7) for x in self.account.entries.get(index + i, [])[:1]]
        named = label in _LABELS and not style.mark and bool(later) and (heads or unmarked)
        named = named and (spaced or not style.spaced or not is_phrase(text))
        count = opens and text.strip().isdecimal() and not "".join(later).isdecimal()
        count = count and text.strip() == str(len(block.lines) - 1)
        flaws = max(0, self.typical - mean(map(word_score, words)))
        tabled = index in self.account.fields and not setting
        score = weigh(
            prose=flaws * (1 - found) / (1 if setting else 1 + 2 * alike + (not edge)),
            address_or_code=bool(is_address(words[0] if alike or tabled else text)),
            numbering=count,
            form_field=start != text and label in _FIELDS and (not alike or "___" in text),
            greeting=edge and label == "aside",
            could_be_label=named * (0.7 if label == "column" else 1),
            among_labels=named and any("" not in kinds_in(word) for word in later),
            unlike_list=edge * (case + unmarked + 0.6 * spaced),
            opens_unlike_list=heads and len(block.lines) > 1 and not setting and (case or unmarked),
            marked_like_list=alike and (not setting or self.proven),
        )
        if not setting:
            return score
        letters = max(map(len, words)) == 1 < len(words)
        sentence = re.search(r"(?:\w \w.*){3}[.!?]\W*$|.{9}[。？！]$", text[-80:])
        return score + weigh(
            in_grid=found,
            not_in_grid=self.proven and not found,
            unlike_and_not_in_grid=self.proven and edge and (case or unmarked or spaced),
            in_other_puzzle=any(
                x and x.share(words) > found + 0.5 for x in (setting.before, setting.after)
            ),
            prose=is_phrase(words[0]) * (1 - found),
            sentence=bool(sentence) and found < 0.5 and style.mark != "clue",
            numbering=(letters or is_numbering(text)) and not re.fullmatch(r"\d{4}", text),
        )
