// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Moves and inserts the arguments of a positional call. An argument takes the
// comments in front of it along, such as `/*width=*/`.

#include "Refactor/Upgrade/Steps.h"

#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace mlir::builders::refactor::upgrade {

/// Skips blanks and comments.
static StringRef skipTrivia(StringRef text) {
  for (text = text.ltrim(); text.starts_with("/*") || text.starts_with("//");)
    text =
        text.drop_front(2).split(text[1] == '*' ? "*/" : "\n").second.ltrim();
  return text;
}

/// The text of each argument that is written, with its comments. None unless
/// they stand one after another, with only commas between them.
static std::optional<std::vector<Span>> findArguments(const CallExpr &call,
                                                      Parsed &parsed) {
  std::optional<Span> callee =
      parsed.spanOf(call.getCallee()->getSourceRange());
  if (!callee)
    return std::nullopt;
  StringRef text = callee->file->text;
  StringRef rest = skipTrivia(text.drop_front(callee->end));
  std::vector<Span> spans;
  for (const Expr *argument : call.arguments()) {
    if (isa<CXXDefaultArgExpr>(argument))
      break;
    std::optional<Span> span = parsed.spanOf(argument->getSourceRange());
    if (!span || span->file != callee->file ||
        !rest.consume_front(spans.empty() ? "(" : ",") ||
        skipTrivia(rest).data() != text.data() + span->begin)
      return std::nullopt;
    // A comment to the end of a line is likely about the argument before.
    if (!rest.drop_back(skipTrivia(rest).size()).contains("//"))
      span->begin = rest.ltrim().data() - text.data();
    spans.push_back(*span);
    rest = skipTrivia(text.drop_front(span->end));
  }
  if (!rest.starts_with(")"))
    return std::nullopt;
  return spans;
}

std::optional<std::vector<Edit>> rearrangeCall(const CallExpr &call,
                                               size_t count,
                                               ArrayRef<NewArgument> arguments,
                                               Parsed &parsed) {
  std::optional<std::vector<Span>> all = findArguments(call, parsed);
  if (!all || all->size() < count)
    return std::nullopt;
  ArrayRef<Span> slots = ArrayRef(*all).take_back(count);
  // What is inserted goes after the argument before it.
  const Span *previous =
      all->size() > count ? &(*all)[all->size() - count - 1] : nullptr;
  std::vector<Edit> edits;
  size_t nextSlot = 0;
  for (const NewArgument &argument : arguments) {
    if (argument.oldIndex) {
      previous = &slots[nextSlot];
      if (*argument.oldIndex != nextSlot++)
        edits.push_back(
            {previous->begin, previous->end, slots[*argument.oldIndex].text()});
      continue;
    }
    // The comment shows that an earlier run has inserted it.
    if (!previous || llvm::any_of(slots, [&](const Span &slot) {
          return slot.text() == argument.code;
        }))
      return std::nullopt;
    if (edits.empty() || edits.back().end != previous->end)
      edits.push_back({previous->end, previous->end, ""});
    edits.back().text += ", " + argument.code;
  }
  return edits;
}

} // namespace mlir::builders::refactor::upgrade
