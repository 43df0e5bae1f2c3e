// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The hints that the switch ops of the cf, llvm and spirv dialects share. Their C++ is in
// mlir-builders/Hints/Switch.h.

#ifndef MLIR_BUILDERS_SWITCHHINTS_TD
#define MLIR_BUILDERS_SWITCHHINTS_TD

include "ShippedHints.td"

// MLIR expects a group of operands for each case, even if all of them are empty.
class GroupForEachCase<string successors, string sizes = "case_operand_segments">
    : DefaultHint<sizes,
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
    AlsoTakesHint<"case_values", "::llvm::ArrayRef<int32_t>",
      "$0.empty() ? nullptr : $_builder.getI32VectorAttr($0)">,
    AlsoTakesHint<"case_values", "::llvm::ArrayRef<::llvm::APInt>",
      "mb::hints::caseVector($_builder, $0)">,
    ConversionHint<"case_values",
      "mb::hints::retypeAPInts($case_values, $" # selector #
      ".getType(), $_emitError)">,
    GroupForEachCase<"caseDestinations">,
  ];
}

#endif // MLIR_BUILDERS_SWITCHHINTS_TD
