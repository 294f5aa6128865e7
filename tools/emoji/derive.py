"""Rewrites the pictures' names and the picture themes from CLDR's names for emoji.

npm install --prefix FOLDER emojibase-data@17.0.0 cldr-annotations-full@49.0.0
.venv/bin/python -m tools.emoji.derive FOLDER/node_modules
"""

import json
import sys
from pathlib import Path
from typing import Any

from pywordsearch.languages import LANGUAGES
from pywordsearch.letters import fold, letters_of, normalise
from pywordsearch.wordsearch.rude import rude_words
from tools.environment import ROOT

_HERE = Path(__file__).parent
_NEWEST_EMOJI = 13  # later ones are empty boxes on many school computers
_COMPONENTS, _SYMBOLS, _FLAGS = 2, 8, 9
_UNSUITABLE = "🖕🚬🔫💣🏩🍾🍷🍸🍹🍺🍻🥂🥃🍶🎰👙🩲"
_EARLY_LETTERS = 6  # a theme whose words are shorter than this, on average, is for early readers
_EARLY_ARABIC_LETTERS = 4.5  # short vowels are not written


def derive(packages: Path) -> None:
    words, themes = _read(_HERE / "words.json")["words"], _read(_HERE / "themes.json")["themes"]
    for language in LANGUAGES:
        listed, source = _emoji_in(language, packages)
        if not listed:
            continue
        notice = (
            "Derived from the Unicode CLDR's names for emoji, (c) Unicode, Inc., under the Unicode "
            f"License v3, through {source}. Changes: many emoji left out, and model-written words "
            "in place of some names."
        )
        own, rude = words.get(language, {}), {*rude_words(language), *rude_words("en")}
        emoji = {x["emoji"].rstrip("\ufe0f"): x for x in listed}
        names = {_shown(x): _names(x, own.get(key), rude) for key, x in emoji.items()}
        _write(f"clues/data/{language}.json", {"notice": notice, "pictures": names})
        if own:
            single = {key: x["label"] for key, x in emoji.items() if " " not in x["label"]}
            called = {_shown(emoji[key]): word for key, word in (single | own).items()}
            made = [_theme(key, theme, language, called, rude) for key, theme in themes.items()]
            _write(f"themes/data/pictures-{language}.json", {"notice": notice, "themes": made})


def _emoji_in(language: str, packages: Path) -> tuple[list[dict[str, Any]], str]:
    """The pictures with their names in a language, and the package that those come from."""
    emojibase, cldr = packages / "emojibase-data", packages / "cldr-annotations-full"
    code = {"no": "nb", "ar": "en"}.get(language, language)
    file = emojibase / code / "data.json"
    pictures = list(filter(_is_picture, _read(file))) if file.exists() else []
    if language != "ar":  # which emojibase lacks
        return pictures, f"{_release(emojibase)} (MIT)"
    names = _read(cldr / "annotations/ar/annotations.json")["annotations"]["annotations"]
    for picture in pictures:
        name = names[picture["emoji"].rstrip("\ufe0f")]
        picture.update(label=normalise(name["tts"][0]), tags=map(normalise, name["default"]))
    return pictures, _release(cldr)


def _release(package: Path) -> str:
    return f"{package.name} {_read(package / 'package.json')['version']}"


def _is_picture(emoji: dict[str, Any]) -> bool:
    bare = emoji["emoji"].rstrip("\ufe0f")
    is_shape = bare in "🔴🟠🟡🟢🔵🟣🟤⚫⚪🟥🔺🔷"
    return (
        len(bare) == 1
        and (is_shape or emoji.get("group", _FLAGS) not in (_COMPONENTS, _SYMBOLS, _FLAGS))
        and emoji["version"] <= _NEWEST_EMOJI
        and bare not in _UNSUITABLE
    )


def _shown(emoji: dict[str, Any]) -> str:
    """With the variation selector only where it would otherwise be drawn as a letter."""
    return str(emoji["emoji"].rstrip("\ufe0f") + ("" if emoji["type"] else "\ufe0f"))


def _names(emoji: dict[str, Any], word: str | None, rude: set[str]) -> str:
    """Its name, then the other words that find it."""
    others = [x for x in (emoji["label"], *emoji.get("tags", [])) if _letters(x) not in rude]
    return "|".join(dict.fromkeys([word or emoji["label"], *others]))


def _theme(
    key: str, theme: dict[str, Any], language: str, called: dict[str, str], rude: set[str]
) -> dict[str, str]:
    kept: dict[str, str] = {}
    for bare in theme["pictures"]:
        picture = bare if bare in called else bare + "\ufe0f"
        word = _letters(called.get(picture, ""))
        ways = (word, word[::-1])
        clashes = any(x in way or way in x for x in kept.values() for way in ways)
        if 3 <= len(word) <= 15 and word != word[::-1] and word not in rude and not clashes:
            kept[picture] = word
    early_letters = _EARLY_ARABIC_LETTERS if language == "ar" else _EARLY_LETTERS
    is_early = sum(map(len, kept.values())) < early_letters * len(kept)
    return {
        "id": f"{key}-pictures",
        "name": theme["names"][language],
        "grade": "early" if is_early else "children",
        "words": ", ".join(called[picture] for picture in kept),
        "pictures": " ".join(kept),
    }


def _letters(text: str) -> str:
    return "".join(map(fold, letters_of(text)))


def _read(file: Path) -> Any:
    return json.loads(file.read_bytes())


def _write(name: str, content: object) -> None:
    text = json.dumps(content, ensure_ascii=False, indent=2) + "\n"
    (ROOT / "pywordsearch" / name).write_bytes(text.encode())


if __name__ == "__main__":
    derive(Path(sys.argv[1]))
