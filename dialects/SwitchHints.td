// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What cf.switch and llvm.switch have in common.

#ifndef MLIR_BUILDERS_SWITCHHINTS_TD
#define MLIR_BUILDERS_SWITCHHINTS_TD

include "ShippedHints.td"

// MLIR reads a group of operands for each case, even if all are empty.
class GroupForEachCase<string successors> : DefaultHint<"case_operand_segments",
  "$_builder.getDenseI32ArrayAttr(SmallVector<int32_t>($" # successors #
  ".size(), 0))">;

// `cases` takes plain numbers, whose type is that of the operand `selector`.
class SwitchCases<string selector> {
  list<BuilderHint> hints = [
    ExtraFieldHint<"cases", OptionalAttr<DenseI64ArrayAttr>, "",
                   "mb::hints::casesIn($_old.getCaseValuesAttr())">,
    DefaultHint<"case_values",
      "mb::hints::caseValues($_builder, $cases, $" # selector #
      ".getType(), $_emitError)">,
    GroupForEachCase<"caseDestinations">,
  ];
}

#endif // MLIR_BUILDERS_SWITCHHINTS_TD
