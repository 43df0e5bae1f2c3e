// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Writes the JSON of a manifest, which keeps each small object on one line.

#ifndef MLIR_BUILDER_GEN_EMIT_JSONLINE_H
#define MLIR_BUILDER_GEN_EMIT_JSONLINE_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

namespace mlir::builders::gen {

/// A JSON string. A .td's layout and line ends make no difference to it.
inline std::string jsonString(llvm::StringRef text) {
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(text, words);
  std::string line = llvm::join(words, " ");
  std::string quoted;
  llvm::raw_string_ostream os(quoted);
  os << llvm::json::Value(llvm::json::isUTF8(line) ? line
                                                   : llvm::json::fixUTF8(line));
  return quoted;
}

/// The keys of an object that stands on one line. Empty values are left out.
class JSONLine {
public:
  explicit JSONLine(llvm::raw_ostream &os) : os(os) {}

  llvm::raw_ostream &key(llvm::StringRef name) {
    return os << comma << jsonString(name) << ": ";
  }
  void text(llvm::StringRef name, llvm::StringRef value) {
    if (!value.empty())
      key(name) << jsonString(value);
  }
  void flag(llvm::StringRef name, bool isSet) {
    if (isSet)
      key(name) << "true";
  }
  void list(llvm::StringRef name, llvm::ArrayRef<std::string> values) {
    if (!values.empty())
      listEvenIfEmpty(name, values);
  }
  void listEvenIfEmpty(llvm::StringRef name,
                       llvm::ArrayRef<std::string> values) {
    key(name) << '[';
    llvm::interleaveComma(llvm::map_range(values, jsonString), os);
    os << ']';
  }

private:
  llvm::raw_ostream &os;
  llvm::ListSeparator comma;
};

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_EMIT_JSONLINE_H
