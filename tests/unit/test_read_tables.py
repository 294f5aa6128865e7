"""Word lists with columns: which column is the word, what is doubted, and corrections."""

import pytest

from pywordsearch.reading import (
    is_word_list,
    list_text,
    read_grid,
    read_list,
    read_lists,
    summary_of,
)
from pywordsearch.typed_lists import as_typed, read_typed
from pywordsearch.words import Word
from tests.unit import generated_layouts
from tests.unit.layouts import SPACED, lines


def shown(words):
    return "|".join(":".join(filter(None, word)) for word in words)


OWLS = "owl:night bird|fox:red animal|bee:makes honey"
PETS = "perro:dog|gato:cat|vaca:cow|pato:duck"
SURE = [
    ("cat,🐱\ndog,🐶\nsun,☀️", "cat:🐱|dog:🐶|sun:☀️"),
    ("🐱\tcat\n🐶\tdog\n🐮\tcow", "cat:🐱|dog:🐶|cow:🐮"),
    ("#separator:tab\n#deck column:1\nA::B\towl\tnight bird\nA::B\tfox\tred animal", OWLS[:29]),
    ('rank,word,frequency\n1,owl,"1,234,567"\n2,fox,"934,567"\n3,bee,"834,000"', "owl|fox|bee"),
    ("owl. It hunts at night.\nfox. It has a brush.", "owl:It hunts at night.|fox:It has a brush."),
    (
        "owl [aʊl] n.猫头鹰；夜猫子\nfox [fɒks] n.狐狸，狡猾的人",
        "owl:猫头鹰；夜猫子|fox:狐狸，狡猾的人",
    ),
    ("owl n. night bird\nfox n., adj. red animal\nbee /biː/ makes honey", OWLS),
    (
        "# Terms\n\n### Owl\nIt hunts at night.\n\n### Fox\n\nIt has a brush.",
        "Owl:It hunts at night.|Fox:It has a brush.",
    ),
    ("pets:\n  - word: owl\n    clue: night bird\n  - word: fox\n    clue: red animal", OWLS[:29]),
    ("id,word,image\n1,owl,owl.png\n2,fox,fox.png\n3,bee,bee.png", "owl|fox|bee"),
    ("owl,night bird;fox,red animal;bee,makes honey;", OWLS),
    ("owl##night bird@@fox##red animal@@bee##makes honey", OWLS),
    ("owl/////night bird\nfox/////red animal\nbee/////makes honey", OWLS),
    ("owl ... night bird\nfox ... red animal\nbee ... makes honey", OWLS),
    ("owl (night bird)\nfox (red animal)\nbee (makes honey)", OWLS),
    ("**owl** - night bird\n\n**fox -**red animal\n\n**bee** -makes honey", OWLS),
    ("owl (n.) [aʊl] = night bird\nfox, n. = red animal\n(a) bee = makes honey", OWLS),
    ("1. owl (n) night bird\n2. fox (n) red animal\n3. bee (n) makes honey", OWLS),
    ("; by Sam\n; in May\n\nowl:  night bird\nfox:  red animal\nbee:  makes honey", OWLS),
    ("Term: owl\nClue: night bird\n\nTerm: fox\nClue: red animal", OWLS[:29]),
    ('{"word":"owl","clue":"night bird"}\n{"word":"fox","clue":"red animal"}', OWLS[:29]),
    ('[{"q":"night bird","answer":"owl"},{"q":"red animal","answer":"fox"}]', OWLS[:29]),
    ("Unit 3\n\nowl\tnight bird\nfox\tred animal\nbee\tmakes honey\n\nTest on Friday!", OWLS),
    ("col1,col2\nowl,night bird\nfox,red animal\nbee,makes honey", OWLS),
    ("spanish_word,english_word\nperro,dog\ngato,cat\nvaca,cow\npato,duck", PETS),
    ("Hitza,Esanahia\nowl,night bird\nfox,red animal\nbee,makes honey", OWLS),
    ("w01,perro,dog\nw02,gato,cat\nw03,vaca,cow\nw04,pato,duck", PETS),
    ("es,en,perro,dog\nes,en,gato,cat\nes,en,vaca,cow\nes,en,pato,duck", PETS),
    (
        "perro,dog,El perro ladra mucho.\ngato,cat,El gato duerme aquí.\n"
        "vaca,cow,La vaca come hierba.\npato,duck,El pato nada bien.",
        PETS,
    ),
    (
        "#separator:tab\n#guid column:1\nq7Z\tperro\t<div>dog</div>\nk2L\tgato\t<b>cat</b>",
        PETS[:18],
    ),
    ("id,word,level\n1,apple,easy\n2,leek,hard", "apple|leek"),
    ("FRUIT\tfig\nFRUIT\tpear\nPETS\tcat\nPETS\tdog\nPETS\thamster", "fig|pear|cat|dog|hamster"),
    ("A,apple\nB,ball\nC,cat\nD,dog", "apple|ball|cat|dog"),
    ("الكلمة,المعنى\nكتاب,شيء نقرأ فيه\nقلم,نكتب به", "كتاب:شيء نقرأ فيه|قلم:نكتب به"),
    ("நன்றி thank you\nநில் stop\nநெருப்பு fire", "நன்றி:thank you|நில்:stop|நெருப்பு:fire"),
    ("苹果：一种红色的水果\n香蕉：猴子喜欢吃", "苹果:一种红色的水果|香蕉:猴子喜欢吃"),
    (
        "OWL It hunts at night\nPOLAR BEAR It lives on ice",
        "OWL:It hunts at night|POLAR BEAR:It lives on ice",
    ),
    (
        "owl\nA bird of the night\n\nfox\nA red wild dog",
        "owl:A bird of the night|fox:A red wild dog",
    ),
    (
        "What hoots at night? owl\nWho makes the honey? bee",
        "owl:What hoots at night?|bee:Who makes the honey?",
    ),
    (
        "owl     Hunts at night\nhamster Has full cheeks\nbee     Makes honey",
        "owl:Hunts at night|hamster:Has full cheeks|bee:Makes honey",
    ),
    ("Word,Clue\ncat,purrs\nparagraph,The <p> tag", "cat:purrs|paragraph:The <p> tag"),
    (
        "name: what you are called\ndate: a sweet fruit",
        "name:what you are called|date:a sweet fruit",
    ),
    (
        "syntax: order\nwords: units of speech\nverb: act",
        "syntax:order|words:units of speech|verb:act",
    ),
    (
        "9. owl It hoots a lot\n10. fox It has a red coat",
        "owl:It hoots a lot|fox:It has a red coat",
    ),
    ("1,000\n20,500\n1,250,000", "1,000|20,500|1,250,000"),
    (
        "big brown bear\nlittle red hen\nugly little duck",
        "big brown bear|little red hen|ugly little duck",
    ),
    ("la palabra\nel perro\nla casa", "la palabra|el perro|la casa"),
    ("Week 12 Spelling List\n\ncat\ndog\nfox\nowl", "cat|dog|fox|owl"),
    ("Cat\nhot dog\nfox", "Cat|hot dog|fox"),
]


