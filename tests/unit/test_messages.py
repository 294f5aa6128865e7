import ast
import copy
import pickle
import re
from collections import defaultdict

import pytest

from pywordsearch import InputError
from pywordsearch.messages import Message
from pywordsearch.messages.english import render
from tests.unit.catalogues import catalogue, formats_in
from tools.environment import ROOT
from tools.generate import CATALOGUES

PYTHON, PAGE = map(catalogue, CATALOGUES)


@pytest.mark.parametrize(
    ("template", "values", "english"),
    [
        ("{n, plural, =0 {No word} one {# word} other {# words}}", {"n": 0}, "No word"),
        ("{n, plural, one {# word} other {# words}}", {"n": 1}, "1 word"),
        ("{n, plural, one {#} other {# in {t}}}.", {"n": 1200, "t": "{#}"}, "1,200 in {#}."),
        ("{on, select, true {On, {n, number}} other {Off}}", {"on": True, "n": 1000}, "On, 1,000"),
        ("{x, list}; {x, list, or}", {"x": ["a", "b", "c"]}, "a, b and c; a, b or c"),
        ("{x, quoted}", {"x": ["a" * 61]}, f"“{'a' * 60}…”"),
        ("{x, quoted}", {"x": list("aaaaaaaaaa")}, ", ".join(["“a”"] * 8) + " and 2 more"),
    ],
)
def test_each_format(template, values, english):
    assert render("tried", values, (PYTHON | {"tried": template}).get) == english


def test_a_message_is_text_that_keeps_its_code():
    message = Message("common.quoted", text=Message("common.more", count=2))
    inner = {"code": "common.more", "values": {"count": 2}}
    for same in (message, copy.deepcopy(message), pickle.loads(pickle.dumps(message))):
        assert same == str(InputError(same)) == '"2 more"'
        assert InputError(same).message.to_document()["values"] == {"text": inner}
    assert InputError("A caller's own words").message == "A caller's own words"


def test_python_gives_each_message_the_values_that_it_uses():
    calls = [
        (node.args[0].value, {keyword.arg for keyword in node.keywords})
        for file in (ROOT / "pywordsearch").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") == "Message"
        and isinstance(node.args[0], ast.Constant)
    ]
    assert calls
    wrong = [
        code
        for code, given in calls
        if code not in PYTHON or not (None in given or given == set(formats_in(PYTHON[code])))
    ]
    assert wrong == []


def test_no_area_is_on_both_sides():
    areas = [{code.partition(".")[0] for code in side} for side in (PYTHON, PAGE)]
    assert areas[0] & areas[1] == set()


def test_each_text_stands_once():
    codes_of = defaultdict(list)
    for code, text in (PYTHON | PAGE).items():
        codes_of[text].append(code)
    assert [codes for codes in codes_of.values() if len(codes) > 1] == []


def test_every_code_is_used():
    files = [*(ROOT / "pywordsearch").rglob("*.py"), *(ROOT / "web/src").rglob("*.ts*")]
    files += [*(ROOT / "tools").glob("*.py"), *(ROOT / "web/tools").glob("*.mjs")]
    source = "".join(file.read_text("utf-8") for file in files if "generated" not in file.parts)
    assert set(PYTHON | PAGE) - set(re.findall(r'"(\w+\.\w+)"', source)) == set()
