// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// An op's spec, which the engine reads: its table of fields, the conversions of
// its plain values, and its hints.

#ifndef MLIR_BUILDER_GEN_EMIT_SPEC_H
#define MLIR_BUILDER_GEN_EMIT_SPEC_H

#include "Model/Model.h"
#include "llvm/Support/raw_ostream.h"

namespace mlir::builders::gen {

/// A field's enumerator, such as "SDDMMOpField::buffer".
std::string fieldName(const Op &op, unsigned field);

/// Emits the enumeration of the op's fields, and its spec.
void emitSpec(const Op &op, llvm::raw_ostream &os);

/// Emits the members of a spec that hold hints' code. Returns whether there is
/// a table `kHints` among them.
bool emitHints(const Op &op, llvm::raw_ostream &os);

/// The codec that has code, for a field or its elements. Null if there is none.
const Codec *codecWithCode(const Field &field);

/// The member of the spec that stands for that codec.
std::string codecName(const Field &field);
std::string otherCodecName(const Field &field, size_t index);

/// Emits those members.
void emitCodecs(const Op &op, llvm::raw_ostream &os);

/// The type of the parameter of a setter whose field has a codec.
std::string codecParameterType(const Field &field);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_EMIT_SPEC_H