@pytest.mark.parametrize(("text", "entries"), SURE)
def test_lists_that_are_read_with_no_doubt(text, entries):
    account = read_list(text)
    assert (shown(account.words), account.doubts) == (entries, [])
    assert is_word_list(text)


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        (
            "perro,dog\ngato,cat\nvaca,cow\npato,duck",
            [PETS, "perro|dog|gato|cat|vaca|cow|pato|duck"],
        ),
        (
            "fig  owl\npear  cat\nplum  ant\nlime  bee",
            ["fig|owl|pear|cat|plum|ant|lime|bee", "fig:owl|pear:cat|plum:ant|lime:bee"],
        ),
        ("Fig: soft, brown, sweet", ["soft|brown|sweet", "Fig:soft, brown, sweet"]),
        (
            "red king crab\ngiant sea turtle",
            ["red king crab|giant sea turtle", "red|king|crab|giant|sea|turtle"],
        ),
        ("word\ncat\ndog", ["cat|dog", "word|cat|dog"]),
        ("Djur\nkatt\nhund\nräv", ["Djur|katt|hund|räv", "katt|hund|räv"]),
    ],
)
def test_a_doubt_offers_both_readings_and_either_choice_settles_it(text, readings):
    account = read_list(text)
    (doubt,) = account.doubts
    settled = [read_list(text, choice.corrections) for choice in doubt.choices]
    assert [shown(x.words) for x in [account, *settled]] == [readings[0], *readings]
    assert [x.doubts for x in settled] == [[], []]


def test_columns_and_lines_can_be_given_their_roles():
    text = "Wort;Übersetzung;Thema\nHund;dog;Tiere\nBrot;bread;Essen\nKuh;cow;Tiere"
    assert read_list(text).columns == [
        ("Wort", "word"),
        ("Übersetzung", "clue"),
        ("Thema", "title"),
    ]
    corrections = {"columns": ["clue", "word", "title"], "lines": {"3": "other"}}
    assert shown(read_list(text, corrections).words) == "dog:Hund|cow:Kuh"
    assert read_lists(text, corrections).lists == [("Tiere", [("dog", "Hund"), ("cow", "Kuh")])]


