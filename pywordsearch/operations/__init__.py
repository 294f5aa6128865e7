"""What the page can ask for, through `bridge`: a module for each view.

An operation takes one request, or none, and returns its result or a `Search`. Its annotations are
its contract: `codec` checks and converts by them, and the page's types are generated from them.
"""

from collections.abc import Callable, Generator
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from types import NoneType
from typing import Any, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

Function = TypeVar("Function", bound=Callable[..., object])


class Operation(NamedTuple):
    function: Callable[..., Any]
    request: Any
    progress: Any
    result: Any


def operation(function: Function) -> Function:
    """Lets the page call a function, as "module.function"."""
    vars(function)["is_operation"] = True
    return function


@cache
def operation_named(name: str) -> Operation:
    # Imported on first use, so that the first answer does not wait for every feature.
    module, _, attribute = name.partition(".")
    function = getattr(import_module(f"{__name__}.{module}"), attribute)
    if not hasattr(function, "is_operation"):
        raise TypeError(f"{name} is not an operation")
    hints = get_type_hints(function)
    progress, result = NoneType, hints["return"]
    if get_origin(result) is Generator:
        progress, _, result = get_args(result)
    return Operation(function, hints.get("request", NoneType), progress, result or NoneType)


def all_operations() -> dict[str, Operation]:
    """Every operation by its name, which imports every feature."""
    return {
        f"{module}.{name}": operation_named(f"{module}.{name}")
        for _, module, _ in iter_modules(__path__)
        for name, value in vars(import_module(f"{__name__}.{module}")).items()
        if hasattr(value, "is_operation") and value.__module__ == f"{__name__}.{module}"
    }
