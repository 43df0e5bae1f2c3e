// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements Snippet.h. It scans for placeholders only, and doesn't parse the
// C++ around them.

#include "Model/Snippet.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace mlir::builders::gen {

std::string expandPlaceholders(StringRef text,
                               function_ref<std::string(StringRef)> replace) {
  std::string result;
  for (size_t at = text.find('$'); at != StringRef::npos; at = text.find('$')) {
    result += text.take_front(at);
    text = text.drop_front(at + 1);
    StringRef name =
        text.take_while([](char c) { return isAlnum(c) || c == '_'; });
    if (name.empty()) {
      text.consume_front("$");
      result += '$';
      continue;
    }
    result += replace(name);
    text = text.drop_front(name.size());
  }
  return result + text.str();
}

std::string endComment(StringRef code) {
  code = code.trim();
  StringRef lastLine = code.substr(code.rfind('\n') + 1);
  return (code + (lastLine.contains("//") ? "\n" : "")).str();
}

Expected<Snippet> parseSnippet(const Op &op, StringRef text,
                               ArrayRef<StringRef> localPlaceholders) {
  static constexpr StringLiteral common[] = {
      "_builder", "_ctxt",     "_loc",       "_op",
      "_attrs",   "_inserter", "_emitError", "_parent"};
  SmallVector<StringRef> names;
  expandPlaceholders(text, [&](StringRef name) {
    if (!is_contained(common, name) && !is_contained(localPlaceholders, name))
      names.push_back(name);
    return "";
  });

  Snippet snippet{endComment(text), {}};
  for (StringRef name : names) {
    auto refuse = [&](const Twine &why) {
      return createStringError("code for '" + op.name + "' uses '$" + name +
                               "', " + why);
    };
    std::optional<unsigned> field = op.findField(name);
    if (!field)
      return refuse("which is neither a field of the op nor a placeholder that "
                    "is available here");
    const Field &named = op.fields[*field];
    if (named.kind == FieldKind::Property ||
        (named.kind == FieldKind::Region && named.isList()))
      return refuse(
          "but hints cannot read native properties or variadic regions");
    if (!is_contained(snippet.fields, *field))
      snippet.fields.push_back(*field);
  }
  return snippet;
}

bool usesPlaceholder(const Snippet &snippet, StringRef name) {
  bool found = false;
  expandPlaceholders(snippet.text, [&](StringRef used) {
    found |= used == name;
    return "";
  });
  return found;
}

bool namesRegion(const Op &op, const Snippet &snippet) {
  return any_of(snippet.fields, [&](unsigned field) {
    return op.fields[field].kind == FieldKind::Region;
  });
}

} // namespace mlir::builders::gen
