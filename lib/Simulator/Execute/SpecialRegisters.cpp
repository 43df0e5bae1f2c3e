// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The values of PTX's special registers, such as %tid.x. Those that would make
// a run differ from the next, such as %clock, are left out.

#include "Simulator/Execute/Machine.h"

#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace mlir::builders::simulator {

static uint32_t getBlockId(const Warp &warp, unsigned axis) {
  return delinearize(warp.block.index, warp.grid.launch.grid)[axis];
}

/// Without a cluster size, each block is a cluster of its own.
static uint32_t getClusterSize(const Warp &warp, unsigned axis) {
  const Function &kernel = *warp.grid.program.routines.front().function;
  return kernel.cluster ? (*kernel.cluster)[axis] : 1;
}

static uint32_t getIdInCluster(const Warp &warp, unsigned axis) {
  return getBlockId(warp, axis) % getClusterSize(warp, axis);
}

static SpecialReader findVectorRegister(StringRef name) {
  return StringSwitch<SpecialReader>(name)
      .Case("%tid",
            [](const Warp &warp, unsigned lane, unsigned axis) {
              return delinearize(warp.getThread(lane),
                                 warp.grid.launch.block)[axis];
            })
      .Case("%ntid", [](const Warp &warp, unsigned,
                        unsigned axis) { return warp.grid.launch.block[axis]; })
      .Case("%ctaid", [](const Warp &warp, unsigned,
                         unsigned axis) { return getBlockId(warp, axis); })
      .Case("%nctaid",
            [](const Warp &warp, unsigned, unsigned axis) {
              return warp.grid.launch.grid[axis];
            })
      .Case("%clusterid",
            [](const Warp &warp, unsigned, unsigned axis) {
              return getBlockId(warp, axis) / getClusterSize(warp, axis);
            })
      .Case("%nclusterid",
            [](const Warp &warp, unsigned, unsigned axis) {
              return warp.grid.launch.grid[axis] / getClusterSize(warp, axis);
            })
      .Case("%cluster_ctaid",
            [](const Warp &warp, unsigned, unsigned axis) {
              return getIdInCluster(warp, axis);
            })
      .Case("%cluster_nctaid",
            [](const Warp &warp, unsigned, unsigned axis) {
              return getClusterSize(warp, axis);
            })
      .Default(nullptr);
}

static SpecialReader findScalarRegister(StringRef name) {
  return StringSwitch<SpecialReader>(name)
      .Case("%laneid",
            [](const Warp &, unsigned lane, unsigned) { return lane; })
      .Case("%warpid",
            [](const Warp &warp, unsigned, unsigned) { return warp.index; })
      .Case("%lanemask_eq",
            [](const Warp &, unsigned lane, unsigned) { return 1U << lane; })
      .Case("%lanemask_lt", [](const Warp &, unsigned lane,
                               unsigned) { return ~(allLanes << lane); })
      .Case("%lanemask_le", [](const Warp &, unsigned lane,
                               unsigned) { return ~(allLanes << lane << 1); })
      .Case("%lanemask_ge", [](const Warp &, unsigned lane,
                               unsigned) { return allLanes << lane; })
      .Case("%lanemask_gt", [](const Warp &, unsigned lane,
                               unsigned) { return allLanes << lane << 1; })
      .Case("%dynamic_smem_size",
            [](const Warp &warp, unsigned, unsigned) {
              return warp.grid.launch.dynamicSharedBytes;
            })
      .Default(nullptr);
}

std::optional<SpecialRegister> findSpecialRegister(StringRef name) {
  auto [base, component] = name.split('.');
  size_t axis = component.size() == 1 ? StringRef("xyz").find(component)
                                      : StringRef::npos;
  if (SpecialReader read = findScalarRegister(name))
    return SpecialRegister{noRegister, read, 0};
  if (SpecialReader read = findVectorRegister(base); read && axis < 3)
    return SpecialRegister{noRegister, read, unsigned(axis)};
  return std::nullopt;
}

} // namespace mlir::builders::simulator
