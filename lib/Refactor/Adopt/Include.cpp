// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds a file's #if conditions and its groups of #includes. It uses the raw
// lexer, which also sees the branches that are turned off.

#include "Refactor/Adopt/Include.h"

#include "Refactor/Adopt/Reasons.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace mlir::builders::refactor::adopt {

/// Updates the stack of `open` conditions for one directive. `words` are the
/// directive's tokens after the `#`.
static void updateConditions(ArrayRef<StringRef> words, bool isSecondDirective,
                             std::vector<std::string> &open) {
  StringRef kind = words.front();
  if (kind.starts_with("if"))
    open.push_back(llvm::join(words, " ") + " ");
  else if (open.empty())
    return;
  else if (kind.starts_with("el"))
    open.back() += llvm::join(words, " ") + " ";
  else if (kind == "endif")
    open.pop_back();
  // An include guard is true whenever the file is read, so clear its condition.
  else if (kind == "define" && isSecondDirective && words.size() > 1 &&
           StringRef(open.back()).contains((" " + words[1] + " ").str()))
    open.back().clear();
}

IncludePlaces::IncludePlaces(const SourceFile &file,
                             const LangOptions &language)
    : file(file) {
  StringRef text = file.text;
  Lexer lexer(SourceLocation(), language, text.begin(), text.begin(),
              text.end());
  Token token;
  auto next = [&] {
    lexer.LexFromRawLexer(token);
    size_t end = lexer.getCurrentBufferOffset();
    return text.slice(end - token.getLength(), end);
  };
  Conditions open;
  int depth = 0, numDirectives = 0;
  bool isInGroup = false;
  for (StringRef word = next(); token.isNot(tok::eof);) {
    if (token.isNot(tok::hash) || !token.isAtStartOfLine()) {
      depth += token.is(tok::l_brace) - token.is(tok::r_brace);
      isInGroup = false;
      word = next();
      continue;
    }
    unsigned begin = word.begin() - text.begin();
    SmallVector<StringRef> words;
    for (word = next(); token.isNot(tok::eof) && !token.isAtStartOfLine();
         word = next())
      words.push_back(word);
    if (words.empty())
      continue;
    updateConditions(words, ++numDirectives == 2, open);
    Conditions &conditions = conditionsFrom[begin] = open;
    llvm::erase(conditions, "");

    // A .inc or .def file may depend on a macro that is defined directly above
    // its #include, so it doesn't belong to a group.
    bool isHeader = words.front() == "include" && depth == 0 &&
                    !words.back().ends_with(".inc\"") &&
                    !words.back().ends_with(".def\"");
    if (isHeader && !isInGroup)
      groups.push_back({conditions, begin, begin});
    if (isHeader)
      groups.back().end =
          std::min(text.find('\n', words.back().end() - text.begin()),
                   text.size() - 1) +
          1;
    isInGroup = isHeader;
  }
}

bool IncludePlaces::includes(StringRef header, unsigned offset) const {
  ArrayRef<std::string> conditions = conditionsAt(offset);
  return llvm::any_of(groups, [&](const Group &group) {
    StringRef text = StringRef(file.text).slice(group.begin, group.end);
    return group.end <= offset &&
           conditions.take_front(group.conditions.size())
               .equals(group.conditions) &&
           (text.contains(("include \"" + header + "\"").str()) ||
            text.contains(("include <" + header + ">").str()));
  });
}

llvm::Expected<std::optional<Edit>>
IncludePlaces::include(StringRef header, unsigned offset,
                       StringRef style) const {
  if (includes(header, offset))
    return std::nullopt;
  const Conditions &conditions = conditionsAt(offset);
  auto group = llvm::find_if(groups, [&](const Group &each) {
    return each.end <= offset && each.conditions == conditions;
  });
  if (group == groups.end() && !conditions.empty())
    return refuse(kCannotInclude,
                  "it is under an #if that has no #include of its own; include "
                  "\"" +
                      header + "\" where it belongs, and run this again");
  unsigned begin = group == groups.end() ? 0 : group->begin;
  unsigned end = group == groups.end() ? offset : group->end;
  auto edit = addInclude(header, StringRef(file.text).slice(begin, end).str(),
                         file.path, style);
  if (edit && *edit) {
    (*edit)->begin += begin;
    (*edit)->end += begin;
  }
  return edit;
}

} // namespace mlir::builders::refactor::adopt
