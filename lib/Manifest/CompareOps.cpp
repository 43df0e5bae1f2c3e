// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds what became of each op: kept, moved, renamed or removed.

#include "Manifest/Change.h"
#include "Manifest/MatchOps.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace mlir::builder_manifest {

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
  for (auto [was, is] : takeSuccessors(removed, added)) {
    changes.push_back(describeSuccessor(*was, *is));
    compareSetters(*was, *is, changes);
  }
  MergeTargets mergeTargets(after, added);
  for (const Op *op : removed) {
    Message message("removed, with its class %", {op->cppClass});
    const Op *nearest = mergeTargets.find(*op);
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

} // namespace mlir::builder_manifest
