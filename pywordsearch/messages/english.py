"""Fills in the part of ICU MessageFormat that the catalogues use, for English alone.

The wheel has no dependencies, so it cannot use the page's library. A test has both say every
message, and compares them.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

_MOST_QUOTED = 8
_LONGEST_QUOTED = 60


def render(code: str, values: Mapping[str, Any], template_of: Callable[[str], str]) -> str:
    def fill(template: str, count: str = "#") -> str:
        return "".join(
            text.replace("#", count) + (argument and fill_argument(argument, count))
            for text, argument in _parts(template)
        )

    def fill_argument(argument: str, count: str) -> str:
        name, kind, style = [part.strip() for part in f"{argument},,".split(",", 2)]
        value = values[name]
        cases = {key.strip(): case for key, case in _parts(style)}
        match kind:
            case "":
                return f"{value:g}" if isinstance(value, float) else str(value)
            case "number":
                return f"{value:,}"
            case "list":
                return _listed(value, "or" if style.startswith("or") else "and")
            case "quoted":
                return _listed(quote(value), "and")
            case "plural":
                keys = [f"={value}", "one" if value == 1 else "other", "other"]
                return fill(next(cases[key] for key in keys if key in cases), f"{value:,}")
            case "select":
                key = str(value).lower() if isinstance(value, bool) else str(value)
                return fill(cases.get(key, cases["other"]), count)
        raise ValueError(f"{code} uses the unknown format {kind!r}")

    def quote(texts: Sequence[str]) -> list[str]:
        items = [
            render("common.quoted", {"text": _shortened(text)}, template_of)
            for text in texts[:_MOST_QUOTED]
        ]
        if len(texts) > _MOST_QUOTED:
            items.append(render("common.more", {"count": len(texts) - _MOST_QUOTED}, template_of))
        return items

    return fill(template_of(code))


def _parts(template: str) -> Iterator[tuple[str, str]]:
    """Each stretch of plain text, with what the outermost braces after it hold."""
    depth = start = opened = 0
    for brace in re.finditer("[{}]", template):
        depth += 1 if brace[0] == "{" else -1
        if depth == 1 and brace[0] == "{":
            opened = brace.start()
        elif depth == 0:
            yield template[start:opened], template[opened + 1 : brace.start()]
            start = brace.end()
    yield template[start:], ""


def _listed(items: Sequence[object], conjunction: str) -> str:
    texts = [str(item) for item in items]
    return f"{', '.join(texts[:-1])} {conjunction} {texts[-1]}" if texts[1:] else "".join(texts)


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTED else text[:_LONGEST_QUOTED] + "…"
