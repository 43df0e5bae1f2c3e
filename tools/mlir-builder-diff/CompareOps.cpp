// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds what became of each op: kept, moved, renamed or removed.

#include "Change.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace mlir::builder_diff {

using Ops = std::vector<const Op *>;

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

/// The op of the same dialect that a removed one may have been merged into: the
/// one with the longest name that starts its own, or a new one that starts
/// alike.
static const Op *nearestOp(const Op &removed, const Manifests &after,
                           const Ops &added) {
  const Op *best = nullptr;
  StringRef name = mnemonicOf(removed);
  // Three letters, or a vendor's prefix such as "INTEL.", would be chance.
  size_t longest = name.rfind('.') + 1 + 3;
  for (const auto &[cppClass, op] : after.ops) {
    if (op.dialect != removed.dialect || op.isSubclass)
      continue;
    StringRef other = mnemonicOf(op);
    size_t common =
        std::mismatch(name.begin(), name.end(), other.begin(), other.end())
            .first -
        name.begin();
    if (common > longest &&
        (common == other.size() || is_contained(added, &op))) {
      best = &op;
      longest = common;
    }
  }
  return best;
}

static Change opChange(Severity severity, StringRef kind, const Op &op,
                       Message message, const Op *replacement = nullptr) {
  return {severity,
          kind,
          &op,
          "",
          replacement ? replacement->name : "",
          std::move(message),
          kind == "added" ? Reach::Nothing : Reach::Mentions};
}

static Change describeSuccessor(const Op &was, const Op &is) {
  if (was.dialect != is.dialect)
    return opChange(Severity::Breaking, "moved", was,
                    {"moved to %; use %", {is.name, is.cppClass}}, &is);
  if (was.name == is.name)
    return opChange(Severity::Breaking, "renamed", was,
                    {"its class % is now %", {was.cppClass, is.cppClass}}, &is);
  return opChange(Severity::Breaking, "renamed", was,
                  {"is probably now %; use %", {is.name, is.cppClass}}, &is);
}

static Ops onlyIn(const Manifests &these, const Manifests &others) {
  Ops ops;
  for (const auto &[cppClass, op] : these.ops)
    if (!others.ops.count(cppClass))
      ops.push_back(&op);
  return ops;
}

/// Takes the ops that continue one another out of both lists, surest first.
static void compareSuccessors(Ops &removed, Ops &added,
                              std::vector<Change> &changes) {
  std::multimap<size_t, std::pair<const Op *, const Op *>, std::greater<>>
      candidates;
  for (const Op *was : removed)
    for (const Op *is : added)
      if (size_t score = likeness(*was, *is))
        candidates.insert({score, {was, is}});
  for (auto [was, is] : make_second_range(candidates)) {
    if (!is_contained(removed, was) || !is_contained(added, is))
      continue;
    changes.push_back(describeSuccessor(*was, *is));
    compareSetters(*was, *is, changes);
    erase(removed, was);
    erase(added, is);
  }
}

static std::vector<Change> sorted(ArrayRef<Change> changes) {
  SmallVector<const Change *> order(make_pointer_range(changes));
  auto key = [](const Change *change) {
    const Op &op = *change->op;
    return std::make_tuple(change->severity, StringRef(op.name), op.isSubclass,
                           StringRef(op.cppClass), StringRef(change->setter),
                           change);
  };
  llvm::sort(order, [&](auto *lhs, auto *rhs) { return key(lhs) < key(rhs); });
  auto inOrder = make_pointee_range(order);
  return {inOrder.begin(), inOrder.end()};
}

std::vector<Change> compare(const Manifests &before, const Manifests &after) {
  std::vector<Change> changes;
  for (const auto &[cppClass, was] : before.ops) {
    auto found = after.ops.find(cppClass);
    if (found == after.ops.end())
      continue;
    const Op &is = found->second;
    if (was.name != is.name)
      changes.push_back(opChange(Severity::Silent, "renamed", was,
                                 {"% now builds %", {cppClass, is.name}}, &is));
    compareSetters(was, is, changes);
  }

  Ops removed = onlyIn(before, after), added = onlyIn(after, before);
  compareSuccessors(removed, added, changes);
  for (const Op *op : removed) {
    Message message("removed, with its class %", {op->cppClass});
    const Op *nearest = nearestOp(*op, after, added);
    if (nearest)
      message.add("; look at %", {nearest->name});
    changes.push_back(
        opChange(Severity::Breaking, "removed", *op, message, nearest));
  }
  for (const Op *op : added)
    changes.push_back(opChange(Severity::Compatible, "added", *op,
                               {op->isSubclass ? "new subclass" : "new op"}));

  return sorted(changes);
}

} // namespace mlir::builder_diff
