# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Measures the builders against what they replace, and prints Markdown tables."""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Dict, List, NamedTuple, Sequence, Tuple

import call_sites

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


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost_of(command: Sequence[str]) -> Cost:
    process = subprocess.Popen(command)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"error: this failed: {' '.join(command)}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def compare(ours: Sequence[str], theirs: Sequence[str], rounds: int) -> Tuple[Cost, Cost]:
    """Runs the two in turn. Noise only adds, so the least of each is kept."""
    pairs = [(cost_of(ours), cost_of(theirs)) for _ in range(rounds)]
    return min(pair[0] for pair in pairs), min(pair[1] for pair in pairs)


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


def report_includes(builds: List[Build], rounds: int, scratch: Path) -> None:
    table("Including a header", "Header", "Compiler", "Seconds", "Megabytes")
    for name in ("SPIRV", "Linalg", "GPU"):
        ours, theirs = scratch / "ours.cpp", scratch / "theirs.cpp"
        ours.write_text(f'#include "mlir-builders/{name}.h"\n')
        theirs.write_text(f'#include "mlir/Dialect/{call_sites.HEADERS[name]}"\n')
        for build in builds:
            flags = ["-c", "-o", str(scratch / "include.o")]
            a, b = compare(build.compile(ours, *flags), build.compile(theirs, *flags), rounds)
            row(f"`{name}.h`", build.name, ratio(a.seconds, b.seconds, 2),
                ratio(a.megabytes, b.megabytes))


def code_bytes(object_file: Path) -> int:
    """Machine code with its tables and strings."""
    output = subprocess.check_output(["size", str(object_file)], encoding="utf-8")
    text, data = output.splitlines()[1].split()[:2]
    return int(text) + int(data)


def report_call_sites(builds: List[Build], rounds: int, scratch: Path) -> None:
    table("200 call sites over 50 ops", "Compiler", "Level", "Seconds", "Bytes of code")
    sources = [scratch / "builders.cpp", scratch / "create.cpp"]
    for source, with_builders in zip(sources, (True, False)):
        source.write_text(call_sites.source(with_builders))
    for build in builds:
        for level in ("-O0", "-O2"):
            ours, theirs = (
                build.compile(s, level, "-c", "-o", str(s.with_suffix(".o"))) for s in sources
            )
            a, b = compare(ours, theirs, rounds)
            sizes = [code_bytes(source.with_suffix(".o")) for source in sources]
            row(build.name, level, ratio(a.seconds, b.seconds, 1), ratio(sizes[0], sizes[1]))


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
    table("Generating", "What", "Against", "Seconds", "Megabytes", "Million instructions")
    prefix = builds[0].mlir_prefix
    output = ["-o", str(scratch / "generated.h")]
    generate = [str(builds[0].folder / "bin/mlir-builder-gen"), "-gen-builders", *output]
    upstream = [f"{prefix}/bin/mlir-tblgen", "-gen-op-decls", f"-I{prefix}/include", *output]
    for ops in (3000, 30000):
        (scratch / f"{ops}.td").write_text(synthetic_dialect(ops))
    for what, ours, against, theirs in (
        ("SPIR-V", [*generate, f"{ROOT}/dialects/SPIRV.td"], "`mlir-tblgen -gen-op-decls`",
         [*upstream, f"{prefix}/include/mlir/Dialect/SPIRV/IR/SPIRVOps.td"]),
        ("30,000 ops", [*generate, f"{scratch}/30000.td"], "3,000 ops",
         [*generate, f"{scratch}/3000.td"]),
    ):
        a, b = compare(ours, theirs, 2 * rounds)
        counts = []
        for command in (ours, theirs):
            callgrind(command, scratch / "generate")
            counts.append(instructions_in(scratch / "generate") / 1e6)
        row(what, against, ratio(a.seconds, b.seconds, 3), ratio(a.megabytes, b.megabytes),
            ratio(counts[0], counts[1]))


REPORTS = {
    "create": report_creation,
    "include": report_includes,
    "call-sites": report_call_sites,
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
