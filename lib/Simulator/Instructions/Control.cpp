// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Branches, calls and barriers. The scheduler in Execute/ carries them out.

#include "Simulator/Checks/Reports.h"
#include "Simulator/Instructions/Opcodes.h"

using namespace llvm;

namespace mlir::builders::simulator {

static void decodeBranch(Decoder &d) {
  d.take("uni");
  d.instruction.flow = Flow::Branch;
  d.symbols.useLabel(d.takeOperand().name);
}

static void decodeIndexedBranch(Decoder &d) {
  d.takeOne("idx");
  d.take("uni");
  d.instruction.flow = Flow::IndexedBranch;
  d.takeSource(types::u32);
  d.instruction.target = d.symbols.getBranchTable(d.takeOperand().name);
}

/// Takes a call's list of .param variables, if it is there.
static SmallVector<Symbol> takeParameterList(Decoder &d) {
  SmallVector<Symbol> parameters;
  if (d.peekOperand().kind != Operand::List)
    return parameters;
  for (const Operand &operand : d.takeOperand().elements) {
    std::optional<Symbol> symbol;
    if (operand.kind == Operand::Name)
      symbol = d.symbols.lookup(operand.name);
    if (symbol && symbol->space == Space::Param)
      parameters.push_back(*symbol);
    else
      d.fail("the simulator supports only .param variables as its operands");
  }
  return parameters;
}

static void bindList(Decoder &d, ArrayRef<Symbol> given,
                     ArrayRef<Variable> declared,
                     SmallVectorImpl<Register> &registers) {
  if (given.size() != declared.size())
    return d.fail("the operands do not match the function's declaration");
  for (auto [symbol, variable] : zip(given, declared)) {
    if (symbol.numBytes != variable.numBytes)
      return d.fail("the operand for '" + variable.name +
                    "' has the wrong size");
    for (unsigned i = 0; i < symbol.getNumParameterRegisters(); ++i)
      registers.push_back(symbol.reg + i);
  }
}

static void decodeCall(Decoder &d) {
  d.take("uni");
  SmallVector<Symbol> results = takeParameterList(d);
  StringRef name = d.takeOperand().name;
  SmallVector<Symbol> arguments = takeParameterList(d);
  const auto &functions = d.symbols.module.functions;
  auto found = functions.find(name);
  if (found == functions.end() || found->second.isKernel)
    return d.fail("'" + name + "' is not a function");
  if (any_of(results, [](const Symbol &symbol) { return symbol.isReadOnly; }))
    return d.fail("a result is read-only");
  const Function &callee = found->second;
  bindList(d, results, callee.results, d.instruction.results);
  bindList(d, arguments, callee.parameters, d.instruction.sources);
  d.instruction.cost = 20;
  if (!callee.body.empty()) {
    d.instruction.flow = Flow::Call;
    d.instruction.target = d.symbols.getRoutine(callee);
  } else if (!decodeSystemCall(d, name) && !decodeHeapCall(d, name)) {
    d.fail("function '" + name + "' is not defined in this file");
  }
}

static void decodeReturn(Decoder &d) {
  d.take("uni");
  d.instruction.flow = d.statement.name == "ret" ? Flow::Return : Flow::Exit;
}

static void decodeTrap(Decoder &d) {
  d.execute([](Warp &warp, const Instruction &self, LaneMask lanes) {
    reportBug(warp, self,
              describeThread(warp, getFirstLane(lanes)) +
                  " reaches a trap, which aborts the kernel");
  });
}

static void decodeWarpBarrier(Decoder &d) {
  d.takeOne("sync");
  d.takeSource(types::b32);
  d.instruction.flow = Flow::SyncMembers;
  d.execute([](Warp &warp, const Instruction &, LaneMask lanes) {
    // The members may wait at different copies of the instruction, and this
    // runs for each copy. Synchronize only once, with the first member.
    if (lanes >> getFirstLane(warp.members) & 1)
      warp.grid.ordering.synchronize(warp, warp.members);
  });
}

static void decodeBarrier(Decoder &d) {
  if (d.statement.name == "bar" && d.take("warp"))
    return decodeWarpBarrier(d);
  d.take("cta");
  d.instruction.flow = Flow::Barrier;
  d.instruction.isAligned = d.statement.name == "bar" || d.take("aligned");
  StringRef reduction =
      d.takeOne("sync red") == "red" ? d.takeOne("popc and or") : "";
  if (!reduction.empty())
    d.takeResult(d.takeType(reduction == "popc" ? "u32" : "pred"));
  const Operand &number = d.takeOperand();
  if (number.kind != Operand::Number || number.literal.bits > 15)
    return d.fail("the simulator needs a number from 0 to 15 as the barrier");
  d.instruction.target = number.literal.bits;
  if (d.statement.operands.size() > (reduction.empty() ? 1 : 3))
    return d.fail("the simulator does not support a thread count");
  if (reduction.empty())
    return;
  d.takeSource(types::pred);
  d.execute([=](Warp &warp, const Instruction &self, LaneMask lanes) {
    unsigned result = warp.block.numTrueAtBarrier;
    if (reduction != "popc")
      result = result >= (reduction == "or" ? 1 : warp.grid.getNumThreads());
    forEachLane(lanes,
                [&](unsigned lane) { warp[self.results[0]][lane] = result; });
  });
}

static void decodeSleep(Decoder &d) {
  d.takeSource(d.takeType("u32"));
  d.execute([](Warp &, const Instruction &, LaneMask) {});
}

void addControlOpcodes(Opcodes &opcodes) {
  opcodes["bra"] = decodeBranch;
  opcodes["brx"] = decodeIndexedBranch;
  opcodes["call"] = decodeCall;
  opcodes["ret"] = opcodes["exit"] = decodeReturn;
  opcodes["trap"] = decodeTrap;
  opcodes["bar"] = opcodes["barrier"] = decodeBarrier;
  opcodes["nanosleep"] = decodeSleep;
}

} // namespace mlir::builders::simulator
