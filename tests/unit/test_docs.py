"""The manual's examples run, and the links, flags, files and signatures that it names exist."""

import doctest
import inspect
import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

import pywordsearch
from pywordsearch import cli
from pywordsearch.wordsearch import model, strategies
from tools.environment import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=[page.name for page in pages])


@pytest.fixture
def scratch_project(tmp_path, monkeypatch, fixtures):
    """Stands in for the project's root, so that examples may write files."""
    shutil.copytree(fixtures, tmp_path / "tests/fixtures")
    monkeypatch.chdir(tmp_path)


@pages_with("pycon")
def test_python_examples(page, scratch_project):
    text = "\n".join(blocks(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert outcome.attempted > 0
    assert outcome.failed == 0


@pages_with("console")
def test_terminal_examples(page, scratch_project):
    program = f'pywordsearch() {{ {shlex.quote(sys.executable)} -m pywordsearch "$@"; }}; '
    examples = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks(page, "console")), re.M)
    assert examples
    for line, shown in examples:
        printed = subprocess.run(
            ["bash", "-c", program + line],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            # Unbuffered, output and messages come in the order that a terminal shows.
            env=os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": "1"},
        ).stdout
        assert "Traceback" not in printed, printed
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        assert doctest.OutputChecker().check_output(shown, printed, flags), f"{line}\n{printed}"


def test_the_puzzle_file_example_opens():
    puzzle = pywordsearch.read_puzzle(blocks(ROOT / "docs/formats.md", "json")[0])
    assert [entry.text for entry in puzzle.entries] == ["ox"]


@pytest.mark.filterwarnings("ignore:Each list")
def test_the_spreadsheet_example_chooses_for_each_list():
    book = pywordsearch.make_book(blocks(ROOT / "docs/print.md", "csv")[0])
    made = [(puzzle.title, puzzle.kind, len(puzzle.entries)) for puzzle in book.puzzles]
    assert made == [("Farm", "wordsearch", 4), ("Wood", "crisscross", 4)]


def quoted(*pages):
    """What stands in backticks, outside the examples."""
    prose = re.sub(r"(?ms)^```.*?^```", "", "".join(page.read_text("utf-8") for page in pages))
    return re.findall(r"`([^`\n]+)`", prose)


@pytest.mark.parametrize(
    ("page", "homes"), [("api.md", [pywordsearch]), ("search-model.md", [model, strategies])]
)
def test_signatures_are_those_of_the_code(page, homes):
    functions = {name: getattr(home, name) for home in homes for name in dir(home)}
    calls = [re.fullmatch(r"(\w+)\((.*)\)", text) for text in quoted(ROOT / "docs" / page)]
    calls = [call.groups() for call in calls if call and call[1] in functions]
    assert len(calls) > 8
    for name, shown in calls:
        parameters = inspect.signature(functions[name]).parameters.values()
        bare = [x.replace(annotation=x.empty, default=x.empty) for x in parameters]
        assert str(inspect.Signature(bare)) == f"({re.sub('=[^,]+', '', shown)})", name


def test_flags_are_those_of_a_command(capsys):
    manual = (ROOT / "docs/api.md").read_text("utf-8")
    for command in ["", *re.findall(r"(?m)^\| \[`(\w+)", manual)]:
        with pytest.raises(SystemExit):
            cli.main([*command.split(), "--help"])
    pages = [page for page in PAGES if page.name not in ("architecture.md", "benchmarks.md")]
    named = set(re.findall(r"--[a-z-]+", " ".join(quoted(*pages))))
    assert len(named) > 20
    assert named - set(re.findall(r"--[a-z-]+", capsys.readouterr().out)) == set()


def test_the_source_files_that_are_named_exist():
    named = [x for x in quoted(*PAGES) if re.fullmatch(r"[a-z_./-]+\.(py|tsx?|mjs|json|yml)", x)]
    homes = [ROOT / home for home in ("", "pywordsearch", "pywordsearch/reading", "web/src")]
    assert len(named) > 10
    assert [x for x in named if not any((home / x).exists() for home in homes)] == []


@pytest.mark.parametrize("name", ["solve", "make", "print", "play", "your-work"])
def test_what_is_bold_is_a_label_in_the_page(name):
    areas = [json.loads(x.read_bytes()) for x in (ROOT / "web/src/messages/en").glob("*.json")]
    labels = {text for area in areas for text in area.values()}
    bold = re.findall(r"\*\*(.+?)\*\*", (ROOT / f"docs/{name}.md").read_text("utf-8"))
    assert bold
    assert {label for path in bold for label in path.split(" → ")} - labels == set()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=[page.name for page in PAGES])
def test_links_lead_to_files_and_headings(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"
