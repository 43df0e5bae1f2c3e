// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds the changes to an op that concern .mlir files: to its assembly format,
// to its attributes' names, and those changes to fields that make old IR
// invalid.

#include "Support/Diff.h"
#include "Upgrade/Comparisons.h"
#include "Upgrade/Spelling.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace mlir::builders::upgrade {

/// Splits an assembly format at the blanks outside parentheses and literals.
/// Each clause of an `oilist` becomes an optional group of its own.
static Words splitFormat(StringRef format) {
  Words elements = {""};
  unsigned depth = 0;
  bool isInLiteral = false, isInList = false;
  for (auto [index, c] : enumerate(format)) {
    std::string &element = elements.back();
    isInLiteral ^= c == '`';
    if (isInLiteral || c == '`') {
      element += c;
    } else if (isInList && depth == 1 && (c == '|' || c == ')')) {
      element += ")?";
      isInList = c == '|';
      depth = isInList;
      elements.emplace_back(isInList ? "(" : "");
    } else if (c == '(' && element == "oilist") {
      element = "(";
      isInList = true;
      depth = 1;
    } else if (c == ' ' && depth == 0) {
      // An else-group, a `?` or a directive's arguments may follow a blank.
      StringRef rest = format.drop_front(index + 1);
      bool continues = rest.starts_with("?") || rest.starts_with(":") ||
                       StringRef(element).ends_with(":") || element == "oilist";
      if (!continues)
        elements.emplace_back();
    } else {
      depth += (c == '(') - (c == ')' && depth);
      element += c;
    }
  }
  erase_if(elements, [](StringRef element) {
    return is_contained({"", "``", "` `", "`\\n`"}, element);
  });
  return elements;
}

/// Normalizes an element of an assembly format by removing its blanks and
/// normalizing each `$variable`. If `renames` is given, variables get their
/// fields' new names, so that a rename isn't seen as a change of syntax.
static std::string canonicalElement(StringRef element,
                                    const ClassPair *renames) {
  std::string result;
  while (!element.empty()) {
    if (!element.consume_front("$")) {
      result += element.take_front().trim();
      element = element.drop_front();
      continue;
    }
    StringRef name =
        element.take_while([](char c) { return isAlnum(c) || c == '_'; });
    element = element.drop_front(name.size());
    std::string letters = lettersOf(name);
    for (const SetterPair &pair :
         renames ? ArrayRef(renames->setters) : ArrayRef<SetterPair>())
      if (pair.before && pair.after &&
          lettersOf(pair.before->name) == lettersOf(name))
        letters = lettersOf(pair.after->name);
    result += "$" + letters;
  }
  return result;
}

/// Describes how the assembly format changed. The message is empty if, as far
/// as ODS shows, all old IR still parses and prints as before.
static Message compareFormats(const ClassPair &pair) {
  const std::string &was = pair.before.syntax, &is = pair.after.syntax;
  if (was == is)
    return {};
  if (is.empty())
    return {"now has only the generic form in the IR"};
  if (was.empty())
    return {"is no longer printed in the generic form"};
  if (was == "custom" || is == "custom")
    return {is == "custom" ? "its assembly format is now written in C++"
                           : "its assembly format is now written in ODS"};
  Words olds = splitFormat(was), news = splitFormat(is), oldKeys, newKeys;
  for (const std::string &element : olds)
    oldKeys.push_back(canonicalElement(element, &pair));
  for (const std::string &element : news)
    newKeys.push_back(canonicalElement(element, nullptr));
  Words lost, gained;
  size_t nextOld = 0, nextNew = 0;
  bool gainsOnlyOptions = true;
  for (auto [mark, text] : support::diff(to_vector_of<StringRef>(oldKeys),
                                         to_vector_of<StringRef>(newKeys))) {
    if (mark == '-')
      lost.push_back(olds[nextOld]);
    if (mark == '+') {
      gained.push_back(news[nextNew]);
      gainsOnlyOptions &= text.ends_with("?");
    }
    nextOld += mark != '+';
    nextNew += mark != '-';
  }
  if (lost.empty() && gainsOnlyOptions)
    return {};
  Message message("its assembly format ");
  if (!lost.empty())
    message.add("lost %", {join(lost, " ")});
  if (!gained.empty())
    message.add(lost.empty() ? "gained %" : " and gained %",
                {join(gained, " ")});
  return message;
}

/// Returns the `Reach` flags for the uses in .mlir files that a change to one
/// of the op's fields affects.
static unsigned reachInIR(const Change &change, const ClassPair &pair) {
  const Setter *was = pair.before.findSetter(change.setter);
  const Setter *is = pair.after.findSetter(pair.newNameOf(change.setter));
  if (change.kind == "required")
    // The IR is unaffected if only a hint changed, by requiring the field or by
    // no longer computing it.
    return is && is->position && is->arity == manifest::Arity::Single &&
                   (!was || was->arity != is->arity)
               ? Reach::NamesInIR
               : 0;
  if (!was || !was->position || change.severity > Severity::Silent)
    return 0;
  if (change.kind == "removed")
    return was->isAttributeOrProperty() ? Reach::AttributesInIR
                                        : Reach::NamesInIR;
  bool changesIR =
      is &&
      (is_contained({"reordered", "constraint"}, change.kind) ||
       (change.kind == "default" && was->defaultValue != is->defaultValue) ||
       (change.kind == "retyped" && was->constraint != is->constraint));
  return changesIR ? Reach::NamesInIR : 0;
}

void compareIR(const ClassPair &pair, std::vector<Change> &changes,
               size_t first) {
  if (pair.before.kind != Class::Kind::Op || pair.before.isSubclass)
    return;
  for (Change &change : drop_begin(changes, first))
    if (!change.setter.empty())
      change.reach.flags |= reachInIR(change, pair);
  if (!pair.describesTraits() || pair.after.isSubclass)
    return;

  auto report = [&](const std::string &setter, Message message,
                    unsigned reach) -> Change & {
    changes.push_back({Severity::Breaking,
                       "syntax",
                       &pair.before,
                       setter,
                       std::move(message),
                       {reach}});
    return changes.back();
  };
  if (Message message = compareFormats(pair); !message.empty())
    report("", message, Reach::NamesInIR);
  for (const auto &[was, is, evidence] : pair.setters) {
    if (!was || !is || was->nameInIR.empty() || is->nameInIR.empty() ||
        was->nameInIR == is->nameInIR)
      continue;
    bool isSure = evidence != Evidence::Type;
    Change &change =
        report(was->name,
               {isSure ? "in the IR, the attribute % is now %"
                       : "in the IR, the attribute % is probably now %",
                {was->nameInIR, is->nameInIR}},
               Reach::AttributesInIR);
    // If another attribute now has the old name, a second run of the rewrite
    // would rename the wrong attribute.
    bool isReused = any_of(pair.after.setters, [old = was](const Setter &each) {
      return each.nameInIR == old->nameInIR;
    });
    if (isSure && !isReused)
      change.newNameInIR = is->nameInIR;
  }
}

} // namespace mlir::builders::upgrade
