"""Varied pictures for the picture benchmark, by script and kind."""

import re
from functools import cache
from random import Random
from string import ascii_uppercase, digits

from PIL import ImageFont

from pywordsearch.letters import lower
from tests.browser.drawn_pictures import Scene

KINDS = ("screenshot", "worksheet", "rotated scan", "photo", "marked", "trails")

A_TO_Z = ascii_uppercase
_GREEK = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"
_RUSSIAN = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
_BULGARIAN = "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ"
_ACCENTS = (
    "ČĆĐŠŽ ÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ ĄĆĘŁŃÓŚŹŻ ÁÉÍÓÖŐÚÜŰ ĂÂÎȘȚ ÇĞİÖŞÜ ĄČĘĖĮŠŲŪŽ ĀČĒĢĪĶĻŅŠŪŽ ÅÄÖ ÆØÅ"
    " ÁÐÉÍÓÚÝÞÆÖ ĊĠĦŻ ÂÊÎÔÛŴŶ ÁÂÃÇÉÊÍÓÔÕÚ ÀÂÇÉÈÊËÎÏÔŒÙÛ ÄÖÜẞ Ñ"
)
# Each letter is as likely as any other, so accents are far commoner than in real puzzles.
ALPHABETS = {
    "A to Z": [A_TO_Z],
    "Latin with accents": [A_TO_Z + accented for accented in _ACCENTS.split()],
    "Greek": [_GREEK, _GREEK, _GREEK + "ΆΈΉΊΌΎΏΪΫ"],
    "Cyrillic": [
        _RUSSIAN,
        "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
        _BULGARIAN,
        "АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ",
        _RUSSIAN,
        "АБВГДЕЁЖЗІЙКЛМНОПРСТУЎФХЦЧШЫЬЭЮЯ",
        "АБВГДЃЕЖЗЅИЈКЛЉМНЊОПРСТЌУФХЦЧЏШ",
    ],
    "Digits": [digits],
}
UNKNOWN_MARKS = "ẠẢẤẦẬẮẶẸẺẾỀỆỈỊỌỎỐỒỘƠỚỜỢỤỦƯỨỪỰ"
OTHER_SCRIPTS = [
    "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
    "אבגדהוזחטיכלמנסעפצקרשת",
    "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ",
    "ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖ",
    "अआइउएकखगघचछजझटठडढणतथदधनपफबभमयरलवशषसह",
    "กขคงจฉชซญดตถทธนบปผฝพฟภมยรลวศษสหอฮ",
    "日月火水木金土山川田人口目耳手足力男女子学校先生年本中大小上下左右",
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん",
    "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン",
    "가나다라마바사아자차카타파하고노도로모보소오조구누두루무부수우주강산물불",
]

_NOT_FOR_PUZZLES = re.compile("math|light|thin|black|extrabold", re.IGNORECASE)
_SLANTED = re.compile("italic|oblique", re.IGNORECASE)


@cache
def fonts_for(alphabet, folder):
    """For each font package in `folder`, its files that have all of `alphabet`."""

    def has_alphabet(path):
        font = ImageFont.truetype(path, 20, layout_engine=ImageFont.Layout.BASIC)
        # A font may fill a place with a box, with nothing or with another letter.
        cases = [{" ", "\U0010fffd", *letters} for letters in (alphabet, map(lower, alphabet))]
        return all(len({bytes(font.getmask(x)) for x in case}) == len(case) for case in cases)

    packages = {}
    for path in sorted(folder.rglob("*.[ot]tf")):
        if not _NOT_FOR_PUZZLES.search(path.name) and has_alphabet(path):
            packages.setdefault(path.relative_to(folder).parts[0], []).append(path)
    return list(packages.values())


def scene_of(kind, seed, alphabet, folder):
    random = Random(f"{kind} {seed} {alphabet}")
    pick, between = random.choice, random.uniform
    files = pick(fonts_for(alphabet, folder))
    [font] = random.choices(files, [0.1 if _SLANTED.search(x.name) else 1 for x in files])
    rows = random.randint(8, 18)
    options = {
        "seed": random.randrange(10_000),
        "rows": rows,
        "columns": rows + pick((0, 0, 0, -2, 3)),
        "font": font,
        "alphabet": alphabet,
        "forms": "bg" if alphabet == _BULGARIAN else None,
        "letter": between(0.5, 0.78),
        "lower": random.random() < 0.3,
        "ruling": pick(("", "", "lines", "frame")),
        "listing": pick(("below", "below", "beside", "numbered", "commas")),
        "pitch": between(22, 50),
    }
    if alphabet != A_TO_Z:
        words = ("".join(random.choices(alphabet, k=random.randint(4, 7))) for _ in range(12))
        options["words"] = tuple(words)
    camera = {
        "pitch": between(34, 60),
        "turn": between(-12, 12),
        "slant": between(0.03, 0.25),
        "curve": pick((0, between(0.3, 1))),
        "shadow": between(0.15, 0.6),
        "blur": between(0.6, 1.5),
        "noise": between(2, 7),
    }
    if kind == "screenshot":
        options |= {"dark": random.random() < 0.35, "ruling": pick(("", "lines", "tiles"))}
        if not options["ruling"] and random.random() < 0.5:
            options |= {"narrow": 0.66, "letter": 0.7}
        if not options["dark"] and random.random() < 0.4:
            tints = (("#fff", "#2e7d32"), ("#4a2c12", "#e8c48a"), ("#ffe45c", "#283593"))
            options |= {"tint": pick(tints), "pitch": between(18, 30)}
    elif kind == "trails":
        options |= {"rows": 8, "columns": 6, "ruling": "", "listing": "", "marks": "discs"}
        options |= {"letter": between(0.4, 0.5), "pitch": between(50, 110), "lower": False}
        options |= {"dark": seed % 2 == 1, "found": pick((0.15, 0.4, 0.6, 0.85, 1))}
    elif kind == "worksheet":
        options |= {"art": True, "round": random.random() < 0.3, "turn": between(-1, 1)}
        options |= {"blur": 0.5, "noise": 2}
    elif kind == "rotated scan":
        options |= {"turn": between(-40, 40) + pick((0, 0, 0, 90, 180, 270))}
        options |= {"blur": between(0.4, 0.9), "noise": between(4, 16)}
    elif kind == "photo":
        options |= camera
    else:
        marks = pick(("rings", "rings", "highlights", "highlights", "strikes", "bands"))
        options |= {"marks": marks} | (camera if marks != "bands" and seed % 2 else {})
    return Scene(**options)
