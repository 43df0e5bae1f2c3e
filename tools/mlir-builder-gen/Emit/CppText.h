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

/// Returns a string literal for `static_assert` or `[[deprecated]]`. It has no
/// numeric escapes, because those are errors there.
std::string messageLiteral(llvm::StringRef text);

/// Emits `text` as `///` lines, with its common indentation removed.
void emitDocComment(llvm::StringRef text, unsigned indent,
                    llvm::raw_ostream &os);

/// Returns an identifier that differs between headers for different sets of
/// ops.
std::string uniqueName(const Dialect &dialect);

/// Returns the namespace of the generated code for a class, without a leading
/// `::`. It is nested in the class's namespace, because the C++ snippets in ODS
/// are written to be compiled there.
std::string generatedNamespace(const BuiltClass &built);

/// Keeps a namespace open across consecutive sections of output that are in it.
/// Reopening it for each class would slow compilers down.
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

/// Declares each `generatedNamespace` of the dialect, with the `using`
/// directive and the `mb` alias that generated code relies on.
void emitNamespaces(const Dialect &dialect, llvm::raw_ostream &os);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_EMIT_CPPTEXT_H
