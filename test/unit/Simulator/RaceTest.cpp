// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the race detector takes to order two accesses, and what it does not.

#include "TestKernel.h"

namespace mlir::builders::simulator {
namespace {

/// Each thread writes its word of `tile`, and then reads its neighbor's.
Outcome exchangeAfter(const std::string &between, unsigned distance) {
  return run("st.shared.u32 [%myTile], %t;" + between + "xor.b32 %r0, %t, " +
                 std::to_string(distance) +
                 "; mov.u32 %r1, tile; mad.lo.u32 %r0, %r0, 4, %r1;"
                 "ld.shared.u32 %r0, [%r0];",
             64);
}

TEST(Races, WithinABlock) {
  EXPECT_TRUE(exchangeAfter("bar.sync 0;", 32).passes());
  EXPECT_TRUE(exchangeAfter("bar.warp.sync -1;", 1).passes());
  EXPECT_TRUE(exchangeAfter("bar.warp.sync -1;", 32).hasBug("data race"));
  EXPECT_TRUE(exchangeAfter("", 1).hasBug(
      "thread (0, 0, 0) of block (0, 0, 0) reads element 1 of shared variable "
      "'tile', which thread (1, 0, 0) of block (0, 0, 0) writes"));
  for (const char *useless :
       {"shfl.sync.idx.b32 %r0, %t, 0, 31, -1;", "membar.gl;"})
    EXPECT_TRUE(exchangeAfter(useless, 1).hasBug("data race"));
  std::string halves = "and.b32 %r0, %t, 16; shl.b32 %r0, 0xFFFF, %r0;"
                       "bar.warp.sync %r0;";
  EXPECT_TRUE(exchangeAfter(halves, 8).passes());
  EXPECT_TRUE(exchangeAfter(halves, 16).hasBug("data race"));
}

TEST(Races, BetweenBlocksAndLaunches) {
  EXPECT_TRUE(run("bar.sync 0; st.u32 [%out], %b; bar.sync 0;", 1, 2)
                  .hasBug("nothing orders the two blocks"));
  // The last block of each launch writes.
  TestKernel twice("sub.u32 %r0, %nctaid.x, 1; setp.eq.u32 %p0, %b, %r0;"
                   "@%p0 st.u32 [%out], %nctaid.x;");
  twice.launches.push_back({"k", {2, 1, 1}});
  EXPECT_EQ(twice.run().out[0], 2U);
}

TEST(Races, OnlyOverlappingBytesConflict) {
  std::string bytes = "cvt.u64.u32 %d0, %t; add.u64 %d0, %d0, %out;"
                      "st.u8 [%d0], %t;";
  EXPECT_TRUE(run(bytes, 4).passes());
  EXPECT_TRUE(
      run("@%first ld.u32 %r0, [%out];" + bytes, 4).hasBug("data race"));
}

TEST(Races, WritingTheSameValueIsHarmless) {
  EXPECT_TRUE(run("st.u32 [%out], 1; ld.u32 %r0, [%out];", 64, 2).passes());
  EXPECT_TRUE(run("st.u32 [%out], 1; st.u32 [%out], 2;", 64).hasBug("race"));
  EXPECT_TRUE(
      run("st.u32 [%out], 0; @%first st.u32 [%out], 2;", 33).hasBug("race"));
  // The first thread might read either the old value or the new one.
  EXPECT_TRUE(
      run("@%first ld.u32 %r0, [%out]; st.u32 [%out], 1;", 33).hasBug("race"));
  EXPECT_TRUE(run("setp.lt.u32 %p0, %t, 2; @%p0 st.u32 [%out], 1;"
                  "ld.u32 %r0, [%out];",
                  3)
                  .hasBug("race"));
}

/// Block 0 writes a value and sets a flag. Block 1 waits for that, and reads.
Outcome passMessage(const std::string &set, const std::string &poll,
                    const std::string &afterPoll = "") {
  return run("setp.ne.u32 %p0, %b, 0; @%p0 bra wait; st.u32 [%out+4], 7;" +
                 set + "ret; wait:" + poll +
                 "setp.eq.u32 %p0, %r0, 0; @%p0 bra wait;" + afterPoll +
                 "ld.u32 %r0, [%out+4];",
             1, 2);
}

TEST(Races, AtomicsOrderOnlyWithReleaseAndAcquire) {
  std::string set = "atom.exch.b32 %r1, [%out], 1;";
  std::string poll = "atom.add.u32 %r0, [%out], 0;";
  std::string release = "atom.release.gpu.exch.b32 %r1, [%out], 1;";
  std::string acquire = "atom.acquire.gpu.add.u32 %r0, [%out], 0;";
  EXPECT_TRUE(passMessage(release, acquire).passes());
  EXPECT_TRUE(passMessage("membar.gl;" + set, poll, "membar.gl;").passes());
  EXPECT_TRUE(passMessage("fence.acq_rel.sys;" + set, acquire).passes());
  EXPECT_TRUE(passMessage(set, poll).hasBug("data race"));
  EXPECT_TRUE(passMessage(release, poll).hasBug("data race"));
  EXPECT_TRUE(passMessage(set, acquire).hasBug("data race"));
  EXPECT_TRUE(passMessage(set + "membar.gl;", acquire).hasBug("data race"));
  EXPECT_TRUE(passMessage("membar.cta;" + set, acquire).hasBug("data race"));
  EXPECT_TRUE(passMessage(release, poll, "membar.cta;").hasBug("data race"));
  EXPECT_TRUE(
      passMessage("st.volatile.u32 [%out], 1;", "ld.volatile.u32 %r0, [%out];")
          .hasBug("data race"));
}

TEST(Races, AnIgnoredAtomicAcquiresNothing) {
  EXPECT_TRUE(run("setp.eq.u32 %p0, %b, 0; @%p0 st.u32 [%out+4], 7;"
                  "atom.acq_rel.gpu.add.u32 %r0, [%out], 1;"
                  "ld.u32 %r1, [%out+4];",
                  1, 2)
                  .hasBug("data race"));
}

TEST(Races, AtomicsConflictWithPlainAccesses) {
  std::string add = "red.add.u32 [%out], 1;";
  EXPECT_EQ(run(add, 64, 2).out[0], 128U);
  EXPECT_TRUE(run(add + "ld.u32 %r0, [%out];", 2).hasBug("data race"));
  EXPECT_TRUE(run("@%first st.u32 [%out], 5;" + add, 2).hasBug("data race"));
  EXPECT_TRUE(run("red.cta.add.u32 [%out], 1;", 2).passes());
  EXPECT_TRUE(run("red.cta.add.u32 [%out], 1;", 1, 2).hasBug("data race"));
}

TEST(Races, ACompareAndSwapLoopMayStartWithAPlainLoad) {
  Outcome outcome = run(R"(
      ld.u32 %r0, [%out];
      again: add.u32 %r1, %r0, 3; atom.cas.b32 %r2, [%out], %r0, %r1;
      setp.ne.u32 %p0, %r2, %r0; mov.u32 %r0, %r2; @%p0 bra again;)",
                        64, 2);
  EXPECT_TRUE(outcome.passes());
  EXPECT_EQ(outcome.out[0], 384U);
}

TEST(Races, AWidenedAtomicLeavesItsNeighborsAlone) {
  auto withMask = [](const std::string &mask) {
    return run("@%first st.u8 [%out+1], 2; @!%first red.or.b32 [%out], " +
                   mask + ";",
               2);
  };
  EXPECT_EQ(withMask("1").out[0], 0x201U);
  EXPECT_TRUE(withMask("0x100").hasBug("data race"));
}

} // namespace
} // namespace mlir::builders::simulator
