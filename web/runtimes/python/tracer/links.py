"""Linked lists: an attribute of one object holds the first of a chain of nodes of another class."""

from typing import Any

from .contract import Shape
from .integers import SINGLE_TYPES, fields_of, integers_in
from .sequence import Sequence
from .sequences import Sequences


class Links:
    def __init__(self, sequences: Sequences) -> None:
        self.sequences = sequences
        self._by_head: dict[tuple[int, str], Sequence] = {}

    def assigned(self, owner: Any, attribute: str, node: Any, name: str) -> None:
        """After `owner.attribute = node`."""
        if node is not None and type(node) in SINGLE_TYPES:
            return
        if type(node) is type(owner):
            self._join(owner, node)
        elif chain := self._by_head.get((id(owner), attribute)):
            if not self._move_head(chain, node):
                del self._by_head[id(owner), attribute]
        elif _is_last_node(node) and self.sequences.has_room():
            chain = self.sequences.add(owner, name, Shape.linked, type(node).__name__)
            self._by_head[id(owner), attribute] = chain
            chain.push(node)

    def _join(self, last: Any, node: Any) -> None:
        """A queue gains a node at its far end."""
        for chain in self._by_head.values():
            if chain.entries and chain.entries[-1] is last and _is_last_node(node):
                chain.push(node)

    def _move_head(self, chain: Sequence, node: Any) -> bool:
        """Says whether it still behaves as a head does."""
        nodes = chain.entries
        if node is (nodes[0] if nodes else None):
            return True
        if nodes and node is (nodes[1] if len(nodes) > 1 else None):
            chain.take(0)
        elif any(field is (nodes[0] if nodes else None) for field in fields_of(node).values()):
            chain.push(node, 0)
        else:
            return False
        return True


def _is_last_node(value: Any) -> bool:
    return any(field is None for field in fields_of(value).values()) and len(integers_in((value,))) >= 2
