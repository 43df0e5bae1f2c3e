// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Decides which changes concern a use.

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

std::vector<Calls> buildersTaking(const Class &subject,
                                  ArrayRef<size_t> counts) {
  static constexpr size_t kMostCollectiveArguments = 4;
  std::vector<Calls> separate, collective, all;
  for (const Signature &signature : subject.signatures) {
    all.push_back({&signature});
    if (signature.kind == Signature::Kind::Unknown)
      return all;
    for (size_t count : counts) {
      if (signature.kind != Signature::Kind::Collective) {
        if (signature.takes(count))
          separate.push_back({&signature, count, count});
      } else if (count <= kMostCollectiveArguments) {
        collective.push_back({&signature, count, count});
      }
    }
  }
  if (!separate.empty())
    return separate;
  return collective.empty() ? all : collective;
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

/// The names under which older code reaches the change's setter.
static Words namesOf(const Change &change) {
  Words names = {change.setter};
  // A former name that changes has a change of its own.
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
  case Kind::Positional:
  case Kind::Create:
  case Kind::Argument:
    return false;
  }
  llvm_unreachable("unknown kind of sighting");
}

/// How many of the builders that the sighting may mean the change concerns.
static size_t countBuilders(const Change &change, const Sighting &sighting,
                            bool onlyCertain) {
  const Reach &reach = change.reach;
  bool isArgument = sighting.kind == Sighting::Kind::Argument;
  if (isArgument != static_cast<bool>(reach.flags & Reach::Arguments) ||
      (isArgument && sighting.names.front() != change.setter))
    return 0;
  return count_if(sighting.builders, [&](const Calls &seen) {
    if (sighting.kind != Sighting::Kind::Positional)
      return is_contained(reach.named, seen.signature);
    return any_of(reach.positional, [&](const Calls &calls) {
      return calls.signature == seen.signature &&
             (calls.isCertain || !onlyCertain) && calls.fewest <= seen.most &&
             seen.fewest <= calls.most;
    });
  });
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
      hits.push_back({change, true});
    else if (countBuilders(*change, sighting, /*onlyCertain=*/false))
      hits.push_back(
          {change, countBuilders(*change, sighting, /*onlyCertain=*/true) ==
                       sighting.builders.size()});
  }
  return hits;
}

} // namespace mlir::builders::upgrade
