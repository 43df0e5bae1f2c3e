// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The C++ names other than builders that --emit-builder-code needs in order to
// print a dialect's IR: the dialect's class, its enums, and the attributes and
// types that have no builder. Only Emit/SyntaxEmitter.cpp uses this.

#ifndef MLIR_BUILDER_GEN_MODEL_VOCABULARY_H
#define MLIR_BUILDER_GEN_MODEL_VOCABULARY_H

#include "Model/Model.h"

namespace mlir::builders::gen {

/// An attribute or a type that has no builder, and is made with its `get`.
struct GettableClass : BuiltClass {
  /// The getters that return the arguments for `get`. If there are none, `get`
  /// takes only the context.
  std::vector<std::string> getters;
};

struct Vocabulary {
  BuiltClass dialectClass;
  std::vector<Enum> enums;
  std::vector<GettableClass> classes;
  /// The function that registers the dialect's extensions, and its header.
  std::string registerExtensions;
  std::string extensionsHeader;
};

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_MODEL_VOCABULARY_H
