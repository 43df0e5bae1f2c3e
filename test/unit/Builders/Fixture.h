// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A function to build ops in, and the means to compare two ways of making one.

#ifndef MLIR_BUILDERS_TEST_UNIT_BUILDERS_FIXTURE_H
#define MLIR_BUILDERS_TEST_UNIT_BUILDERS_FIXTURE_H

#include "mlir-builders/Arith.h"
#include "mlir-builders/Builtin.h"
#include "mlir-builders/Func.h"
#include "mlir-builders/GPU.h"
#include "mlir-builders/Linalg.h"
#include "mlir-builders/MemRef.h"
#include "mlir-builders/SCF.h"
#include "mlir-builders/SPIRV.h"
#include "mlir-builders/Tensor.h"
#include "mlir-builders/Vector.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/Verifier.h"
#include "gtest/gtest.h"

/// Both expressions must insert the same valid IR, helper ops included.
#define EXPECT_SAME_IR(ours, theirs)                                           \
  expectSameIR([&] { (void)(ours); }, [&] { (void)(theirs); }, __FILE__,       \
               __LINE__)

/// `builder.tryBuild()` must fail, say `message` and leave the IR as it was.
#define EXPECT_REFUSED(builder, message)                                       \
  expectRefused([&] { return succeeded((builder).tryBuild()); }, message,      \
                __FILE__, __LINE__)

namespace mlir::builders::test {

inline constexpr int64_t kDynamic = ShapedType::kDynamic;

void loadCoreDialects(MLIRContext &context);

/// `Op::create`, in the spelling of the MLIR in use.
template <typename Op, typename... Args>
Op createAt(OpBuilder &b, Location loc, Args &&...args) {
  return detail::createWithMLIR<Op>(b, loc, std::forward<Args>(args)...);
}

/// The tests' part of `GreedyRewriteConfig`, whose interface varies.
struct GreedyOptions {
  RewriterBase::Listener *listener = nullptr;
  /// MLIR 19 can't turn folding off, and ignores this.
  bool folds = true;
  bool stopsAfterOneRewrite = false;
};
LogicalResult applyGreedily(Operation *root, RewritePatternSet patterns,
                            const GreedyOptions &options = {});

/// The generic form, in which nothing hides behind a default.
std::string genericText(Operation *op);

/// The names of the ops in a block, with spaces between.
std::string opNames(Block &block);

/// A region callback that makes one op, which no driver removes.
inline void barrier(OpBuilder &b, Location loc, ValueRange) {
  builders::make<gpu::BarrierOp>(b, loc).build();
}

/// A region callback that ends the block with `Terminator(args[index])`.
template <typename Terminator>
auto yieldArgument(unsigned index) {
  return [index](OpBuilder &b, Location loc, ValueRange args) {
    createAt<Terminator>(b, loc, args[index]);
  };
}

/// A region callback that ends the block with `Terminator(value)`.
template <typename Terminator>
auto yieldValue(Value value) {
  return [value](OpBuilder &b, Location loc, ValueRange) {
    createAt<Terminator>(b, loc, value);
  };
}

/// `b` starts in the body of a function, which starts without arguments.
class BuilderTest : public ::testing::Test {
protected:
  BuilderTest();

  template <typename Op>
  auto make() {
    return builders::make<Op>(b, loc);
  }
  template <typename Op, typename... Args>
  Op create(Args &&...args) {
    return createAt<Op>(b, loc, std::forward<Args>(args)...);
  }

  Type type(StringRef text);
  template <typename T>
  T typeAs(StringRef text) {
    return cast<T>(type(text));
  }
  Attribute attribute(StringRef text);
  AffineMap map(StringRef text);

  /// A new argument of the function. The first is %a0.
  Value value(StringRef typeText);

  /// Inserts what MLIR's parser makes of `text`, and returns the last op.
  Operation *parse(StringRef text);
  template <typename Op>
  Op parseAs(StringRef text) {
    return cast<Op>(parse(text));
  }

  void expectSameIR(function_ref<void()> ours, function_ref<void()> theirs,
                    const char *file, int line);
  void expectRefused(function_ref<bool()> tryBuild, StringRef message,
                     const char *file, int line);

  MLIRContext context{MLIRContext::Threading::DISABLED};
  OpBuilder b{&context};
  Location loc = FileLineColLoc::get(&context, "here", 1, 1);
  OwningOpRef<ModuleOp> module = ModuleOp::create(loc);
  Block *body = nullptr;
  Type f32 = b.getF32Type();
  Type i32 = b.getI32Type();
  Type index = b.getIndexType();

  /// The diagnostics so far, one a line.
  std::string diagnostics;

private:
  std::string textAfter(function_ref<void()> insert);
};

} // namespace mlir::builders::test

#endif // MLIR_BUILDERS_TEST_UNIT_BUILDERS_FIXTURE_H
