"""The hooks for assignment.

`a[i] = x` becomes `target(a)[i] = x`, and `a.b = x` becomes `target(a).b = x`. So Python itself still sees to the
order of evaluation, unpacking, `+=` and `del`.
"""

from collections import deque
from typing import Any, Callable

from .calls import Calls
from .counters import Counters
from .links import Links
from .sequences import Sequences
from .subscripts import Row, Site, Subscripts


class ItemTarget:
    __slots__ = ("subscripts", "subject", "site")

    def __init__(self, subscripts: Subscripts, subject: Any, site: Site) -> None:
        self.subscripts = subscripts
        self.subject = subject
        self.site = site

    def __getitem__(self, key: Any) -> Any:
        return self.subscripts.get(self.subject, key, self.site)

    def __setitem__(self, key: Any, value: Any) -> None:
        self.subscripts.set(self.subject, key, self.site, value)

    def __delitem__(self, key: Any) -> None:
        self.subscripts.delete(self.subject, key, self.site)


class CellTarget(ItemTarget):
    __slots__ = ()
    subject: Row

    def __getitem__(self, key: Any) -> Any:
        return self.subscripts.get_cell(self.subject, key, self.site)

    def __setitem__(self, key: Any, value: Any) -> None:
        self.subscripts.set_cell(self.subject, key, self.site, value)

    def __delitem__(self, key: Any) -> None:
        self.subscripts.delete_cell(self.subject, key, self.site)


class AttributeTarget(tuple[Callable[..., None], Any, str, bool]):
    """A tuple, since every attribute that is asked of it is the owner's."""

    __slots__ = ()

    def __getattribute__(self, attribute: str) -> Any:
        return getattr(self[1], attribute)

    def __setattr__(self, attribute: str, value: Any) -> None:
        tell, owner, *about = self
        setattr(owner, attribute, value)
        tell(value, owner, attribute, *about)


class Assignments:
    """`is_derived` says that the new value was made from the old, as in `queue = queue[1:]`."""

    def __init__(self, calls: Calls, subscripts: Subscripts, sequences: Sequences, counters: Counters) -> None:
        self.calls = calls
        self.subscripts = subscripts
        self.sequences = sequences
        self.counters = counters
        self.links = Links(sequences)

    def assigned(self, value: Any, name: str, is_global: bool, is_derived: bool) -> Any:
        self.calls.variable(value, name, is_global)
        if type(value) is int:
            self.counters.moved(name, value)
        else:
            self.subscripts.named(value, name)
            if isinstance(value, (list, deque)):
                self.sequences.assigned(value, name, is_derived)
        return value

    def attribute_target(self, owner: Any, name: str, is_derived: bool) -> AttributeTarget:
        return AttributeTarget((self._attribute_assigned, owner, name, is_derived))

    def _attribute_assigned(self, value: Any, owner: Any, attribute: str, name: str, is_derived: bool) -> None:
        self.assigned(value, name, self.calls.is_global(), is_derived)
        self.links.assigned(owner, attribute, value, name)
