// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What the generated headers on a unit's include path say about an op. They,
// and no manifest, are what the new code is compiled with, own hints and all.

#ifndef MLIR_BUILDER_FIX_ADOPT_HEADERS_H
#define MLIR_BUILDER_FIX_ADOPT_HEADERS_H

#include "Driver/Unit.h"

#include <mutex>

namespace mlir::builder_fix::adopt {

using llvm::StringRef;

/// A row of `kFields`. All the strings are parts of the header's text.
struct Field {
  StringRef name;
  /// As in `mb::Kind`.
  StringRef kind;
  StringRef flags;
  StringRef nameInIR;
  /// The line that declares its setter. Empty if it has none.
  StringRef setter = {};
  /// The struct that makes an attribute or a property of a plain value.
  StringRef codec = {};

  bool has(StringRef flag) const { return flags.contains(flag); }
  bool isOwn(StringRef wanted) const {
    return kind == wanted && !has("kExtra");
  }
  bool isSingle() const { return !has("kOptional") && !has("kVariadic"); }
  /// The C++ type that the codec takes.
  StringRef plainType() const;
  /// Whether its setter stands for the required field `other`.
  bool meets(StringRef other) const;
};

/// A row of `kHints`.
struct Hint {
  StringRef when;
  StringRef field;
  std::vector<StringRef> needs;
};

/// One of the op's `let builders`.
struct HandWritten {
  /// As ODS spells them, with commas between.
  StringRef types;
  std::vector<StringRef> setters;
};

struct OpBuilders {
  /// As it is written in an #include.
  std::string header;
  /// What that includes.
  std::vector<StringRef> opHeaders;
  bool storesOperandSegments;
  std::vector<Field> fields;
  /// The fields without which `build()` doesn't compile.
  std::vector<StringRef> required;
  std::vector<Hint> hints;
  std::vector<HandWritten> handWritten;
};

/// Finds and reads each header once, for all threads.
class HeaderCache {
public:
  /// `opClass` is fully qualified.
  std::optional<OpBuilders> find(StringRef opClass, Parsed &parsed,
                                 llvm::ArrayRef<Parsed::IncludeFolder> folders);

private:
  struct Header {
    std::string text;
    llvm::StringMap<StringRef> sectionByClass;
  };

  const std::vector<std::string> &headersIn(StringRef folder);
  const Header &read(StringRef path);

  std::mutex mutex;
  llvm::StringMap<std::vector<std::string>> pathsByFolder;
  llvm::StringMap<Header> headersByPath;
};

} // namespace mlir::builder_fix::adopt

#endif // MLIR_BUILDER_FIX_ADOPT_HEADERS_H
