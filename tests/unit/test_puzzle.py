import json

import pytest

from pywordsearch.errors import InputError
from pywordsearch.puzzle import Entry, Puzzle

PUZZLE = Puzzle(
    kind="phrases",
    grid=(("G", "O"), (None, "N")),
    entries=(Entry("go n", ((0, 0), (0, 1), (1, 1)), "A clue", (2, 1)),),
    given=((0, 0),),
    title="Título",
    language="es",
    message=Entry("n", ((1, 1),)),
)


def test_a_document_reads_back():
    assert Puzzle.from_document(json.loads(json.dumps(PUZZLE.to_document()))) == PUZZLE


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3}, "newer version"),
        ({"format": "1"}, "which version"),
        ({"kind": ["maze"]}, "kind is unknown"),
        ({"grid": [["A"], []]}, "differ in length"),
        ({"grid": [[1]]}, "not a letter"),
        ({"grid": [["A"] * 1001]}, "larger than"),
        ({"given": [[1, 0]]}, "outside the grid"),
        ({"given": [[0, 0.5]]}, "not a row and a column"),
        ({"entries": [{"text": "a", "cells": []}]}, "no cells"),
        ({"entries": [{"text": "g", "cells": [[0, 0]], "wordLengths": [2]}]}, "do not add up"),
        ({"entries": [{"text": "zebra", "cells": [[0, 0]]}]}, '"zebra" do not spell'),
        ({"rules": {"bending": False}}, '"rules.diagonals" is neither'),
        ({"bonus": [{"text": "gn", "cells": [[0, 0], [1, 1]]}]}, "its rules do not allow"),
        ({"title": 3}, '"title" is not text'),
    ],
)
def test_a_bad_document_is_refused_with_its_cause(change, cause):
    with pytest.raises(InputError, match=cause):
        Puzzle.from_document(PUZZLE.to_document() | change)
