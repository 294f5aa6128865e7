"""What a reader of print takes for what."""

from pywordsearch.letters import strip_accents

BARS = "IlijJ1ΙιІі"  # a column rule, or the side of a tick box
# Bullets, tick boxes and ticks too.
LEADING_MARKS = BARS + "OoCDQUeaØ0ΟοΦΓΠОоФ"
TRAILING_MARKS = BARS + "OoVvYyΟοΥνОоУум"

_ALIKE = (
    *(
        "IiLlJjT1",
        "ltfr",
        "OoQDCcGUea0",
        "DÐdð",
        "BRPÞEF",
        "HNMW",
        "nrhu",
        "nm",
        "VvYyU",
        "bhdgq",
        "Ss5",
        "KXkx",
    ),
    *("ΙιΤτΓΥ", "ΟοΘΩΦασ", "ΑΛΔ", "ΕΣΞΒ", "ΗΠΝΜ", "νυ"),
    *("ГгҐґТтПпЛлДд", "ИиЙйНнПпМм", "ОоСсЄєЭэЕеЮюФф", "ШшЩщЦцЏџ", "ЬьЪъБбВвЫы", "ІіЈјТт"),
)


def is_one_of(letter: str, marks: str) -> bool:
    """An accent may be no more than a bit of the mark."""
    return strip_accents(letter) in marks


def same_mark(letter: str, mark: str) -> bool:
    """Whether a letter may be one more reading of what was read as `mark`."""
    is_bar = any(is_one_of(x, BARS + "|[]!") and not x.isdigit() for x in mark)
    return letter.lower() in mark.lower() or (is_bar and is_one_of(letter, BARS))


def look_alike(read: str, cell: str) -> bool:
    """Whether the letter that a cell holds, printed in either case, may be read as `read`."""
    read, cell = strip_accents(read), strip_accents(cell)
    return any(
        read in group and (cell.upper() in group or cell.lower() in group) for group in _ALIKE
    )
