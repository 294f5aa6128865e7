"""What was read, in one line."""

from pywordsearch.messages import Message
from pywordsearch.reading.lines.entries import bare
from pywordsearch.reading.result import Account, Reading, WordList
from pywordsearch.reading.text import excerpt


def summary_of(account: Account, found: Reading | list[WordList] | None = None) -> Message:
    """Of a list alone, or else of the grid or the lists that were `found`."""
    words, roles = account.words, [column.role for column in account.columns]
    if isinstance(found, Reading):
        rows, columns = len(found.grid), len(found.grid[0])
        said = Message("reading.readGrid", rows=rows, columns=columns, count=len(found.words))
    elif found is not None:
        count = sum(len(entries) for _, entries in found)
        said = Message("reading.readLists", lists=len(found), count=count)
    elif len(roles) > 2 or roles[:1] not in ([], ["word"]):
        taken = [number for number, role in enumerate(roles, 1) if role == "word"]
        clue = roles.index("clue") + 1 if "clue" in roles else 0
        said = Message(
            "reading.readColumn", count=len(words), columns=len(taken), words=taken, clue=clue
        )
    else:
        said = Message("reading.readWords", count=len(words), clues=sum(bool(x) for _, x in words))
    left = sorted(i for i, role in account.roles.items() if role in ("other", "header"))
    headers = [i for i in left if account.roles[i] == "header" and i in account.fields]
    if names := [excerpt(bare(name)) for i in headers for name in account.fields[i] if name]:
        said = Message("reading.headings", read=said, names=list(dict.fromkeys(names)))
    texts = [excerpt(account.texts[index]) for index in left if index not in headers]
    return Message("reading.leftOut", read=said, texts=texts) if texts else said
