// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Turns a problem into messages in the user's terms: a line of the source file,
// an element of a buffer, and the coordinates of threads. The checks and the
// instructions report their problems through these functions.

#ifndef MLIR_BUILDERS_SIMULATOR_CHECKS_REPORTS_H
#define MLIR_BUILDERS_SIMULATOR_CHECKS_REPORTS_H

#include "Simulator/Execute/Machine.h"

#include "llvm/Support/FormatVariadic.h"

namespace mlir::builders::simulator {

/// "(4, 1, 1)"
std::string describe(const Dim3 &sizes);
/// "thread (3, 0, 0) of block (1, 0, 0)"
std::string describeThread(const Grid &grid, uint32_t block, unsigned thread);
std::string describeThread(const Warp &warp, unsigned lane);
/// "element 17 (at [1, 1]) of argument 0". The offset may be out of bounds.
std::string describeElement(const Allocation &allocation, int64_t offset,
                            unsigned accessBytes);
/// "64 elements"
std::string describeSize(const Allocation &allocation, unsigned accessBytes);
/// "reads", "writes" or "atomically updates"
llvm::StringRef getVerb(const Instruction &instruction);

Message makeNote(const Grid &grid, const Instruction &instruction,
                 const llvm::Twine &text);

/// These record the problem with `Machine::fail`, which stops the simulation.
void report(const Grid &grid, Problem problem, const Instruction &instruction,
            const llvm::Twine &text, std::optional<Message> note = {});
void reportBug(const Warp &warp, const Instruction &instruction,
               const llvm::Twine &text, std::optional<Message> note = {});
void reportOverBudget(const Grid &grid, const Instruction &instruction);
/// Reports the origin of an undefined value that `user` needs.
void reportUndefined(const Warp &warp, const Origin &origin,
                     const Instruction &user);

} // namespace mlir::builders::simulator

#endif // MLIR_BUILDERS_SIMULATOR_CHECKS_REPORTS_H
