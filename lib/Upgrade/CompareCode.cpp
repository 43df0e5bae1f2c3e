// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Compares defaults and hints' code. This project's own hints keep their
// meaning from release to release while their C++ changes, so they are
// compared, and described, by the fields that they read.

#include "Upgrade/Comparisons.h"
#include "Upgrade/Spelling.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace mlir::builders::upgrade {
namespace {

/// A default value or a hint's code, from one of the two versions. Reports
/// don't quote the code of this project's own hints.
struct Code {
  std::string text;
  bool isOurs = false;

  /// A user's hint isn't quoted either if it calls our `mb::` helpers.
  bool canBeShown() const {
    return !isOurs && !StringRef(text).contains("mb::");
  }
};

class CodeComparison {
public:
  CodeComparison(const ClassPair &classes, const Setter &was, const Setter &is,
                 std::vector<Change> &changes)
      : classes(classes), was(was), is(is), changes(changes) {}

  void compareDefault();
  void compareMeaning();

private:
  std::pair<Code, Code> hints(std::string Setter::*member) const;
  std::string renamed(StringRef oldCode) const;
  bool meanTheSame(const Code &from, const Code &to) const;
  void report(Severity severity, StringRef kind, Message message, Reach reach) {
    changes.push_back({severity, kind, &classes.before, was.name,
                       std::move(message), std::move(reach)});
  }

  const ClassPair &classes;
  const Setter &was;
  const Setter &is;
  std::vector<Change> &changes;
};

} // namespace

static StringRef nameAtStart(StringRef code) {
  return code.take_while([](char c) { return isAlnum(c) || c == '_'; });
}

static Message describe(const Code &code) {
  if (code.text.empty())
    return {"none"};
  if (code.canBeShown())
    return {"%", {withoutRoots(code.text)}};
  Words fields = manifest::fieldsIn(code.text);
  if (fields.empty())
    return {"what the builder infers"};
  return Message("what follows from ").addList(fields, " and ");
}

/// Returns the old and the new code in `member`. Manifests of the first release
/// don't record whether a hint is ours or a user's, so such a hint counts as
/// ours if its counterpart in the other version is.
std::pair<Code, Code> CodeComparison::hints(std::string Setter::*member) const {
  auto make = [&](const Setter &setter, bool isDetailed, bool isOtherOurs) {
    const std::string &text = setter.*member;
    bool isOurs = setter.isShipped || (!isDetailed && isOtherOurs);
    return Code{text, isOurs || text == "inference" || text == "empty block" ||
                          StringRef(text).starts_with("type of $")};
  };
  bool wasDetailed = classes.before.dialect->isDetailed,
       isDetailed = classes.after.dialect->isDetailed;
  return {make(was, wasDetailed, isDetailed && is.isShipped),
          make(is, isDetailed, wasDetailed && was.isShipped)};
}

std::string CodeComparison::renamed(StringRef oldCode) const {
  std::string result;
  while (oldCode.contains('$')) {
    auto [text, rest] = oldCode.split('$');
    StringRef name = nameAtStart(rest);
    result += (text + "$" + classes.newNameOf(name)).str();
    oldCode = rest.drop_front(name.size());
  }
  return result + oldCode.str();
}

bool CodeComparison::meanTheSame(const Code &from, const Code &to) const {
  if (from.text.empty() || to.text.empty())
    return from.text == to.text;
  std::string old = renamed(from.text);
  return from.isOurs && to.isOurs
             ? manifest::fieldsIn(old) == manifest::fieldsIn(to.text)
             : old == to.text || canonicalValue(old) == canonicalValue(to.text);
}

void CodeComparison::compareDefault() {
  if (was.isRequired || is.isRequired)
    return;
  // A hint's default takes precedence over ODS's.
  auto [from, to] = hints(&Setter::workedOut);
  // A change in how we infer a result type doesn't matter, because every way
  // has to agree with the op's verifier.
  if (is.kind == FieldKind::Result && !from.text.empty() && !to.text.empty() &&
      from.isOurs && to.isOurs)
    return;
  bool isFromOds = from.text.empty() && to.text.empty();
  if (from.text.empty())
    from = {was.defaultValue};
  if (to.text.empty())
    to = {is.defaultValue};
  auto isNothing = [&](const Code &code) {
    return code.text.empty() ||
           (!code.isOurs && canonicalValue(code.text) == "{}");
  };
  if (meanTheSame(from, to) || (isNothing(from) && isNothing(to)))
    return;

  Message message("the default of % is now ", {is.name});
  message.append(describe(to));
  if (from.text.empty())
    message.add("; it had none");
  else if (describe(from).render() == describe(to).render())
    message.add(", by another hint than before");
  else
    message.add(", not ").append(describe(from));
  Reach reach{Reach::Omissions};
  if (isFromOds)
    reach = withAllBuilders(classes.before, Reach::Omissions);
  for (Calls &calls : reach.positional)
    if (calls.signature->kind == Signature::Kind::Generated)
      calls.most = calls.signature->indexOf(was.name).value_or(SIZE_MAX);
  report(Severity::Silent, "default", message, reach);
}

void CodeComparison::compareMeaning() {
  auto check = [&](StringRef what, const std::pair<Code, Code> &code,
                   const Reach &reach) {
    if (meanTheSame(code.first, code.second))
      return;
    Message message(("the " + what + " of % changed").str(), {is.name});
    Message from = describe(code.first), to = describe(code.second);
    if (from.render() != to.render())
      message.add(" from ").append(from).add(" to ").append(to);
    report(Severity::Silent, "meaning", message, reach);
  };
  auto halves = [](const Setter &setter) {
    return Code{setter.sets.empty() ? "" : "$" + join(setter.sets, ", $")};
  };
  check("conversion", hints(&Setter::conversion), {Reach::Setters});
  // A hint for block arguments mirrors what the op requires. If both versions
  // have one, a difference means that the op changed, which affects callers of
  // MLIR's builders too.
  bool isOfOp = !was.blockArguments.empty() && !is.blockArguments.empty();
  check("block arguments", hints(&Setter::blockArguments),
        isOfOp
            ? withAllBuilders(classes.before, Reach::Setters | Reach::Getters |
                                                  Reach::Accessors)
            : Reach{Reach::Setters});
  if (was.kind == is.kind)
    check("halves", {halves(was), halves(is)}, {Reach::Setters});
}

void compareCode(const ClassPair &pair, std::vector<Change> &changes) {
  for (const SetterPair &setters : pair.setters) {
    if (!setters.before || !setters.after)
      continue;
    CodeComparison comparison(pair, *setters.before, *setters.after, changes);
    comparison.compareDefault();
    comparison.compareMeaning();
  }
}

} // namespace mlir::builders::upgrade
