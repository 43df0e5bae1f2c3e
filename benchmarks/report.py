# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Measures the builders against what they replace, and prints Markdown tables."""

import argparse
import json
import re
import statistics
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import Callable, Dict, List, NamedTuple, Sequence, Tuple

import call_sites
from timing import compare_at_once, compare_in_turn, cost_of

ROOT = Path(__file__).resolve().parents[1]
USE_RUNTIME = "-DMLIR_BUILDERS_USE_RUNTIME"
BY_NAME = "by name: "
# How a file is written and compiled: its headers, and whether it uses the runtime.
WAYS: Dict[str, Tuple[str, List[str]]] = {
    "Light": ("light", [USE_RUNTIME]),
    "Runtime": ("full", [USE_RUNTIME]),
    "Header-only": ("full", []),
}
BASELINE: Tuple[str, List[str]] = ("mlir", [])
DEBUG = ("-O0", "-g")


class Build(NamedTuple):
    folder: Path
    compiler: str
    mlir_prefix: Path

    @staticmethod
    def read(folder: str) -> "Build":
        cache = (Path(folder) / "CMakeCache.txt").read_text(encoding="utf-8")
        entries = dict(re.findall(r"^(\w+):\w+=(.*)$", cache, re.MULTILINE))
        prefix = Path(entries["MLIR_DIR"]).parents[2]
        return Build(Path(folder).resolve(), entries["CMAKE_CXX_COMPILER"], prefix)

    @property
    def name(self) -> str:
        return Path(self.compiler).name

    def compile(self, source: Path, *flags: str) -> List[str]:
        includes = [f"-I{ROOT}/include", f"-I{self.folder}/include"]
        includes += ["-isystem", f"{self.mlir_prefix}/include"]
        common = ["-std=c++17", "-O2", "-fno-exceptions", "-DNDEBUG"]
        return [self.compiler, *common, *includes, *flags, str(source)]


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def table(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def ratio(ours: float, theirs: float, digits: int = 0) -> str:
    return f"{ours:.{digits}f} / {theirs:.{digits}f} = **{ours / theirs:.2f}**"


def creation_nanoseconds(program: Path) -> Dict[str, float]:
    """The least of many short runs: a busy machine is slow for seconds on end."""
    flags = ["format=json", "enable_random_interleaving=true", "min_time=0.002", "repetitions=30"]
    output = subprocess.check_output([str(program), *(f"--benchmark_{flag}" for flag in flags)])
    least: Dict[str, float] = {}
    for run in json.loads(output)["benchmarks"]:
        if run["run_type"] == "iteration":
            name = run["run_name"].removesuffix("/manual_time")
            least[name] = min(run["real_time"], least.get(name, run["real_time"]))
    return least


def creation_ratios(program: Path, rounds: int) -> Dict[str, float]:
    """Each op's time against that of the fastest Op::create. MLIR hashes addresses, which differ
    from one process to the next, so this is the median over several."""
    def ratio_of(op: str, times: Dict[str, float]) -> float:
        theirs = min(time for name, time in times.items() if name.startswith(f"{op}/create"))
        return times[f"{op}/builder"] / theirs

    runs = [creation_nanoseconds(program) for _ in range(2 * rounds + 1)]
    return {op: statistics.median(ratio_of(op, times) for times in runs)
            for op in sorted({name.split("/")[0] for name in runs[0]})}


def report_creation(builds: List[Build], rounds: int, _scratch: Path) -> None:
    columns = {
        f"{build.name}, {way}": creation_ratios(build.folder / "bin" / program, rounds)
        for build in builds
        for way, program in (("runtime", "create-benchmark-runtime"),
                             ("header-only", "create-benchmark"))
    }
    for entry in ("make", "create"):
        table(f"Creating an op with `{entry}`", "Op", *columns)
        cases = [case for case in next(iter(columns.values()))
                 if case.startswith(BY_NAME) == (entry == "create")]
        for case in cases:
            row(f"`{case.removeprefix(BY_NAME)}`",
                *(f"{ratios[case]:.2f}" for ratios in columns.values()))
        means = (statistics.geometric_mean(ratios[case] for case in cases)
                 for ratios in columns.values())
        row("Geometric mean", *(f"**{mean:.2f}**" for mean in means))


class Compiled(NamedTuple):
    """Each list has an entry for each of WAYS, and then one for MLIR alone."""

    seconds: List[float]
    objects: List[Path]


def compile_all_ways(build: Build, stem: Path, source: Callable[[str], str], rounds: int,
                     *flags: str) -> Compiled:
    commands, objects = [], []
    for index, (headers, defines) in enumerate([*WAYS.values(), BASELINE, BASELINE]):
        file = Path(f"{stem}-{index}.cpp")
        file.write_text(source(headers))
        objects.append(file.with_suffix(".o"))
        commands.append(build.compile(file, *defines, *flags, "-c", "-o", str(objects[-1])))
    return Compiled(compare_at_once(commands[:-1], commands[-1], rounds), objects[:-1])


def ratios(figures: Sequence[float], digits: int = 0) -> List[str]:
    *ours, theirs = figures
    return [f"{theirs:.{digits}f}", *(f"**{figure / theirs:.2f}**" for figure in ours)]


def report_includes(builds: List[Build], rounds: int, scratch: Path) -> None:
    table("Including headers", "Headers", "Compiler", "MLIR's own, seconds", *WAYS)
    cases: Dict[str, Callable[[str], str]] = {
        f"`{name}.h`": partial(call_sites.includes, names=[name])
        for name in ("SPIRV", "Linalg", "GPU")
    }
    cases["A conversion to SPIR-V"] = call_sites.conversion_includes
    for what, source in cases.items():
        for build in builds:
            compiled = compile_all_ways(build, scratch / "includes", source, rounds)
            row(what, build.name, *ratios(compiled.seconds, 1))


def code_bytes(file: Path) -> int:
    """Machine code with its tables and strings."""
    output = subprocess.check_output(["size", str(file)], encoding="utf-8")
    text, data = output.splitlines()[1].split()[:2]
    return int(text) + int(data)


def report_call_sites(builds: List[Build], rounds: int, scratch: Path) -> None:
    table("200 call sites over 50 ops, in one file", "What", "Compiler", "`Op::create`", *WAYS)
    for build in builds:
        compiled = compile_all_ways(build, scratch / "sites", call_sites.source, rounds)
        row("Seconds at -O2", build.name, *ratios(compiled.seconds, 1))
        row("Bytes of code at -O2", build.name, *ratios([code_bytes(o) for o in compiled.objects]))
        compiled = compile_all_ways(build, scratch / "sites", call_sites.source, rounds, *DEBUG)
        row("Seconds at -O0 -g", build.name, *ratios(compiled.seconds, 1))
        row("Object file at -O0 -g", build.name,
            *ratios([o.stat().st_size for o in compiled.objects]))


def report_once(builds: List[Build], _rounds: int, scratch: Path) -> None:
    table("What is compiled once", "Source", "Compiler", "Seconds at -O2", "Seconds at -O0 -g")
    for build in builds:
        generated = build.folder / "include/mlir-builders"
        core = scratch / "core.cpp"
        core.write_text("".join(f'#include "{generated}/{name}.gen.cpp"\n'
                                for name in ("Builtin", "Func", *call_sites.HEADERS)))
        for what, source in (("The engine", ROOT / "include/mlir-builders/Runtime/Runtime.cpp"),
                             ("The tables of `MLIRBuilders::SCF`", generated / "SCF.gen.cpp"),
                             ("The tables of `MLIRBuilders::Core`", core)):
            command = build.compile(source, USE_RUNTIME, "-c", "-o", str(scratch / "once.o"))
            row(what, build.name, *(f"{cost_of([*command, *flags]).seconds:.0f}"
                                    for flags in ((), DEBUG)))


def report_scaling(builds: List[Build], rounds: int, scratch: Path) -> None:
    table("Ten times the size", "What", "Size", "Seconds", "Megabytes")

    def report(what: str, size: int, command: Callable[[int], List[str]]) -> None:
        a, b = compare_in_turn([command(10 * size), command(size)], rounds)
        row(what, f"{10 * size:,} / {size:,}", ratio(a.seconds, b.seconds, 2),
            ratio(a.megabytes, b.megabytes))

    programs = builds[0].folder / "bin"
    for what, name, size in (("Setting a list again", "lists", 1_000_000),
                             ("Setting a region again", "regions", 1_000_000),
                             ("Discardable attributes", "discardable", 100_000),
                             ("Ops that a `tryBuild` callback changes", "listener", 100_000)):
        report(what, size, lambda n: [str(programs / "scaling-benchmark"), name, str(n)])

    def diff(ops: int) -> List[str]:
        many = [sys.executable, str(ROOT / "test/Diff/Inputs/many.py"), str(ops)]
        old, new = scratch / f"old{ops}.json", scratch / f"new{ops}.json"
        old.write_bytes(subprocess.check_output([*many, "compute_{}", "Old{}Op"]))
        new.write_bytes(subprocess.check_output([*many, "compute_{}x", "New{}Op"]))
        # It exits with 1 when it finds breaking changes.
        return ["sh", "-c", '"$@" >/dev/null; [ $? = 1 ]', "-",
                str(programs / "mlir-builder-diff"), str(old), str(new)]

    report("Renamed ops in `mlir-builder-diff`", 2500, diff)


def synthetic_dialect(ops: int) -> str:
    lines = ['include "mlir/IR/OpBase.td"', 'def Big : Dialect { let name = "big"; }']
    lines += [
        f'def Big_N{n}Op : Op<Big, "n{n}", [AllTypesMatch<["lhs", "sum"]>]> {{'
        " let arguments = (ins AnyType:$lhs, Variadic<Index>:$rest, I64Attr:$count);"
        " let results = (outs AnyType:$sum); }"
        for n in range(ops)
    ]
    return "\n".join(lines) + "\n"


def report_generator(builds: List[Build], rounds: int, scratch: Path) -> None:
    table("Generating", "What", "Against", "Seconds", "Megabytes")
    prefix = builds[0].mlir_prefix
    generate = [str(builds[0].folder / "bin/mlir-builder-gen"), "-gen-builders"]
    generate.append("-no-warn-on-bypassed-builders")
    upstream = [f"{prefix}/bin/mlir-tblgen", "-gen-op-decls", f"-I{prefix}/include"]
    for ops in (3000, 30000):
        (scratch / f"{ops}.td").write_text(synthetic_dialect(ops))
    for what, ours, against, theirs in (
        ("SPIR-V", [*generate, f"{ROOT}/dialects/SPIRV.td"], "`mlir-tblgen -gen-op-decls`",
         [*upstream, f"{prefix}/include/mlir/Dialect/SPIRV/IR/SPIRVOps.td"]),
        ("30,000 ops", [*generate, f"{scratch}/30000.td"], "3,000 ops",
         [*generate, f"{scratch}/3000.td"]),
    ):
        ours += ["-o", str(scratch / "ours.h")]
        theirs += ["-o", str(scratch / "theirs.h")]
        a, b = compare_in_turn((ours, theirs), 4 * rounds)
        row(what, against, ratio(a.seconds, b.seconds, 3), ratio(a.megabytes, b.megabytes))


REPORTS = {
    "create": report_creation,
    "include": report_includes,
    "call-sites": report_call_sites,
    "once": report_once,
    "scaling": report_scaling,
    "generate": report_generator,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", action="append", required=True, help="a build folder")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", action="append", choices=REPORTS)
    arguments = parser.parse_args()
    builds = [Build.read(folder) for folder in arguments.build]
    with tempfile.TemporaryDirectory() as scratch:
        for name in arguments.only or REPORTS:
            REPORTS[name](builds, arguments.rounds, Path(scratch))


if __name__ == "__main__":
    main()
