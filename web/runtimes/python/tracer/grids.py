"""The grids that have been seen, by the identity of the program's objects."""

from typing import Any

from .grid import Grid, Swap
from .recorder import Line, Recorder
from .tables import Table

# A line that keeps meeting new grids is meeting copies. From then on, each is told as a change to the last.
MOST_GRIDS_A_LINE = 8


class Grids:
    def __init__(self, recorder: Recorder, swap: Swap | None) -> None:
        self.recorder = recorder
        self.by_source: dict[int, Grid] = {}
        # The tables that a list is a row of, and which row. `[[0] * 5] * 5` has one list in five places.
        self.by_row: dict[int, list[tuple[Table, int]]] = {}
        self._swap = swap
        self._count = 0
        self._by_site: dict[tuple[Line | None, str, type], list[Grid]] = {}
        self._listed_rows: dict[Table, list[Any]] = {}

    def find[Kind: Grid](self, kind: type[Kind], source: Any, name: str, may_be_new: bool) -> Kind | None:
        """The grid, told as it stands. A swap may have given it another source."""
        grid = self.by_source.get(id(source))
        if grid is None and may_be_new:
            grid = self._add(kind, source, name)
        if type(grid) is not kind or grid.is_retired:
            return None
        if grid.prepare():
            self.by_source[id(grid.source)] = self.by_source.pop(id(source))
        if isinstance(grid, Table) and self._listed_rows.get(grid) is not grid.seen_rows:
            self._list_rows(grid)
        return grid

    def changed(self, items: Any) -> None:
        """The program has changed this object in a way that no `set` tells of."""
        if grid := self.by_source.get(id(items)):
            grid.is_stale = True
        for table, _ in self.by_row.get(id(items), ()):
            table.is_stale = True

    def _add(self, kind: type[Grid], source: Any, name: str) -> Grid:
        earlier = self._by_site.setdefault((self.recorder.place, name, kind), [])
        if len(earlier) < MOST_GRIDS_A_LINE:
            earlier.append(kind(self.recorder, self._count, name, source, self._swap))
            self._count += 1
        else:
            del self.by_source[id(earlier[-1].source)]
            earlier[-1].source, earlier[-1].is_stale = source, True
        self.by_source[id(source)] = earlier[-1]
        return earlier[-1]

    def _list_rows(self, table: Table) -> None:
        for key in set(map(id, self._listed_rows.get(table, ()))):
            if others := [place for place in self.by_row.pop(key, ()) if place[0] is not table]:
                self.by_row[key] = others
        self._listed_rows[table] = table.seen_rows
        for index, row in enumerate(table.seen_rows):
            if type(row) in (list, bytearray) and row is not table.source:
                self.by_row.setdefault(id(row), []).append((table, index))
