"""Picture clues in the terminal: `--pictures`, and the image files that a list names."""

import argparse
import os
from pathlib import Path

from pywordsearch.clues import image_name
from pywordsearch.clues.finding import has_picture, with_pictures
from pywordsearch.commands.streams import read_bytes, tell
from pywordsearch.errors import InputError
from pywordsearch.messages import Message
from pywordsearch.puzzle import Puzzle
from pywordsearch.words import Word


def add_pictures_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pictures", action="store_true", help="give a picture to each word that is one's name"
    )


def pictured(words: list[Word], options: argparse.Namespace) -> list[Word]:
    if not options.pictures:
        return words
    words = with_pictures(words, options.language)
    if without := [word.text for word in words if not has_picture(word)]:
        tell(Message("clues.noPictures", words=without))
    return words


def image_files(
    words: list[Word], list_file: str | None, kept: Puzzle | None = None
) -> dict[str, bytes | str]:
    """The kept puzzle's images, and the files that clues name in or below the list's folder."""
    images: dict[str, bytes | str] = dict(kept.images) if kept else {}
    folder = Path(list_file or "-").absolute().parent.resolve()
    for name in (image_name(word.clue) for word in words):
        if not name.lower().endswith((".png", ".jpg", ".jpeg")):
            continue
        # A list from someone else must not put files from elsewhere into a puzzle that is shared.
        file = Path(os.path.normpath(folder / name))
        if file.is_relative_to(folder) and os.path.isfile(file):  # noqa: PTH113 (it never raises)
            images[name] = read_bytes(str(file))
        elif name not in images:
            raise InputError(Message("terminal_clues.noImageFile", name=name, folder=str(folder)))
    return images
