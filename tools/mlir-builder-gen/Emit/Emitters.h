// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The generator's last stage: one function for each kind of output. Emitters
// read only the model, never TableGen's records, so the outputs agree with each
// other.

#ifndef MLIR_BUILDER_GEN_EMIT_EMITTERS_H
#define MLIR_BUILDER_GEN_EMIT_EMITTERS_H

#include "Model/Model.h"
#include "Model/Vocabulary.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/raw_ostream.h"

namespace mlir::builders::gen {

/// How the three files of a dialect's builders include each other.
struct SplitIncludes {
  std::string header;
  std::string light;
  std::string source;
};

/// Without `SplitIncludes`, the header has everything and the others are empty.
struct BuilderFiles {
  std::string header;
  std::string light;
  std::string source;
};

/// `withProse` adds upstream's documentation to the headers.
BuilderFiles emitBuilders(const Dialect &dialect, bool withProse,
                          const std::optional<SplitIncludes> &split);

/// The dialect's part of the rebuild pass, which follows the builders' header.
void emitRebuilders(const Dialect &dialect, llvm::raw_ostream &os);

/// The tables for --emit-builder-code, which go after the rebuild pass. The
/// code that it emits will include `header`.
void emitSyntax(const Dialect &dialect, const Vocabulary &vocabulary,
                llvm::StringRef header, llvm::raw_ostream &os);

/// Some IR of an op, and the C++ that builds it.
struct Example {
  std::string ir;
  std::string code;
};
/// Maps an op's qualified class name to its example.
using Examples = llvm::StringMap<Example>;

/// The Markdown reference. `withProse` adds upstream's summaries to it.
void emitDocs(const Dialect &dialect, bool withProse, const Examples &examples,
              llvm::raw_ostream &os);

/// The manifest's JSON. `buildersHeader` may be empty. With `describesHeader`,
/// it also has what `mlir-builder-fix adopt` must know about the setters.
std::string manifestOf(const Dialect &dialect, llvm::StringRef buildersHeader,
                       bool describesHeader);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_EMIT_EMITTERS_H
