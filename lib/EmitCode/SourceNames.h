// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Recovers the names that values and blocks had in the input file, so that the
// emitted variables can have the same names. MLIR's parser discards the names,
// but locations point into the file.
//
// `AsmParserState` records the names, but a pass has no access to the parser's.
// Parsing the file again would fail for input that only parses in chunks
// (--split-input-file), or that uses dialects loaded from IRDL.

#ifndef MLIR_BUILDERS_LIB_EMITCODE_SOURCENAMES_H
#define MLIR_BUILDERS_LIB_EMITCODE_SOURCENAMES_H

#include "mlir/IR/Operation.h"
#include "llvm/Support/MemoryBuffer.h"

namespace mlir::builders::emit {

class SourceNames {
public:
  /// Returns a name for each result or result group, or an empty list.
  SmallVector<std::string> ofResults(Operation *op);
  /// These return an empty string if no name is found.
  std::string of(BlockArgument argument);
  std::string of(Block *block);

private:
  struct File {
    std::unique_ptr<llvm::MemoryBuffer> buffer;
    std::vector<size_t> lineStarts;
  };

  /// Returns the source text before and after a location.
  std::pair<StringRef, StringRef> splitAt(Location loc);

  DenseMap<StringAttr, File> files;
};

} // namespace mlir::builders::emit

#endif // MLIR_BUILDERS_LIB_EMITCODE_SOURCENAMES_H
