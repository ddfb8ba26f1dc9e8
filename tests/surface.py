"""Everything that programs outside the project may rely on, read from the code.

`uv run python -m tests.surface` adds what is new to public-surface.txt, and never takes away.
"""

import inspect
import json
import re
from importlib.resources import files
from pathlib import Path
from typing import get_args

import typer
from msgspec import Struct
from msgspec import inspect as shapes

import idiot
from idiot import bots, engine, lab
from idiot.bots.threads import KernelThreads
from idiot.cli import command_line
from idiot.game import record_of, write_record
from idiot.lab.environment import Environment
from idiot.locales.matching import words_in
from idiot.protocol import routes, socket
from idiot.server.config import Config
from idiot.server.http.app import api_routes
from idiot.service import Context, MemoryStore, Service

PROMISES = Path(__file__).with_name("public-surface.txt")


def _arguments(function):
    """A keyword-only argument has `*`, and one that may be left out has `=`."""
    return [
        "*" * (each.kind is each.KEYWORD_ONLY) + name + "=" * (each.default is not each.empty)
        for name, each in inspect.signature(function).parameters.items()
        if name != "self"
    ]


def _members(name, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("idiot")]
    names = {member for base in ours for member in (*vars(base), *inspect.get_annotations(base))}
    public = sorted(member for member in names if not member.startswith("_"))
    yield name, public
    for member in public:
        if inspect.isroutine(found := getattr(kind, member, None)):
            yield f"{name}.{member}()", _arguments(found)


def _library():
    for module in idiot, bots, lab:
        yield module.__name__, module.__all__
        for name in module.__all__:
            found, name = getattr(module, name), f"{module.__name__}.{name}"
            if inspect.isfunction(found) or found in (idiot.Game, idiot.Rules, idiot.Card):
                yield f"{name}()", _arguments(found)
            if inspect.isclass(found):
                yield from _members(name, found)
    yield from _members("idiot.lab.env", Environment)
    yield "bots", bots.NAMES
    yield "illegal moves", idiot.IllegalMove.MESSAGES


def _commands():
    top = typer.main.get_command(command_line())
    for name, command in {"": top, **top.commands}.items():
        flags = [flag for each in command.params for flag in (*each.opts, *each.secondary_opts)]
        variables = [each.envvar for each in command.params if each.envvar]
        yield f"$ idiot {name}".strip(), flags + variables


def _fields(path, shape, seen):
    """The fields and fixed words of a message, each kind of part under the first path to it."""
    if isinstance(shape, shapes.LiteralType):
        yield path, [str(value) for value in shape.values]
    elif hasattr(shape, "fields") and shape.cls not in seen:
        seen.add(shape.cls)
        path += f" {shape.tag}" if getattr(shape, "tag", None) else ""
        yield path, [field.encode_name for field in shape.fields]
        for field in shape.fields:
            yield from _fields(f"{path}.{field.encode_name}", field.type, seen)
    else:
        inner = [getattr(shape, part, None) for part in ("type", "item_type", "value_type")]
        for part in filter(None, (*inner, *getattr(shape, "types", ()))):
            yield from _fields(path, part, seen)


def _protocol():
    service = Service(Context(MemoryStore(), KernelThreads(), words_in))
    for route in api_routes(service, Config(""), None):
        yield f"route {route.path}", sorted(getattr(route, "methods", None) or ["SOCKET"])
    seen = set()
    yield from _fields("client", shapes.type_info(socket.ClientMessage), seen)
    yield from _fields("server", shapes.type_info(socket.ServerMessage), seen)
    for name, body in vars(routes).items():
        if inspect.isclass(body) and issubclass(body, Struct) and body is not Struct:
            yield from _fields(f"body {name}", shapes.type_info(body), seen)
    yield "close codes", [str(code.value) for code in socket.Close]
    english = (files("idiot.locales") / "en").iterdir()
    words = "".join(file.read_text(encoding="utf-8") for file in english)
    codes = re.findall(r"^refused-(\S+) =", words, re.M)
    yield "refusals", sorted(code.replace("-", "_") for code in codes)


def _formats():
    game = idiot.Game(seed=1)
    yield "record", json.loads(write_record(record_of(game)))
    yield "position", game.position()
    yield "phases", get_args(engine.Phase)
    yield "presets", engine.PRESETS
    yield "powers", map(str, engine.POWERS)
    for name, option in engine.OPTIONS.items():
        values = option.values
        ends = (values[0], values[-1]) if isinstance(values, range) else values
        yield f"rule {name}", [str(value).lower() for value in ends]


def present():
    found = {}
    for owner, names in (*_library(), *_commands(), *_protocol(), *_formats()):
        found.setdefault(owner, []).extend(names)
    return found


def promised():
    lines = PROMISES.read_text(encoding="utf-8").splitlines()
    pairs = (line.partition(":") for line in lines if not line.startswith("#"))
    return {owner: names.split() for owner, _, names in pairs}


if __name__ == "__main__":
    listed = promised()
    for owner, names in present().items():
        listed[owner] = list(dict.fromkeys(listed.get(owner, []) + names))
    heading = "# The public surface. Lines and names are only ever added: see tests/surface.py."
    lines = [heading, *(" ".join([f"{owner}:", *names]) for owner, names in listed.items())]
    PROMISES.write_text("\n".join(lines) + "\n", encoding="utf-8")
