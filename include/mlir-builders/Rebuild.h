// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// --rebuild-with-builders, the pass that proves builders on real IR: it
// replaces each op by one made with its builder, and the IR must come out the
// same. It covers the dialects that CMake's target_mlir_rebuilders() has linked
// in.

#ifndef MLIR_BUILDERS_REBUILD_H
#define MLIR_BUILDERS_REBUILD_H

#include "mlir-builders/detail/Rebuild/Rebuilder.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassRegistry.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/CommandLine.h"

#include <map>

namespace mlir::builders {
namespace detail {

inline llvm::cl::opt<bool> &rebuildReportFlag() {
  static llvm::cl::opt<bool> flag(
      "rebuild-report",
      llvm::cl::desc("Count on stderr what --rebuild-with-builders did"));
  return flag;
}

/// Set during static initialization, if their code is linked in.
inline void (*registerEmitPasses)() = nullptr;

class RebuildPass : public PassWrapper<RebuildPass, OperationPass<>> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(RebuildPass)

  RebuildPass() = default;
  RebuildPass(const RebuildPass &other) : PassWrapper(other) {}

  StringRef getArgument() const override { return "rebuild-with-builders"; }
  StringRef getDescription() const override {
    return "Replace each op by one made with its generated builder";
  }

  void runOnOperation() override {
    for (const Rebuilder &rebuilder : allRebuilders())
      rebuilders[rebuilder.info->name] = rebuilder;
    counts.clear();
    rebuildInside(getOperation());
    if (rebuildReportFlag())
      for (const auto &[line, count] : counts)
        llvm::errs() << line << ' ' << count << '\n';
  }

private:
  void rebuildInside(Operation *parent) {
    for (Region &region : parent->getRegions())
      for (Block &block : region)
        for (Operation &op : llvm::make_early_inc_range(block))
          rebuildInside(rebuild(&op));
  }

  /// Returns the op that is now in the place of `op`.
  Operation *rebuild(Operation *op) {
    StringRef name = op->getName().getStringRef();
    auto found = rebuilders.find(name);
    bool hasBuilder = found != rebuilders.end() && op->isRegistered();
    ++counts[((hasBuilder ? "rebuilt " : "no-builder ") + name).str()];
    if (!hasBuilder)
      return op;

    const Rebuilder &rebuilder = found->second;
    OpBuilder builder(op);
    Rebuild request{
        builder, op, minimal, discardableAttrsOf(*rebuilder.info, op), {}};
    if (minimal)
      leaveOutWorkedOut(request, *rebuilder.info);
    Operation *rebuilt = rebuilder.rebuild(request);
    op->replaceAllUsesWith(rebuilt);
    op->erase();
    return rebuilt;
  }

  /// Valid IR may differ from what a builder works out, as a rank-reducing
  /// slice does. Such a field is passed on, and reported as kept. So are block
  /// arguments, although regions are always taken whole.
  void leaveOutWorkedOut(Rebuild &request, const OpInfo &info) {
    Operation *op = request.op;
    Handle handle(newState(info, request.builder, op->getLoc()));
    State &state = stateOf(handle);
    readFields(state, op);
    request.workedOut = findWorkedOut(state, op);
    for (unsigned field : findUnusualArguments(state, op))
      ++counts[(Twine("kept ") + info.name + " " + state.about(field).name +
                ".arguments")
                   .str()];

    // ODS's defaults are whatever MLIR gives an op that has nothing else.
    Operation *blank =
        Operation::create(op->getLoc(), op->getName(), {}, {}, NamedAttrList(),
                          referTo(op->getName(), nullptr), {}, 0);
    for (unsigned field = 0; field != info.numFields; ++field) {
      const FieldInfo &about = state.about(field);
      if (about.is(Kind::Attribute) && state.has(field) &&
          state.slot(field) == toWord(blank->getAttr(about.storedAs)))
        request.workedOut.push_back(field);
      else if (about.has(kWorkedOut) && about.kind != Kind::Region &&
               (about.has(kVariadic) ? !state.list(field).empty()
                                     : state.has(field)) &&
               request.needs(field))
        ++counts[(Twine("kept ") + info.name + " " + about.name).str()];
    }
    blank->destroy();
  }

  Option<bool> minimal{
      *this, "minimal",
      llvm::cl::desc("Leave out what the builders should work out themselves")};
  llvm::StringMap<Rebuilder> rebuilders;
  std::map<std::string, size_t> counts;
};

} // namespace detail

/// Registers --rebuild-with-builders and --rebuild-report, and in a program of
/// target_mlir_rebuilders() also --emit-builder-code. Call it before the
/// command line is parsed.
inline void registerRebuildPass() {
  if (detail::registerEmitPasses)
    detail::registerEmitPasses();
  detail::rebuildReportFlag();
  PassRegistration<detail::RebuildPass>();
}

} // namespace mlir::builders

#endif // MLIR_BUILDERS_REBUILD_H
