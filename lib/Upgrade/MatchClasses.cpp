// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements MatchClasses.h. Classes are first grouped by their names and by
// their lists of setters, and are only compared within a group. That keeps the
// cost roughly linear in the number of ops.

#include "Upgrade/MatchClasses.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace mlir::builders::upgrade {

static constexpr size_t kSameName = 3000;
static constexpr size_t kLongestShortList = 128;

static bool isPlainOp(const Class &each) {
  return each.kind == Class::Kind::Op && !each.isSubclass;
}

static StringRef mnemonicOf(const Class &op) {
  StringRef name = op.name;
  return name.consume_front(op.dialect->name + ".") ? name : StringRef(op.name);
}

static size_t countSharedSetters(const Class &lhs, const Class &rhs) {
  return count_if(lhs.setters, [&](const Setter &setter) {
    return rhs.findSetter(setter.name);
  });
}

/// Scores how likely it is that the new class `is` is the successor of `was`. A
/// score of 0 rules it out.
static size_t likeness(const Class &was, const Class &is) {
  if (was.kind != is.kind || was.isSubclass != is.isSubclass)
    return 0;
  size_t shared = countSharedSetters(was, is);
  size_t all = std::max(was.setters.size(), is.setters.size());
  if (was.name == is.name && isPlainOp(was))
    return kSameName;
  // Many dialects have an `add` or a `yield`, so a name is not enough.
  bool isNamedAlike = was.shortClass() == is.shortClass() ||
                      (isPlainOp(was) && mnemonicOf(was) == mnemonicOf(is));
  if (isNamedAlike && shared * 2 >= all)
    return 2000 + shared;
  size_t distance = mnemonicOf(was).edit_distance_insensitive(mnemonicOf(is));
  bool isRespelled = was.dialect->name == is.dialect->name && isPlainOp(was) &&
                     distance * 4 <= mnemonicOf(was).size();
  return isRespelled && shared == all ? 1000 - std::min<size_t>(distance, 999)
                                      : 0;
}

namespace {

/// The classes that share one key from `groupKeysOf`, as indices into the lists
/// of removed and added classes.
struct Group {
  std::vector<size_t> removed, added;
};

struct Candidate {
  size_t likeness, removed, added;
};

class SortedNames {
public:
  SortedNames(ArrayRef<StringRef> names, bool isBackwards)
      : isBackwards(isBackwards) {
    for (auto [index, name] : enumerate(names))
      byLength[name.size()].emplace(keyOf(name), index);
  }

  /// Appends the indices of the names that sort directly before and after
  /// `name`, for each length near its own. Lengths are searched separately
  /// because otherwise "op120x" would sort between "op12" and "op12x".
  void addNeighbours(StringRef name, std::vector<size_t> &indices) const {
    std::string key = keyOf(name);
    size_t slack = name.size() / 4;
    for (const auto &[length, names] :
         make_range(byLength.lower_bound(name.size() - slack),
                    byLength.upper_bound(name.size() + slack))) {
      auto next = names.lower_bound(key);
      if (next != names.end())
        indices.push_back(next->second);
      if (next != names.begin())
        indices.push_back(std::prev(next)->second);
    }
  }

private:
  std::string keyOf(StringRef name) const {
    std::string key = name.lower();
    if (isBackwards)
      std::reverse(key.begin(), key.end());
    return key;
  }

  bool isBackwards;
  std::map<size_t, std::multimap<std::string, size_t>> byLength;
};

} // namespace

/// Calls `visit` with pairs of indices into `olds` and `news`. If either list
/// is short, it visits every pair. Otherwise it pairs each old name only with
/// the new names that start or end most like it, and with the new name at the
/// same relative position.
static void forEachNearPair(ArrayRef<StringRef> olds, ArrayRef<StringRef> news,
                            function_ref<void(size_t, size_t)> visit) {
  if (std::min(olds.size(), news.size()) <= kLongestShortList) {
    for (size_t i = 0; i != olds.size(); ++i)
      for (size_t j = 0; j != news.size(); ++j)
        visit(i, j);
    return;
  }
  SortedNames forwards(news, /*isBackwards=*/false),
      backwards(news, /*isBackwards=*/true);
  for (auto [i, name] : enumerate(olds)) {
    // If all names were changed in the same way, their order is probably
    // unchanged.
    std::vector<size_t> near = {i * news.size() / olds.size()};
    forwards.addNeighbours(name, near);
    backwards.addNeighbours(name, near);
    for (size_t j : near)
      visit(i, j);
  }
}

/// Returns the keys to group `op` by. Only classes that share a key can have a
/// nonzero `likeness`.
static Words groupKeysOf(const Class &op) {
  Words keys = {"class " + op.shortClass().str()};
  if (!isPlainOp(op))
    return keys;
  std::string setters = "setters " + op.dialect->name;
  for (const Setter &setter : op.setters)
    setters += " " + setter.name;
  keys.insert(keys.end(),
              {"name " + op.name, "mnemonic " + mnemonicOf(op).str(), setters});
  return keys;
}

