// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Divergence, barriers, shuffles, spin loops and the budget.

#include "TestKernel.h"

namespace mlir::builders::simulator {
namespace {

TEST(Threads, BarriersNeedTheWholeBlock) {
  EXPECT_TRUE(run("setp.ge.u32 %p0, %t, 60; @%p0 ret; bar.sync 0;", 64)
                  .hasBug("only 60 of the block's 64 threads"));
  auto inBranches = [](const std::string &barrier) {
    return run("setp.lt.u32 %p0, %t, 32; @%p0 bra other;" + barrier +
                   "ret; other:" + barrier,
               64);
  };
  EXPECT_TRUE(inBranches("bar.sync 0;").hasBug("waits here instead"));
  EXPECT_TRUE(inBranches("barrier.sync 0;").passes());
  EXPECT_EQ(run("bar.red.popc.u32 %r0, 0, !%first; st.u32 [%myOut], %r0;", 70)
                .out[69],
            69U);
}

TEST(Threads, ShufflesCheckTheirMask) {
  EXPECT_TRUE(run("shfl.sync.bfly.b32 %r0, %t, 1, 31, 255;", 32)
                  .hasBug("is lane 8, and executes"));
  std::string down = "shfl.sync.down.b32 %r0, %t, 1, 31, 255;";
  EXPECT_TRUE(run(down, 8).passes());
  EXPECT_TRUE(run(down + "st.u32 [%myOut], %r0;", 8)
                  .hasBug("shuffles a value from lane 8"));
  EXPECT_TRUE(run("@%first bra skip; bar.warp.sync -1; skip: bar.sync 0;", 32)
                  .hasBug("divergent warp"));
  EXPECT_TRUE(run("selp.b32 %r0, 3, 7, %first; bar.warp.sync %r0;", 2)
                  .hasBug("has a different mask"));
}

TEST(Threads, ShuffleSegments) {
  auto getSource = [](const std::string &shuffle, unsigned lane) {
    return run(shuffle + "st.u32 [%myOut], %r0;", 32).out[lane];
  };
  // In segments of 8 lanes, one that has no source keeps its own value.
  EXPECT_EQ(getSource("shfl.sync.up.b32 %r0, %t, 2, 0x1800, -1;", 9), 9U);
  EXPECT_EQ(getSource("shfl.sync.up.b32 %r0, %t, 2, 0x1800, -1;", 10), 8U);
  EXPECT_EQ(getSource("shfl.sync.down.b32 %r0, %t, 2, 0x181F, -1;", 14), 14U);
  EXPECT_EQ(getSource("shfl.sync.idx.b32 %r0, %t, 11, 0x181F, -1;", 16), 19U);
  // For up, the clamp is the lowest lane that can be read.
  EXPECT_EQ(getSource("shfl.sync.up.b32 %r0, %t, 1, 7, -1;", 3), 3U);
}

TEST(Threads, LanesMeetAcrossBranches) {
  Outcome outcome = run(R"(
      @%first bra other;
      shfl.sync.idx.b32 %r0, 5, 0, 31, -1; bra end;
      other: shfl.sync.idx.b32 %r0, 7, 1, 31, -1;
      end: st.u32 [%myOut], %r0;)",
                        32);
  EXPECT_EQ(outcome.out[0], 5U);
  EXPECT_EQ(outcome.out[31], 7U);
  // The side branch comes after the point where the lanes join.
  EXPECT_EQ(run("@%first bra side; join: activemask.b32 %r0;"
                "st.u32 [%myOut], %r0; ret; side: bra join;",
                32)
                .out[5],
            ~0U);
}

TEST(Threads, SpinLocksMakeProgress) {
  Outcome outcome = run(R"(
      lock: atom.acquire.gpu.cas.b32 %r0, [%out], 0, 1;
      setp.ne.u32 %p0, %r0, 0; @%p0 bra lock;
      ld.u32 %r1, [%out+4]; add.u32 %r1, %r1, 1; st.u32 [%out+4], %r1;
      st.release.gpu.u32 [%out], 0;)",
                        64, 3);
  EXPECT_TRUE(outcome.passes());
  EXPECT_EQ(outcome.out[1], 192U);
}

TEST(Threads, BlocksCanWaitForLaterOnes) {
  Outcome outcome = run(R"(
      st.u32 [%myIn], 100; red.release.gpu.add.u32 [%out+400], 1;
      wait: ld.acquire.gpu.u32 %r0, [%out+400];
      setp.lt.u32 %p0, %r0, 20; @%p0 bra wait;
      ld.u32 %r0, [%in+76]; st.u32 [%myOut], %r0;)",
                        2, 10);
  EXPECT_TRUE(outcome.passes());
  EXPECT_EQ(outcome.out[0], 100U);
}

TEST(Threads, Clusters) {
  TestKernel kernel("mad.lo.u32 %r0, %clusterid.x, 10, %cluster_ctaid.x;"
                    "st.u32 [%myOut], %r0;",
                    1, 6);
  kernel.directives = ".reqnctapercluster 2";
  EXPECT_EQ(kernel.run().out[5], 21U);
}

TEST(Budget, EndsInNotChecked) {
  for (const char *loop :
       {"again: bra again;", "again: ld.volatile.u32 %r0, [%in];"
                             "setp.eq.u32 %p0, %r0, 0; @%p0 bra again;"}) {
    TestKernel kernel(loop, 2, 2);
    kernel.options.maxSteps = 100000;
    EXPECT_TRUE(kernel.run().has(Problem::OverBudget, "of 100000 steps"));
  }
  EXPECT_TRUE(run("", 1024, INT32_MAX).has(Problem::OverBudget, "not checked"));
  TestKernel large("st.u32 [%myOut], 1;");
  large.size = 1 << 18;
  large.options.maxMemoryBytes = 2 << 20;
  EXPECT_TRUE(large.run().has(Problem::OverBudget, "2 MiB of memory"));
}

/// Steps count the detector's searches too, so they show quadratic work.
TEST(Budget, AtomicOrderingScalesLinearly) {
  for (const char *body :
       {// The last thread to take a ticket reads what all others wrote.
        R"(st.u32 [%myOut], 1; atom.acq_rel.gpu.add.u32 %r0, [%in], 1;
              mad.lo.u32 %r1, %nctaid.x, 64, -1; setp.ne.u32 %p0, %r0, %r1;
              @%p0 ret;
              next: ld.u32 %r2, [%out]; add.u64 %out, %out, 4;
              setp.ne.u32 %p0, %r1, 0; sub.u32 %r1, %r1, 1; @%p0 bra next;)",
        // All threads wait for what the first one publishes.
        R"(setp.eq.u32 %p0, %g, 0; @%p0 st.u32 [%out], 1;
              selp.u32 %r1, 1, 0, %p0;
              wait: atom.acq_rel.gpu.add.u32 %r0, [%in], %r1; mov.u32 %r1, 0;
              setp.eq.u32 %p0, %r0, 0; @%p0 bra wait; ld.u32 %r2, [%out];)"}) {
    auto measure = [&](uint32_t numBlocks) {
      TestKernel kernel(body, 64, numBlocks);
      kernel.size = size_t(64) * numBlocks;
      Outcome outcome = kernel.run();
      EXPECT_TRUE(outcome.passes());
      return outcome.statistics;
    };
    Statistics small = measure(30), large = measure(300);
    EXPECT_LT(large.steps, 12 * small.steps);
    EXPECT_LT(large.peakMemoryBytes, 15 * small.peakMemoryBytes);
  }
}

} // namespace
} // namespace mlir::builders::simulator
