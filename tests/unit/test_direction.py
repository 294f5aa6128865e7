"""Styles name sides by the direction of the text, so that Arabic needs none of its own."""

import re

from tools.environment import ROOT

_PHYSICAL = re.compile(
    r"^ *(?:(?:margin|padding|border)-(?:left|right)\b|(?:left|right):(?! 50%)"
    r"|(?:text-align|float): (?:left|right)|(?:margin|padding|inset):(?: [^ (;]+){4};).*",
    re.M,
)


def test_no_style_names_the_left_or_the_right():
    assert len(_PHYSICAL.findall("left: 0;\nmargin: 0 1px 0 0;\nleft: 50%;\nmargin: 0 1px;")) == 2
    found = [
        f"{file.name}: {line.strip()}"
        for file in (ROOT / "web/src").rglob("*.css")
        for line in _PHYSICAL.findall(file.read_text("utf-8"))
    ]
    assert found == []
