// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Writes text from a .td into C++ literals and comments, escaped so that it can
// never become code, and names the namespaces of generated code.

#include "Emit/CppText.h"

#include "mlir/Support/IndentedOstream.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/xxhash.h"

#include <set>

using namespace llvm;

namespace mlir::builders::gen {

std::string textOf(function_ref<void(raw_ostream &)> emit) {
  std::string text;
  raw_string_ostream os(text);
  emit(os);
  return text;
}

/// Replaces control characters, invalid UTF-8 and bidirectional formatting
/// characters, which compilers warn about.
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

std::string messageLiteral(StringRef text) {
  std::string literal = "\"";
  for (char c : withoutHazards(text)) {
    if (static_cast<unsigned char>(c) > '~')
      literal += c;
    else
      support::appendToLiteral(literal, c == '\n' ? ' ' : c);
  }
  return literal + "\"";
}

void emitDocComment(StringRef text, unsigned indent, raw_ostream &os) {
  std::string clean = withoutHazards(text);
  // Trimming the text has removed the first line's indentation.
  auto [first, rest] = StringRef(clean).split('\n');
  std::string lines = first.str();
  if (!rest.empty()) {
    raw_string_ostream stream(lines);
    size_t numBlankLines = rest.take_while(isSpace).count('\n');
    stream << std::string(numBlankLines + 1, '\n');
    raw_indented_ostream(stream).printReindented(rest);
  }
  for (StringRef whole : split(lines, '\n')) {
    StringRef line = whole.rtrim();
    os.indent(indent) << (line.empty() ? "///" : "/// ") << line;
    // A trailing backslash, or its trigraph, would make the next line part of
    // the comment.
    if (line.ends_with("\\") || line.ends_with("?\?/"))
      os << " .";
    os << '\n';
  }
}

/// A dialect can have several headers, but no two contain the same op. So a
/// hash of the first op's name tells them apart.
std::string uniqueName(const Dialect &dialect) {
  std::string name = StringRef(dialect.name).upper();
  std::replace_if(
      name.begin(), name.end(), [](char c) { return !isAlnum(c); }, '_');
  auto part = static_cast<uint32_t>(
      xxh3_64bits(dialect.ops.empty() ? dialect.definitions.front().className
                                      : dialect.ops.front().name));
  return name + "_" + utohexstr(part);
}

std::string generatedNamespace(const BuiltClass &built) {
  return StringRef(built.cppNamespace + "::builders_detail").ltrim(':').str();
}

void OpenNamespace::startSection(const std::string &name,
                                 const BuiltClass &built) {
  if (name != current) {
    close();
    current = name;
    os << "\nnamespace " << name << " {\n";
  }
  os << "\n//===--- " << built.className << " ---===//\n\n";
}

void OpenNamespace::close() {
  if (!current.empty())
    os << "\n} // namespace " << current << "\n\n";
  current.clear();
}

void emitNamespaces(const Dialect &dialect, raw_ostream &os) {
  std::set<std::string> names;
  for (const Op &op : dialect.ops)
    names.insert(generatedNamespace(op));
  for (const Definition &definition : dialect.definitions)
    names.insert(generatedNamespace(definition));
  for (const std::string &name : names)
    os << "\nnamespace " << name << " {\n"
       << "using namespace ::mlir;\n"
       << "namespace mb = ::mlir::builders::detail;\n"
       << "} // namespace " << name << "\n";
}

} // namespace mlir::builders::gen
