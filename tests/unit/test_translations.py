"""Every language has every text, with the right placeholders, plurals and branches."""

import subprocess

from pywordsearch.handout import PAGE_LANGUAGES
from tools.environment import ROOT


def test_no_translation_lacks_a_text_or_has_a_wrong_one():
    program = ["node", ROOT / "web/tools/check-translations.mjs"]
    done = subprocess.run(program, capture_output=True, encoding="utf-8")
    assert (done.stdout.splitlines(), done.stderr, done.returncode) == ([], "", 0)


def test_the_terminal_offers_the_languages_that_the_page_speaks():
    files = (ROOT / "web/src/messages/translations").glob("*.json")
    assert set(PAGE_LANGUAGES) == {"en", *(file.stem for file in files)}
