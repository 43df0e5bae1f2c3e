// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The C++ names other than builders that --emit-builder-code needs in order to
// print a dialect's IR: the dialect's class, its enums, and the attributes and
// types that have no builder. Only Emit/SyntaxEmitter.cpp uses this.

#ifndef MLIR_BUILDER_GEN_MODEL_VOCABULARY_H
#define MLIR_BUILDER_GEN_MODEL_VOCABULARY_H

#include "Model/Model.h"

namespace mlir::builders::gen {

struct NamedEnum {
  /// Qualified, without a leading `::`.
  std::string className;
  bool isBits = false;
  std::vector<std::pair<std::string, uint64_t>> cases;
};

/// An attribute or a type that has no builder, and is made with its `get`.
struct GettableClass : BuiltClass {
  /// The getters that give the arguments. With none, it takes the context.
  std::vector<std::string> getters;
};

struct Vocabulary {
  BuiltClass dialectClass;
  std::vector<NamedEnum> enums;
  std::vector<GettableClass> classes;
  /// The function that registers the dialect's extensions, and its header.
  std::string registerExtensions;
  std::string extensionsHeader;
};

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_MODEL_VOCABULARY_H
