// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Text for people, with its code kept apart.

#include "Manifest/Change.h"

using namespace llvm;

namespace mlir::builder_manifest {

Message &Message::add(StringRef pattern, ArrayRef<std::string> code) {
  for (const std::string &piece : code) {
    if (!pattern.contains('%'))
      break;
    auto [text, rest] = pattern.split('%');
    parts.push_back({text.str(), false});
    parts.push_back({piece, true});
    pattern = rest;
  }
  parts.push_back({pattern.str(), false});
  return *this;
}

} // namespace mlir::builder_manifest
