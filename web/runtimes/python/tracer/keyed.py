"""Grids that are sets or dicts whose keys are pairs. A member of a set is 1, and what is absent is 0."""

from typing import Any, Iterable

from .contract import MOST_SIDE, Event
from .grid import Grid
from .integers import Pair, pair_in

KEYED_TYPES = (set, frozenset, dict)


class Keyed(Grid):
    _length = -1

    def items(self) -> Iterable[tuple[Any, Any]]:
        return dict.items(self.source) if isinstance(self.source, dict) else ((key, 1) for key in self.source)

    def values(self) -> Iterable[Any]:
        return (value for _, value in self.items())

    def prepare(self) -> bool:
        self.is_stale = self.is_stale or len(self.source) != self._length
        return super().prepare()

    def refresh(self) -> None:
        self.resize(0, 0)
        self._length = len(self.source)
        held = {cell: self.encode(value) for key, value in self.items() if (cell := pair_in(key))}
        gone = {cell: 0 for cell, code in self.told.items() if code and cell not in held}
        for cell, code in sorted((held | gone).items()):
            if self.told.get(cell) != code and 0 <= cell[0] < MOST_SIDE and 0 <= cell[1] < MOST_SIDE:
                self.fill(cell, code)
            self.told[cell] = code

    def read(self, cell: Pair) -> None:
        self.recorder.tell(Event.get, self.number, *cell, self.told.get(cell, 0))

    def wrote(self, cell: Pair, code: int) -> None:
        self._length = len(self.source)
        self.told[cell] = code
        self.recorder.tell(Event.set, self.number, *cell, code)

    def overwrite(self, cells: dict[Pair, Any]) -> None:
        keys = {pair_in(key): key for key, _ in self.items()}
        for cell, value in cells.items():
            key = keys.get(cell, cell)
            if isinstance(self.source, dict):
                self.source[key] = value
            elif isinstance(self.source, set):
                (self.source.add if value else self.source.discard)(key)
