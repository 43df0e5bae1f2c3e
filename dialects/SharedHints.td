// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Lists and classes of hints that the files of several dialects in this directory share.

#ifndef MLIR_BUILDERS_SHAREDHINTS_TD
#define MLIR_BUILDERS_SHAREDHINTS_TD

include "ShippedHints.td"

defvar MixedOffsetsSizesAndStrides = [
  MixedListHint<"mixedOffsets", "static_offsets", "offsets">,
  MixedListHint<"mixedSizes", "static_sizes", "sizes">,
  MixedListHint<"mixedStrides", "static_strides", "strides">,
  PreconditionHint<[{
    mb::hints::isMixedList($static_offsets, $offsets) &&
        mb::hints::isMixedList($static_sizes, $sizes) &&
        mb::hints::isMixedList($static_strides, $strides)
  }], "its offsets, sizes and strides need one operand for each dynamic entry">,
];

defvar MixedInnerTiles = [
  MixedListHint<"mixedInnerTiles", "static_inner_tiles", "inner_tiles">,
  PreconditionHint<"mb::hints::isMixedList($static_inner_tiles, $inner_tiles)",
                   "it needs one of 'innerTiles' for each dynamic one of 'staticInnerTiles'">,
  PreconditionHint<"mb::hints::isValidShape($static_inner_tiles)",
                   "its tile sizes must not be negative">,
];

// For a verifier that asks for a rank, where ODS also allows an unranked type.
def OnlyRankedTypes : PreconditionHint<"mb::hints::hasOnlyRankedTypes($_self)",
                                       "its operands must be ranked, and so must its results">;

defvar ExpandedShape = [
  MixedListHint<"mixedOutputShape", "static_output_shape", "output_shape">,
  DefaultHint<"static_output_shape", "mb::hints::shapeOf($result)">,
];

defvar WarpArguments = [
  BlockArgumentsHint<"warpRegion", "mb::hints::typesOf($args)">,
];

defvar FunctionArguments = [
  BlockArgumentsHint<"body", "mb::hints::inputsOf($function_type.getValue())">,
];

// Lets the caller give a static or mixed shape in place of the result type.
class ShapeForResult<string result> {
  list<BuilderHint> hints = [
    ExtraFieldHint<"staticShape", DenseI64ArrayAttr, result,
                   "mb::hints::shapeOf($_old->getResult(0).getType())">,
    MixedListHint<"mixedSizes", "staticShape", "dynamicSizes">,
  ];
}

class ElementTypeForResult<string result>
    : ExtraFieldHint<"elementType", TypeAttr, result,
                     "TypeAttr::get($_old.getType().getElementType())">;

// A call's attributes for each argument and each result. Some, such as `byval`,
// are part of the ABI, so the call can't simply go without them.
class CallAttributes<list<string> arguments, list<string> results> {
  list<BuilderHint> hints = [
    DescribesHint<"arg_attrs", arguments, "mb::hints::affectsABI($arg_attrs)">,
    DescribesHint<"res_attrs", results, "mb::hints::affectsABI($res_attrs)">,
  ];
}

// Without `alignment`, an access has the natural alignment of its element type. So a smaller
// alignment is unsafe to drop.
class AccessAlignment<list<string> address, string accessed>
    : DescribesHint<"alignment", address,
        "mb::hints::isUnderaligned($alignment, " # accessed # ")">;

// If the callee is passed as an op, this copies its function type, from which another hint infers
// the results.
defvar CalleeType = [
  ExtraFieldHint<"calleeType", OptionalAttr<TypeAttr>, "",
                 "mb::hints::signatureOf($_old)">,
  SymbolAttrHint<"callee", "function_type", "calleeType">,
];

#endif // MLIR_BUILDERS_SHAREDHINTS_TD
