// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Compares the race detector, which forgets and merges accesses wherever it
// can, with plain vector clocks on random programs.

#include "TestKernel.h"

#include "llvm/Support/FormatVariadic.h"

#include <random>

namespace mlir::builders::simulator {
namespace {

/// Writes a random program, and works out at the same time whether it races.
class RandomProgram {
public:
  explicit RandomProgram(unsigned seed) : random(seed) {
    for (unsigned thread = 0; thread < numActive; ++thread)
      clocks[thread][thread] = 1;
    // Without atomics that order, the detector takes more shortcuts.
    unsigned numKinds = seed % 2 == 0 ? 7 : 9;
    for (unsigned i = 0; i < 40 && !hasRace; ++i) {
      unsigned kind = random() % numKinds, thread = random() % numActive;
      // Most accesses that would race are skipped, or few programs would pass.
      if (kind < 4)
        addAccess(thread, kind < 2 ? Read : Kind(kind - 1), random() % 24 == 0);
      else if (kind == 4)
        addBarrier(thread / 6);
      else if (kind < 7)
        addWarpBarrier(thread / 3);
      else
        addMessage(thread, random() % numActive);
    }
  }

  std::string body;
  bool hasRace = false;

private:
  /// Lanes 0 to 2 of each of the two warps of two blocks take part.
  static constexpr unsigned numActive = 12;
  using Clock = std::array<unsigned, numActive>;
  enum Kind { Read, Write, Atomic };
  struct Access {
    unsigned thread, time;
    Kind kind;
    unsigned begin, end;
  };

  void addGuarded(unsigned thread, const std::string &code) {
    body += llvm::formatv("setp.eq.u32 %p0, %g, {0}; @%p0 {1};\n",
                          thread / 3 * 32 + thread % 3, code);
  }

  void addAccess(unsigned thread, Kind kind, bool mayRace) {
    unsigned size = kind == Atomic || random() % 2 ? 4 : 8;
    unsigned begin = random() % 16 / size * size;
    bool races = llvm::any_of(accesses, [&](const Access &other) {
      return other.begin < begin + size && begin < other.end &&
             (kind != other.kind || kind == Write) &&
             other.time > clocks[thread][other.thread];
    });
    if (races && !mayRace)
      return;
    hasRace |= races;
    accesses.push_back(
        {thread, clocks[thread][thread], kind, begin, begin + size});
    if (kind == Read)
      addGuarded(thread,
                 llvm::formatv("ld.u{0} %d0, [%out+{1}]", size * 8, begin));
    else if (kind == Atomic)
      addGuarded(thread, llvm::formatv("red.add.u32 [%out+{0}], 0x100", begin));
    else // No two writes have the same value.
      addGuarded(thread,
                 llvm::formatv("st.u{0} [%out+{1}], 0x{2}0000{2}", size * 8,
                               begin, 1000 + accesses.size()));
  }

  void join(unsigned into, const Clock &other) {
    for (unsigned i = 0; i < numActive; ++i)
      clocks[into][i] = std::max(clocks[into][i], other[i]);
  }

  void synchronize(const std::vector<unsigned> &threads) {
    for (unsigned thread : threads)
      join(threads[0], clocks[thread]);
    for (unsigned thread : threads)
      clocks[thread] = clocks[threads[0]];
    for (unsigned thread : threads)
      ++clocks[thread][thread];
  }

  void addBarrier(unsigned block) {
    body +=
        llvm::formatv("setp.eq.u32 %p0, %b, {0}; @%p0 bar.sync 0;\n", block);
    std::vector<unsigned> threads(6);
    std::iota(threads.begin(), threads.end(), block * 6);
    synchronize(threads);
  }

  void addWarpBarrier(unsigned warp) {
    uint32_t mask = random() % 3 == 0 ? ~0U : 1 + random() % 7;
    body += llvm::formatv(
        "shr.u32 %r0, %g, 5; and.b32 %r1, %lanemask_eq, {1};"
        "setp.ne.u32 %p0, %r1, 0; setp.eq.and.u32 %p0, %r0, {0}, %p0;"
        "@%p0 bar.warp.sync {1};\n",
        warp, mask);
    std::vector<unsigned> threads;
    for (unsigned lane = 0; lane < 3; ++lane)
      if (mask >> lane & 1)
        threads.push_back(warp * 3 + lane);
    synchronize(threads);
  }

  /// One thread sets a new flag, and another waits for it.
  void addMessage(unsigned from, unsigned to) {
    unsigned flag = 4 * ++numMessages;
    addGuarded(from, llvm::formatv("st.release.gpu.u32 [%in+{0}], 0", flag));
    body += llvm::formatv("mov.u32 %r2, 0; wait{0}:", flag);
    addGuarded(to, llvm::formatv("ld.acquire.gpu.u32 %r2, [%in+{0}]", flag));
    body += llvm::formatv("setp.ne.u32 %p0, %r2, 0; @%p0 bra wait{0};\n", flag);
    join(to, clocks[from]);
    ++clocks[from][from];
  }

  std::mt19937 random;
  std::array<Clock, numActive> clocks = {};
  std::vector<Access> accesses;
  unsigned numMessages = 0;
};

TEST(Races, AgreeWithVectorClocks) {
  // --gtest_random_seed=N gives other programs.
  unsigned numPrograms = 1000, numRacy = 0,
           first = GTEST_FLAG_GET(random_seed) * numPrograms;
  for (unsigned seed = first; seed < first + numPrograms; ++seed) {
    RandomProgram program(seed);
    Outcome outcome = run(program.body, 64, 2);
    ASSERT_TRUE(program.hasRace ? outcome.hasBug("data race")
                                : outcome.passes())
        << "seed " << seed << ":\n"
        << program.body;
    numRacy += program.hasRace;
  }
  EXPECT_GT(numRacy, numPrograms / 5);
  EXPECT_LT(numRacy, numPrograms * 4 / 5);
}

} // namespace
} // namespace mlir::builders::simulator
