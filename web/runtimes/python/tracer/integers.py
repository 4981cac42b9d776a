"""The integers in a value. None of the program's own code runs while they are read."""

from collections import deque
from enum import Enum
from functools import lru_cache
from types import MemberDescriptorType, SimpleNamespace
from typing import Any, Iterable

from .contract import LEAST_INTEGER, MOST_INTEGER, MOST_VALUES, clamp

type Pair = tuple[int, int]

SINGLE_TYPES = frozenset({int, bool, str, float, type(None)})
# A longer list or dict is a collection, and not one thing with a few fields.
MOST_FIELDS = 8
MOST_NESTING = 4
# The bit of `type.__flags__` for a class that a `class` statement can have made.
HEAP_TYPE = 1 << 9


@lru_cache(maxsize=64)
def slots_of(kind: type) -> list[MemberDescriptorType] | None:
    """None unless the type's values are plain objects with attributes."""
    if kind is not SimpleNamespace and (not kind.__flags__ & HEAP_TYPE or issubclass(kind, (Enum, type, tuple))):
        return None
    members = (member for base in kind.__mro__[-2::-1] for member in vars(base).values())
    return [member for member in members if type(member) is MemberDescriptorType and member.__name__ != "__dict__"]


def fields_of(value: Any) -> dict[str, Any]:
    kind = type(value)
    slots = slots_of(kind)
    if slots is None:
        return dict(zip(kind._fields, value)) if issubclass(kind, tuple) and hasattr(kind, "_fields") else {}
    fields = object.__getattribute__(value, "__dict__") if kind.__dictoffset__ else {}
    for slot in slots:
        try:
            fields = {**fields, slot.__name__: slot.__get__(value)}
        except AttributeError:
            pass  # It has not been given a value yet.
    return fields


def integers_in(values: Iterable[Any]) -> list[int]:
    """Flattened, so that a field has the same place in every entry. A path may be empty, so it comes last."""
    found: list[int] = []
    from_paths: list[int] = []
    _collect(values, found, from_paths, ())
    return (found + from_paths)[:MOST_VALUES]


def pair_in(value: Any) -> Pair | None:
    """The two integers of a tuple, a list or an object that has just two."""
    kind = type(value)
    if kind in SINGLE_TYPES:
        return None
    if kind is not tuple and kind is not list:
        value = [field for field in fields_of(value).values() if type(field) is int]
    if len(value) != 2:
        return None
    first, second = value
    return (clamp(first), clamp(second)) if type(first) is int and type(second) is int else None


def _collect(values: Iterable[Any], found: list[int], from_paths: list[int], within: tuple[type, ...]) -> None:
    for value in values:
        kind = type(value)
        if kind is int:
            found.append(value if LEAST_INTEGER <= value <= MOST_INTEGER else clamp(value))
        elif kind is float:
            # A cost is often 0 in the first entry and a fraction in the rest. It must keep its place.
            found.append(int(max(LEAST_INTEGER, min(MOST_INTEGER, value))))
        elif kind in SINGLE_TYPES or len(within) >= MOST_NESTING or len(found) >= MOST_VALUES:
            continue
        elif issubclass(kind, tuple):
            _collect(value if len(value) <= MOST_VALUES else (), found, from_paths, (*within, tuple))
        elif kind is list or kind is deque:
            if _is_collection(value):
                _collect(_end_of_path(value), from_paths, from_paths, (*within, list))
            else:
                _collect(value, found, from_paths, (*within, list))
        elif kind is dict:
            if len(value) <= MOST_FIELDS and type(next(iter(value), None)) is str and dict not in within:
                _collect(value.values(), found, from_paths, (*within, dict))
        elif kind not in within:  # An object inside one of its own class is its parent, or the next node.
            _collect(fields_of(value).values(), found, from_paths, (*within, kind))


def _is_collection(items: list | deque) -> bool:
    """Whether it is a path or a table, as against one entry such as `[row, col]` or `[place, turn]`."""
    if not items or len(items) > MOST_FIELDS:
        return True
    first, last = items[0], items[-1]
    if type(first) is not type(last) or type(first) in SINGLE_TYPES:
        return False
    return type(first) not in (list, tuple) or len(first) == len(last)


def _end_of_path(items: list | deque) -> list[Any]:
    is_table = bool(items) and type(items[-1]) in (list, tuple) and len(items[-1]) > 3
    return [items[-1]] if items and not is_table else []
