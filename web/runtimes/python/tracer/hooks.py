"""How the rewritten program calls the tracer. The hooks are among its built-in names."""

import ast


def hook_name(name: str) -> str:
    # Python does not rename this inside a class, as it would with only the leading underscores.
    return f"__trace_{name}__"


def call_hook(name: str, *arguments: object) -> ast.Call:
    """An argument that is not an expression is a constant."""
    nodes = [argument if isinstance(argument, ast.expr) else ast.Constant(argument) for argument in arguments]
    return ast.Call(ast.Name(hook_name(name), ast.Load()), nodes, [])
