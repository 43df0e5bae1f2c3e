// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds the calls of MLIR's own builders that no longer compile, or whose
// arguments now go elsewhere.

#include "Upgrade/Comparisons.h"
#include "Upgrade/Spelling.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace mlir::builders::upgrade {

using Kind = Signature::Kind;
using Parameter = Signature::Parameter;

namespace {

class SignatureComparison {
public:
  SignatureComparison(const ClassPair &classes, std::vector<Change> &changes)
      : classes(classes), changes(changes) {}

  void compareHandWritten(const Signature &was);
  void compareGenerated(size_t firstChange);
  void compareCollective(const Signature &was);

private:
  /// How a call passes its arguments.
  enum class Form {
    AsDeclared,
    /// The call passes plain values in place of attributes, which a generated
    /// builder also accepts.
    Plain,
    /// The call passes a more specific type than the declared one, such as a
    /// `VectorType` for a `Type`.
    Narrower,
  };

  bool fits(const Signature &was, size_t count, const Signature &is,
            Form form = Form::AsDeclared) const;
  bool fitsForm(const Signature &was, size_t count, const Signature &is,
                Form form, bool toUnwrapped) const;
  size_t likeness(const Signature &was, const Signature &is) const;
  const Signature *
  findNearest(const Signature &was,
              function_ref<bool(const Signature &)> matches) const;
  std::vector<Calls> findBroken(const Signature &was) const;
  bool keepsNamedCalls(const Signature &was) const;
  Message describeNew(const Signature &was) const;
  void compareParameters(const Signature &was, const Signature &is);
  Change &report(Severity severity, StringRef kind, Message message,
                 Reach reach) {
    changes.push_back({severity, kind, &classes.before, "", std::move(message),
                       std::move(reach)});
    return changes.back();
  }

  const ClassPair &classes;
  std::vector<Change> &changes;
};

} // namespace

static std::string namesOf(const Signature &signature) {
  Words names;
  for (const Parameter &parameter : signature.parameters)
    if (!parameter.name.empty())
      names.push_back(parameter.name);
    else if (parameter.types.front() == "::mlir::TypeRange")
      names.push_back("resultTypes");
  return "(" + join(names, ", ") + ")";
}

static std::string declarationOf(const Signature &signature) {
  if (signature.kind == Kind::Generated)
    return namesOf(signature);
  Words parameters;
  for (const auto &[name, types, defaultValue, unwraps] : signature.parameters)
    parameters.push_back(StringRef(types.front() + " " + name).rtrim().str() +
                         (defaultValue.empty() ? "" : " = " + defaultValue));
  return withoutRoots("(" + join(parameters, ", ") + ")");
}

static bool converts(StringRef given, const Parameter &to) {
  return any_of(to.types,
                [&](StringRef taken) { return convertsTo(given, taken); });
}

static bool converts(const Parameter &from, const Parameter &to) {
  return converts(from.types.front(), to);
}

/// Whether a call of `was` with `count` arguments compiles as one of `is`.
bool SignatureComparison::fits(const Signature &was, size_t count,
                               const Signature &is, Form form) const {
  if ((is.kind == Kind::Collective && was.kind == Kind::Generated) ||
      !is.takes(count))
    return false;
  return fitsForm(was, count, is, form, /*toUnwrapped=*/false) ||
         fitsForm(was, count, is, form, /*toUnwrapped=*/true);
}

bool SignatureComparison::fitsForm(const Signature &was, size_t count,
                                   const Signature &is, Form form,
                                   bool toUnwrapped) const {
  bool areFields = was.kind == Kind::Generated && is.kind == Kind::Generated;
  bool fromUnwrapped = form == Form::Plain || count < was.numRequiredIn(false);
  if (count < is.numRequiredIn(toUnwrapped))
    return false;
  return all_of(seq<size_t>(count), [&](size_t index) {
    const Parameter &from = was.parameters[index], &to = is.parameters[index];
    // `compareSetters` judges whether a field's type has changed.
    if (areFields)
      return classes.newNameOf(from.name) == to.name &&
             (!was.knowsForms || !is.knowsForms ||
              (fromUnwrapped && from.unwraps) == (toUnwrapped && to.unwraps));
    const std::string &given = from.typeIn(fromUnwrapped);
    return (is.knowsForms && to.unwraps
                ? convertsTo(given, to.typeIn(toUnwrapped))
                : converts(given, to)) ||
           (form == Form::Narrower && converts(to, from));
  });
}

size_t SignatureComparison::likeness(const Signature &was,
                                     const Signature &is) const {
  size_t score = is.kind == was.kind;
  for (auto [index, from] : enumerate(was.parameters)) {
    std::optional<size_t> named = is.indexOf(from.name);
    if (!named)
      named = is.indexOf(classes.newNameOf(from.name));
    if (named)
      score += converts(from, is.parameters[*named]) ? 4 : 2;
    if (index < is.parameters.size() && converts(from, is.parameters[index]))
      score += 1 + converts(is.parameters[index], from);
  }
  return score;
}

