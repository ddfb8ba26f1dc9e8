"""Compile the kernel's Python source and weights into src/idiot/bots/kernel/kernel.wasm.

    uv run --group dev python scripts/build_kernel.py [--check]

Numba turns the source into LLVM IR, llvmlite compiles that for WebAssembly, and `wasm-ld`, from
Debian's `lld`, links it. The file ends with a digest of everything that it was built from.
"""

import argparse
import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from idiot import Rules
from idiot.bots.kernel import layout, runtime
from idiot.bots.kernel.whole_games import play_games
from idiot.engine import PRESETS

KERNEL = Path(layout.__file__).parent
SHIPPED, WEIGHTS = KERNEL / "kernel.wasm", KERNEL / "source" / "weights.bin"
TRIPLE = "wasm32-unknown-unknown"
FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint"
# Numba's functions take two pointers, for a result and an exception, before their own arguments.
EXPORTS = """
@request = internal global [{request} x i8] zeroinitializer, align 64
@scratch = internal global [{scratch} x i8] zeroinitializer, align 64
@weights = internal constant [{size} x i8] c"{weights}", align 64
declare i32 @"{entry}"(ptr, ptr, ptr, ptr, ptr)

define ptr @address() {{
  ret ptr @request
}}

define void @run() {{
  %unused = alloca [2 x i64]
  call i32 @"{entry}"(ptr %unused, ptr %unused, ptr @request, ptr @weights, ptr @scratch)
  ret void
}}
"""


def digest() -> bytes:
    sources = [Path(__file__), Path(layout.__file__), WEIGHTS, *sorted(KERNEL.glob("source/*.py"))]
    whole = b"".join(path.read_bytes() for path in sources) + str(layout.LAYOUT).encode()
    return hashlib.sha256(whole).digest()


def compile_source() -> bytes:
    """The kernel as an object file."""
    # Optimising is left until the target is known.
    os.environ.update(NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES="", NUMBA_OPT="0")
    import llvmlite.binding as llvm

    from idiot.bots.kernel.source import compiling, jobs

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        cpu="mvp", features=FEATURES, opt=3, reloc="static", codemodel="default"
    )
    [entry] = jobs.run.overloads.values()
    exports = EXPORTS.format(
        entry=entry.fndesc.llvm_func_name,
        request=compiling.REQUEST.itemsize,
        scratch=compiling.SCRATCH.itemsize,
        size=compiling.WEIGHTS.itemsize,
        weights="\\" + WEIGHTS.read_bytes().hex("\\"),
    )
    header = f'target triple = "{TRIPLE}"\ntarget datalayout = "{machine.target_data}"\n'
    source = re.sub(r"(?m)^target (triple|datalayout) .*$", "", entry.library.get_llvm_str())
    module = llvm.parse_assembly(header + exports)
    module.link_in(llvm.parse_assembly(header + source))
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name not in ("address", "run"):
            value.linkage = "internal"
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    # The kernel's loops have few iterations, and unrolling them costs a tenth of its speed.
    tuning.loop_unrolling = tuning.loop_interleaving = False
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    return machine.emit_object(module)


def build() -> bytes:
    with TemporaryDirectory() as folder:
        compiled, linked = Path(folder, "kernel.o"), Path(folder, "kernel.wasm")
        compiled.write_bytes(compile_source())
        options = ["--no-entry", "--export=address", "--export=run", "--strip-all", "--stack-first"]
        subprocess.run(["wasm-ld", *options, compiled, "-o", linked], check=True)
        section = b"\x06source" + digest()
        return linked.read_bytes() + bytes([0, len(section)]) + section


def check() -> None:
    """Check the shipped kernel by its play, as another Python or linker may give other bytes."""
    if not SHIPPED.read_bytes().endswith(digest()):
        sys.exit("kernel.wasm was not built from this source. Run scripts/build_kernel.py.")
    fresh = runtime.Instance(runtime.compile_module(build()))
    for name in PRESETS:
        request = next(play_games(list(layout.POLICIES), Rules.preset(name), 1, range(3), 100))
        if fresh.call(request) != runtime.call(request):
            sys.exit(f"kernel.wasm does not play {name} as a fresh build of its source does.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--check", action="store_true", help="fail if the file is out of date")
    if parser.parse_args().check:
        check()
    else:
        SHIPPED.write_bytes(build())


if __name__ == "__main__":
    main()
