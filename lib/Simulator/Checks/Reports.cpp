// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The wording that all reports share.

#include "Simulator/Checks/Reports.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace mlir::builders::simulator {

std::string describe(const Dim3 &sizes) {
  return formatv("({0}, {1}, {2})", sizes[0], sizes[1], sizes[2]);
}

std::string describeThread(const Grid &grid, uint32_t block, unsigned thread) {
  return formatv("thread {0} of block {1}",
                 describe(delinearize(thread, grid.launch.block)),
                 describe(delinearize(block, grid.launch.grid)));
}

std::string describeThread(const Warp &warp, unsigned lane) {
  return describeThread(warp.grid, warp.block.index, warp.getThread(lane));
}

/// Returns the element size for reports. PTX declares most arrays as bytes, so
/// unless an argument gives the size, the access's width is the best guess.
static int64_t getElementBytes(const Allocation &allocation,
                               unsigned accessBytes) {
  const Argument *argument = allocation.argument;
  return argument && argument->elementBytes ? argument->elementBytes
                                            : accessBytes;
}

std::string describeElement(const Allocation &allocation, int64_t offset,
                            unsigned accessBytes) {
  int64_t index =
      divideFloorSigned(offset, getElementBytes(allocation, accessBytes));
  std::string text = formatv("element {0}", index);
  const Argument *argument = allocation.argument;
  if (argument && argument->elementBytes && argument->shape.size() > 1 &&
      index >= 0 && !is_contained(argument->shape, 0)) {
    std::string indices;
    for (int64_t size : reverse(drop_begin(argument->shape))) {
      indices.insert(0, ", " + itostr(index % size));
      index /= size;
    }
    text += formatv(" (at [{0}{1}])", index, indices);
  }
  return text + " of " + allocation.name;
}

std::string describeSize(const Allocation &allocation, unsigned accessBytes) {
  uint64_t elementBytes = getElementBytes(allocation, accessBytes);
  uint64_t count = allocation.size / elementBytes;
  if (allocation.size % elementBytes != 0)
    return formatv("{0} bytes", allocation.size);
  return formatv("{0} element{1} of {2} byte{3}", count, count == 1 ? "" : "s",
                 elementBytes, elementBytes == 1 ? "" : "s");
}

StringRef getVerb(const Instruction &instruction) {
  const MemoryAccess &access = instruction.access;
  if (!access.writes)
    return "reads";
  return access.reads ? "atomically updates" : "writes";
}

static bool hasSourceLine(const Module &module, const Position &position) {
  return position.line != 0 && module.files.count(position.file) != 0;
}

Message makeNote(const Grid &grid, const Instruction &instruction,
                 const Twine &text) {
  const Module &module = grid.machine.module;
  const Position &position = instruction.position;
  if (!hasSourceLine(module, position))
    return {{module.name, position.ptxLine}, text.str()};
  return {{module.files.at(position.file), position.line, position.column},
          text.str() + (position.isApproximate
                            ? " (the line is approximate, because the "
                              "compiler moved or merged this instruction)"
                            : "")};
}

void report(const Grid &grid, Problem problem, const Instruction &instruction,
            const Twine &text, std::optional<Message> note) {
  Machine &machine = grid.machine;
  std::vector<Message> messages = {makeNote(grid, instruction, text)};
  if (note)
    messages.push_back(std::move(*note));
  messages.push_back({{machine.module.name, instruction.position.ptxLine},
                      formatv("the instruction is '{0}' in kernel '{1}'",
                              instruction.mnemonic, grid.launch.kernel)});
  machine.fail(problem, std::move(messages));
}

void reportBug(const Warp &warp, const Instruction &instruction,
               const Twine &text, std::optional<Message> note) {
  report(warp.grid, Problem::Bug, instruction, text, std::move(note));
}

void reportOverBudget(const Grid &grid, const Instruction &instruction) {
  report(grid, Problem::OverBudget, instruction,
         formatv("not checked: the kernel does not finish within the "
                 "simulator's budget of {0} steps; the problem size is too "
                 "large, or a loop never ends",
                 grid.machine.options.maxSteps));
}

void reportUndefined(const Warp &warp, const Origin &origin,
                     const Instruction &user) {
  std::string thread =
      describeThread(warp.grid, warp.block.index, origin.thread);
  if (!origin.instruction)
    return reportBug(warp, user,
                     "uninitialized read: " + thread +
                         " uses a value that comes from a register or a local "
                         "variable that it has not written");
  std::string text =
      origin.allocation
          ? formatv("uninitialized read: {0} {1} {2}, which has not been "
                    "written",
                    thread, getVerb(*origin.instruction),
                    describeElement(*origin.allocation, origin.offsetOrLane,
                                    origin.numBytes))
                .str()
          : formatv("lane outside the mask: {0} shuffles a value from lane "
                    "{1}, which is not in the member mask or is not running",
                    thread, origin.offsetOrLane)
                .str();
  std::optional<Message> note;
  if (&user != origin.instruction)
    note = makeNote(warp.grid, user, "the undefined value is used here");
  reportBug(warp, *origin.instruction, text, std::move(note));
}

} // namespace mlir::builders::simulator
