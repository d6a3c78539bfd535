"""How each type of declared field is written to JSON, and read back with checks.

`owner` is the object that has the field, and `position` is the whole that it is part of.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from wartable.kernel.checked import whole
from wartable.kernel.json_data import Json

# Takes the owner, the position and the owner's JSON. It fills in the last, or reads it.
Hand = Callable[[Any, Any, Json], None]
Bound = Callable[[Any, Any], int]


class Codec:
    """A value that is JSON as it stands, with a function that checks it."""

    def __init__(self, check: Callable[[Any], object] | None = None) -> None:
        self.check: Final = check

    def write(self, value: Any, position: object) -> object:
        return value

    def read(self, data: Any, owner: object, position: object) -> object:
        check = self.check
        return data if check is None else check(data)


class Whole(Codec):
    def __init__(self, least: int, most: int | Bound) -> None:
        super().__init__()
        self.least: Final = least
        self.most: Final = most

    def read(self, data: Any, owner: object, position: object) -> object:
        return whole(data, self.least, _limit(self.most, owner, position))


class Named(Codec):
    def __init__(self, values: dict[object, object]) -> None:
        super().__init__()
        self.values: Final = values
        self.names: Final = {value: name for name, value in values.items()}

    def write(self, value: Any, position: object) -> object:
        return self.names[value]

    def read(self, data: Any, owner: object, position: object) -> object:
        if data not in self.values:
            raise ValueError(f"{data!r} is not one of {list(self.values)}")
        return self.values[data]


class Member(Codec):
    """Of an enum, whose class is the check."""

    def write(self, value: Any, position: object) -> object:
        # An enum's `value` is a call into the interpreter, and `_value_` is not.
        return value._value_


class Document(Codec):
    """An object that keeps the document that it was made from. Its class is the check."""

    def write(self, value: Any, position: object) -> object:
        return value.document


class ListOf(Codec):
    def __init__(self, item: Codec, length: int | Bound | None) -> None:
        super().__init__()
        self.item: Final = item
        self.length: Final = length

    def write(self, value: Any, position: object) -> object:
        items: list[object] = value
        return [self.item.write(item, position) for item in items]

    def read(self, data: Any, owner: object, position: object) -> object:
        length = self.length
        items = _list(data, -1 if length is None else _limit(length, owner, position))
        return [self.item.read(item, owner, position) for item in items]


class DictOf(Codec):
    def __init__(self, item: Codec) -> None:
        super().__init__()
        self.item: Final = item

    def write(self, value: Any, position: object) -> object:
        items: Json = value
        return {key: self.item.write(item, position) for key, item in items.items()}

    def read(self, data: Any, owner: object, position: object) -> object:
        return {key: self.item.read(item, owner, position) for key, item in _object(data).items()}


class Field:
    """A field that every snapshot has."""

    def __init__(self, name: str, key: str, codec: Codec) -> None:
        self.name: Final = name
        self.key: Final = key
        self.codec: Final = codec

    def save(self, owner: object, position: object, data: Json) -> None:
        data[self.key] = self.codec.write(getattr(owner, self.name), position)

    def load(self, owner: object, position: object, data: Json) -> None:
        setattr(owner, self.name, self.codec.read(data[self.key], owner, position))


class SparseField(Field):
    """`usual` is left out. If that `is_initial`, a new owner has it already."""

    def __init__(self, name: str, key: str, codec: Codec, usual: object, is_initial: bool) -> None:
        super().__init__(name, key, codec)
        self.usual: Final = usual
        self.is_initial: Final = is_initial

    def save(self, owner: object, position: object, data: Json) -> None:
        value: object = getattr(owner, self.name)
        if value is not self.usual and value != self.usual:
            data[self.key] = self.codec.write(value, position)

    def load(self, owner: object, position: object, data: Json) -> None:
        if self.key in data:
            super().load(owner, position, data)
        elif not self.is_initial:
            setattr(owner, self.name, self.usual)


class ConditionalField(Field):
    def __init__(
        self, name: str, key: str, codec: Codec, when: Callable[[Any, Any], object]
    ) -> None:
        super().__init__(name, key, codec)
        self.when: Final = when

    def save(self, owner: object, position: object, data: Json) -> None:
        if self.when(owner, position):
            super().save(owner, position, data)

    def load(self, owner: object, position: object, data: Json) -> None:
        if self.key in data:
            super().load(owner, position, data)


class HandField(Field):
    def __init__(self, name: str, writer: Hand, reader: Hand | None) -> None:
        super().__init__(name, name, Codec())
        self.writer: Final = writer
        self.reader: Final = reader

    def save(self, owner: object, position: object, data: Json) -> None:
        self.writer(owner, position, data)

    def load(self, owner: object, position: object, data: Json) -> None:
        reader = self.reader
        if reader is not None:
            reader(owner, position, data)


class PiecesField(Field):
    """The pieces are there already, and are filled in."""

    def __init__(self, name: str, key: str, fields: list[Field]) -> None:
        super().__init__(name, key, Codec())
        self.fields: Final = fields

    def save(self, owner: object, position: object, data: Json) -> None:
        pieces: list[Any] = getattr(owner, self.name)
        data[self.key] = {str(p.number): save_fields(self.fields, p, position) for p in pieces}

    def load(self, owner: object, position: object, data: Json) -> None:
        for piece in getattr(owner, self.name):
            load_fields(self.fields, piece, position, data[self.key][str(piece.number)])


class Record(Codec):
    """An object that is made from its `given` fields, whose limits see its holder as the owner."""

    def __init__(self, kind: Any, fields: list[Field], given: list[str], as_row: bool) -> None:
        super().__init__()
        self.kind: Final = kind
        self.fields: Final = fields
        self.given: Final = [field for field in fields if field.name in given]
        self.rest: Final = [field for field in fields if field.name not in given]
        self.as_row: Final = as_row

    def write(self, value: Any, position: object) -> object:
        data = save_fields(self.fields, value, position)
        return list(data.values()) if self.as_row else data

    def read(self, data: Any, owner: object, position: object) -> object:
        if self.as_row:
            row = _list(data, len(self.fields))
            data = {field.key: row[at] for at, field in enumerate(self.fields)}
        given = {f.name: f.codec.read(_object(data)[f.key], owner, position) for f in self.given}
        made = self.kind(**given)
        load_fields(self.rest, made, position, data)
        return made


def save_fields(fields: list[Field], owner: object, position: object) -> Json:
    data: Json = {}
    for field in fields:
        field.save(owner, position, data)
    return data


def load_fields(fields: list[Field], owner: object, position: object, data: object) -> None:
    checked = _object(data)
    for field in fields:
        field.load(owner, position, checked)


def _limit(limit: int | Bound, owner: object, position: object) -> int:
    return limit if isinstance(limit, int) else limit(owner, position)


def _list(data: object, length: int) -> list[object]:
    if not isinstance(data, list):
        raise TypeError(f"{data!r} is not a list")
    if length >= 0 and len(data) != length:
        raise ValueError(f"{data!r} is not a list of {length}")
    return data


def _object(data: object) -> Json:
    if not isinstance(data, dict):
        raise TypeError(f"{data!r} is not an object")
    return data
