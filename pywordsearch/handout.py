"""A puzzle for pupils: as a link, as one HTML file, and as a SCORM 1.2 package.

The two files are filled in from templates that the site's build makes, as web/src/share/files.ts
fills them in.
"""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pywordsearch.errors import InputError, PuzzleError, UnmetError
from pywordsearch.limits import MAX_PUZZLE_SIDE, MAX_PUZZLE_WORDS
from pywordsearch.link import puzzle_link
from pywordsearch.messages import Message
from pywordsearch.puzzle import Puzzle

# English, and the files in web/src/messages/translations.
PAGE_LANGUAGES = ("en", "ar", "de", "es", "fr", "pt", "ru", "uk")

_LONGEST_TITLE = 200  # that a manifest may have
_NOT_IN_XML = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class Aids(NamedTuple):
    """What pupils may use."""

    hints: bool = True
    reveal: bool = False
    timer: bool = True


def pupil_link(
    puzzle: Puzzle, base_url: str, aids: Aids | None = None, *, page_language: str = ""
) -> str:
    """A link that opens only this puzzle, on the site at `base_url`."""
    link = puzzle_link(puzzle, in_language(base_url, page_language))
    return link.replace("#", f"#pupil={_terms(aids)}&")


def in_language(base_url: str, page_language: str) -> str:
    """The site's address with its language fixed. With none, each reader's browser chooses."""
    if not _checked(page_language):
        return base_url
    site, _, query = base_url.partition("#")[0].partition("?")
    others = [field for field in query.split("&") if field and not field.startswith("lang=")]
    return f"{site}?{'&'.join([*others, f'lang={page_language}'])}"


def to_html(puzzle: Puzzle, aids: Aids | None = None, *, page_language: str = "") -> bytes:
    """One file that plays the puzzle with no network."""
    return _page(puzzle, aids, page_language, scorm=False)


def to_scorm(puzzle: Puzzle, aids: Aids | None = None, *, page_language: str = "") -> bytes:
    """A zip file for a learning platform."""
    page = _page(puzzle, aids, page_language, scorm=True)
    manifest = _filled("scorm-manifest.xml", title=_title(puzzle), id=f"{zlib.crc32(page):08x}")
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w") as archive:
        for name, content in (("imsmanifest.xml", manifest), ("index.html", page)):
            member = zipfile.ZipInfo(name)  # undated, so that one puzzle gives one package
            member.external_attr = 0o644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return package.getvalue()


def _checked(language: str) -> str:
    if language not in ("", *PAGE_LANGUAGES):
        raise InputError(Message("terminal_handout.badLanguage", known=PAGE_LANGUAGES))
    return language


def _terms(aids: Aids | None) -> str:
    if not isinstance(aids, Aids | None):
        raise TypeError(f"aids must be Aids, not {type(aids).__name__}")
    return "".join(x for x, allowed in zip("hrt", aids or Aids(), strict=True) if allowed) + "n"


def _page(puzzle: Puzzle, aids: Aids | None, language: str, scorm: bool) -> bytes:
    if not isinstance(puzzle, Puzzle):
        raise TypeError(f"puzzle must be a Puzzle, not {type(puzzle).__name__}")
    side = max(len(puzzle.grid), len(puzzle.grid[0]))
    if side > MAX_PUZZLE_SIDE or not 0 < len(puzzle.entries) <= MAX_PUZZLE_WORDS:
        most = {"side": MAX_PUZZLE_SIDE, "words": MAX_PUZZLE_WORDS}
        raise InputError(Message("terminal_handout.unplayable", **most))
    handout = {"terms": _terms(aids), "scorm": scorm, "puzzle": _packed(puzzle)}
    if _checked(language):
        handout["language"] = language
    text = json.dumps(handout, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return _filled(f"assets/player*-{puzzle.kind}-*.txt", title=_title(puzzle), handout=text)


def _packed(puzzle: Puzzle) -> object:
    """As a link's fragment, which is far smaller, unless no link can hold it."""
    try:
        return puzzle_link(puzzle, "")
    except PuzzleError:
        return puzzle.to_document()


def _title(puzzle: Puzzle) -> str:
    title = puzzle.title.strip()[:_LONGEST_TITLE] or Message("handout.untitled")
    return re.sub("[&<>\"']", lambda sign: f"&#{ord(sign[0])};", _NOT_IN_XML.sub(" ", title))


def _filled(pattern: str, **values: str) -> bytes:
    """In one pass, so that a mark inside a value stays as it is."""
    text = re.sub(r"@@(\w+)@@", lambda mark: values.get(mark[1], mark[0]), _template(pattern))
    return text.encode(errors="backslashreplace")  # a lone surrogate becomes JSON's own escape


def _template(pattern: str) -> str:
    clone = next((x for x in _origins() if (x / "web/src/standalone.html").exists()), None)
    if clone is None:
        raise UnmetError(Message("terminal_handout.noClone"))
    try:
        return next((clone / "dist").glob(pattern)).read_bytes().decode()
    except (OSError, StopIteration):
        raise UnmetError(Message("terminal_handout.notBuilt", folder=str(clone))) from None


def _origins() -> Iterator[Path]:
    """The folder that holds the package, then the one that pip noted installing it from."""
    from urllib.parse import urlsplit
    from urllib.request import url2pathname

    home = Path(__file__).parent.parent
    yield home
    for record in home.glob("pywordsearch-*.dist-info/direct_url.json"):
        address = urlsplit(json.loads(record.read_bytes())["url"])
        if address.scheme == "file":
            source = Path(url2pathname(address.path))
            yield from (source, *source.parents[:2])  # a wheel or a .git folder inside the clone
