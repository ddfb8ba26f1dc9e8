"""Packs the Python that the worker runs. `runtime.ts` runs this under Pyodide itself.

The standard library is cut to what importing the worker imports, and all is compiled ahead, which
a phone would otherwise do at every start.
"""

import importlib
import io
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path

# These are imported only when needed, so importing the worker does not find them.
LATE_IMPORTS = (
    "bs4",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.cp1252",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_8_sig",
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
)
# These are packed whole, so that a module which one of them imports late is never missing.
PACKAGES = ("engine", "game", "room", "puzzles", "protocol", "service", "worker")
_UNCHECKED_HASH = (1).to_bytes(4, "little")


def pack() -> bytes:
    """A zip of .pyc files. It is not compressed, as it shrinks more when packed whole."""
    source = Path(importlib.import_module("idiot").__path__[0])
    for package in PACKAGES:
        for file in (source / package).rglob("*.py"):
            parts = file.relative_to(source.parent).with_suffix("").parts
            importlib.import_module(".".join(parts).removesuffix(".__init__"))
    for name in LATE_IMPORTS:
        importlib.import_module(name)

    packed = io.BytesIO()
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    found = {spec.name: spec for spec in specs if spec and (spec.origin or "").endswith(".py")}
    with zipfile.ZipFile(packed, "w") as archive:
        for name, spec in sorted(found.items()):
            path = name.replace(".", "/")
            path += "/__init__.py" if spec.submodule_search_locations else ".py"
            # A ZipInfo has a fixed date, so the same source gives the same bytes.
            archive.writestr(zipfile.ZipInfo(f"{path}c"), _compiled(spec.loader, name, path))
    return packed.getvalue()


def _compiled(loader, name: str, path: str) -> bytes:
    text = loader.get_source(name)
    # Level 2 drops docstrings and asserts. The game's asserts stay, as they do on a server.
    level = 0 if name.startswith("idiot") else 2
    code = compile(text, path, "exec", dont_inherit=True, optimize=level)
    return MAGIC_NUMBER + _UNCHECKED_HASH + source_hash(text.encode()) + marshal.dumps(code)
