// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The names that values and blocks had in the text of the IR. MLIR's parser
// drops them, but locations say where to look.
//
// AsmParserState records the names, but a pass has no access to the parser's.
// Parsing the file again would lose them for input that only parses in chunks
// (--split-input-file), or with dialects that were loaded from IRDL.

#ifndef MLIR_BUILDERS_LIB_EMITCODE_SOURCENAMES_H
#define MLIR_BUILDERS_LIB_EMITCODE_SOURCENAMES_H

#include "mlir/IR/Operation.h"
#include "llvm/Support/MemoryBuffer.h"

namespace mlir::builders::emit {

class SourceNames {
public:
  /// One for each result or group of results, or none.
  SmallVector<std::string> ofResults(Operation *op);
  /// Each is empty if there is none.
  std::string of(BlockArgument argument);
  std::string of(Block *block);

private:
  struct File {
    std::unique_ptr<llvm::MemoryBuffer> buffer;
    std::vector<size_t> lineStarts;
  };

  /// The text before and after a location.
  std::pair<StringRef, StringRef> splitAt(Location loc);

  DenseMap<StringAttr, File> files;
};

} // namespace mlir::builders::emit

#endif // MLIR_BUILDERS_LIB_EMITCODE_SOURCENAMES_H
