// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Bounds, alignment and uninitialized values, and the form of reports.

#include "TestKernel.h"

namespace mlir::builders::simulator {
namespace {

TEST(Memory, ReportsNameTheSourceLineTheElementAndTheThread) {
  TestKernel kernel(".loc 1 12 7\nst.global.u32 [%myOut+8], 1;", 32, 2);
  kernel.prefix = ".file 1 \"dir/caf\\303\\251.mlir\"\n";
  kernel.size = 64;
  kernel.out.name = "result 0";
  kernel.out.elementBytes = 4;
  kernel.out.shape = {4, 16};
  EXPECT_EQ(
      kernel.run().message,
      "dir/caf\303\251.mlir:12:7: error: out of bounds: thread (30, 0, 0) "
      "of block (1, 0, 0) writes element 64 (at [4, 0]) of result 0, "
      "which has 64 elements of 4 bytes\n"
      "<ptx>:15: note: the instruction is 'st.global.u32' in kernel 'k'");
}

TEST(Memory, Bounds) {
  EXPECT_TRUE(run("ld.u32 %r0, [%in+1020];").passes());
  EXPECT_TRUE(run("ld.u32 %r0, [%in+-4];").hasBug("element -1 of argument 0"));
  EXPECT_TRUE(run("ld.u32 %r0, [%in+8000000000];")
                  .hasBug("element 2000000000 of argument 0"));
  EXPECT_TRUE(run("st.shared.u32 [tile+1024], 0;")
                  .hasBug("element 256 of shared variable 'tile'"));
  EXPECT_TRUE(run("st.local.u32 [own+16], 0;", 2)
                  .hasBug("element 4 of local variable 'own'"));
  EXPECT_TRUE(run("mov.u64 %d0, 0; ld.u32 %r0, [%d0];")
                  .hasBug("which is in no buffer or variable"));
}

TEST(Memory, AddressesBelongToTheirSpace) {
  std::string generic = "cvta.shared.u64 %d0, %myTile;";
  EXPECT_TRUE(run(generic + "st.u32 [%d0], 1;").passes());
  EXPECT_TRUE(run("st.u32 [%myTile], 1;").hasBug("in no buffer"));
  EXPECT_TRUE(run(generic + "st.shared.u32 [%d0], 1;").hasBug("in no buffer"));
  EXPECT_TRUE(run("st.local.u32 [%myTile], 1;").hasBug("in no buffer"));
  EXPECT_TRUE(run("st.local.u32 [own], 0; cvta.local.u64 %d0, own;"
                  "atom.add.u32 %r0, [%d0], 1;")
                  .hasBug("allows atomics only on global and shared memory"));
  TestKernel constant("cvta.const.u64 %d0, table; st.u32 [%d0], 1;");
  constant.prefix = ".const .u32 table[2] = {1, 2};";
  EXPECT_TRUE(constant.run().hasBug("which is read-only"));
}

TEST(Memory, VariablesAreAlignedNoBetterThanDeclared) {
  EXPECT_TRUE(run("ld.u32 %r0, [%in+2];").hasBug("misaligned access"));
  EXPECT_TRUE(run("ld.v2.u32 {%r0, %r1}, [%in+4];").hasBug("misaligned"));
  EXPECT_TRUE(run("st.local.u64 [own], 0;")
                  .hasBug("needs an alignment of 8 bytes, and local variable "
                          "'own' is aligned to 4"));
}

TEST(Memory, UninitializedValuesAreBugsOnceTheyAreUsed) {
  std::string load = "ld.shared.u32 %r0, [%myTile]; add.u32 %r1, %r0, 1;";
  EXPECT_TRUE(run(load + "st.u32 [%myOut], %r1;")
                  .hasBug("reads element 0 of shared variable 'tile', which "
                          "has not been written"));
  EXPECT_TRUE(run(load + "setp.eq.u32 %p0, %r1, 0; @%p0 ret;")
                  .hasBug("the undefined value is used here"));
  std::string select = "@%first st.shared.u32 [tile], 5;" + load +
                       "selp.b32 %r1, %r1, 0, %first; st.u32 [%myOut], %r1;";
  EXPECT_TRUE(run(select, 32).passes());
  EXPECT_TRUE(run(load + "mov.u32 %r1, 0; st.u32 [%myOut], %r1;").passes());
  EXPECT_TRUE(run("st.local.u16 [own], 1; ld.local.u32 %r0, [own];"
                  "st.u32 [%out], %r0;")
                  .hasBug("uninitialized read"));
  EXPECT_TRUE(run("red.shared.add.u32 [tile], 1;").hasBug("uninitialized"));
  EXPECT_TRUE(run("atom.shared.exch.b32 %r0, [tile], 1;").passes());
}

TEST(Memory, NothingIsLeftFromAnotherBlockOrThread) {
  EXPECT_TRUE(run("setp.eq.u32 %p0, %b, 0; @%p0 st.shared.u32 [tile], 1;"
                  "ld.shared.u32 %r0, [tile]; st.u32 [%myOut], %r0;",
                  1, 2)
                  .hasBug("of block (1, 0, 0) reads element 0"));
  EXPECT_TRUE(run("@%first st.local.u32 [own], 1; ld.local.u32 %r0, [own];"
                  "st.u32 [%myOut], %r0;",
                  2)
                  .hasBug("thread (1, 0, 0) of block (0, 0, 0) reads"));
  std::string onePath = "setp.ne.u32 %p0, %b, 0; @%p0 bra end; mov.u32 %r0, 1;"
                        "end: min.u32 %r1, %r0, 1; st.u32 [%myOut], %r1;";
  EXPECT_TRUE(run(onePath).passes());
  EXPECT_TRUE(run(onePath, 1, 2).hasBug("a register or a local variable"));
}

TEST(Memory, UnusedBytesOfAWidenedLoadAreNotChecked) {
  std::string load = "ld.v4.u32 {%r0, %r1, %r2, %r3}, [%in];";
  TestKernel kernel(".pragma \"used_bytes_mask 0xfff\";" + load +
                    "st.u32 [%out], %r2;");
  kernel.size = 3;
  EXPECT_EQ(kernel.run().out[0], 2U);
  kernel.body = load;
  EXPECT_TRUE(kernel.run().hasBug("element 3 of argument 0"));
}

TEST(Memory, TellsWhichElementsWereWritten) {
  TestKernel kernel("st.u32 [%myOut+4], 0;", 2);
  kernel.out.elementBytes = 4;
  llvm::BitVector expected(256);
  EXPECT_EQ(kernel.run().written, expected.set(1, 3));
}

TEST(Memory, LaunchesShareBuffersAndVariables) {
  TestKernel kernel("ld.global.u32 %r0, [count]; add.u32 %r0, %r0, 1;"
                    "st.global.u32 [count], %r0; st.u32 [%out], %r0;");
  kernel.prefix = ".global .u32 count = 5;";
  kernel.launches.resize(3, kernel.launches[0]);
  EXPECT_EQ(kernel.run().out[0], 8U);

  TestKernel temporary("ld.u32 %r0, [%out]; st.u32 [%in], %r0;");
  temporary.out.isInitialized = false;
  EXPECT_TRUE(temporary.run().hasBug("argument 1, which has not been written"));
}

TEST(Memory, EachThreadsAllocaHasItsOwnSize) {
  // Thread t gets t + 1 words at %d1, and %d2 points at the last of them.
  std::string allocate =
      "mad.wide.u32 %d0, %t, 4, 4; stacksave.u64 %d3;"
      "alloca.u64 %d1, %d0, 4; mad.wide.u32 %d2, %t, 4, %d1;";
  std::string use = "ld.local.u32 %r0, [%d2]; st.u32 [%myOut], %r0;";
  Outcome outcome = run(allocate + "st.local.u32 [%d2], %g;" + use, 40, 2);
  ASSERT_TRUE(outcome.passes());
  EXPECT_EQ(outcome.out[79], 79U);
  EXPECT_TRUE(run(allocate + use, 2).hasBug("which has not been written"));
  EXPECT_TRUE(run(allocate + "st.local.u32 [%d1+4], 0;", 2)
                  .hasBug("thread (0, 0, 0) of block (0, 0, 0) writes element "
                          "1 of the memory from an alloca"));
  EXPECT_TRUE(run(allocate + "stackrestore.u64 %d3;" + use)
                  .hasBug("which is in no buffer"));
  EXPECT_TRUE(run("alloca.u64 %d0, 600000;").hasBug("stack overflow"));
  EXPECT_TRUE(run("again: alloca.u64 %d0, 4; bra again;")
                  .has(Problem::CannotExecute, "allocas at a time"));
}

TEST(Memory, AFunctionsAllocasEndWithIt) {
  TestKernel kernel("mov.u32 %r0, 0; again: call f; add.u32 %r0, %r0, 1;"
                    "setp.lt.u32 %p0, %r0, 2000; @%p0 bra again;");
  kernel.prefix = ".func f() { .reg .b64 %p; alloca.u64 %p, 4; ret; }";
  EXPECT_TRUE(kernel.run().passes());
}

TEST(Memory, TheHeapIsCheckedLikeABuffer) {
  auto runWith = [](const std::string &size, const std::string &body) {
    TestKernel kernel(".param .b64 x, y; st.param.b64 [x], " + size +
                          "; call (y), malloc, (x); ld.param.b64 %d0, [y];"
                          "st.param.b64 [x], %d0;" +
                          body,
                      32, 2);
    kernel.prefix = ".extern .func (.param .b64 p) malloc(.param .b64 n);"
                    ".extern .func free(.param .b64 p);";
    return kernel.run();
  };
  std::string store = "st.u32 [%d0+4], %g;", release = "call free, (x);",
              use = "ld.u32 %r0, [%d0+4]; st.u32 [%myOut], %r0;";
  Outcome outcome = runWith("200000", store + use + release);
  ASSERT_TRUE(outcome.passes());
  EXPECT_EQ(outcome.out[63], 63U);
  EXPECT_TRUE(runWith("200000", "").hasBug("heap overflow"));
  EXPECT_TRUE(
      runWith("4", store).hasBug("element 1 of the memory from a malloc"));
  EXPECT_TRUE(runWith("8", use).hasBug("which has not been written"));
  EXPECT_TRUE(runWith("8", store + release + use).hasBug("that was freed"));
  EXPECT_TRUE(runWith("8", release + release).hasBug("invalid free"));
}

TEST(Memory, AStoredPointerCanBeWrittenThrough) {
  EXPECT_EQ(run("st.shared.u64 [tile], %out; ld.shared.u64 %d0, [tile];"
                "st.u32 [%d0], 9;")
                .out[0],
            9U);
}

} // namespace
} // namespace mlir::builders::simulator
