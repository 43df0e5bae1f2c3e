// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Puts text from a .td into C++ such that it stays text.

#include "Emit/CppText.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/JSON.h"

#include <map>

using namespace llvm;

namespace mlir::builder_gen {

std::string stringLiteral(StringRef text) {
  std::string literal = "\"";
  raw_string_ostream os(literal);
  for (char c : text) {
    // Two question marks could start a trigraph.
    if (c == '"' || c == '\\' || c == '?')
      os << '\\' << c;
    else if (isPrint(c))
      os << c;
    else
      os << format("\\%03o", static_cast<unsigned char>(c));
  }
  return literal + "\"";
}

/// Compilers warn of bytes that aren't UTF-8, and of the characters that change
/// the direction of text.
static std::string withoutHazards(StringRef text) {
  std::string clean = json::isUTF8(text) ? text.str() : json::fixUTF8(text);
  for (size_t at = 0; at != clean.size(); ++at) {
    if (isPrint(clean[at]))
      continue;
    StringRef next = StringRef(clean).substr(at, 3);
    if ((next >= "\xE2\x80\xAA" && next <= "\xE2\x80\xAE") ||
        (next >= "\xE2\x81\xA6" && next <= "\xE2\x81\xA9"))
      clean.replace(at, 3, " ");
    else if (clean[at] != '\n' && static_cast<unsigned char>(clean[at]) < ' ')
      clean[at] = ' ';
  }
  return clean;
}

void emitDocComment(StringRef text, unsigned indent, raw_ostream &os) {
  std::string clean = withoutHazards(text);
  SmallVector<StringRef> lines;
  StringRef(clean).split(lines, '\n');
  // The first line has lost its indentation with the outer blanks.
  size_t common = StringRef::npos;
  for (StringRef line : drop_begin(lines))
    common = std::min(common, line.find_first_not_of(' '));
  for (auto [index, whole] : enumerate(lines)) {
    StringRef line = whole.substr(index ? common : 0).rtrim();
    os.indent(indent) << (line.empty() ? "///" : "/// ") << line;
    // At the end of a line, either would join the next one to the comment.
    if (line.ends_with("\\") || line.ends_with("?\?/"))
      os << " .";
    os << '\n';
  }
}

std::string uniqueName(const Dialect &dialect) {
  // A dialect can have several headers, but they have no op in common. Their
  // classes may have the same name, in different namespaces.
  std::string name = dialect.ops.front().name;
  std::replace_if(
      name.begin(), name.end(), [](char c) { return !isAlnum(c); }, '_');
  return name;
}

std::string generatedNamespace(const Dialect &dialect, const Op &op) {
  return StringRef(op.cppNamespace + "::builders_detail_" + uniqueName(dialect))
      .ltrim(':')
      .str();
}

void forEachNamespace(const Dialect &dialect, raw_ostream &os,
                      function_ref<void(ArrayRef<const Op *>)> emit) {
  std::map<StringRef, std::vector<const Op *>> groups;
  for (const Op &op : dialect.ops)
    groups[op.cppNamespace].push_back(&op);
  for (const auto &[scope, ops] : groups) {
    std::string name = generatedNamespace(dialect, *ops.front());
    os << "namespace " << name << " {\n"
       << "using namespace ::mlir;\n"
       << "namespace mb = ::mlir::builders::detail;\n\n";
    emit(ops);
    os << "} // namespace " << name << "\n\n";
  }
}

} // namespace mlir::builder_gen
