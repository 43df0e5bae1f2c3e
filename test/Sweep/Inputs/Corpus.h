// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Parses the files of IR that a sweep runs on.

#ifndef MLIR_BUILDERS_TEST_SWEEP_INPUTS_CORPUS_H
#define MLIR_BUILDERS_TEST_SWEEP_INPUTS_CORPUS_H

#include "../../../tools/mlir-builder-opt/Dialects.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

namespace mlir::builders::test {

class Corpus {
public:
  /// Exits if a file can't be read or parsed.
  explicit Corpus(ArrayRef<char *> paths) {
    DialectRegistry registry;
    support::registerDialects(registry);
    context.appendDialectRegistry(registry);
    context.allowUnregisteredDialects();
    context.loadAllAvailableDialects();
    for (const char *path : paths) {
      auto file = llvm::ExitOnError(path)(
          llvm::errorOrToExpected(llvm::MemoryBuffer::getFile(path)));
      for (StringRef part : llvm::split(file->getBuffer(), "// -----")) {
        // A named struct of the llvm dialect has one body in a context, so each
        // part gets names of its own.
        std::string text =
            llvm::join(llvm::split(part, "struct<\""),
                       "struct<\"" + std::to_string(modules.size()) + ".");
        modules.push_back(parseSourceString<ModuleOp>(text, &context, path));
        if (!modules.back())
          std::exit(2);
        modules.back()->getBody()->walk(
            [&](Operation *op) { ops.push_back(op); });
      }
    }
  }

  MLIRContext context{MLIRContext::Threading::DISABLED};
  std::vector<OwningOpRef<ModuleOp>> modules;
  /// All that is in the modules.
  std::vector<Operation *> ops;
};

} // namespace mlir::builders::test

#endif // MLIR_BUILDERS_TEST_SWEEP_INPUTS_CORPUS_H
