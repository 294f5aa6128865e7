"""The page speaks to teachers and solvers, so its texts use no programmers' words."""

import re

from tests.unit.catalogues import catalogue
from tools.generate import CATALOGUES

JARGON = re.compile(
    r"\b(python|pyodide|webassembly|wasm|engine|worker|runtime|interpreter|seed|regex|cache|"
    r"server|pars(e|er|ing)|render|token|null|boolean|exception|traceback|callback|"
    r"timeout|url|api|algorithm|heuristic|backtrack|strateg(y|ies)|tuned|score|seek)(s|e?d|ing)?\b",
    re.IGNORECASE,
)
RAW_ERROR = re.compile(r"\(\{(reason|cause|error)\}\)")

ALLOWED = {
    # Where they are the subject: the gallery's score, and Watch it build.
    "score": r"make_crisscross\.score|classroom\.scored?|share\.aboutCourse",  # and a pupil's own
    "backtrack|strateg|tuned": r"make_search\.(strategy\w*|stepCount)|\w+\.(strategy|plainLimits)",
    # Only a program or a terminal can ask for these.
    "python": r"documents\.needsLibrary|pdf\.needs\w+",
    "strateg|tuned": r"wordsearch\.(unknownChoice|phraseStrategy)",
}


def shown(text):
    """Without the names of values and of branches, which nobody sees."""
    return re.sub(r"\{[a-z]\w*(?=[,}])|(?<=[,}] )\w+ (?=\{)", " ", text)


def is_allowed(word, code):
    return any(re.match(x, word, re.I) and re.fullmatch(y, code) for x, y in ALLOWED.items())


def jargon_in(texts):
    found = [(code, x[0]) for code, text in texts.items() for x in JARGON.finditer(shown(text))]
    raw = [(code, x[0]) for code, text in texts.items() for x in RAW_ERROR.finditer(text)]
    return [(code, word) for code, word in found + raw if not is_allowed(word, code)]


def test_no_text_of_the_page_has_programmers_words():
    texts = {code: text for home in CATALOGUES for code, text in catalogue(home).items()}
    for_page = {code: text for code, text in texts.items() if not code.startswith("terminal")}
    assert len(for_page) > 500
    assert jargon_in(for_page) == []


def test_the_check_sees_only_what_is_shown():
    texts = {
        "a.starting": "Starting Python…",
        "a.summary": "{size} · score {score}",
        "a.way": "{way, select, avoid {Avoid} other {Seek}}",
        "a.failed": "It failed ({cause}).",
        "a.fine": "{way, select, seek {Often cross} other {{seed, number} more}}",
    }
    assert [code for code, _ in jargon_in(texts)] == [
        "a.starting",
        "a.summary",
        "a.way",
        "a.failed",
    ]
