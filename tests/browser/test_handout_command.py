"""--html and --scorm. They need no browser, but they need the built site."""

import json
import random
import shutil
import string
import subprocess
import sys
import zipfile
from dataclasses import replace
from typing import get_args
from xml.etree import ElementTree

import pytest

from pywordsearch import InputError, read_puzzle
from pywordsearch.handout import to_html
from pywordsearch.puzzle import Kind
from tests.browser.playing import SEARCH, word
from tools.environment import ROOT

PUZZLE = "tests/fixtures/formats/wordsearch.json"


def player_of(kind, site):
    [file] = site.glob(f"assets/player*-{kind}-*")
    return file


def test_both_files_are_written_beside_any_format(site, command, tmp_path):
    page, package = tmp_path / "a.html", tmp_path / "a.zip"
    files = "--html", page, "--scorm", package, "--aids", "reveal"
    done = command("create", "-", *files, "--link", "https://a.example/", stdin="heron\nwren\n")
    assert done.stdout.startswith("https://a.example/#pupil=rn&p=")
    assert {x.text for x in read_puzzle(done.stdout).entries} == {"heron", "wren"}
    held = f'{{"terms":"rn","scorm":false,"puzzle":"#{done.stdout.partition("&")[2].strip()}"}}'
    assert held in page.read_text("utf-8")
    assert zipfile.ZipFile(package).namelist() == ["imsmanifest.xml", "index.html"]
    assert command("export", PUZZLE, "--html", page).stdout == ""
    assert command("export", PUZZLE, "--html", "-").stdout.endswith("</html>\n")
    for bad in (("--html", tmp_path / "no/a.html"), ("--aids", "key")):
        assert command("export", PUZZLE, *bad).returncode == 2


def test_any_title_leaves_the_manifest_well_formed(site, command, tmp_path):
    puzzle = json.dumps(replace(SEARCH, title="a\x0b]]><b>\uffff" + "&" * 300).to_document())
    assert command("export", "-", "--scorm", tmp_path / "a.zip", stdin=puzzle).returncode == 0
    manifest = ElementTree.fromstring(zipfile.ZipFile(tmp_path / "a.zip").read("imsmanifest.xml"))
    assert manifest.findtext(".//{*}title") == "a ]]><b> " + "&" * 191


def test_the_largest_puzzle_stays_under_200_kb_with_any_kinds_player(site):
    draw = random.Random(1)
    grid = tuple(tuple(draw.choices(string.ascii_uppercase, k=100)) for _ in range(100))
    starts = [(row, column) for row in range(100) for column in range(0, 100, 10)]
    entries = [word("".join(grid[r][c : c + 9]), (r, c), (r, c + 8)) for r, c in starts]
    largest = replace(SEARCH, grid=grid, entries=tuple(entries), message=None)
    players = {kind: player_of(kind, site).read_bytes() for kind in get_args(Kind)}
    held = len(to_html(largest)) - len(players["wordsearch"])
    assert max(map(len, players.values())) + held < 200_000
    assert b"play.dragWords" in players["wordsearch"]
    for code in (b"play.fillSlots", b"solve.", b"reading.", b"print."):
        assert b'"' + code not in players["wordsearch"]
    with pytest.raises(InputError, match="cannot be played"):
        to_html(replace(SEARCH, entries=()))


def test_an_installed_copy_finds_its_clone_or_says_what_to_build(site, tmp_path):
    installed, clone = tmp_path / "site-packages", tmp_path / "my clone"
    shutil.copytree(ROOT / "pywordsearch", installed / "pywordsearch")

    def export():
        program = [sys.executable, "-S", "-m", "pywordsearch", "export", ROOT / PUZZLE]
        done = subprocess.run([*program, "--html", "-"], cwd=installed, capture_output=True)
        return done.returncode, (done.stderr or done.stdout).decode()

    status, said = export()
    assert (status, "Clone the project" in said) == (1, True)
    # What pip leaves when it installs from a folder or a git URL (PEP 610).
    (installed / "pywordsearch-1.dist-info").mkdir()
    record = json.dumps({"url": clone.as_uri()})
    (installed / "pywordsearch-1.dist-info/direct_url.json").write_text(record)
    (clone / "web/src").mkdir(parents=True)
    shutil.copy(ROOT / "web/src/standalone.html", clone / "web/src")
    status, said = export()
    assert (status, f"Run python3 build.py in {clone}," in said) == (1, True)
    (clone / "dist/assets").mkdir(parents=True)
    shutil.copy(player_of("wordsearch", site), clone / "dist/assets")
    status, said = export()
    assert (status, "<title>Islands</title>" in said) == (0, True)
