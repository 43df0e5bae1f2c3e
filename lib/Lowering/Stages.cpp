// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What all stages share: the output files, and the check that nothing is left.

#include "Stages.h"
#include "../Support/WriteFile.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace mlir::builders::detail {

LogicalResult Lowering::addFile(Location loc, StringRef stem,
                                StringRef extension, StringRef contents) {
  if (stem.empty() || stem.find_first_of(StringRef("/\\\0", 3)) != stem.npos)
    return emitError(loc) << "'" << stem << "' can't be the name of a file; "
                          << "give this a name without slashes";
  std::string name = (stem + "." + extension).str();
  if (llvm::is_contained(llvm::make_first_range(files), name))
    return emitError(loc) << "a second module would be written to '" << name
                          << "'; give each a name of its own";
  files.emplace_back(name, contents.str());
  return success();
}

LogicalResult Lowering::writeFiles(StringRef folder) const {
  Location loc = UnknownLoc::get(module->getContext());
  if (std::error_code error = llvm::sys::fs::create_directories(folder))
    return emitError(loc) << "can't create the folder '" << folder
                          << "': " << error.message();
  for (const auto &file : files) {
    SmallString<128> path(folder);
    llvm::sys::path::append(path, file.first);
    if (llvm::Error error = support::writeFile(path, file.second))
      return emitError(loc) << toString(std::move(error));
  }
  return success();
}

LogicalResult checkLowered(Operation *root, StringRef goal,
                           function_ref<bool(Operation *)> isLowered) {
  // A cast is left beside each op that is, so it is news only when alone.
  SmallVector<Operation *> survivors, casts;
  root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op == root || isLowered(op))
      return WalkResult::advance();
    (isa<UnrealizedConversionCastOp>(op) ? casts : survivors).push_back(op);
    return WalkResult::skip();
  });
  DenseSet<Location> reported;
  for (Operation *op : survivors.empty() ? casts : survivors)
    if (reported.insert(op->getLoc()).second)
      op->emitOpError() << "has no lowering to " << goal;
  return success(survivors.empty() && casts.empty());
}

} // namespace mlir::builders::detail
