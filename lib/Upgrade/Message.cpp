// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Builds and renders the messages of Message.h.

#include "Upgrade/Message.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace mlir::builders::upgrade {

std::string printable(StringRef text) {
  std::string clean = json::isUTF8(text) ? text.str() : json::fixUTF8(text);
  std::replace_if(
      clean.begin(), clean.end(), [](unsigned char c) { return c < ' '; }, ' ');
  return clean;
}

std::string quoted(StringRef code) { return "'" + printable(code) + "'"; }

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

Message &Message::addList(ArrayRef<std::string> code, StringRef separator) {
  ListSeparator between(separator);
  for (const std::string &each : code)
    add(between).add("%", {each});
  return *this;
}

Message &Message::append(const Message &other) {
  append_range(parts, other.parts);
  return *this;
}

std::string Message::render(std::string (*markCode)(StringRef)) const {
  std::string text;
  for (const Part &part : parts)
    text += part.isCode ? markCode(part.text) : printable(part.text);
  return text;
}

} // namespace mlir::builders::upgrade
