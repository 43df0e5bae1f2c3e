// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The rules of wmma. test/Simulator/cuda.test checks its products.

#include "TestKernel.h"

namespace mlir::builders::simulator {
namespace {

constexpr const char *firstRegisters = "{%r0,%r1,%r2,%r3,%r4,%r5,%r6,%r7}";

std::string loadSums(const std::string &operands) {
  return std::string("wmma.load.c.sync.aligned.row.m16n16k16.f32 ") +
         firstRegisters + "," + operands + ";";
}

std::string storeSums(const std::string &layout, const std::string &address) {
  return "wmma.store.d.sync.aligned." + layout + ".m16n16k16.f32 " + address +
         "," + firstRegisters + ";";
}

TEST(Matrices, AnAccumulatorCanBeStoredByColumns) {
  Outcome outcome = run(loadSums("[%in]") + storeSums("col", "[%out]"), 32);
  for (unsigned i = 0; i < 256; ++i)
    ASSERT_EQ(outcome.out[i], i % 16 * 16 + i / 16);
}

TEST(Matrices, Addresses) {
  auto loadFrom = [](const std::string &operands) {
    TestKernel kernel(loadSums(operands), 32);
    kernel.size = 400;
    return kernel.run();
  };
  EXPECT_TRUE(loadFrom("[%in+32], 20").passes());
  EXPECT_TRUE(loadFrom("[%in], 0").hasBug("a stride of 0"));
  EXPECT_TRUE(loadFrom("[%in], 8").hasBug("below the tile's 16 elements"));
  EXPECT_TRUE(loadFrom("[%in], 17").hasBug("not a multiple of 16"));
  EXPECT_TRUE(loadFrom("[%in+16]").hasBug("an alignment of 32 bytes"));
  EXPECT_TRUE(loadFrom("[%in], 32").hasBug("out of bounds"));
  EXPECT_TRUE(loadFrom("[%myIn]").hasBug("different addresses or strides"));
  EXPECT_TRUE(loadFrom("[tile]").hasBug("uninitialized read"));
}

TEST(Matrices, NeedTheWholeWarp) {
  EXPECT_TRUE(run(loadSums("[%in]"), 16).hasBug("the warp has no lane 16"));
  EXPECT_TRUE(run("@%first ret;" + loadSums("[%in]"), 32).hasBug("has exited"));
}

TEST(Matrices, AnyLaneMayAccessAnyElement) {
  std::string copy = loadSums("[%in]") + storeSums("row", "[%out]");
  std::string read = "ld.u32 %r0, [%myOut];";
  EXPECT_TRUE(run(copy + read, 32).hasBug("which the warp of thread"));
  EXPECT_TRUE(run(copy + "bar.warp.sync -1;" + read, 32).passes());
  std::string inPlace = loadSums("[%in]") + storeSums("col", "[%in]");
  EXPECT_TRUE(run(inPlace, 32).passes());
  EXPECT_TRUE(run(inPlace, 64).hasBug("data race"));
}

TEST(Matrices, TheLayoutIsScrambled) {
  // On today's GPUs, a lane's first two registers are neighbors in a row, and
  // the first is at [lane / 4, lane % 4 * 2].
  Outcome outcome =
      run(loadSums("[%in]") + "st.u32 [%myOut], %r0; st.u32 [%myOut+128], %r1;",
          32);
  EXPECT_NE(outcome.out[0], 0U);
  unsigned numLuckyGuesses = 0;
  for (unsigned lane = 0; lane < 32; ++lane) {
    for (unsigned guess : {lane / 4 * 16 + lane % 4 * 2, lane * 8, lane})
      numLuckyGuesses += outcome.out[lane] == guess;
    numLuckyGuesses += outcome.out[lane + 32] == outcome.out[lane] + 1;
  }
  EXPECT_LE(numLuckyGuesses, 2U);
}

TEST(Matrices, AFragmentMustBeUsedAsItWasLoaded) {
  auto multiplyAs = [](const std::string &layouts) {
    std::string a = "{%r8,%r9,%r10,%r11,%r12,%r13,%r14,%r15}",
                b = "{%r16,%r17,%r18,%r19,%r20,%r21,%r22,%r23}";
    return run(loadSums("[%in]") +
                   "wmma.load.a.sync.aligned.row.m16n16k16.f16 " + a +
                   ", [%in]; wmma.load.b.sync.aligned.col.m16n16k16.f16 " + b +
                   ", [%in]; wmma.mma.sync.aligned." + layouts +
                   ".m16n16k16.f32.f32 " + firstRegisters + "," + a + "," + b +
                   "," + firstRegisters + ";",
               32);
  };
  EXPECT_TRUE(multiplyAs("row.col").passes());
  EXPECT_TRUE(multiplyAs("row.row").hasBug("invalid matrix fragment"));
}

} // namespace
} // namespace mlir::builders::simulator