const Signature *SignatureComparison::findNearest(
    const Signature &was, function_ref<bool(const Signature &)> matches) const {
  const Signature *nearest = nullptr;
  auto rank = [&](const Signature &is) {
    return std::pair(likeness(was, is), SIZE_MAX - is.parameters.size());
  };
  for (const Signature &is : classes.after.signatures)
    if (matches(is) && (!nearest || rank(is) > rank(*nearest)))
      nearest = &is;
  return nearest;
}

std::vector<Calls> SignatureComparison::findBroken(const Signature &was) const {
  std::vector<Calls> broken;
  for (size_t count = was.numRequired(); count <= was.parameters.size();
       ++count) {
    auto isRefused = [&](Form form) {
      return none_of(classes.after.signatures, [&](const Signature &is) {
        return fits(was, count, is, form);
      });
    };
    bool breaksWrapped = isRefused(Form::AsDeclared);
    bool breaksUnwrapped = isRefused(Form::Plain);
    if (breaksWrapped != breaksUnwrapped)
      broken.push_back(
          {&was, count, count, /*isCertain=*/false, breaksUnwrapped});
    else if (breaksWrapped)
      broken.push_back({&was, count, count, isRefused(Form::Narrower)});
  }
  return broken;
}

/// Whether one of the new hand-written builders accepts every
/// `builders::create` call that used `was`. The order of the parameters doesn't
/// matter, since they are set by name.
bool SignatureComparison::keepsNamedCalls(const Signature &was) const {
  return any_of(classes.after.signatures, [&](const Signature &is) {
    auto isTaken = [&](const Parameter &from) {
      std::optional<size_t> index = is.indexOf(from.name);
      return from.name.empty() ||
             (index && converts(from, is.parameters[*index]));
    };
    auto isGiven = [&](const Parameter &to) {
      return to.name.empty() || !to.defaultValue.empty() ||
             was.indexOf(to.name).value_or(SIZE_MAX) < was.numRequired();
    };
    return is.kind == Kind::HandWritten && all_of(was.parameters, isTaken) &&
           all_of(is.parameters, isGiven);
  });
}

Message SignatureComparison::describeNew(const Signature &was) const {
  const Signature *is = findNearest(
      was, [](const Signature &each) { return each.kind != Kind::Collective; });
  bool needsTypes = is && namesOf(*is) == namesOf(was);
  Message message("MLIR's builder % ",
                  {needsTypes ? declarationOf(was) : namesOf(was)});
  if (!is)
    return message.add("is gone");
  if (needsTypes && was.kind == Kind::Generated && is->kind == Kind::Generated)
    return message.add("has changed which attributes it takes as plain values, "
                       "or which have defaults");
  Words gained;
  for (const Parameter &to : is->parameters)
    if (!to.name.empty() && none_of(was.parameters, [&](const Parameter &from) {
          return from.name == to.name ||
                 classes.newNameOf(from.name) == to.name;
        }))
      gained.push_back(to.name);
  if (gained.empty() ||
      gained.size() + was.parameters.size() != is->parameters.size())
    return message.add("has changed; the nearest is %", {declarationOf(*is)});
  return message.add("gained ")
      .addList(gained, " and ")
      .add(", and is now %", {declarationOf(*is)});
}

/// Reports swapped parameters, changed defaults and renamed parameters. The
/// caller has found that every call of `was` still compiles, and resolves to
/// `is`.
void SignatureComparison::compareParameters(const Signature &was,
                                            const Signature &is) {
  for (auto [index, from] : enumerate(was.parameters)) {
    const Parameter &to = is.parameters[index];
    if (from.name != to.name &&
        (is.indexOf(from.name) || was.indexOf(to.name))) {
      report(Severity::Silent, "signature",
             {"MLIR's builder % now takes %", {namesOf(was), namesOf(is)}},
             {0, {{&was, index + 1}}});
      return;
    }
  }
  for (auto [index, from] : enumerate(was.parameters)) {
    const Parameter &to = is.parameters[index];
    if (!from.defaultValue.empty() && !to.defaultValue.empty() &&
        from.defaultValue != to.defaultValue &&
        canonicalValue(from.defaultValue) != canonicalValue(to.defaultValue))
      report(Severity::Silent, "signature",
             {"in MLIR's builder %, the default of % is now %, not %",
              {namesOf(was), to.name, to.defaultValue, from.defaultValue}},
             {0, {{&was, 0, index}}, {&was}});
    if (from.name == to.name || was.kind != Kind::HandWritten ||
        is.kind != Kind::HandWritten)
      continue;
    Change &change =
        report(Severity::Breaking, "argument",
               {"after %, % is now % in the builder %",
                {"builders::create", from.name, to.name, declarationOf(was)}},
               {Reach::Arguments, {}, {&was}});
    change.setter = from.name;
    change.replacement = to.name;
    // A renamed flag or number may have changed its meaning too, so it is only
    // rewritten if a field was renamed in the same way.
    change.isMechanical = classes.newNameOf(from.name) == to.name ||
                          !(converts("bool", from) || converts("int", from));
  }
}

