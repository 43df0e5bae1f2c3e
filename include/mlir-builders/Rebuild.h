// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Defines the pass --rebuild-with-builders, which tests generated builders on
// real IR. It recreates each op through its builder, so the output must be
// identical to the input.
//
// To use it in an opt tool, call `registerRebuildPass()`, and name the dialects
// to cover in CMake's target_mlir_rebuilders(). That links in a generated
// function for each op, which passes the op's fields to its setters.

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
      llvm::cl::desc(
          "Print the statistics of --rebuild-with-builders to stderr"));
  return flag;
}

/// Registers the passes of lib/EmitCode. That library sets this during static
/// initialization, so it is null unless the library is linked in.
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

  /// Returns the op that replaced `op`, or `op` itself if it has no builder.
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
      omitInferredFields(request, *rebuilder.info);
    Operation *rebuilt = rebuilder.rebuild(request);
    op->replaceAllUsesWith(rebuilt);
    op->erase();
    return rebuilt;
  }

  /// For the `minimal` option: omits each field for which the builder would
  /// infer the value that the op has. Valid IR may have another value, such as
  /// the result type of a rank-reducing slice. That field is passed to its
  /// setter, and reported as "kept". Block arguments that differ from their
  /// hint are reported too, although regions are always moved as a whole.
  void omitInferredFields(Rebuild &request, const OpInfo &info) {
    Operation *op = request.op;
    Handle handle(newState(info, request.builder, op->getLoc()));
    State &state = stateOf(handle);
    readFields(state, op);
    request.omitted = findInferred(state, op);
    for (unsigned field : findUnusualArguments(state, op))
      ++counts[(Twine("kept ") + info.name + " " + state.about(field).name +
                ".arguments")
                   .str()];

    // An op that is created without attributes shows the ODS default values.
    Operation *blank =
        Operation::create(op->getLoc(), op->getName(), {}, {}, NamedAttrList(),
                          referTo(op->getName(), nullptr), {}, 0);
    for (unsigned field = 0; field != info.numFields; ++field) {
      const FieldInfo &about = state.about(field);
      if (about.is(Kind::Attribute) && state.has(field) &&
          state.slot(field) == toWord(blank->getAttr(about.storedAs)))
        request.omitted.push_back(field);
      else if (about.has(kInferred) && about.kind != Kind::Region &&
               (about.has(kVariadic) ? !state.list(field).empty()
                                     : state.has(field)) &&
               request.needs(field))
        ++counts[(Twine("kept ") + info.name + " " + about.name).str()];
    }
    blank->destroy();
  }

  Option<bool> minimal{
      *this, "minimal",
      llvm::cl::desc("Omit the fields that the builders can infer")};
  llvm::StringMap<Rebuilder> rebuilders;
  std::map<std::string, size_t> counts;
};

} // namespace detail

/// Registers --rebuild-with-builders and --rebuild-report. If the program was
/// set up with target_mlir_rebuilders(), this also registers
/// --emit-builder-code and --emit-builder-examples. Call it before parsing the
/// command line.
inline void registerRebuildPass() {
  if (detail::registerEmitPasses)
    detail::registerEmitPasses();
  detail::rebuildReportFlag();
  PassRegistration<detail::RebuildPass>();
}

} // namespace mlir::builders

#endif // MLIR_BUILDERS_REBUILD_H