static std::vector<Candidate> findCandidates(const Classes &removed,
                                             const Classes &added) {
  StringMap<Group> groups;
  for (auto [index, op] : enumerate(removed))
    for (const std::string &key : groupKeysOf(*op))
      groups[key].removed.push_back(index);
  for (auto [index, op] : enumerate(added))
    for (const std::string &key : groupKeysOf(*op))
      groups[key].added.push_back(index);

  auto namesOf = [](const Classes &ops, ArrayRef<size_t> indices) {
    return map_to_vector(indices,
                         [&](size_t i) { return StringRef(ops[i]->name); });
  };
  std::vector<Candidate> candidates;
  for (const auto &entry : groups) {
    const Group &group = entry.second;
    forEachNearPair(namesOf(removed, group.removed),
                    namesOf(added, group.added), [&](size_t i, size_t j) {
                      size_t was = group.removed[i], is = group.added[j];
                      if (size_t score = likeness(*removed[was], *added[is]))
                        candidates.push_back({score, was, is});
                    });
  }
  return candidates;
}

using DialectPair = std::pair<StringRef, StringRef>;

/// Finds the dialects that were renamed. Each pair is a dialect that is gone,
/// and a dialect that has likely successors for more than half of its ops.
static DenseSet<DialectPair> findRenamedDialects(ArrayRef<Candidate> candidates,
                                                 const Classes &removed,
                                                 const Classes &added,
                                                 const Manifests &after) {
  StringMap<size_t> numOps;
  for (const Class *was : removed)
    numOps[was->dialect->name] += isPlainOp(*was);
  DenseMap<DialectPair, std::set<size_t>> moved;
  for (const Candidate &each : candidates)
    if (const Class &was = *removed[each.removed]; isPlainOp(was))
      moved[{was.dialect->name, added[each.added]->dialect->name}].insert(
          each.removed);
  DenseSet<DialectPair> renamed;
  for (const auto &[dialects, ops] : moved)
    if (!after.dialects.count(dialects.first.str()) &&
        ops.size() * 2 > numOps[dialects.first])
      renamed.insert(dialects);
  return renamed;
}

std::vector<Match> takeSuccessors(Classes &removed, Classes &added,
                                  const Manifests &before,
                                  const Manifests &after) {
  std::vector<Candidate> candidates = findCandidates(removed, added);
  DenseSet<DialectPair> renamedDialects =
      findRenamedDialects(candidates, removed, added, after);
  llvm::sort(candidates, [](const Candidate &lhs, const Candidate &rhs) {
    if (lhs.likeness != rhs.likeness)
      return lhs.likeness > rhs.likeness;
    return lhs.removed != rhs.removed ? lhs.removed < rhs.removed
                                      : lhs.added < rhs.added;
  });
  std::vector<Match> matches;
  for (const Candidate &candidate : candidates) {
    const Class *&was = removed[candidate.removed],
                *&is = added[candidate.added];
    if (!was || !is)
      continue;
    const std::string &from = was->dialect->name, &to = is->dialect->name;
    bool isWithDialect = renamedDialects.contains({from, to});
    // An added or removed dialect has so many ops that some match by chance.
    // Accept such a match only if the whole dialect was renamed.
    if (!isWithDialect &&
        (!after.dialects.count(from) || !before.dialects.count(to)))
      continue;
    matches.push_back(
        {was, is, isWithDialect || candidate.likeness == kSameName});
    was = is = nullptr;
  }
  erase(removed, nullptr);
  erase(added, nullptr);
  return matches;
}

MergeTargets::MergeTargets(const Manifests &after, const Classes &added) {
  DenseSet<const Class *> newOps(added.begin(), added.end());
  for (const Class &op : make_second_range(after.classes)) {
    if (!isPlainOp(op))
      continue;
    StringRef name = mnemonicOf(op);
    size_t shortest = newOps.contains(&op) ? 1 : name.size();
    for (size_t size = shortest; size <= name.size(); ++size)
      ops.try_emplace({op.dialect->name, name.take_front(size)}, &op);
  }
}

const Class *MergeTargets::find(const Class &removed) const {
  StringRef name = mnemonicOf(removed);
  // A shared prefix of up to three letters may be a coincidence. A vendor's
  // prefix such as "INTEL." doesn't count toward the length.
  size_t chance = name.rfind('.') + 1 + 3;
  for (; name.size() > chance; name = name.drop_back())
    if (const Class *op = ops.lookup({removed.dialect->name, name}))
      return op;
  return nullptr;
}

} // namespace mlir::builders::upgrade
