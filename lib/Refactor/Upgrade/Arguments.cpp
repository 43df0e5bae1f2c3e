// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements `rearrangeCall`, which moves and inserts the arguments of a
// positional call when a builder's parameters have changed. A comment in front
// of an argument, such as `/*width=*/`, moves with it.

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

/// Returns the span of each explicit argument, with its comments. Returns
/// `std::nullopt` unless the arguments follow each other in the source,
/// separated only by commas.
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
    // A `//` comment probably describes the previous argument.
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
  // A new argument is inserted after the argument that precedes it.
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
    // Inserted code carries a comment, so an argument with exactly the same
    // text was inserted by an earlier run.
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
