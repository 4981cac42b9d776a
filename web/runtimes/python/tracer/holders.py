"""Finds the variables and attributes of the running program that hold an object."""

import sys
from typing import Any, Iterator, MutableMapping, NamedTuple

from .hooks import hook_name
from .integers import fields_of


class Holder(NamedTuple):
    name: str
    namespace: MutableMapping[str, Any]
    key: str


def holders_of(target: object) -> Iterator[Holder]:
    """Those of the innermost call come first."""
    for namespace in _namespaces():
        for key, value in list(namespace.items()):
            if value is target:
                yield Holder(key, namespace, key)
            fields = fields_of(value)
            for field, held in list(fields.items()):
                if held is target:
                    yield Holder(f"{key}.{field}", fields, field)


def name_of(target: object) -> str:
    return next((holder.name for holder in holders_of(target)), "")


def _namespaces() -> Iterator[MutableMapping[str, Any]]:
    modules: set[int] = set()
    frame = sys._getframe()
    while frame:
        if hook_name("line") in frame.f_builtins:
            yield frame.f_locals
            if id(frame.f_globals) not in modules:
                modules.add(id(frame.f_globals))
                yield frame.f_globals
        frame = frame.f_back
