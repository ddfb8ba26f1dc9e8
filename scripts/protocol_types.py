"""Write web/src/protocol.ts from idiot.protocol: `python scripts/protocol_types.py`."""

import inspect
import json
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import msgspec
from msgspec import inspect as types

from idiot import engine, game, protocol
from idiot.engine import powers
from idiot.engine.rules import DEFAULT_RULES
from idiot.game.sheet import SECTIONS
from idiot.protocol import routes, socket
from idiot.room import types as room
from idiot.room.cast import CHARACTERS
from idiot.room.commands import Command

TARGET = Path(__file__).parent.parent / "web" / "src" / "protocol.ts"
HEADER = "// Written by scripts/protocol_types.py from src/idiot/protocol. Do not edit."
SCALARS = {
    types.AnyType: "unknown",
    types.NoneType: "null",
    types.BoolType: "boolean",
    types.IntType: "number",
    types.FloatType: "number",
    types.StrType: "string",
    types.DateType: "string",
}
SETS = {name: get_args(kind) for name, kind in vars(room).items() if get_origin(kind) is Literal}
SETS["Power"] = engine.POWERS


class Interfaces:
    """Spells types in TypeScript, and collects the interfaces that they mention."""

    def __init__(self) -> None:
        self.found: dict[str, str] = {}

    def spell(self, kind: types.Type) -> str:
        match kind:
            case types.Metadata():
                return self.spell(kind.type)
            case types.LiteralType():
                named = [name for name, values in SETS.items() if set(values) == set(kind.values)]
                return named[0] if named else " | ".join(map(json.dumps, kind.values))
            case types.EnumType():
                return " | ".join(json.dumps(member.value) for member in kind.cls)
            case types.UnionType():
                return " | ".join(self.spell(member) for member in kind.types)
            case types.ListType() | types.VarTupleType():
                item = self.spell(kind.item_type)
                return f"({item})[]" if "|" in item else f"{item}[]"
            case types.DictType():
                return f"Record<string, {self.spell(kind.value_type)}>"
            case types.StructType() | types.TypedDictType():
                return self.declare(kind)
        return SCALARS[type(kind)]

    def declare(self, kind: types.StructType | types.TypedDictType) -> str:
        name = kind.cls.__name__
        if issubclass(kind.cls, Command):
            name += "Command"
        elif issubclass(kind.cls, socket.Message):
            name = name.removesuffix("Message") + "Message"
        if name not in self.found:
            self.found[name] = ""
            self.found[name] = "\n".join(
                [*comment(kind.cls), f"export interface {name} {{", *self.fields(kind), "}"]
            )
        return name

    def fields(self, kind: types.StructType | types.TypedDictType) -> list[str]:
        lines = []
        # The server writes every field of its own messages, also those that have defaults.
        complete = False
        if isinstance(kind, types.StructType):
            complete = not kind.cls.__struct_config__.omit_defaults
            if kind.tag_field:
                lines.append(f"  {kind.tag_field}: {json.dumps(kind.tag)};")
        for field in kind.fields:
            unset = field.default is msgspec.NODEFAULT and not field.required
            optional = not field.required and (unset or not complete)
            lines.append(f"  {field.encode_name}{'?' * optional}: {self.spell(field.type)};")
        return lines


def comment(described: type) -> list[str]:
    text = vars(described).get("__doc__")
    return [f"/** {' '.join(inspect.cleandoc(text).split())} */"] if text else []


def house_rules() -> list[str]:
    """The constants about the rules that the page needs before it has made any request."""
    topics = {
        section: [name for name in lines if name in engine.OPTIONS]
        for section, lines in SECTIONS.items()
    }
    constants = {
        "RANKS: string[]": list(engine.RANK_NAMES.values()),
        "POWER_GROUPS: Power[][]": powers.EXCLUSIVE,
        "JOKER_POWERS: Power[]": sorted(powers.UNLISTED_JOKER, key=engine.POWERS.index),
        "NOT_FOR_JOKER: Power[]": sorted(powers.NOT_FOR_JOKER),
        "ONLY_FOR_JOKER: Power[]": sorted(powers.ONLY_FOR_JOKER),
        "DEFAULT_RULES: RulesData": DEFAULT_RULES.to_dict(),
        "OPTIONS_BY_SECTION: Record<string, string[]>": topics,
    }
    return [f"export const {name} = {json.dumps(value)};" for name, value in constants.items()]


def typescript() -> str:
    interfaces = Interfaces()

    def union(name: str, members: Any) -> str:
        spelt = "".join(f"\n  | {interfaces.spell(types.type_info(member))}" for member in members)
        return f"export type {name} ={spelt};"

    sent = get_args(socket.ClientMessage)
    unions = [
        union("Command", [kind for kind in sent if issubclass(kind, Command)]),
        "export type ClientMessage = HelloMessage | PingMessage | Command;",
        union("ServerMessage", get_args(socket.ServerMessage)),
    ]
    for kind in (*sent, *vars(routes).values(), socket.Board, socket.Log):
        if isinstance(kind, msgspec.StructMeta) and kind is not msgspec.Struct:
            interfaces.spell(types.type_info(kind))
    rungs = [{"level": key, "name": name, "face": face} for key, (name, face) in CHARACTERS.items()]
    constants = [
        f"export const PROTOCOL = {protocol.PROTOCOL};",
        f"export const MAX_PLAYERS = {engine.MAX_PLAYERS};",
        f"export const MAX_NAME = {room.MAX_NAME};",
        f"export const MAX_MESSAGE = {protocol.MAX_MESSAGE};",
        f"export const RECORD_LIMIT = {game.RECORD_LIMIT};",
        f"export const REPLAY_FRAMES = {protocol.REPLAY_FRAMES};",
        "/** The ladder, weakest first. */",
        "export const LADDER: readonly { level: Level; name: string; face: Face }[] = "
        f"{json.dumps(rungs)};",
        *house_rules(),
        *comment(socket.Close),
        f"export const CLOSE = {json.dumps({c.name: c.value for c in socket.Close})} as const;",
    ]
    sets = []
    for name, values in SETS.items():
        constant = "".join(f"_{c}" if c.isupper() else c for c in name).upper()[1:] + "S"
        sets.append(
            f"export const {constant} = {json.dumps(values)} as const;\n"
            f"export type {name} = (typeof {constant})[number];"
        )
    parts = [HEADER, "\n".join(constants), *sets, *interfaces.found.values(), *unions]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8", newline="\n")
