"""One sequence: the entries that it has been told to hold."""

from bisect import bisect_left
from collections import deque
from itertools import repeat
from operator import indexOf, is_
from typing import Any

from .anchors import PUSHES_BETWEEN_ANCHORS, anchors
from .contract import Event
from .integers import integers_in
from .recorder import Recorder

# Of a longer list only so many entries are compared, or a stack that grows for ever would take quadratic time.
MOST_COMPARED = 32


class Sequence:
    def __init__(self, recorder: Recorder, number: int, name: str, source: Any) -> None:
        self.recorder = recorder
        self.number = number
        self.name = name
        # The program's own object.
        self.source = source
        self.entries: list[Any] = []
        self.pushes = 0
        # Another view of the same list, which gains each entry that this one does until this one loses any.
        self.rival: Sequence | None = None
        self._serials: list[int] = []
        self._serials_by_id: dict[int, int] = {}

    def push(self, entry: Any, index: int | None = None) -> None:
        self.recorder.tell(Event.push, self.number, *integers_in((entry,)))
        index = len(self.entries) if index is None else index
        self.entries.insert(index, entry)
        self._serials.insert(index, self.pushes)
        self._serials_by_id[id(entry)] = self.pushes
        self.pushes += 1
        if self.pushes % PUSHES_BETWEEN_ANCHORS == 0:
            anchors.append(entry)
        if self.rival:
            self.rival.push(entry)

    def take(self, index: int) -> None:
        self._serials_by_id.pop(id(self.entries.pop(index)), None)
        self.recorder.tell(Event.take, self.number, self._serials.pop(index))
        self.rival = None

    def take_entry(self, entry: Any, likely_index: int) -> None:
        """A heap, or a list that a library has shuffled, is not in the order that was told."""
        for index in likely_index, bisect_left(self._serials, self._serials_by_id.get(id(entry), 0)):
            if -len(self.entries) <= index < len(self.entries) and self.entries[index] is entry:
                return self.take(index)
        try:
            self.take(indexOf(map(is_, self.entries, repeat(entry)), True))
        except ValueError:
            self.catch_up()

    def replace(self, index: int) -> None:
        """`stack[-1] = (row, col, turn + 1)` is still the same entry."""
        old, new = self.entries[index], self.source[index]
        if integers_in((old,))[:2] == integers_in((new,))[:2]:
            self.entries[index] = new
        else:
            self.catch_up()

    def catch_up(self) -> None:
        """Tells whatever takes and pushes make it what the program's object now is."""
        old, new = self.entries, self.source
        growth = len(new) - len(old)
        if growth > 0 and _lies_in(old, new, 0):
            for index in range(len(old), len(new)):
                self.push(new[index])
        elif growth > 0 and _lies_in(old, new, growth):
            for index in reversed(range(growth)):
                self.push(new[index], 0)
        elif growth < 0 and (_lies_in(new, old, 0) or _lies_in(new, old, -growth)):
            end = -1 if _lies_in(new, old, 0) else 0
            for _ in range(-growth):
                self.take(end)
        elif growth or not all(map(is_, old, new)):
            self._match(list(new))

    def _match(self, new: list[Any]) -> None:
        serials_by_entry: dict[int, deque[int]] = {}
        for entry, serial in zip(self.entries, self._serials):
            serials_by_entry.setdefault(id(entry), deque()).append(serial)
        kept = [serials.popleft() if (serials := serials_by_entry.get(id(entry))) else None for entry in new]
        lost = {serial for serials in serials_by_entry.values() for serial in serials}
        for index in reversed(range(len(self.entries))):
            if self._serials[index] in lost:
                self.take(index)
        for index, entry in enumerate(new):
            if kept[index] is None:
                kept[index] = self.pushes
                self.push(entry)
        self.entries, self._serials = new, kept


def _lies_in(short: list | deque, long: list | deque, offset: int) -> bool:
    if not short:
        return True
    places = range(len(short) - 1, 0, -1 - len(short) // MOST_COMPARED)
    return short[0] is long[offset] and all(short[index] is long[index + offset] for index in places)
