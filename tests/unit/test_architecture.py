"""Imports point one way: entries, then what composes features, then features, then vocabulary."""

import re

from tools.environment import ROOT

PACKAGE, PAGE = ROOT / "pywordsearch", ROOT / "web/src"


def wrong_way(imports, layers, allowed):
    """`layers` are the lowest first. Whatever is in none is vocabulary, which lies below them."""

    def rank(part):
        return next((n for n, layer in enumerate(layers, 1) if part in layer), 0)

    assert len(imports) > 20
    return {
        (user, used)
        for user, used in imports - set(allowed)
        if user != used and rank(user) < len(layers) and 0 < rank(used) >= rank(user)
    }


def test_the_wheel():
    imports = {
        (file.relative_to(PACKAGE).parts[0].removesuffix(".py"), used)
        for file in PACKAGE.rglob("*.py")
        for used in re.findall(r"from pywordsearch(?:\.| import )(\w+)", file.read_text("utf-8"))
    }
    layers = [
        {"solve"},
        {"ipuz"},
        {"reading", "wordsearch", "crisscross", "pictures", "puzzle_file", "pdf"},
        {"trails", "numbers"},  # built on the word search and on the criss-cross
        {"kinds", "typed_lists"},
        {"sheets", "revising"},
        {"daily", "books"},
        {
            "__init__",
            "__main__",
            "api",
            "book_api",
            "arguments",
            "cli",
            "commands",
            "bridge",
            "operations",
        },
    ]
    # A puzzle shows itself, in `print` and in a notebook.
    assert wrong_way(imports, layers, [("puzzle", "sheets")]) == set()


def test_the_page():
    imports = {
        (file.relative_to(PAGE).parts[0], target.relative_to(PAGE).parts[0])
        for file in PAGE.rglob("*.ts*")
        for name in re.findall(
            r'(?:^import (?!type )[^";]*|import\()"(\.[^"]+)"', file.read_text("utf-8"), re.M
        )
        if (target := (file.parent / name).resolve()).is_relative_to(PAGE)
    }
    layers = [
        {"solve", "create", "play", "print", "library", "share", "picture"},
        {"kinds", "classroom"},
        {"main.tsx", "standalone.tsx", "app"},
    ]
    assert wrong_way(imports, layers, [("solve", "picture")]) == set()
