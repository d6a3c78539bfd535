"""Saves and loads a position by the declarations of its fields. See `fields.py`."""

from __future__ import annotations

import ast
import sys
from collections.abc import Mapping
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Final, Union, get_args, get_origin

from wartable.kernel import field_codecs as codecs
from wartable.kernel.checked import bits, flag, measure, text
from wartable.kernel.field_source import Declaration, declarations, parameters
from wartable.kernel.fields import INITIAL, saved, source_of, sparse
from wartable.kernel.json_data import Json

_CHECKS: dict[object, Any] = {bool: flag, float: measure, str: text, Any: None}


class SnapshotFormat:
    """`by_hand` has the writer and the reader of each ByHand field, under "Class.field".

    There is no reader for what must be known before the field's owner can be made.
    """

    def __init__(
        self, by_hand: Mapping[str, tuple[codecs.Hand, codecs.Hand | None]] | None = None
    ) -> None:
        self._by_hand = by_hand or {}
        self._known: dict[type, list[codecs.Field]] = {}
        self._pieces = ""

    def save(self, owner: object, position: object = None) -> Json:
        """Of a position, or of one piece of it."""
        return codecs.save_fields(self._fields(type(owner)), owner, position or owner)

    def load(self, owner: object, data: object, position: object = None) -> None:
        """Fills in a new owner. Raises KeyError, TypeError or ValueError if the data is damaged."""
        self._fields(type(position or owner))
        codecs.load_fields(self._fields(type(owner)), owner, position or owner, data)

    def _fields(self, kind: type) -> list[codecs.Field]:
        if kind not in self._known:
            fields = (self._field(kind, each) for each in declarations(source_of(kind)))
            self._known[kind] = [field for field in fields if field is not None]
        return self._known[kind]

    def _field(self, kind: type, declared: Declaration) -> codecs.Field | None:
        hint = _evaluated(kind, declared.annotation) if declared.annotation else None
        if get_origin(hint) is Final:
            (hint,) = get_args(hint)
        hint, *marks = get_args(hint) if get_origin(hint) is Annotated else (hint,)
        how = next((mark for mark in marks if isinstance(mark, saved)), None)
        if how is None:
            return None
        name, key = declared.name, how.key or declared.name
        if how.form == "by hand":
            if f"{kind.__name__}.{name}" not in self._by_hand:
                raise NotImplementedError(f"Nothing saves {kind.__name__}.{name} by hand.")
            return codecs.HandField(name, *self._by_hand[f"{kind.__name__}.{name}"])
        if how.form == "pieces":
            self._pieces = name
            return codecs.PiecesField(name, key, self._fields(get_args(hint)[0]))
        codec = self._codec(hint, how)
        if not isinstance(how, sparse):
            return codecs.Field(name, key, codec)
        if how.when is not None:
            return codecs.ConditionalField(name, key, codec, how.when)
        usual = _evaluated(kind, declared.initial) if how.usual is INITIAL else how.usual
        return codecs.SparseField(name, key, codec, usual, how.usual is INITIAL)

    def _codec(self, hint: Any, how: saved) -> codecs.Codec:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin in (Union, UnionType) and arguments[1:] == (NoneType,):
            if not isinstance(how, sparse):
                raise NotImplementedError(f"A snapshot has no nulls, so {hint} must be sparse.")
            return self._codec(arguments[0], how)
        if origin is list:
            return codecs.ListOf(self._codec(arguments[0], how), how.length)
        if origin is dict and arguments[0] is str:
            return codecs.DictOf(self._codec(arguments[1], how))
        if how.names is not None:
            return codecs.Named(dict(how.names.items()))
        if hint is int:
            most = self._last_piece if isinstance(how.most, str) else how.most
            return codecs.Codec(bits) if most is None else codecs.Whole(how.least, most)
        if hint in _CHECKS:
            return codecs.Codec(_CHECKS[hint])
        if origin is not None:
            raise NotImplementedError(f"A {hint} can only be saved by hand.")
        if issubclass(hint, Enum):
            return codecs.Member(hint)
        if how.form == "document":
            return codecs.Document(hint)
        given = parameters(source_of(hint))
        return codecs.Record(hint, self._fields(hint), given, how.form == "row")

    def _last_piece(self, owner: object, position: object) -> int:
        return len(getattr(position, self._pieces)) - 1


def _evaluated(kind: type, expression: ast.expr) -> Any:
    """Only ever an expression from the class's own source, among the names of its module."""
    code = compile(ast.Expression(expression), f"<fields of {kind.__name__}>", "eval")
    return eval(code, dict(vars(sys.modules[kind.__module__])))
