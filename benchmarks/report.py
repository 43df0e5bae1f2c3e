# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Measures the builders against what they replace, and prints Markdown tables."""

import argparse
import json
import re
import statistics
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Dict, Iterator, List, NamedTuple, Sequence

import call_sites
from timing import Cost, compare_at_once, compare_in_turn

ROOT = Path(__file__).resolve().parents[1]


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
        common = ["-std=c++17", "-fno-exceptions", "-DNDEBUG"]
        return [self.compiler, *common, *includes, *flags, str(source)]


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def table(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def ratio(ours: float, theirs: float, digits: int = 0) -> str:
    return f"{ours:.{digits}f} / {theirs:.{digits}f} = **{ours / theirs:.2f}**"


def callgrind(command: Sequence[str], output: Path, *flags: str) -> str:
    tool = ["valgrind", "--quiet", "--tool=callgrind", f"--callgrind-out-file={output}", *flags]
    return subprocess.check_output([*tool, *command], encoding="utf-8")


def instructions_in(dump: Path) -> int:
    return int(re.findall(r"^summary: (\d+)", dump.read_text(encoding="utf-8"), re.MULTILINE)[0])


def count_instructions(command: Sequence[str], output: Path) -> int:
    """Those of the command and of all that it starts, such as a compiler's stages."""
    output.mkdir()
    flags = ["--cache-sim=no", "--trace-children=yes", f"--log-file={output}/log.%p"]
    tool = ["valgrind", "--tool=cachegrind", *flags, f"--cachegrind-out-file={output}/count.%p"]
    subprocess.check_call([*tool, *command])
    return sum(instructions_in(dump) for dump in output.glob("count.*"))


def instruction_ratio(ours: Sequence[str], theirs: Sequence[str]) -> str:
    """In billions. Counts don't depend on the load, so both run at once."""
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        outputs = [Path(scratch, "ours"), Path(scratch, "theirs")]
        a, b = pool.map(count_instructions, (ours, theirs), outputs)
    return ratio(a / 1e9, b / 1e9, 2)


def creation_instructions(program: Path, scratch: Path) -> Dict[str, float]:
    flags = ["--toggle-collect=createBatch", "--dump-after=createBatch"]
    lines = callgrind([str(program), "--count"], scratch / "create", *flags).splitlines()
    return {
        line.split()[0]: instructions_in(scratch / f"create.{index}") / int(line.split()[1])
        for index, line in enumerate(lines, 1)
    }


def creation_nanoseconds(program: Path, rounds: int) -> Dict[str, float]:
    """The least of many short runs: a busy machine is slow for seconds on end."""
    flags = ["format=json", "enable_random_interleaving=true", "min_time=0.003"]
    flags.append(f"repetitions={50 * rounds}")
    output = subprocess.check_output([str(program), *(f"--benchmark_{flag}" for flag in flags)])
    least: Dict[str, float] = {}
    for run in json.loads(output)["benchmarks"]:
        if run["run_type"] == "iteration":
            name = run["run_name"].removesuffix("/manual_time")
            least[name] = min(run["real_time"], least.get(name, run["real_time"]))
    return least


def report_creation(builds: List[Build], rounds: int, scratch: Path) -> None:
    for build in builds:
        program = build.folder / "bin/create-benchmark"
        times = creation_nanoseconds(program, rounds)
        counts = creation_instructions(program, scratch)
        table(f"Creating an op, {build.name}", "Op", "Nanoseconds", "Instructions")
        ratios = []
        for op in dict.fromkeys(name.split("/")[0] for name in counts):
            ours = f"{op}/builder"
            fastest = min((name for name in times if name.startswith(f"{op}/create")),
                          key=times.__getitem__)
            row(f"`{op}`", ratio(times[ours], times[fastest]), ratio(counts[ours], counts[fastest]))
            ratios.append((times[ours] / times[fastest], counts[ours] / counts[fastest]))
        row("Geometric mean", *(f"**{statistics.geometric_mean(r):.2f}**" for r in zip(*ratios)))


class Compile(NamedTuple):
    """One file with the builders, and its like without them."""

    what: str
    build: Build
    flags: List[str]
    sources: List[Path]

    def commands(self, suffix: str = ".o") -> List[List[str]]:
        return [
            self.build.compile(source, *self.flags, "-c", "-o", str(source.with_suffix(suffix)))
            for source in self.sources
        ]

    def compare(self, rounds: int) -> Sequence[Cost]:
        return compare_at_once(self.commands(), self.commands(".unused.o")[1], rounds)


def write_pair(scratch: Path, name: str, ours: str, theirs: str) -> List[Path]:
    sources = [scratch / f"{name}-builders.cpp", scratch / f"{name}-mlir.cpp"]
    for source, text in zip(sources, (ours, theirs)):
        source.write_text(text)
    return sources


def include_compiles(builds: List[Build], scratch: Path) -> Iterator[Compile]:
    for name in ("SPIRV", "Linalg", "GPU"):
        sources = write_pair(scratch, name, f'#include "mlir-builders/{name}.h"\n',
                             f'#include "mlir/Dialect/{call_sites.HEADERS[name]}"\n')
        for build in builds:
            yield Compile(f"`{name}.h`", build, [], sources)


def call_site_compiles(builds: List[Build], scratch: Path) -> Iterator[Compile]:
    sources = write_pair(scratch, "sites", call_sites.source(True), call_sites.source(False))
    for level in ("-O2", "-O0"):
        for build in builds:
            yield Compile(f"Call sites, `{level}`", build, [level], sources)


def report_includes(builds: List[Build], rounds: int, scratch: Path) -> None:
    table("Including a header", "Header", "Compiler", "Seconds", "Megabytes")
    for job in include_compiles(builds, scratch):
        a, b = job.compare(rounds)
        row(job.what, job.build.name, ratio(a.seconds, b.seconds, 2),
            ratio(a.megabytes, b.megabytes))


def code_bytes(object_file: Path) -> int:
    """Machine code with its tables and strings."""
    output = subprocess.check_output(["size", str(object_file)], encoding="utf-8")
    text, data = output.splitlines()[1].split()[:2]
    return int(text) + int(data)


def site_bytes(object_file: Path) -> int:
    """The functions that hold the call sites. A program has only one copy of the rest."""
    symbols = subprocess.check_output(["nm", "-CSt", "d", str(object_file)], encoding="utf-8")
    return sum(map(int, re.findall(r"^\d+ (\d+) [Tt] sites\d", symbols, re.MULTILINE)))


def report_call_sites(builds: List[Build], rounds: int, scratch: Path) -> None:
    table("200 call sites over 50 ops", "File", "Compiler", "Seconds", "Bytes of code",
          "Of those, at the sites")
    for job in call_site_compiles(builds, scratch):
        a, b = job.compare(rounds)
        first, second = (source.with_suffix(".o") for source in job.sources)
        row(job.what, job.build.name, ratio(a.seconds, b.seconds, 1),
            *(ratio(measure(first), measure(second)) for measure in (code_bytes, site_bytes)))


def report_compile_counts(builds: List[Build], _rounds: int, scratch: Path) -> None:
    table("Instructions to compile", "File", "Compiler", "Billion instructions")
    for job in (*call_site_compiles(builds, scratch), *include_compiles(builds, scratch)):
        ours, theirs = job.commands()
        row(job.what, job.build.name, instruction_ratio(ours, theirs))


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
    table("Generating", "What", "Against", "Seconds", "Megabytes", "Billion instructions")
    prefix = builds[0].mlir_prefix
    generate = [str(builds[0].folder / "bin/mlir-builder-gen"), "-gen-builders"]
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
        row(what, against, ratio(a.seconds, b.seconds, 3), ratio(a.megabytes, b.megabytes),
            instruction_ratio(ours, theirs))


REPORTS = {
    "create": report_creation,
    "include": report_includes,
    "call-sites": report_call_sites,
    "generate": report_generator,
}
# Valgrind slows a compiler twentyfold, so this one runs only when asked for.
SLOW_REPORTS = {"compile-counts": report_compile_counts}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", action="append", required=True, help="a build folder")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", action="append", choices=[*REPORTS, *SLOW_REPORTS])
    arguments = parser.parse_args()
    builds = [Build.read(folder) for folder in arguments.build]
    with tempfile.TemporaryDirectory() as scratch:
        for name in arguments.only or REPORTS:
            {**REPORTS, **SLOW_REPORTS}[name](builds, arguments.rounds, Path(scratch))


if __name__ == "__main__":
    main()
