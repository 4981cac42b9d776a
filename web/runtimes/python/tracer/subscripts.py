"""The hooks for `a[i]`, `a[i][j]` and `in`. A site is an `expressions.Site`."""

from collections import deque
from typing import Any

from .contract import End, Event
from .counters import Counters
from .grids import Grids
from .integers import SINGLE_TYPES, pair_in
from .keyed import KEYED_TYPES, Keyed
from .recorder import Recorder
from .sequences import Sequences
from .tables import ROW_TYPES, TABLE_TYPES, FlatTable, Table

type Site = tuple[str, str, bool]
# The result of a first subscript, with the object, the subscript and the site that gave it.
type Row = tuple[Any, Any, Any, Site]

LEAST_FLAT_LENGTH = 16
# Stands for a row that is not there, until the column is known as well.
MISSING = object()


class Subscripts:
    def __init__(self, recorder: Recorder, grids: Grids, sequences: Sequences, counters: Counters) -> None:
        self.recorder = recorder
        self.grids = grids
        self.sequences = sequences
        self.counters = counters
        self._last_row: Row = (MISSING, None, None, ("", "", False))
        self._rows_by_name: dict[str, Row] = {}

    def row(self, table: Any, index: Any, site: Site) -> Row:
        if type(table) in TABLE_TYPES and type(index) is int:
            if site[1]:
                self.counters.read(table, index, site[1])
            return (table[index] if -len(table) <= index < len(table) else MISSING), table, index, site
        row = self.get(table, index, site)
        # A class's `__getitem__` may have taken it from a table.
        return self._last_row if self._last_row[0] is row else (row, None, None, site)

    def named(self, value: Any, name: str) -> None:
        """After `row = maze[r]`, `row[c]` is a cell of the maze."""
        if self._last_row[0] is value:
            self._rows_by_name[name] = self._last_row

    def get_cell(self, row: Row, col: Any, site: Site) -> Any:
        table = self._table_of(row, col, site)
        if table is None:
            return self._get_item(self._items_of(row), col, site)
        return self._read(table, row[2], col)

    def set_cell(self, row: Row, col: Any, site: Site, value: Any) -> None:
        table = self._table_of(row, col, site)
        if table is None:
            self._set_item(self._items_of(row), col, site, value)
        else:
            self._write(table, row[2], col, value)

    def delete_cell(self, row: Row, key: Any, site: Site) -> None:
        self.delete(self._items_of(row), key, site)

    def get(self, items: Any, key: Any, site: Site) -> Any:
        if site[2] and type(key) is int and type(items) in ROW_TYPES:
            if site[1]:
                self.counters.read(items, key, site[1])
            if row := self._as_row(items, site):
                return self.get_cell(row, key, site)
            if flat := self._flat_table(items, site):
                return self._read(flat, 0, key)
        return self._get_item(items, key, site)

    def set(self, items: Any, key: Any, site: Site, value: Any) -> None:
        if type(key) is int and type(items) in ROW_TYPES:
            if row := self._as_row(items, site):
                return self.set_cell(row, key, site, value)
            if type(value) in SINGLE_TYPES and (flat := self._flat_table(items, site)):
                return self._write(flat, 0, key, value)
            if type(value) is str and len(value) > 1 and (table := self.grids.find(Table, items, site[0], False)):
                table.before_new_row(key, value)
        self._set_item(items, key, site, value)

    def delete(self, items: Any, key: Any, site: Site) -> None:
        sequence = self.sequences.find(items, site[0]) if isinstance(items, (list, deque)) else None
        grid = self.keyed(items, key, site[0])
        try:
            del items[key]
        except IndexError as error:
            self._blame_index(error, items, key, site)
            raise
        if grid:
            grid.wrote(pair_in(key), 0)
        else:
            self.grids.changed(items)
        if sequence:
            sequence.catch_up()

    def contains(self, key: Any, items: Any, name: str) -> bool:
        if grid := self.keyed(items, key, name):
            grid.read(pair_in(key))
        return key in items

    def keyed(self, items: Any, key: Any, name: str) -> Keyed | None:
        return self.grids.find(Keyed, items, name, True) if isinstance(items, KEYED_TYPES) and pair_in(key) else None

    def _table_of(self, row: Row, col: Any, site: Site) -> Table | None:
        items, source, index, outer_site = row
        if source is None or type(col) is not int:
            return None
        if items is MISSING:
            return self.grids.find(Table, source, outer_site[0], site[2] and bool(source))
        # A row that has since been moved or replaced is no longer the table's.
        if type(items) in ROW_TYPES and -len(source) <= index < len(source) and source[index] is items:
            return self.grids.find(Table, source, outer_site[0], site[2])
        return None

    def _items_of(self, row: Row) -> Any:
        return self._get_item(*row[1:]) if row[0] is MISSING else row[0]

    def _as_row(self, items: Any, site: Site) -> Row | None:
        row = self._rows_by_name.get(site[0])
        if row and row[0] is items:
            return row
        for table, index in self.grids.by_row.get(id(items), ()):
            return items, table.source, index, (table.name, "", True)
        return None

    def _flat_table(self, items: Any, site: Site) -> FlatTable | None:
        if len(items) < LEAST_FLAT_LENGTH or type(items[0]) not in SINGLE_TYPES or type(items[-1]) not in SINGLE_TYPES:
            return None
        return self.grids.find(FlatTable, items, site[0], site[2])

    def _read(self, table: Table, row: int, col: int) -> Any:
        try:
            value = table.source[col] if type(table) is FlatTable else table.source[row][col]
        except IndexError as error:
            table.missed(Event.get, row, col)
            self.recorder.blame(error, End.outside, table.name)
            raise
        table.read(row, col, value)
        return value

    def _write(self, table: Table, row: int, col: int, value: Any) -> None:
        try:
            items = table.source if type(table) is FlatTable else table.source[row]
            items[col] = value
        except IndexError as error:
            table.missed(Event.set, row, col)
            self.recorder.blame(error, End.outside, table.name)
            raise
        table.wrote(row, col, value)
        if len(self.grids.by_row.get(id(items), ())) > 1:
            self.grids.changed(items)

    def _get_item(self, items: Any, key: Any, site: Site) -> Any:
        if isinstance(items, dict) and (grid := self.keyed(items, key, site[0])):
            grid.read(pair_in(key))
        try:
            value = items[key]
        except IndexError as error:
            self._blame_index(error, items, key, site)
            raise
        if type(value) in ROW_TYPES and type(items) in TABLE_TYPES and type(key) is int:
            self._last_row = value, items, key, site
        return value

    def _set_item(self, items: Any, key: Any, site: Site, value: Any) -> None:
        grid = self.keyed(items, key, site[0])
        try:
            items[key] = value
        except IndexError as error:
            self._blame_index(error, items, key, site)
            raise
        if grid:
            grid.wrote(pair_in(key), grid.encode(value))
            return
        self.grids.changed(items)
        if not self.sequences.stored(items, key) and site[1]:
            self.counters.stored(items, key, site[0], site[1])

    def _blame_index(self, error: IndexError, items: Any, key: Any, site: Site) -> None:
        if type(key) is int and isinstance(items, (*ROW_TYPES, deque)):
            is_empty = isinstance(items, (list, deque)) and not len(items) and key in (0, -1)
            self.recorder.blame(error, End.empty if is_empty else End.index, site[0], key, len(items))
