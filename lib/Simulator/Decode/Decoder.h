// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Helps the functions in Instructions/ to turn one statement into an
// Instruction. Such a function takes the modifiers that it understands and the
// operands in their order, and then says what the instruction computes:
//
//   Type type = d.takeType("b16 b32 b64");
//   d.takeOperands(type, {type, type});
//   d.compute([](uint64_t a, uint64_t b) { return a ^ b; });
//
// A modifier or an operand that is left over is an error, so that nothing is
// ever ignored by accident.

#ifndef MLIR_BUILDERS_SIMULATOR_DECODE_DECODER_H
#define MLIR_BUILDERS_SIMULATOR_DECODE_DECODER_H

#include "Simulator/Decode/Symbols.h"
#include "Simulator/Execute/Machine.h"

namespace mlir::builders::simulator {

class Decoder {
public:
  Decoder(Symbols &symbols, const Statement &statement);

  /// Appends the instruction to the program.
  void finish();
  void fail(const llvm::Twine &text);

  bool take(llvm::StringRef modifier);
  /// These take the first modifier that is among the space-separated `choices`.
  /// If there is none, `takeAny` returns "", and `takeOne` and `takeType` fail.
  llvm::StringRef takeAny(llvm::StringRef choices);
  llvm::StringRef takeOne(llvm::StringRef choices);
  Type takeType(llvm::StringRef choices);
  Space takeSpace();
  bool hasFloatType() const;

  /// The next operand, or an empty name if there is none.
  const Operand &peekOperand() const;
  bool hasOperand() const { return !operands.empty(); }
  const Operand &takeOperand();
  /// Takes `size` operands in braces. A single operand needs no braces.
  llvm::ArrayRef<Operand> takeVector(unsigned size);
  void takeResult(Type type) { addResult(takeOperand(), type); }
  void takeSource(Type type) { addSource(takeOperand(), type); }
  void takeOperands(Type result, std::initializer_list<Type> sources);
  /// Takes `d` or `d|p`. The instruction gets two results either way.
  void takeResultAndPredicate(Type type);
  /// Takes `[base+offset]`, in the state space of `instruction.access`.
  void takeAddress();

  /// ld, st and cvt allow registers that are wider than their type.
  enum Width { Exact, OrWider };
  void addResult(const Operand &operand, Type type, Width width = Exact);
  void addSource(const Operand &operand, Type type, Width width = Exact);

  /// `fn(warp, instruction, lanes)` executes the instruction.
  template <typename Fn>
  void execute(Fn fn) {
    static_assert(std::is_trivially_destructible_v<Fn>);
    instruction.closure = new (symbols.program.closures.Allocate<Fn>()) Fn(fn);
    instruction.run = [](Warp &warp, const Instruction &self, LaneMask lanes) {
      // Copy the closure, so that the compiler knows that stores don't alias
      // it.
      Fn copy = *static_cast<const Fn *>(self.closure);
      copy(warp, self, lanes);
    };
  }

  /// `fn` maps one lane's sources to its result, or to a std::pair of results.
  template <typename Fn>
  void compute(Fn fn) {
    instruction.propagation = Propagation::Compute;
    execute([fn](Warp &warp, const Instruction &self, LaneMask lanes) {
      mapLanes(fn, warp, self, lanes,
               std::make_index_sequence<countParameters(&Fn::operator())>());
    });
  }

  /// Makes the last source `fn(source)`, which an extra instruction computes.
  template <typename Fn>
  void transformLastSource(Fn fn) {
    Statement unguarded;
    unguarded.mnemonic = statement.mnemonic;
    unguarded.position = statement.position;
    Decoder extra(symbols, unguarded);
    extra.instruction.sources = {instruction.sources.back()};
    extra.instruction.results = {symbols.addRegister()};
    instruction.sources.back() = extra.instruction.results[0];
    extra.compute(fn);
    extra.finish();
  }

  Symbols &symbols;
  const Statement &statement;
  Instruction instruction;

private:
  template <typename Result, typename Fn, typename... Parameters>
  static constexpr size_t countParameters(Result (Fn::*)(Parameters...) const) {
    return sizeof...(Parameters);
  }

  template <typename Fn, size_t... Index>
  static void mapLanes(const Fn &fn, Warp &warp, const Instruction &self,
                       LaneMask lanes, std::index_sequence<Index...>) {
    const uint64_t *sources[] = {warp[self.sources[Index]]...};
    uint64_t *first = warp[self.results.front()];
    uint64_t *last = warp[self.results.back()];
    forEachLane(lanes, [&](unsigned lane) {
      auto result = fn(sources[Index][lane]...);
      if constexpr (std::is_integral_v<decltype(result)>)
        first[lane] = result;
      else
        std::tie(first[lane], last[lane]) = result;
    });
  }

  Register getRegister(const Operand &operand, const Symbol &symbol, Type type,
                       Width width);

  llvm::SmallVector<llvm::StringRef, 4> modifiers;
  llvm::ArrayRef<Operand> operands;
};

/// Applies `fn` to the elements of packed values such as f16x2, or to scalars.
template <typename Fn, typename... Values>
uint64_t mapElements(Type type, const Fn &fn, Values... values) {
  uint64_t result = 0;
  for (unsigned shift = 0; shift < type.getWidth(); shift += type.bits)
    result |= type.truncate(fn((values >> shift)...)) << shift;
  return result;
}

} // namespace mlir::builders::simulator

#endif // MLIR_BUILDERS_SIMULATOR_DECODE_DECODER_H
