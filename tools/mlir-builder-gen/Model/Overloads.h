// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The model of the hand-written builders of an op, an attribute or a type,
// which ODS lists in `builders`. `builders::create` calls them with named
// arguments, and the manifest records their signatures.

#ifndef MLIR_BUILDER_GEN_MODEL_OVERLOADS_H
#define MLIR_BUILDER_GEN_MODEL_OVERLOADS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace mlir::builders::gen {

struct Overload {
  struct Parameter {
    /// The name of its setter.
    std::string name;
    /// This and the default are C++, written for the scope of the class.
    std::string type;
    std::string defaultValue;
  };

  bool has(llvm::StringRef name) const;
  /// The number of parameters up to the last one without a default value.
  size_t numRequired() const;
  /// Such as "(Value source, bool isExact = false)".
  std::string describe() const;

  std::vector<Parameter> parameters;
  std::string deprecation;
  /// For an attribute or a type. Empty if it returns the class.
  std::string returnType;
  bool infersContext = false;
};

/// A setter of `create`.
struct Argument {
  std::string name;
  /// Each spelling of its type among the overloads.
  std::vector<std::string> types;
  /// The names that no overload has together with this one.
  std::vector<std::string> clashes;
  bool isEverRequired = false;
};

/// Returns the setters, in the order in which their names first appear.
std::vector<Argument> argumentsOf(llvm::ArrayRef<Overload> overloads);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_MODEL_OVERLOADS_H
