// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Guesses which new op continues one that is gone. Only ops that have a name or
// their setters in common are compared, so the cost follows the number of ops.

#include "Manifest/MatchOps.h"

#include "Manifest/NearNames.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace mlir::builder_manifest {

static StringRef mnemonicOf(const Op &op) {
  StringRef name = op.name;
  return name.consume_front(op.dialect + ".") ? name : StringRef(op.name);
}

static StringRef shortClassOf(const Op &op) {
  return StringRef(op.cppClass).substr(op.cppClass.rfind(':') + 1);
}

static size_t countSharedSetters(const Op &lhs, const Op &rhs) {
  return count_if(lhs.setters, [&](const Setter &setter) {
    return rhs.findSetter(setter.name);
  });
}

/// How likely it is that the new op `is` continues `was`; 0 if not at all.
static size_t likeness(const Op &was, const Op &is) {
  if (was.isSubclass != is.isSubclass)
    return 0;
  size_t shared = countSharedSetters(was, is);
  size_t all = std::max(was.setters.size(), is.setters.size());
  if (was.name == is.name && !was.isSubclass)
    return 3000;
  // Many dialects have an `add` or a `yield`, so a name is not enough.
  bool isNamedAlike = shortClassOf(was) == shortClassOf(is) ||
                      (!was.isSubclass && mnemonicOf(was) == mnemonicOf(is));
  if (isNamedAlike && shared * 2 >= all)
    return 2000 + shared;
  size_t distance = mnemonicOf(was).edit_distance_insensitive(mnemonicOf(is));
  bool isRespelled = was.dialect == is.dialect && !was.isSubclass &&
                     distance * 4 <= mnemonicOf(was).size();
  return isRespelled && shared == all ? 1000 - std::min<size_t>(distance, 999)
                                      : 0;
}

namespace {

/// Ops that may be alike for one reason, as indices into the two lists.
struct Group {
  std::vector<size_t> removed, added;
};

struct Candidate {
  size_t likeness, removed, added;
};

} // namespace

/// Two ops have a `likeness` only if they share one of these keys.
static Words groupKeysOf(const Op &op) {
  Words keys = {"class " + shortClassOf(op).str()};
  if (op.isSubclass)
    return keys;
  std::string setters = "setters " + op.dialect;
  for (const Setter &setter : op.setters)
    setters += " " + setter.name;
  keys.insert(keys.end(),
              {"name " + op.name, "mnemonic " + mnemonicOf(op).str(), setters});
  return keys;
}

static std::vector<Candidate> findCandidates(const Ops &removed,
                                             const Ops &added) {
  StringMap<Group> groups;
  for (auto [index, op] : enumerate(removed))
    for (const std::string &key : groupKeysOf(*op))
      groups[key].removed.push_back(index);
  for (auto [index, op] : enumerate(added))
    for (const std::string &key : groupKeysOf(*op))
      groups[key].added.push_back(index);

  auto namesOf = [](const Ops &ops, ArrayRef<size_t> indices) {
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

std::vector<std::pair<const Op *, const Op *>> takeSuccessors(Ops &removed,
                                                              Ops &added) {
  std::vector<Candidate> candidates = findCandidates(removed, added);
  llvm::sort(candidates, [](const Candidate &lhs, const Candidate &rhs) {
    if (lhs.likeness != rhs.likeness)
      return lhs.likeness > rhs.likeness;
    return lhs.removed != rhs.removed ? lhs.removed < rhs.removed
                                      : lhs.added < rhs.added;
  });
  std::vector<std::pair<const Op *, const Op *>> pairs;
  for (const Candidate &candidate : candidates) {
    const Op *&was = removed[candidate.removed], *&is = added[candidate.added];
    if (was && is) {
      pairs.emplace_back(was, is);
      was = is = nullptr;
    }
  }
  erase(removed, nullptr);
  erase(added, nullptr);
  return pairs;
}

MergeTargets::MergeTargets(const Manifests &after, const Ops &added) {
  DenseSet<const Op *> newOps(added.begin(), added.end());
  for (const Op &op : make_second_range(after.ops)) {
    if (op.isSubclass)
      continue;
    StringRef name = mnemonicOf(op);
    size_t shortest = newOps.contains(&op) ? 1 : name.size();
    for (size_t size = shortest; size <= name.size(); ++size)
      ops.try_emplace({op.dialect, name.take_front(size)}, &op);
  }
}

const Op *MergeTargets::find(const Op &removed) const {
  StringRef name = mnemonicOf(removed);
  // Three letters, or a vendor's prefix such as "INTEL.", would be chance.
  size_t chance = name.rfind('.') + 1 + 3;
  for (; name.size() > chance; name = name.drop_back())
    if (const Op *op = ops.lookup({removed.dialect, name}))
      return op;
  return nullptr;
}

} // namespace mlir::builder_manifest
