// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Decides which changes affect a use, by matching the use's `Sighting` against
// the `Reach` of each change to its class.

#include "Upgrade/Sighting.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace mlir::builders::upgrade {

std::optional<Sighting> sightAccessor(const Class &subject, StringRef member,
                                      bool isOnAdaptor) {
  const Setter *field = subject.findAccessed(member);
  if (!field)
    return std::nullopt;
  bool isGetter = member == field->getter && !isOnAdaptor;
  return Sighting{isGetter ? Sighting::Kind::Getter : Sighting::Kind::Accessor,
                  &subject,
                  {field->name}};
}

std::optional<Sighting> sightOnlyResult(const Class &subject,
                                        StringRef member) {
  if ((member != "getType" && member != "getResult") ||
      !subject.findOnlyResult())
    return std::nullopt;
  return Sighting{Sighting::Kind::OnlyResult, &subject};
}

std::vector<Calls> buildersTaking(const Class &subject,
                                  ArrayRef<size_t> counts) {
  std::vector<Calls> fitting, all;
  for (const Signature &signature : subject.signatures) {
    all.push_back({&signature});
    if (signature.kind == Signature::Kind::Unknown)
      return all;
    // A collective builder may take the op's properties as well.
    bool isCollective = signature.kind == Signature::Kind::Collective;
    for (size_t count : counts)
      if (signature.takes(count) ||
          (isCollective && count == signature.parameters.size() + 1))
        fitting.push_back({&signature, count, count});
  }
  return fitting.empty() ? all : fitting;
}

std::vector<Calls> overloadsTaking(const Class &subject, const Words &names) {
  std::vector<Calls> complete, partial;
  for (const Signature &signature : subject.signatures) {
    if (signature.kind != Signature::Kind::HandWritten ||
        !all_of(names, [&](StringRef name) { return signature.indexOf(name); }))
      continue;
    bool isComplete = all_of(signature.parameters, [&](const auto &parameter) {
      return parameter.name.empty() || !parameter.defaultValue.empty() ||
             is_contained(names, parameter.name);
    });
    (isComplete ? complete : partial).push_back({&signature});
  }
  return complete.empty() ? partial : complete;
}

/// Returns the setter names through which old code can set the changed field.
static Words namesOf(const Change &change) {
  Words names = {change.setter};
  // A change to a name affects only that name. If a former name changes too, it
  // has a separate `Change`.
  bool isAboutName =
      is_contained({"renamed", "removed", "reused"}, change.kind);
  const Setter *setter = change.subject->findSetter(change.setter);
  if (!setter || isAboutName)
    return names;
  append_range(names, setter->formerNames);
  if (change.reach.flags & Reach::Omissions)
    for (const Setter &mixed : change.subject->setters)
      if (is_contained(mixed.sets, change.setter))
        names.push_back(mixed.name);
  return names;
}

static bool concernsByName(const Change &change, const Sighting &sighting) {
  using Kind = Sighting::Kind;
  auto reaches = [&](unsigned flags) { return change.reach.flags & flags; };
  auto hasSetter = [&] {
    return any_of(namesOf(change), [&](const std::string &name) {
      return is_contained(sighting.names, name);
    });
  };
  switch (sighting.kind) {
  case Kind::Mention:
    return reaches(Reach::Mentions);
  case Kind::Match:
    return reaches(Reach::Mentions | Reach::Matches);
  case Kind::Make:
    return reaches(Reach::Omissions) && !hasSetter();
  case Kind::Setter:
    return reaches(Reach::Setters) && hasSetter();
  case Kind::Getter:
  case Kind::Accessor:
    return reaches(sighting.kind == Kind::Getter ? Reach::Getters
                                                 : Reach::Accessors) &&
           sighting.names.front() == change.setter;
  case Kind::Cast:
    return reaches(Reach::Casts);
  case Kind::OnlyResult:
    return reaches(Reach::OnlyResult);
  case Kind::NameInIR:
    return reaches(Reach::NamesInIR);
  case Kind::GenericNameInIR:
    return reaches(Reach::NamesInIR | Reach::GenericIR);
  case Kind::AttributeInIR:
    return reaches(Reach::AttributesInIR) &&
           sighting.names.front() == change.setter;
  case Kind::Positional:
  case Kind::Create:
  case Kind::Argument:
    return false;
  }
  llvm_unreachable("unknown kind of sighting");
}

/// Whether the change affects `seen`, which is one of the builders that the
/// sighted call may resolve to.
static bool concernsBuilder(const Change &change, const Sighting &sighting,
                            const Calls &seen, bool onlyIfCertain) {
  const Reach &reach = change.reach;
  bool isArgument = sighting.kind == Sighting::Kind::Argument;
  if (isArgument != static_cast<bool>(reach.flags & Reach::Arguments) ||
      (isArgument && sighting.names.front() != change.setter))
    return false;
  if (sighting.kind != Sighting::Kind::Positional)
    return is_contained(reach.named, seen.signature);
  return any_of(reach.positional, [&](const Calls &calls) {
    bool isFormKnown = calls.isUnwrapped && seen.isUnwrapped;
    return calls.signature == seen.signature && calls.fewest <= seen.most &&
           seen.fewest <= calls.most &&
           (isFormKnown ? calls.isUnwrapped == seen.isUnwrapped
                        : calls.isCertain || !onlyIfCertain);
  });
}

/// Whether the change certainly affects every builder that the call may resolve
/// to. Nearly every short call fits a collective builder, but few really use
/// one, so collective builders count only if the call fits no other.
static bool concernsAllBuilders(const Change &change,
                                const Sighting &sighting) {
  auto isCollective = [](const Calls &seen) {
    return seen.signature->kind == Signature::Kind::Collective;
  };
  bool fitsOthers = !all_of(sighting.builders, isCollective);
  return all_of(sighting.builders, [&](const Calls &seen) {
    return (fitsOthers && isCollective(seen)) ||
           concernsBuilder(change, sighting, seen, /*onlyIfCertain=*/true);
  });
}

/// Whether a change that matched by name certainly affects the use. An op's
/// name in a .mlir file doesn't show which fields or which parts of its syntax
/// the file uses.
static bool isCertainByName(const Change &change, const Sighting &sighting) {
  bool isNameInIR = sighting.kind == Sighting::Kind::NameInIR ||
                    sighting.kind == Sighting::Kind::GenericNameInIR;
  return !isNameInIR ||
         (change.setter.empty() &&
          (change.kind != "syntax" || !change.newNameInIR.empty()));
}

ChangeIndex::ChangeIndex(ArrayRef<Change> changes) {
  for (const Change &change : changes)
    byClass[change.subject].push_back(&change);
}

std::vector<ChangeIndex::Hit>
ChangeIndex::find(const Sighting &sighting) const {
  auto found = byClass.find(sighting.subject);
  if (found == byClass.end())
    return {};
  std::vector<Hit> hits;
  for (const Change *change : found->second) {
    if (concernsByName(*change, sighting))
      hits.push_back({change, isCertainByName(*change, sighting)});
    else if (any_of(sighting.builders, [&](const Calls &seen) {
               return concernsBuilder(*change, sighting, seen,
                                      /*onlyIfCertain=*/false);
             }))
      hits.push_back({change, concernsAllBuilders(*change, sighting)});
  }
  return hits;
}

} // namespace mlir::builders::upgrade
