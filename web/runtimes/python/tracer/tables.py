"""Grids that are lists of rows, or one long row."""

from operator import is_
from typing import Any, Iterable, Sequence

from .contract import MOST_SIDE, Event, clamp
from .grid import Grid
from .holders import holders_of
from .integers import Pair

TABLE_TYPES = frozenset({list, tuple})
ROW_TYPES = frozenset({list, tuple, str, bytes, bytearray})
MOST_FLAT_RESIZES = 8


class Table(Grid):
    most_cols = MOST_SIDE

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        # The rows when it was last refreshed, and copies of those that have not been written to since.
        self.seen_rows: list[Sequence] = []
        self._copies: dict[int, Sequence] = {}

    def rows(self) -> list[Sequence]:
        return [row if type(row) in ROW_TYPES else () for row in self.source[:MOST_SIDE]]

    def height(self) -> int:
        return len(self.source)

    def values(self) -> Iterable[Any]:
        return (value for row in self.rows() for value in row[: self.most_cols])

    def refresh(self) -> None:
        before, rows = self.seen_rows, self.rows()
        self.seen_rows = rows
        self.resize(self.height(), max(map(len, rows), default=0))
        changed = {index: self._codes(index, row) for index, row in enumerate(rows) if not self._is_copied(index, row)}
        # Zeros are part of the maze in rows as long as those that hold something else. The rest are spare room.
        used_lengths = {len(codes) for codes in changed.values() if any(codes)}
        for index, codes in changed.items():
            is_new = index >= len(before) or before[index] is not rows[index]
            untold = None if is_new and len(codes) in used_lengths else 0
            for col, code in enumerate(codes):
                if self.told.get((index, col), untold) != code:
                    self.fill((index, col), code)

    def read(self, row: int, col: int, value: Any) -> None:
        code = self.encode(value)
        if self.told.get((row, col), 0) != code and 0 <= row < MOST_SIDE and 0 <= col < self.most_cols:
            self.refresh()  # A library has changed it.
        self.recorder.tell(Event.get, self.number, row, col, code)

    def wrote(self, row: int, col: int, value: Any) -> None:
        code = self.encode(value)
        self.recorder.tell(Event.set, self.number, row, col, code)
        if row < 0 or col < 0:
            self.is_stale = True  # Python has counted from the other end.
        else:
            self.told[row, col] = code
            self._copies.pop(row, None)

    def before_new_row(self, row: int, new: str) -> None:
        """A row that is a string is marked by making another, with one character changed."""
        old = self.source[row] if type(self.source) is list and 0 <= row < len(self.source) else None
        if type(old) is str and len(old) == len(new):
            cols = [col for col, character in enumerate(new) if character != old[col]]
            if len(cols) == 1:
                self.wrote(row, cols[0], new[cols[0]])

    def missed(self, kind: int, row: int, col: int) -> None:
        self.recorder.tell(kind, self.number, clamp(row), clamp(col), 0)

    def overwrite(self, cells: dict[Pair, Any]) -> None:
        rows = self.rows()
        for (row, col), value in cells.items():
            if 0 <= row < len(rows) and 0 <= col < len(rows[row]):
                rows[row] = _with_item(rows[row], col, value)
        source = self.source_with(rows)
        if source is not self.source:
            for holder in list(holders_of(self.source)):
                holder.namespace[holder.key] = source
            self.source = source

    def source_with(self, rows: list[Sequence]) -> Sequence:
        source = self.source
        for index, (old, new) in enumerate(zip(self.rows(), rows)):
            if new is not old:
                source = _with_item(source, index, new)
        return source

    def _is_copied(self, index: int, row: Sequence) -> bool:
        copy = self._copies.get(index)
        if copy is None or copy is row:
            return copy is row
        return len(copy) == min(len(row), self.most_cols) and all(map(is_, copy, row))

    def _codes(self, index: int, row: Sequence) -> list[int]:
        self._copies[index] = copy = row[: self.most_cols]
        return list(map(self.encode, copy))


class FlatTable(Table):
    most_cols = MOST_SIDE * MOST_SIDE
    _resizes = 0

    def rows(self) -> list[Sequence]:
        return [self.source]

    def height(self) -> int:
        return 1

    def resize(self, rows: int, cols: int) -> None:
        # One that keeps growing is a stack or a queue of numbers.
        self._resizes += self._size != (rows, cols)
        self.is_retired = self.is_retired or self._resizes > MOST_FLAT_RESIZES
        super().resize(rows, cols)

    def source_with(self, rows: list[Sequence]) -> Sequence:
        return rows[0]


def _with_item(items: Any, index: int, value: Any) -> Sequence:
    """The same object if it can be changed, and otherwise another of its type."""
    if type(items) in (list, bytearray):
        items[index] = value
        return items
    return items[:index] + (value if type(items) is str else type(items)([value])) + items[index + 1 :]
