"""Reading what a server says, when the server may be newer than this client."""

from contextlib import suppress
from functools import reduce
from operator import or_
from types import GenericAlias, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, is_typeddict

import msgspec

from idiot.client.errors import Refusal
from idiot.protocol.socket import ServerMessage

_T = TypeVar("_T")


class _Tagged(msgspec.Struct):
    type: str


def _lenient(kind: Any) -> Any:
    """`kind` with each literal widened to `str`, as a newer server may add hats or notices."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Literal:
        return str
    if origin in (Union, UnionType):
        return reduce(or_, map(_lenient, arguments))
    if origin is list:
        return GenericAlias(list, _lenient(arguments[0]))
    if is_typeddict(kind):
        return dict[str, Any]
    if isinstance(kind, type) and issubclass(kind, msgspec.Struct):
        fields: list[Any] = [
            (field.name, _lenient(field.type), *([] if field.required else [field.default]))
            for field in msgspec.structs.fields(kind)
        ]
        return msgspec.defstruct(kind.__name__, fields, bases=(kind,))
    return kind


_DECODER: msgspec.json.Decoder[ServerMessage] = msgspec.json.Decoder(_lenient(ServerMessage))


def read_result(result: object, kind: type[_T]) -> _T:
    """Convert a command's result, as leniently as messages are read."""
    found: _T = msgspec.convert(result, _lenient(kind))
    return found


def read_message(data: str | bytes) -> ServerMessage | None:
    """Decode a message. Returns None for one that this version does not know.

    Nobody can play without the room's state, so one that cannot be read raises a `Refusal`.
    """
    try:
        return _DECODER.decode(data)
    except msgspec.DecodeError as cause:
        with suppress(msgspec.DecodeError):
            if msgspec.json.decode(data, type=_Tagged).type == "state":
                raise Refusal("wrong_protocol", str(cause)) from None
        return None
