// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Many ops of a dialect would get the same generated class, apart from its
// name: most of Linalg's named ops have the same setters, for example. Such ops
// share one class template, which makes the headers much faster to compile.

#ifndef MLIR_BUILDER_GEN_EMIT_SHARING_H
#define MLIR_BUILDER_GEN_EMIT_SHARING_H

#include "Model/Model.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace mlir::builders::gen {

/// A placeholder for `Group::stem`, so that code can be compared before it is
/// known which ops share it.
inline constexpr llvm::StringLiteral kStem = "\1stem\1";

/// The ops that share a piece of code. It is emitted with the first of them.
struct Group {
  /// What the names of its classes start with: "AddFOp" for that op alone, and
  /// "AddFOpLike" if other ops share them.
  std::string stem;
  std::vector<const Op *> ops;
  llvm::StringRef code;

  bool isShared() const { return ops.size() > 1; }
  bool startsWith(const Op &op) const { return ops.front() == &op; }
  /// The code, with each `kStem` replaced.
  std::string namedCode() const;
  /// Lists the ops' names for a comment, in lines of moderate length.
  std::string listNames() const;
};

/// Groups the ops that are in the same C++ namespace, and for which `codeOf`
/// returns the same text.
class Groups {
public:
  Groups(const Dialect &dialect,
         llvm::function_ref<std::string(const Op &)> codeOf);

  const Group &of(const Op &op) const { return *groupOf.lookup(&op); }

private:
  /// The keys are a namespace and the code.
  std::map<std::pair<std::string, std::string>, Group> byCode;
  llvm::DenseMap<const Op *, const Group *> groupOf;
};

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_EMIT_SHARING_H