void SignatureComparison::compareHandWritten(const Signature &was) {
  Reach reach{0, findBroken(was)};
  const Signature *is = findNearest(was, [&](const Signature &each) {
    return fits(was, was.parameters.size(), each);
  });
  bool isWhole = is && reach.positional.empty();
  if (isWhole && is->kind != Kind::Collective)
    compareParameters(was, *is);
  if (was.kind == Kind::HandWritten &&
      !(isWhole && is->kind == Kind::HandWritten) && !keepsNamedCalls(was))
    reach.named.push_back(&was);
  if (!reach.positional.empty())
    report(Severity::Breaking, "signature", describeNew(was), reach);
  else if (!reach.named.empty())
    report(Severity::Breaking, "signature",
           {"MLIR's builder % is no longer hand-written, so % doesn't reach "
            "it; use %",
            {namesOf(was), "builders::create", "builders::make"}},
           reach);
}

void SignatureComparison::compareGenerated(size_t firstChange) {
  std::vector<Calls> broken;
  for (const Signature &was : classes.before.signatures)
    if (was.kind == Kind::Generated)
      append_range(broken, findBroken(was));
  if (broken.empty())
    return;
  auto isGeneratedParameter = [&](StringRef name) {
    return any_of(classes.after.signatures, [&](const Signature &is) {
      return is.kind == Kind::Generated && is.indexOf(name);
    });
  };
  bool isExplained = false;
  for (Change &change : drop_begin(changes, firstChange)) {
    // Only a newly required field needs the broken calls added. The other
    // changes already cover the calls that pass their field.
    if (change.kind == "required" && isGeneratedParameter(change.replacement))
      append_range(change.reach.positional, broken);
    // An attribute's new type may be why only one form of the builder breaks.
    if (is_contained({"required", "removed", "reordered"}, change.kind) ||
        (change.kind == "retyped" && broken.front().isUnwrapped))
      isExplained = true;
  }
  auto isReached = [&](const Calls &calls) {
    return any_of(drop_begin(changes, firstChange), [&](const Change &change) {
      return change.kind != "constraint" &&
             any_of(change.reach.positional, [&](const Calls &each) {
               return each.signature == calls.signature &&
                      each.fewest <= calls.fewest && calls.most <= each.most;
             });
    });
  };
  if (!isExplained || !all_of(broken, isReached))
    report(Severity::Breaking, "signature",
           describeNew(*broken.front().signature), {0, broken});
}

/// Whether a generated builder with defaults also takes just a `TypeRange` and
/// a `ValueRange`, which makes such a call ambiguous.
static bool hasRivalOfCollective(const Class &op) {
  return any_of(op.signatures, [](const Signature &each) {
    return each.kind == Kind::Generated && each.takes(2) &&
           each.parameters.size() > 2 &&
           each.parameters[0].types.front() == "::mlir::TypeRange" &&
           each.parameters[1].types.front() == "::mlir::ValueRange";
  });
}

void SignatureComparison::compareCollective(const Signature &was) {
  if (was.indexOf("resultTypes") && hasRivalOfCollective(classes.after) &&
      !hasRivalOfCollective(classes.before) && classes.describesTraits())
    report(Severity::Breaking, "signature",
           {"a call of MLIR's builder % may now be ambiguous; pass % too",
            {"(resultTypes, operands)", "attributes"}},
           {0, {{&was, 2, 2}}});
  if (std::vector<Calls> broken = findBroken(was); !broken.empty()) {
    // There is also a form with one more parameter, for the properties.
    if (broken.back().most == was.parameters.size())
      broken.back().most = SIZE_MAX;
    report(Severity::Breaking, "signature",
           {"MLIR's builder % is gone", {namesOf(was)}}, {0, broken});
  }
}

void compareSignatures(const ClassPair &pair, std::vector<Change> &changes,
                       size_t first) {
  auto isUnknown = [](const Signature &each) {
    return each.kind == Kind::Unknown;
  };
  if (any_of(pair.before.signatures, isUnknown) ||
      any_of(pair.after.signatures, isUnknown))
    return;
  SignatureComparison comparison(pair, changes);
  comparison.compareGenerated(first);
  for (const Signature &was : pair.before.signatures)
    if (was.kind == Kind::HandWritten || was.kind == Kind::Declared)
      comparison.compareHandWritten(was);
    else if (was.kind == Kind::Collective)
      comparison.compareCollective(was);
}

} // namespace mlir::builders::upgrade
