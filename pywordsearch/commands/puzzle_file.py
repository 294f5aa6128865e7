"""A finished puzzle as an argument."""

from pywordsearch.commands.streams import read_bytes, tell
from pywordsearch.link import is_link
from pywordsearch.puzzle import Puzzle
from pywordsearch.puzzle_file import open_puzzle

PUZZLE_HELP = "a puzzle file (JSON or ipuz), a link, or - for standard input"


def read_puzzle(name: str) -> Puzzle:
    puzzle, notices = open_puzzle(name if is_link(name) else read_bytes(name))
    tell(*notices)
    return puzzle
