// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Every emitter passes text from a .td, such as a summary or an op's name,
// through these functions, which escape it so that it can never become code.

#ifndef MLIR_BUILDER_GEN_EMIT_CPPTEXT_H
#define MLIR_BUILDER_GEN_EMIT_CPPTEXT_H

#include "Model/Model.h"
#include "Support/CppSyntax.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace mlir::builders::gen {

using support::capitalized;
using support::stringLiteral;

/// Returns what `emit` writes.
std::string textOf(llvm::function_ref<void(llvm::raw_ostream &)> emit);

/// A string literal for `static_assert` or `[[deprecated]]`, where numeric
/// escapes are errors.
std::string messageLiteral(llvm::StringRef text);

/// `///` lines that hold `text`, less its common indentation.
void emitDocComment(llvm::StringRef text, unsigned indent,
                    llvm::raw_ostream &os);

/// A name for these ops that no header for other ops has.
std::string uniqueName(const Dialect &dialect);

/// The namespace of the generated code for a class, without a leading `::`. It
/// is inside the class's own, since ODS's C++ is written to be compiled there.
std::string generatedNamespace(const BuiltClass &built);

/// Keeps a namespace open for as long as the classes' sections are in it.
/// Opening it again for each would slow compilers down.
class OpenNamespace {
public:
  explicit OpenNamespace(llvm::raw_ostream &os) : os(os) {}
  OpenNamespace(const OpenNamespace &) = delete;
  OpenNamespace &operator=(const OpenNamespace &) = delete;
  ~OpenNamespace() { close(); }

  /// Emits the heading for `built`, inside the namespace `name`.
  void startSection(const std::string &name, const BuiltClass &built);
  void close();

private:
  llvm::raw_ostream &os;
  std::string current;
};

/// Declares those namespaces, with the names that generated code uses in them.
void emitNamespaces(const Dialect &dialect, llvm::raw_ostream &os);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_EMIT_CPPTEXT_H
