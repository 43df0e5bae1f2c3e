// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Arguments of any type for the calls that sweep.py writes. They make no valid
// ops, but each can be told from the others in the IR.

#ifndef MLIR_BUILDERS_TEST_FIX_SWEEP_H
#define MLIR_BUILDERS_TEST_FIX_SWEEP_H

#include "mlir-builders/Testing/TestModule.h"
#include "mlir/InitAllDialects.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

class Sweep : mlir::builders::TestModule<> {
public:
  Sweep() {
    mlir::registerAllDialects(*getContext());
    getContext()->loadAllAvailableDialects();
    for (int64_t index = 0; index != kNumSamples; ++index) {
      numbers.push_back(index + 1);
      types.push_back(mlir::VectorType::get(index + 1, b.getF32Type()));
      // Of operands that must have one type, any may give the result its own.
      values.push_back(makeValue(types.front()));
      groups.emplace_back();
      blocks.push_back(new mlir::Block);
      getModule().getBodyRegion().push_back(blocks.back());
    }
    for (auto [index, group] : llvm::enumerate(groups))
      group = llvm::ArrayRef(values).drop_front(index).take_front(2);
  }

  /// A call may crash on these arguments, so each has a process of its own.
  bool starts(llvm::StringRef name) {
    (llvm::outs() << "\ncase " << name << "\n").flush();
    if (fork() != 0)
      return wait(nullptr) < 0;
    rlimit noCore = {0, 0};
    return setrlimit(RLIMIT_CORE, &noCore) == 0;
  }

  /// Prints the op, and any that were made with it.
  void ends() {
    mlir::Operation *last = values.back().getDefiningOp();
    auto flags = mlir::OpPrintingFlags().printGenericOpForm().assumeVerified();
    for (auto *op = last->getNextNode(); op; op = op->getNextNode())
      llvm::outs() << mlir::OpWithFlags(op, flags) << "\n";
    (llvm::outs() << "made").flush();
    _exit(0);
  }

  template <typename T>
  T none() const {
    return T();
  }

  template <typename T>
  T any(size_t index) const {
    using namespace mlir;
    if constexpr (std::is_same_v<T, Value>)
      return values[index];
    else if constexpr (std::is_same_v<T, ValueRange>)
      return groups[index];
    else if constexpr (std::is_same_v<T, ArrayRef<ValueRange>>)
      return T(groups).slice(index, 2);
    else if constexpr (std::is_base_of_v<Type, T>)
      return llvm::cast<T>(types[index]);
    else if constexpr (std::is_same_v<T, TypeRange>)
      return ArrayRef(types).slice(index, 1);
    else if constexpr (std::is_same_v<T, Block *>)
      return blocks[index];
    else if constexpr (std::is_same_v<T, BlockRange>)
      return ArrayRef(blocks).slice(index, 2);
    else if constexpr (std::is_same_v<T, AffineMap>)
      return b.getMultiDimIdentityMap(index);
    else if constexpr (std::is_base_of_v<Attribute, T>)
      return llvm::cast<T>(Attribute(b.getI64IntegerAttr(numbers[index])));
    else if constexpr (std::is_same_v<T, ArrayRef<int64_t>>)
      return T(numbers).slice(index, 2);
    else if constexpr (std::is_same_v<T, StringRef>)
      return b.getStringAttr(Twine(index));
    else if constexpr (std::is_enum_v<T>)
      return static_cast<T>(1);
    else if constexpr (std::is_integral_v<T>)
      return static_cast<T>(numbers[index]);
    else
      return T();
  }

  mlir::OpBuilder &b = getBuilder();
  mlir::Location loc = b.getUnknownLoc();

private:
  static constexpr int64_t kNumSamples = 64;

  std::vector<int64_t> numbers;
  std::vector<mlir::Type> types;
  std::vector<mlir::Value> values;
  std::vector<mlir::ValueRange> groups;
  std::vector<mlir::Block *> blocks;
};

#endif // MLIR_BUILDERS_TEST_FIX_SWEEP_H
