"""Rewrites expressions to go through hooks. Each part is still evaluated once, and in the same order."""

import ast
from typing import NamedTuple

from .hooks import call_hook
from .methods import WATCHED_METHODS

MOST_NAME_LENGTH = 40


class Site(NamedTuple):
    """What the source says of one subscript. Its hook is given this as a plain tuple, which can be a constant."""

    name: str
    # The subscript, where that is just a variable.
    counter: str
    # `stack[-1][0]` and `path[i][1]` look like cells, but do not show that their list is a grid.
    shows_grid: bool


def text_of(node: ast.expr) -> str:
    return ast.unparse(node)[:MOST_NAME_LENGTH]


def is_literal(node: ast.expr) -> bool:
    return isinstance(node.operand if isinstance(node, ast.UnaryOp) else node, ast.Constant)


def site_of(node: ast.Subscript) -> Site:
    counter = text_of(node.slice) if isinstance(node.slice, (ast.Name, ast.Attribute)) else ""
    shows_grid = not is_literal(node.slice)
    if isinstance(node.value, ast.Subscript) and is_literal(node.value.slice):
        from_the_end = isinstance(node.value.slice, ast.UnaryOp)
        shows_grid = not from_the_end and (shows_grid or isinstance(node.ctx, ast.Store))
    return Site(text_of(node.value), counter, shows_grid)


class ExpressionRewriter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.comparisons = 0
        # The names and attributes that the assignment being rewritten reads.
        self.sources: set[str] = set()

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        site = tuple(site_of(node))
        is_read = isinstance(node.ctx, ast.Load)
        if isinstance(node.value, ast.Subscript):
            outer = node.value
            outer_site = tuple(site_of(outer))
            subject = call_hook("row", self.visit(outer.value), self.visit(outer.slice), outer_site)
            hook = "get_cell" if is_read else "cell_target"
        else:
            subject = self.visit(node.value)
            hook = "get" if is_read else "item_target"
        key = self.visit(node.slice)
        if is_read:
            return call_hook(hook, subject, key, site)
        return ast.Subscript(call_hook(hook, subject, site), key, node.ctx)

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        if isinstance(node.ctx, ast.Store):
            name = text_of(node)
            target = call_hook("attribute_target", self.visit(node.value), name, name in self.sources)
            return ast.Attribute(target, node.attr, node.ctx)
        if isinstance(node.ctx, ast.Load) and node.attr in WATCHED_METHODS:
            owner = text_of(node.value)
            return call_hook("method", self.generic_visit(node), owner)
        return self.generic_visit(node)

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        name = text_of(node.comparators[0])
        self.generic_visit(node)
        left, right = node.left, node.comparators[0]
        match node.ops:
            case [ast.Eq() | ast.NotEq() as operator]:
                self.comparisons += 1
                return call_hook("equal" if isinstance(operator, ast.Eq) else "unequal", left, right, self.comparisons)
            case [ast.In()]:
                return call_hook("contains", left, right, name)
            case [ast.NotIn()]:
                return ast.UnaryOp(ast.Not(), call_hook("contains", left, right, name))
        return node

    # Annotations and patterns are not ordinary expressions, and stay as they are.

    def visit_arg(self, node: ast.arg) -> ast.arg:
        return node

    def visit_MatchValue(self, node: ast.MatchValue) -> ast.MatchValue:
        return node

    def visit_MatchMapping(self, node: ast.MatchMapping) -> ast.MatchMapping:
        return node
