"""What every kind of grid does: it numbers its values, tells what has changed, and takes a swap."""

from abc import ABC, abstractmethod
from enum import Enum
from typing import Any, Iterable, NamedTuple

from .contract import FIRST_NAMED_VALUE, LEAST_INTEGER, MOST_SIDE, Event
from .integers import Pair
from .recorder import Recorder

MOST_NAMES = 5000
MOST_NAME_LENGTH = 20
# A list that takes more fills than this is changing all the time, and is no maze.
MOST_FILLS = 4 * MOST_SIDE * MOST_SIDE


class Swap(NamedTuple):
    not_before: int
    # What each cell must hold, and what it is given.
    cells: dict[Pair, tuple[int, int]]


class Grid(ABC):
    def __init__(self, recorder: Recorder, number: int, name: str, source: Any, swap: Swap | None) -> None:
        self.recorder = recorder
        self.number = number
        self.name = name
        # The program's own object.
        self.source = source
        self.swap = swap
        self.is_stale = True
        self.is_retired = False
        self.told: dict[Pair, int] = {}
        self._size: Pair | None = None
        self._fills = 0
        kinds = [isinstance(value, str) and len(value) == 1 for value in self.values() if isinstance(value, (str, int))]
        self.is_text = 2 * sum(kinds) > len(kinds)

    @abstractmethod
    def values(self) -> Iterable[Any]:
        """What its cells hold."""

    @abstractmethod
    def refresh(self) -> None:
        """Tells its size and its cells, where they are not as they were last told."""

    @abstractmethod
    def overwrite(self, cells: dict[Pair, Any]) -> None:
        """Changes the program's object."""

    def prepare(self) -> bool:
        """Comes before each access. Says whether a swap has just changed the program's object."""
        if self.is_stale:
            self.is_stale = False
            self.refresh()
        if self.swap is None or self.recorder.lines < self.swap.not_before:
            return False
        cells, self.swap = self.swap.cells, None
        return self._take(cells)

    def encode(self, value: Any) -> int:
        if self.is_text:
            if isinstance(value, str) and len(value) == 1:
                return ord(value)
        elif isinstance(value, int) and LEAST_INTEGER <= value < FIRST_NAMED_VALUE:
            return int(value)
        label = _label(value)
        if len(self.recorder.names) > MOST_NAMES and label not in self.recorder.names:
            label = type(value).__name__
        return FIRST_NAMED_VALUE + self.recorder.name(label)

    def resize(self, rows: int, cols: int) -> None:
        if self._size != (rows, cols):
            self._size = rows, cols
            self.recorder.tell(Event.grid, self.number, self.recorder.name(self.name), rows, cols, +self.is_text)

    def fill(self, cell: Pair, code: int) -> None:
        self.told[cell] = code
        self.recorder.tell(Event.fill, self.number, *cell, code)
        self._fills += 1
        self.is_retired = self.is_retired or self._fills > MOST_FILLS

    def _take(self, cells: dict[Pair, tuple[int, int]]) -> bool:
        if any(self.told.get(cell, 0) != old for cell, (old, _) in cells.items()):
            return False
        # The grid's own values are used again, so that a bool stays a bool and an enum an enum.
        known = {self.encode(value): value for value in self.values()}
        if any(new >= FIRST_NAMED_VALUE and new not in known for _, new in cells.values()):
            return False
        make = chr if self.is_text else bool if all(type(value) is bool for value in known.values()) else int
        changes = {cell: new for cell, (old, new) in cells.items() if new != old}
        self.overwrite({cell: known[new] if new in known else make(new) for cell, new in changes.items()})
        self.refresh()
        return True


def _label(value: Any) -> str:
    if isinstance(value, Enum):
        return str(value._name_)
    if type(value) is str:
        return value[:MOST_NAME_LENGTH]
    if value is None or type(value) in (float, bool) or (type(value) is int and value.bit_length() <= 64):
        return repr(value)
    return type(value).__name__
