// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A lexer that knows just enough C++ to tell code from comments and literals.

#include "Upgrade/Scanner/Tokens.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace mlir::builders::upgrade::scanner {

static bool isNameCharacter(char c) {
  return isAlnum(c) || c == '_' || !isASCII(c);
}

/// The length of `text` to the end of the first `closer` at or after `from`.
static size_t through(StringRef text, StringRef closer, size_t from) {
  size_t at = text.find(closer, from);
  return at == StringRef::npos ? text.size() : at + closer.size();
}

/// Returns the length of the literal or line comment that starts `text`. It
/// ends at the first `closer` or line break that isn't escaped by a backslash.
static size_t throughUnescaped(StringRef text, char closer) {
  size_t at = 1;
  while (at < text.size() && text[at] != closer && text[at] != '\n')
    at += text[at] == '\\' && (closer != '\n' || text.substr(at, 2) == "\\\n")
              ? 2
              : 1;
  return std::min(at + 1, text.size());
}

/// The length of the literal that starts `text`, or 0.
static size_t measureLiteral(StringRef text) {
  if (text.front() == '"' || text.front() == '\'')
    return throughUnescaped(text, text.front());
  if (isDigit(text.front()))
    return text.take_while([](char c) { return isAlnum(c) || c == '\''; })
        .size();
  for (StringRef raw : {"R\"", "u8R\"", "uR\"", "UR\"", "LR\""})
    if (text.starts_with(raw))
      return through(
          text, (")" + text.slice(raw.size(), text.find('(')) + "\"").str(),
          raw.size());
  return 0;
}

/// Whether `word` is a keyword that may precede a name with a leading `::`. For
/// example, `return ::name` is two tokens, but `space::name` is one.
static bool isKeyword(StringRef word) {
  static constexpr StringLiteral keywords[] = {
      "return", "const", "using",  "namespace", "typedef", "typename", "static",
      "inline", "else",  "public", "constexpr", "case",    "template"};
  return is_contained(keywords, word);
}

/// The file that the `#include` at the start of `text` names, if there is one.
static StringRef findIncluded(StringRef text) {
  if (!text.consume_front("#"))
    return "";
  text = text.ltrim(" \t");
  if (!text.consume_front("include"))
    return "";
  text = text.ltrim(" \t");
  if (!text.consume_front("\"") && !text.consume_front("<"))
    return "";
  return text.take_front(text.find_first_of("\">\n"));
}

Tokens::Tokens(StringRef source) {
  unsigned line = 1;
  unsigned logicalLine = 0;
  bool isAfterScope = false;
  while (!source.empty()) {
    size_t length = 1, numEarlier = tokens.size();
    if (source.starts_with("\\\n")) {
      length = 2;
      --logicalLine;
    } else if (source.starts_with("//")) {
      length = throughUnescaped(source, '\n');
    } else if (source.starts_with("/*")) {
      length = through(source, "*/", 2);
    } else if (StringRef file = findIncluded(source); !file.empty()) {
      includes.push_back(file.str());
      length = std::min<size_t>(file.end() + 1 - source.begin(), source.size());
      tokens.push_back({";", line, false});
    } else if (source.starts_with("::")) {
      length = 2;
      isAfterScope = true;
    } else if (size_t literal = measureLiteral(source)) {
      length = literal;
      tokens.push_back({isDigit(source.front()) ? "0" : "\"", line, false});
    } else if (isNameCharacter(source.front())) {
      StringRef name = source.take_while(isNameCharacter);
      length = name.size();
      if (isAfterScope && !tokens.empty() && tokens.back().isName &&
          !isKeyword(tokens.back().text))
        tokens.back().text += ("::" + name).str();
      else
        tokens.push_back({name.str(), line, true, isAfterScope});
      isAfterScope = false;
    } else if (!isSpace(source.front()) && source.front() != '\\') {
      length = source.starts_with("->") ? 2 : 1;
      tokens.push_back({source.take_front(length).str(), line, false});
      isAfterScope = false;
    }
    if (tokens.size() != numEarlier)
      tokens.back().logicalLine = logicalLine;
    logicalLine += source.take_front(length).ends_with("\n");
    line += source.take_front(length).count('\n');
    source = source.drop_front(length);
  }
  pairBrackets();
}

void Tokens::pairBrackets() {
  partners.assign(size(), size());
  SmallVector<size_t> open;
  auto isOpen = [&](StringRef bracket) {
    return !open.empty() && text(open.back()) == bracket;
  };
  auto close = [&](size_t at) {
    partners[at] = open.pop_back_val();
    partners[partners[at]] = at;
  };
  for (size_t at = 0; at != size(); ++at) {
    StringRef token = text(at);
    size_t closer = StringRef(")]}").find(token);
    bool isLogical = (token == "&" || token == "|") && text(at + 1) == token;
    // These tokens end any template argument list, so a `<` that is still open
    // was a comparison.
    if (closer != StringRef::npos || token == ";" || token == "?" ||
        (isLogical && isName(at + 2)))
      while (isOpen("<"))
        open.pop_back();
    if (StringRef("([{").contains(token) ||
        (token == "<" && isName(at - 1) && text(at + 1) != "<" &&
         text(at + 1) != "="))
      open.push_back(at);
    else if (token == ">" ? isOpen("<")
                          : closer != StringRef::npos &&
                                isOpen(StringRef("([{").substr(closer, 1)))
      close(at);
  }
}

std::vector<size_t> Tokens::argumentsOf(size_t open) const {
  std::vector<size_t> starts;
  size_t end = partner(open);
  for (size_t at = open + 1; at < end && end != size(); ++at) {
    if (at == open + 1 || text(at - 1) == ",")
      starts.push_back(at);
    if (partner(at) > at && partner(at) < end)
      at = partner(at);
  }
  return starts;
}

} // namespace mlir::builders::upgrade::scanner