@pytest.mark.parametrize("separator", [",", "\t", ": "])
@pytest.mark.parametrize("pair", ["name:nombre", "answer:respuesta", "Name:Name", "Word:Clue"])
def test_a_pair_amid_a_vocabulary_list_is_no_header(pair, separator):
    others = ["dog:perro", "cat:gato", "tree:árbol", "sun:sol", "house:casa", "milk:leche"]
    others = [x.title() if pair.istitle() else x for x in others]
    for at in range(1, 5):
        pairs = [*others[:at], pair, *others[at:]]
        assert shown(read_list(lines(*pairs).replace(":", separator)).words) == "|".join(pairs)


@pytest.mark.parametrize("above", ["Class,4B", "Animals,Week 3", "Teacher,Ms Smith"])
def test_a_header_stands_under_a_row_that_is_unlike_the_list(above):
    account = read_list(lines(above, "Word,Clue", "Dog,Perro", "Cat,Gato", "Sun,Sol"))
    assert shown(account.words) == "Dog:Perro|Cat:Gato|Sun:Sol"


def test_a_row_with_no_word_is_reported():
    account = read_list("Word,Clue\nowl,night bird\n,red animal\nbee,makes honey")
    assert summary_of(account).endswith('headings: "Word" and "Clue". Left out: ",red animal".')


def test_a_correction_that_no_longer_fits_is_ignored():
    stale = {"columns": ["other", "word"], "separator": "|", "lines": {"1:gone": "other"}}
    assert shown(read_list("ice cream\nhot dog", stale).words) == "ice cream|hot dog"


@pytest.mark.parametrize(
    "listed", ["OTTER OWL\nHERON CRAB", "OTTER (1,1) E", "OWL\nCRAB\n\nGood luck"]
)
def test_a_list_for_a_grid_reads_as_it_does_under_that_grid(listed):
    under = read_grid(lines(SPACED, "", listed))
    assert [word.text for word in read_list(listed, grid=under.grid).words] == list(under.words)
    assert set(under.words) <= {"OTTER", "OWL", "HERON", "CRAB"} and under.words


@pytest.mark.parametrize(
    "words",
    [
        [("word", ""), ("cat", ""), ("dog", "")],
        [("café", ""), ("ice cream, soft", "")],
        [("Fig", "soft, brown, sweet"), ("Plum", "red, round, sweet")],
        [("cat dog pig hen", "")],
        [("heron", ""), ("wren", "[image 1]"), ("swift", ""), ("cow", "🐄"), ("duck", "🦆")],
        [("Good luck", ""), ("title", "of a book: its name"), ("cat", "")],
    ],
)
def test_written_words_read_back_whole(words):
    account = read_list(list_text([Word(*word) for word in words]))
    assert (account.words, account.doubts) == (words, [])


def test_a_table_written_for_a_word_search_gives_a_phrase_puzzle_the_same_entries():
    words = [Word("early bird", ""), Word("night owl", "🦉"), Word("lame duck", "🦆")]
    text = as_typed([*words, Word("title", "of a book: its name")], "wordsearch")
    assert "\t" in text
    assert read_typed(text, "phrases") == read_typed(text, "wordsearch")
    assert read_typed(text, "phrases")[:3] == words


def test_generated_layouts_are_right_or_doubted():
    for seed in range(40):
        text, pairs = generated_layouts.word_list(seed)
        account = read_list(text)
        assert account.words == pairs or account.doubts, text
        text, grid, words = generated_layouts.worksheet(seed)
        reading = read_grid(text)
        assert (reading.grid, list(reading.words)) == (grid, words), text
        text, lists = generated_layouts.book(seed)
        found = read_lists(text)
        read = [(title, [word.text for word in entries]) for title, entries in found.lists]
        assert read == lists or found.account.doubts, text


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        (
            "der Hund, -e\tdog\ndie Katze, -n\tcat\ndas Pferd, -e\thorse",
            "der Hund:dog|die Katze:cat|das Pferd:horse",
        ),
        (
            "Base;Past;Participle;Traduction\nbe;was;been;être\ngo;went;gone;aller\ndo;did;done;faire",
            "be:être|go:aller|do:faire",
        ),
        ("der Hund, -e = dog\ndie Katze, -n = cat", "der Hund:dog|die Katze:cat"),
        (
            "Ohio,OH,Columbus\nMaine,ME,Augusta\nUtah,UT,Salt Lake City",
            "Ohio:Columbus|Maine:Augusta|Utah:Salt Lake City",
        ),
    ],
)
def test_tables_whose_likelier_reading_is_right(text, entries):
    assert shown(read_list(text).words) == entries
