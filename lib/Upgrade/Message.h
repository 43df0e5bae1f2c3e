// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Holds the text of a report's message. Pieces of code are stored separately
// from the prose, so that each output format can mark them in its own way: with
// quotes in a terminal, and with backticks in Markdown.

#ifndef MLIR_BUILDERS_UPGRADE_MESSAGE_H
#define MLIR_BUILDERS_UPGRADE_MESSAGE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace mlir::builders::upgrade {

/// Returns `text` as valid UTF-8 on one line. Control characters, which a
/// terminal would interpret, become spaces.
std::string printable(llvm::StringRef text);
std::string quoted(llvm::StringRef code);

class Message {
public:
  Message() = default;
  /// Each `%` of `pattern` stands for the next piece of code.
  Message(llvm::StringRef pattern, llvm::ArrayRef<std::string> code = {}) {
    add(pattern, code);
  }
  Message &add(llvm::StringRef pattern, llvm::ArrayRef<std::string> code = {});
  Message &addList(llvm::ArrayRef<std::string> code, llvm::StringRef separator);
  Message &append(const Message &other);

  bool empty() const { return parts.empty(); }
  std::string render(std::string (*markCode)(llvm::StringRef) = quoted) const;

private:
  struct Part {
    std::string text;
    bool isCode;
  };
  std::vector<Part> parts;
};

} // namespace mlir::builders::upgrade

#endif // MLIR_BUILDERS_UPGRADE_MESSAGE_H
