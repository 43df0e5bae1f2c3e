# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Writes C++ that calls every hand-written builder through `create`, by name, and every builder
of an attribute or a type. It compiles only if each call reaches the overload that it is for."""

import argparse
import json
import re
import subprocess
import sys
from pathlib import Path

from headers import with_parts

PROLOGUE = """
#include "mlir/IR/AsmState.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/IntegerSet.h"

template <typename Result, typename... Each> auto parametersOf(Result (*)(Each...))
    -> void (*)(Each...);

template <typename Signature, template <typename, typename> class Creator, typename Spec,
          typename Given>
Creator<Spec, Given> &&reaching(Creator<Spec, Given> &&creator) {
  using Chosen = typename mlir::builders::detail::ChoiceFor<Spec, Given>::Chosen;
  static_assert(std::is_same_v<decltype(parametersOf(typename Chosen::template Pointer<>())),
                               Signature *>);
  return std::move(creator);
}

template <typename T> T any();
template <typename T> void copyIfReadable() {
  if constexpr (mlir::builders::detail::BuilderFor<T>::Spec::kHasGetters)
    mlir::builders::from(any<T>()).build();
}
"""


def manifest_of(header):
    """The header's depfile says what it was generated from."""
    inputs = [Path(word) for word in Path(f"{header}.d").read_text(encoding="utf-8").split()[1:]]
    main = next(td for td in inputs if td.stem == header.stem and "dialects" in td.parts)
    # Our folder is last, since MLIR includes its own ArmSME.td by that name alone.
    folders = sorted({td.parent for td in inputs} - {main.parent}) + [main.parent]
    command = ["mlir-builder-gen", "-gen-manifest", main, *(f"-I{each}" for each in folders)]
    return json.loads(subprocess.check_output(command))


def call(built, is_op, parameters):
    start = "odsBuilder, odsLoc" if is_op else "odsBuilder"
    setters = "".join(
        f".{each['name']}(static_cast<decltype(ods{index}) &&>(ods{index}))"
        for index, each in reversed(list(enumerate(parameters))))
    return f"::mlir::builders::create<{built['class']}>({start}){setters}"


def first_alike(overload, overloads):
    """Names can't tell overloads apart that differ only in their order."""
    def unordered(each):
        return sorted((one["name"], re.sub(r"\w*::", "", one["type"]))
                      for one in each["parameters"])
    return next(each for each in overloads if unordered(each) == unordered(overload))


def print_overloads(built, is_op, number):
    scope = built["class"].rpartition("::")[0].lstrip(":")
    print(f"namespace {scope} {{\nstruct ByName{number} : {built['class']} {{")
    for index, overload in enumerate(built["overloads"]):
        parameters = overload["parameters"]
        declared = "".join(f", {each['type']} ods{at}" for at, each in enumerate(parameters))
        reached = first_alike(overload, built["overloads"])
        if reached is not overload:
            print(f"{built['class']} #{index} is hidden by an earlier one", file=sys.stderr)
        signature = f"void({', '.join(each['type'] for each in reached['parameters'])})"
        print(f"  static void call{index}(::mlir::OpBuilder &odsBuilder, "
              f"::mlir::Location odsLoc{declared}) {{")
        print(f"    ::reaching<{signature}>({call(built, is_op, parameters)}).build();")
        required = [each for each in parameters if "default" not in each]
        if not is_op:
            print(f"    (void){call(built, is_op, required)}.tryBuild(odsLoc);")
        elif required != parameters:
            print(f"    {call(built, is_op, required)}.build();")
        print("  }")
    print("};\n}")


def print_make(built, number):
    """Each setter takes its parameter's own type, and the required ones are enough."""
    spec = f"::mlir::builders::detail::BuilderFor<{built['class']}>::Spec"

    def chain(parameters):
        return f"::mlir::builders::make<{built['class']}>(builder)" + "".join(
            f".{name}(any<{spec}::TypeOf{name[0].upper()}{name[1:]}>())"
            for name in (each["name"] for each in parameters))

    required = [each for each in built["parameters"] if each["required"]]
    print(f"void make{number}(::mlir::Builder &builder, ::mlir::Location loc) {{")
    print(f"  {chain(built['parameters'])}.build();")
    print(f"  (void){chain(required)}.tryBuild(loc);")
    print(f"  copyIfReadable<{built['class']}>();\n}}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generated", type=Path, required=True)
    parser.add_argument("dialects", nargs="+")
    args = parser.parse_args()
    headers = [header for header in with_parts(args.generated, args.dialects)
               if (args.generated / f"{header}.d").is_file()]
    classes = {}
    for header in headers:
        print(f'#include "{header}"')
        manifest = manifest_of(args.generated / header)
        for key in ("ops", "attributes", "types"):
            for built in manifest[key]:
                classes.setdefault(built["class"], (built, key == "ops"))
    print(PROLOGUE)

    counts = dict.fromkeys(["op builders", "other builders", "classes made"], 0)
    for number, (built, is_op) in enumerate(classes.values()):
        if built.get("make"):
            print_make(built, number)
            counts["classes made"] += 1
        if "overloads" in built and (is_op or built["create"]):
            print_overloads(built, is_op, number)
            counts["op builders" if is_op else "other builders"] += len(built["overloads"])
        elif "overloads" in built:
            print(f"no create for {built['class']}", file=sys.stderr)
    print(", ".join(f"{count} {what}" for what, count in counts.items()), file=sys.stderr)
    return 0 if all(counts.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
