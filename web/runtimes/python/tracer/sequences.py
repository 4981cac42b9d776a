"""The sequences that have been seen, by the identity of the program's objects."""

from collections import Counter, deque
from typing import Any

from .contract import Event, Shape
from .grids import Grids
from .holders import name_of
from .recorder import Line, Recorder
from .sequence import Sequence

# A line that keeps making new lists is making paths or neighbours. Only its first few are told.
MOST_SEQUENCES_A_LINE = 8
MOST_FIRST_ENTRIES = 1000


class Sequences:
    def __init__(self, recorder: Recorder, grids: Grids) -> None:
        self.recorder = recorder
        self.grids = grids
        self.by_source: dict[int, Sequence] = {}
        self._by_name: dict[str, Sequence] = {}
        self._count = 0
        self._counts_by_line: Counter[Line | None] = Counter()

    def has_room(self) -> bool:
        return self._counts_by_line[self.recorder.place] < MOST_SEQUENCES_A_LINE

    def add(self, source: Any, name: str, shape: int, type_name: str) -> Sequence:
        recorder = self.recorder
        recorder.tell(Event.sequence, self._count, recorder.name(name), shape, recorder.name(type_name))
        self._counts_by_line[recorder.place] += 1
        self._count += 1
        return Sequence(recorder, self._count - 1, name, source)

    def find(self, items: list | deque, name: str, type_name: str = "") -> Sequence | None:
        """The sequence, told as it stands, of a list or a deque that is about to change."""
        sequence = self.by_source.get(id(items))
        if sequence is None:
            if not self.has_room() or len(items) > MOST_FIRST_ENTRIES:
                return None
            sequence = self.add(items, name or name_of(items), Shape.library, type_name or type(items).__name__)
            self.by_source[id(items)] = sequence
        if len(sequence.entries) != len(items):
            sequence.catch_up()
        self._by_name[name] = sequence
        return sequence

    def assigned(self, items: list | deque, name: str, is_derived: bool) -> None:
        self.grids.changed(items)  # It may have been by `+=`.
        earlier = self._by_name.pop(name, None)
        if earlier and is_derived and id(items) not in self.by_source:
            self.by_source[id(items)] = self.by_source.pop(id(earlier.source))
            earlier.source = items
            earlier.catch_up()
        # A search begins with one entry. Any other list is told when it is first changed.
        if len(items) == 1 or id(items) in self.by_source:
            self.find(items, name)

    def stored(self, items: Any, key: Any) -> bool:
        """After `items[key] = ...`. Says whether it is a sequence."""
        sequence = self.by_source.get(id(items))
        if sequence and type(key) is int and len(sequence.entries) == len(items):
            sequence.replace(key)
        elif sequence:
            sequence.catch_up()
        return sequence is not None
