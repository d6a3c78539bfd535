"""Reads a class's fields from the source of its `__init__`, and writes the code that copies them.

A compiled class keeps no annotations, but its source is installed beside it. The build runs this
file by itself, so it imports only the standard library.
"""

import ast
from typing import NamedTuple

# The calls that stand for generated code, and whether each makes a whole copy.
_COPIERS = {"copied": True, "without_secrets": False}


class Declaration(NamedTuple):
    name: str
    annotation: ast.expr | None
    # The expression that it starts as.
    initial: ast.expr

    def is_marked(self, marker: str) -> bool:
        nodes = ast.walk(self.annotation) if self.annotation else ()
        return any(isinstance(node, ast.Name) and node.id == marker for node in nodes)


def declarations(kind: ast.ClassDef) -> list[Declaration]:
    """Each attribute that `__init__` sets, in the order in which they are first set."""
    found: dict[str, Declaration] = {}
    statements = [n for n in ast.walk(_init(kind)) if isinstance(n, ast.Assign | ast.AnnAssign)]
    for node in sorted(statements, key=lambda statement: statement.lineno):
        annotation = node.annotation if isinstance(node, ast.AnnAssign) else None
        for part in ast.walk(node):
            match part:
                case ast.Attribute(ast.Name("self"), name, ast.Store()) if node.value:
                    found.setdefault(name, Declaration(name, annotation, node.value))
    return list(found.values())


def parameters(kind: ast.ClassDef) -> list[str]:
    return [parameter.arg for parameter in _init(kind).args.args[1:]]


def copy_code(kind: ast.ClassDef, whole: bool) -> str:
    """One line of statements that return a copy of `self`, or else its public part."""
    fields = {field.name: field for field in declarations(kind)}
    given = parameters(kind)
    arguments = []
    for name in given:
        if name not in fields or ast.unparse(fields[name].initial) != name:
            raise TypeError(f"To be copied, {kind.name} must keep `{name}` as `self.{name}`.")
        if fields[name].is_marked("Secret"):
            raise TypeError(f"{kind.name}.{name} is secret, so it cannot be a parameter.")
        arguments.append(_value(fields.pop(name), whole))
    code = [f"twin = {kind.name}({', '.join(arguments)})"]
    for name, field in fields.items():
        if field.is_marked("Final"):
            if field.is_marked("Owned") or field.is_marked("Pieces"):
                raise TypeError(f"{kind.name}.{name} is Final, so it must be a parameter.")
        elif not field.is_marked("Fresh") and (whole or not field.is_marked("Secret")):
            code.append(f"twin.{name} = {_value(field, whole)}")
    return "; ".join([*code, "return twin"])


def with_copies_written_out(source: str) -> str:
    """A module with each `return copied(self)` replaced by its code. No line changes its number."""
    lines = source.split("\n")
    for kind in ast.parse(source).body:
        if isinstance(kind, ast.ClassDef):
            for node in ast.walk(kind):
                match node:
                    case ast.Return(ast.Call(ast.Name(call), [ast.Name("self")])) if (
                        call in _COPIERS and node.lineno == node.end_lineno
                    ):
                        indent = lines[node.lineno - 1][: node.col_offset]
                        lines[node.lineno - 1] = indent + copy_code(kind, _COPIERS[call])
    return "\n".join(lines)


def _value(field: Declaration, whole: bool) -> str:
    if whole and field.is_marked("Pieces"):
        return f"[piece.copy() for piece in self.{field.name}]"
    return f"self.{field.name}" + (".copy()" if whole and field.is_marked("Owned") else "")


def _init(kind: ast.ClassDef) -> ast.FunctionDef:
    for node in kind.body:
        if isinstance(node, ast.FunctionDef) and node.name == "__init__":
            return node
    raise TypeError(f"{kind.name} has no `__init__` of its own to declare its fields.")
