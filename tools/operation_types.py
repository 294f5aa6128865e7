"""The TypeScript types of the operations, from their Python annotations."""

import json
from collections.abc import Iterator
from types import NoneType
from typing import Any, get_args, get_type_hints, is_typeddict

from pywordsearch.codec import fields_of, form_of
from pywordsearch.errors import PuzzleError
from pywordsearch.operations import all_operations

# A class with `to_document` has a type of the same name in this module of the page.
DOCUMENTS = {
    "Message": "messages/say",
    "Puzzle": "puzzle/types",
}

_SCALARS = {NoneType: "null", bool: "boolean", int: "number", float: "number", str: "string"}


def declarations() -> str:
    lines = ["export interface Operations {"]
    for name, (_, request, progress, result) in all_operations().items():
        lines += [
            f'  "{name}": {{',
            f"    request: {typescript(request, sent=True)};",
            f"    progress: Exclude<{typescript(progress)}, null>;",
            f"    result: {typescript(result)};",
            "  };",
        ]
    details = sorted({typescript(get_type_hints(x.details)["return"]) for x in _errors()})
    return "\n".join([*lines, "}", f"export type Details = Partial<{' & '.join(details)}>;\n"])


def _errors(base: type[PuzzleError] = PuzzleError) -> Iterator[type[PuzzleError]]:
    """Every error that has details of its own."""
    for error in base.__subclasses__():
        if "details" in vars(error):
            yield error
        yield from _errors(error)


def typescript(hint: Any, sent: bool = False) -> str:
    """What the page has `sent` may be read-only, and may leave out fields that have defaults."""
    arguments, form = get_args(hint), form_of(hint)
    if form == "literal":
        return " | ".join(map(json.dumps, arguments))
    parts = [typescript(part, sent) for part in arguments if part is not ...]
    readonly = "readonly " if sent else ""
    match form:
        case "any":
            return "unknown"
        case "scalar":
            return _SCALARS[hint]
        case "base64":
            return "string"
        case "document":
            return f'import("../{DOCUMENTS[hint.__name__]}").{hint.__name__}'
        case "union":
            return " | ".join(parts)
        case "tuple":
            return f"{readonly}[{', '.join(parts)}]"
        case "array":
            return f"{readonly}({parts[0]})[]"
        case "mapping":
            return f"Record<{', '.join(parts)}>"
    may_lack = sent or is_typeddict(hint)
    members = [
        f"{key}{'?' if may_lack and not field.required else ''}: {typescript(field.hint, sent)}"
        for key, field in fields_of(hint).items()
    ]
    return f"{{ {'; '.join(members)} }}"
