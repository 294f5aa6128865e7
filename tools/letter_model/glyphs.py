"""The fonts to train on, and their letters as ink."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeAlias

import cv2
import numpy as np
from fontTools.ttLib import TTFont
from numpy.typing import NDArray
from PIL import Image, ImageFont

FULL_SIZE = 36

_UNSUITABLE = re.compile(
    "math|symbol|D050000L|Z003|chorus|initial|(?-i:SC)|caps|keyboard|_K|_I\\b|hairline|dunh|unsl|slant"
    "|quot|ding|marlett|cmunu|cmunv|^(ms_sans|fixedsys|small_fonts|system|courier$)",
    re.I,
)
_SLANTED = re.compile(r"ital|obli|It\b|[RBZ]I\b|[0-9][456]F\b|cmun.[ilo]\b", re.I)
_FAINT = re.compile("thin|extralight|ultralight", re.I)
# Most puzzles are set in Helvetica, Times, Courier, Verdana or a phone's own font, or the like.
_COMMON = re.compile(
    "urw|croscore|liberation|freefont|dejavu-core|carlito|comic|roboto-unh|inter$|open-sans|noto-core"
)

Ink: TypeAlias = NDArray[np.uint8]


@dataclass(frozen=True)
class Glyph:
    ink: Ink
    top: int  # from the baseline
    body: tuple[int, int, int, int]  # the left, top, width and height of its largest piece


@dataclass(frozen=True, eq=False)
class Font:
    path: Path
    characters: frozenset[int]
    local_forms: tuple[str, ...]  # the languages that it has Cyrillic forms for
    weight: float


def load_fonts(folder: Path) -> list[Font]:
    """Every text font in `folder`, which holds a folder for each package."""
    fonts = []
    for package in sorted(folder.iterdir()):
        files = {
            path.stem: path
            for path in sorted(package.rglob("*.[ot]t[fc]"))
            if path.is_file() and not _UNSUITABLE.search(path.stem)
        }
        for name, path in files.items():
            weight = 4 if _COMMON.search(package.name) else 1
            style = (0.15 if _SLANTED.search(name) else 1) * (0.2 if _FAINT.search(name) else 1)
            fonts.append(_load(path, weight * style / min(len(files), 30) ** 0.8))
    return fonts


def _load(path: Path, weight: float) -> Font:
    with TTFont(path, lazy=True, fontNumber=0) as font:
        scripts = font["GSUB"].table.ScriptList if "GSUB" in font else None
        tags = {
            system.LangSysTag
            for script in (scripts.ScriptRecord if scripts else [])
            for system in script.Script.LangSysRecord
        }
        local_forms = tuple(code for code, tag in (("bg", "BGR "), ("sr", "SRB ")) if tag in tags)
        return Font(path, frozenset(font.getBestCmap() or ()), local_forms, weight)


@cache
def has_small_letters(font: Font) -> bool:
    """Display fonts often repeat their capitals."""
    low, tall = (full_glyph(font, letter, None) for letter in "xb")
    return bool(low and tall and len(tall.ink) > 1.12 * len(low.ink))


@cache
def full_glyph(font: Font, sign: str, language: str | None) -> Glyph | None:
    return glyph(font, sign, language, FULL_SIZE)


def glyph(font: Font, sign: str, language: str | None, size: int, mode: str = "L") -> Glyph | None:
    """A sign cut to its ink. Mode "1" draws it without smoothing, as old screens do."""
    face = _face(font.path, size, shaped=language is not None)
    mask, (_, top) = face.getmask2(sign, mode, language=language, anchor="ls")
    box = mask.getbbox()
    if ord(sign) not in font.characters or not box:
        return None
    ink = np.asarray(Image.Image()._new(mask).crop(box).convert("L"))
    count, _, pieces, _ = cv2.connectedComponentsWithStats((ink > 0.4 * ink.max()).view(np.uint8))
    left, upper, width, height, _ = max(pieces[1:count].tolist(), key=lambda piece: piece[4])
    return Glyph(ink, top + box[1], (left, upper, width, height))


@lru_cache(maxsize=3000)
def _face(path: Path, size: int, shaped: bool) -> ImageFont.FreeTypeFont:
    layout = ImageFont.Layout.RAQM if shaped else ImageFont.Layout.BASIC
    return ImageFont.truetype(path, size, layout_engine=layout)
