"""Compile the kernels' Python source and weights into their two WebAssembly files.

    uv run --group dev python scripts/build_kernel.py [--check]

Numba turns the source into LLVM IR, llvmlite compiles that for WebAssembly, and `wasm-ld`, from
Debian's `lld`, links it. `wasm-objdump`, from `wabt`, lists its instructions. Each file ends with
a digest of everything that it was built from.
src/idiot/bots/kernel/kernel.wasm is the search. src/idiot/lab/kernel/batch.wasm steps the lab's
environments by the same source for the rules and the bots, and is no part of the site.
"""

import argparse
import hashlib
import os
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from idiot import Rules
from idiot.bots.kernel import layout, runtime
from idiot.bots.kernel.whole_games import play_games
from idiot.engine import PRESETS
from idiot.lab.kernel import layout as batch_layout
from idiot.lab.kernel.batch import Batch

KERNEL, LAB_KERNEL = Path(layout.__file__).parent, Path(batch_layout.__file__).parent
WEIGHTS = KERNEL / "source" / "weights.bin"
TRIPLE = "wasm32-unknown-unknown"
FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint"
# In iOS 16.4 to about 17.1, `v128.any_true` overwrites its operand. Browsers have had faults in
# other SIMD instructions too, so they are given only the few plain ones that the network needs.
BROWSER_SIMD = {
    "v128.const", "v128.load", "v128.store", "i16x8.add", "i16x8.max_s",
    "i32x4.add", "i32x4.dot_i16x8_s", "i32x4.extract_lane",
}  # fmt: skip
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


class Target(NamedTuple):
    file: Path
    module: str
    """The module whose `run` is the way in."""
    folders: tuple[Path, ...]
    """Each folder whose `layout.py` and `source` go into the file."""
    layout: int

    def digest(self) -> bytes:
        sources = [Path(__file__), WEIGHTS]
        for folder in self.folders:
            sources += [folder / "layout.py", *sorted(folder.glob("source/*.py"))]
        whole = b"".join(path.read_bytes() for path in sources) + str(self.layout).encode()
        return hashlib.sha256(whole).digest()

    def is_up_to_date(self) -> bool:
        return self.file.exists() and self.file.read_bytes().endswith(self.digest())


SEARCH = Target(KERNEL / "kernel.wasm", "idiot.bots.kernel.source.jobs", (KERNEL,), layout.LAYOUT)
BATCH = Target(
    LAB_KERNEL / "batch.wasm",
    "idiot.lab.kernel.source.games",
    (KERNEL, LAB_KERNEL),
    batch_layout.LAYOUT,
)


def compile_source(target: Target) -> bytes:
    """A kernel as an object file."""
    # Optimising is left until the target is known.
    os.environ.update(NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES="", NUMBA_OPT="0")
    import llvmlite.binding as llvm

    from idiot.bots.kernel.source import compiling

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        cpu="mvp", features=FEATURES, opt=3, reloc="static", codemodel="default"
    )
    [entry] = import_module(target.module).run.overloads.values()
    exports = EXPORTS.format(
        entry=entry.fndesc.llvm_func_name,
        request=entry.signature.args[0].size,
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
    # A vectorised loop would bring in instructions beyond `BROWSER_SIMD`.
    tuning.loop_vectorization = target is not SEARCH
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    return machine.emit_object(module)


def build(target: Target) -> bytes:
    with TemporaryDirectory() as folder:
        compiled, linked = Path(folder, "kernel.o"), Path(folder, "kernel.wasm")
        compiled.write_bytes(compile_source(target))
        options = ["--no-entry", "--export=address", "--export=run", "--strip-all", "--stack-first"]
        subprocess.run(["wasm-ld", *options, compiled, "-o", linked], check=True)
        section = b"\x06source" + target.digest()
        return linked.read_bytes() + bytes([0, len(section)]) + section


def check_simd() -> None:
    listing = subprocess.check_output(["wasm-objdump", "--disassemble", SEARCH.file], text=True)
    used = set(re.findall(r"\b(?:v128|[if]\d+x\d+)\.\w+", listing))
    if others := ", ".join(sorted(used - BROWSER_SIMD)):
        sys.exit(f"kernel.wasm has SIMD that a browser may compute wrongly: {others}.")


def stepped(batch: Batch) -> bytes:
    """The observations after some steps, in which each game takes its last legal action."""
    batch.seed(np.arange(len(batch.orders), dtype=np.uint64))
    for _ in range(100):
        last_legal = batch.masks.shape[1] - 1 - batch.masks[:, ::-1].argmax(axis=1)
        batch.run(np.where(batch.masks.any(axis=1), last_legal, batch_layout.DEAL))
    return batch.observations.tobytes()


def check() -> None:
    """Check the shipped files by their play, as another Python or linker may give other bytes."""
    for target in SEARCH, BATCH:
        if not target.is_up_to_date():
            sys.exit(f"{target.file.name} is not from this source. Run scripts/build_kernel.py.")
    fresh = runtime.Instance(runtime.compile_module(build(SEARCH)))
    fresh_batch = runtime.compile_module(build(BATCH))
    for name in PRESETS:
        request = next(play_games(list(layout.POLICIES), Rules.preset(name), 1, range(3), 100))
        if fresh.call(request) != runtime.call(request):
            sys.exit(f"kernel.wasm does not play {name} as a fresh build of its source does.")
        table = 8, Rules.preset(name), (None, "tactician", "counter")
        if stepped(Batch(*table, compiled=fresh_batch)) != stepped(Batch(*table)):
            sys.exit(f"batch.wasm does not play {name} as a fresh build of its source does.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--check", action="store_true", help="fail if a file is out of date")
    if parser.parse_args().check:
        check()
    else:
        for target in SEARCH, BATCH:
            target.file.write_bytes(build(target))
    check_simd()


if __name__ == "__main__":
    main()
