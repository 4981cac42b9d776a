"""Stacks and queues whose lists never shrink: a counter says where the top or the front is."""

from dataclasses import dataclass
from typing import Any, Iterator

from .contract import Shape
from .integers import MOST_FIELDS, SINGLE_TYPES, integers_in
from .sequence import Sequence
from .sequences import Sequences


@dataclass
class Slots:
    """A list that was made at its full size, and is filled from one end."""

    sequence: Sequence
    counter: str
    # Where the counter stands, and the slot of the oldest entry.
    position: int
    front: int
    is_queue: bool = False

    def next_slot(self) -> int:
        return (self.front + len(self.sequence.entries)) % len(self.sequence.source)


class Counters:
    def __init__(self, sequences: Sequences) -> None:
        self.sequences = sequences
        self._by_source: dict[int, Slots] = {}
        self._by_counter: dict[str, Slots] = {}

    def stored(self, items: Any, index: Any, name: str, counter: str) -> None:
        """After `items[counter] = entry`."""
        if type(items) is not list or type(index) is not int or type(items[index]) in SINGLE_TYPES:
            return
        slots = self._by_source.get(id(items))
        if slots is None and index in (0, 1) and _is_entry(items[index]) and self.sequences.has_room():
            slots = Slots(self.sequences.add(items, name, Shape.array, "list"), counter, index, index)
            self._by_source[id(items)] = slots
        if slots and index == slots.next_slot():
            slots.counter, slots.position = counter, index
            self._by_counter[counter] = slots
            slots.sequence.push(items[index])

    def moved(self, counter: str, position: int) -> None:
        """A stack's counter goes down by one for each entry that it loses."""
        if slots := self._by_counter.get(counter):
            if position == slots.position - 1 and slots.sequence.entries and not slots.is_queue:
                slots.sequence.take(-1)
            slots.position = position

    def read(self, items: Any, index: int, counter: str) -> None:
        """Before `items[counter]`. A queue's front is first read while it has had only one entry."""
        if slots := self._by_source.get(id(items)):
            if counter != slots.counter and index == slots.front and slots.sequence.entries:
                slots.is_queue = slots.is_queue or slots.sequence.pushes == 1
                if slots.is_queue:
                    slots.sequence.take(0)
                    slots.front = (index + 1) % len(items)
        elif sequence := self.sequences.by_source.get(id(items)):
            self._reach(sequence, index)

    def iterate(self, items: Any) -> Any:
        """`for cell in queue` takes from a list that grows as it goes."""
        sequence = self.sequences.by_source.get(id(items))
        return self._walk(sequence) if sequence and sequence.pushes == 1 and type(items) is list else items

    def _walk(self, sequence: Sequence) -> Iterator[Any]:
        for index, entry in enumerate(sequence.source):
            self._reach(sequence, index)
            yield entry

    def _reach(self, sequence: Sequence, index: int) -> None:
        # This may be only a look at the top of a stack, so the queue is told as a rival.
        if index == 0 and sequence.pushes == len(sequence.entries) == 1:
            if sequence.rival is None and self.sequences.has_room():
                sequence.rival = self.sequences.add(sequence.source, sequence.name, Shape.array, "list")
                sequence.rival.push(sequence.entries[0])
        queue = sequence.rival
        if queue and queue.entries and index == queue.pushes - len(queue.entries):
            queue.take(0)


def _is_entry(value: Any) -> bool:
    return 2 <= len(integers_in((value,))) <= MOST_FIELDS
