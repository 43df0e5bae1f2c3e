"""Usage: round_trip.py [--opt PROGRAM] [--alone] FOLDER PATH... -- BUILD_COMMAND...

Turns each module of the .mlir files at or under the paths into C++, compiles that in FOLDER, runs
it, and fails unless each module comes back with the same generic form. Prints the lines of the
emitter's report, summed and sorted.

Many modules share a translation unit, but each has a context of its own.

With --alone, the command only compiles the code, to show that each file has the #includes that it
needs. Modules then share a translation unit only if they include exactly the same headers.
"""

import argparse
import collections
import difflib
import re
import subprocess
import sys
from pathlib import Path

SEPARATOR = "// -----\n"
END_OF_FILE = "  return module;\n}\n"
INCLUDE = re.compile(r"(?m)^#include .*\n")
MAX_UNIT_BYTES = 1_500_000
MAIN = """
int main() {
  for (auto build : {%s}) {
    mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
    auto module = build(context);
    if (mlir::succeeded(mlir::verify(*module)))
      module->print(llvm::outs(), mlir::OpPrintingFlags().printGenericOpForm());
    llvm::outs() << "// -----\\n";
    llvm::outs().flush();
  }
}
"""

Module = collections.namedtuple("Module", "name code generic")
counts: "collections.Counter[str]" = collections.Counter()


def run(command, **options):
    return subprocess.run(command, capture_output=True, encoding="latin-1", **options)


def emit(opt, file, folder):
    generic = folder / "generic.mlir"
    result = run(
        [opt, file, "--split-input-file", "--allow-unregistered-dialect", "-o", generic]
        + ["--mlir-print-op-generic", "--emit-builder-code=report=true"]
    )
    if result.returncode:
        sys.exit(f"{file}: the emitter failed:\n{result.stderr}")
    for what, count in re.findall(r"(?m)^((?:built|generic|parsed) .*|constants) (\d+)$",
                                  result.stderr):
        counts[what] += int(count)
    codes = [code + END_OF_FILE for code in result.stdout.split(END_OF_FILE)[:-1]]
    generics = generic.read_text(encoding="latin-1").split(SEPARATOR)
    assert len(codes) == len(generics), f"{file}: a module is missing"
    return [Module(f"{file}:{index}", *each) for index, each in enumerate(zip(codes, generics))]


def join(modules):
    headers = {line for module in modules for line in INCLUDE.findall(module.code)}
    text = "".join(sorted(headers))
    for index, module in enumerate(modules):
        text += f"\n// {module.name}\nnamespace m{index} {{{INCLUDE.sub('', module.code)}}}\n"
    return text


def compile_alone(modules, stem, compile_command):
    """Returns what went wrong."""
    source = stem.with_suffix(".cpp")
    source.write_text(join(modules), encoding="latin-1")
    if subprocess.run([*compile_command, source]).returncode:
        return [f"{source} doesn't compile"]
    counts["modules compiled"] += len(modules)
    return []


def build_and_compare(modules, stem, build_command):
    """Returns what went wrong."""
    text = '#include "mlir/IR/Verifier.h"\n' + join(modules)
    text += MAIN % ", ".join(f"m{index}::buildModule" for index in range(len(modules)))
    source = stem.with_suffix(".cpp")
    source.write_text(text, encoding="latin-1")
    if subprocess.run([*build_command, source, "-O0", "-o", stem]).returncode:
        return [f"{source} doesn't compile"]

    result = run([stem])
    outputs = result.stdout.split(SEPARATOR)[:-1]
    faults = []
    for module, output in zip(modules, outputs):
        expected, got = module.generic.strip().splitlines(), output.strip().splitlines()
        if expected == got:
            counts["modules identical"] += 1
        else:
            faults += difflib.unified_diff(expected, got, module.name, "built", lineterm="")
    if len(outputs) != len(modules):
        faults.append(f"{modules[len(outputs)].name}: the code stopped there")
    return faults + result.stderr.splitlines()


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--opt", default="mlir-builder-opt")
    parser.add_argument("--alone", action="store_true")
    parser.add_argument("folder", type=Path)
    parser.add_argument("paths", type=Path, nargs="+")
    end = sys.argv.index("--")
    options, build_command = parser.parse_args(sys.argv[1:end]), sys.argv[end + 1:]
    folder = options.folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)

    units, size = collections.defaultdict(list), 0
    for path in options.paths:
        for file in sorted(path.rglob("*.mlir")) or [path]:
            for module in emit(options.opt, file, folder):
                headers = tuple(INCLUDE.findall(module.code))
                units[headers if options.alone else size // MAX_UNIT_BYTES].append(module)
                size += len(module.code)
    check = compile_alone if options.alone else build_and_compare
    faults = [
        line
        for index, unit in enumerate(units.values())
        for line in check(unit, folder / f"unit{index}", build_command)
    ]
    for what, count in sorted(counts.items()):
        print(what, count)
    sys.exit("\n".join(faults) if faults else None if units else "there was no module")


main()
