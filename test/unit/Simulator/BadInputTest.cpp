// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Malformed or unsupported PTX, and invalid launches, get a clear error.

#include "TestKernel.h"

#include <random>

namespace mlir::builders::simulator {
namespace {

TEST(BadInput, InstructionsAreRefusedAtTheirLine) {
  for (auto [code, reason] : std::initializer_list<std::array<const char *, 2>>{
           {"frob.u32 %r0, %r1;", "does not know this instruction"},
           {"add.u32.odd %r0, %t, %t;", "does not support the modifier .odd"},
           {"add.b32 %r0, %t, %t;", "does not support the type .b32"},
           {"add.u32 %r0, %t;", "too few operands"},
           {"add.u32 %r0, %t, %t, %t;", "too many operands"},
           {"add.u64 %d0, %t, 1;", "'%t' has 32 bits instead of 64"},
           {"add.f32 %r0, %t, 1;", "a number has the wrong type"},
           {"mov.u32 %r32, 1;", "'%r32' is not declared"},
           {"mov.u32 %r0, %clock;",
            "not a special register that the simulator"},
           {"mov.u32 %tid.x, 1;", "is read-only"},
           {"mov.u32 1, %t;", "a result must be a register"},
           {"div.f32 %r0, %t, %t;", "needs a rounding modifier"},
           {"bra nowhere;", "label 'nowhere' is not defined"},
           {"call nothing;", "'nothing' is not a function"},
           {"ld.param.u64 %d0, [in+8];", "outside the parameter"},
           {"ld.global.u32 %r0, [tile];", "'tile' is in shared memory"},
           {"bar.sync 1, 64;", "does not support a thread count"},
           {"mov.u32 %r0, 12z;", "expected a number, but found '12z'"},
           {"mov.u32 %r0 %t;", "expected ';', but found '%t'"},
           {".pragma \"open;", "this string is never closed"},
           {"/* open", "this comment is never closed"}}) {
    // No thread reaches the instruction.
    Outcome outcome = run(std::string("ret; ") + code);
    EXPECT_TRUE(outcome.has(Problem::CannotExecute, reason)) << code;
    EXPECT_TRUE(outcome.has(Problem::CannotExecute, "<ptx>:13: error")) << code;
  }
}

TEST(BadInput, LaunchesFollowCudasLimits) {
  auto refuses = [](const TestKernel &kernel, llvm::StringRef reason) {
    return kernel.run().has(Problem::CannotExecute, reason);
  };
  EXPECT_TRUE(refuses({"", 1025}, "at most 1024 threads"));
  EXPECT_TRUE(refuses({"", 1, 0}, "its grid size is (0, 1, 1)"));
  EXPECT_TRUE(refuses({".local .b8 a[300000], b[300000];"}, "of local memory"));
  EXPECT_TRUE(refuses({".shared .b8 a[49000];"}, "of static shared memory"));
  TestKernel kernel("", 64);
  kernel.directives = ".reqntid 32";
  EXPECT_TRUE(refuses(kernel, ".reqntid requires (32, 1, 1)"));
  kernel.directives = ".maxntid 8, 4";
  EXPECT_TRUE(refuses(kernel, ".maxntid allows 32"));
  kernel.launches = {{"k", {1, 65536, 1}}};
  EXPECT_TRUE(refuses(kernel, "its grid size is (1, 65536, 1)"));
  kernel.launches = {{"other"}};
  EXPECT_TRUE(refuses(kernel, "there is no kernel 'other'"));
}

TEST(BadInput, FilesAsEditorsSaveThem) {
  TestKernel kernel("st.u32 [%out], 3; // done");
  std::string ptx = "\xEF\xBB\xBF";
  for (char c : kernel.getPtx())
    ptx += c == '\n' ? "\r\n" : std::string(1, c);
  EXPECT_EQ(kernel.runPtx(ptx + '\0').out[0], 3U);
}

TEST(BadInput, HeadersAreReadWithoutTheBodies) {
  llvm::Expected<std::vector<Kernel>> kernels = readKernels(R"(.version 8.0
      .entry declared();
      .visible .entry k(.param .u64 .ptr .global .align 1 a,
                        .param .align 8 .b8 b[24]) .maxntid 8, 4 { { ? } })");
  ASSERT_TRUE(bool(kernels)) << llvm::toString(kernels.takeError());
  ASSERT_EQ(kernels->size(), 1U);
  const Kernel &kernel = kernels->front();
  EXPECT_EQ(kernel.maxBlock, (Dim3{8, 4, 1}));
  EXPECT_TRUE(kernel.parameters[0].isPointer);
  EXPECT_EQ(kernel.parameters[1].numBytes, 24U);
}

TEST(BadInput, EveryTruncationIsRefused) {
  TestKernel kernel("st.u32 [%out], 3;");
  std::string ptx = kernel.getPtx();
  for (size_t size = 0; size <= ptx.rfind('}'); ++size)
    ASSERT_EQ(kernel.runPtx(ptx.substr(0, size)).problem,
              Problem::CannotExecute)
        << size;
}

TEST(BadInput, RandomEditsGetAVerdict) {
  TestKernel kernel(R"(
      st.shared.u32 [%myTile], %t; bar.sync 0; mov.b64 {%r0, %r1}, %in;
      again: atom.acq_rel.gpu.add.u32 %r2, [%out+4], 1;
      shfl.sync.bfly.b32 %r3|%p1, %t, 1, 31, -1; cvt.rn.f16.s32 %h0, %r3;
      setp.lt.u32 %p0, %r2, 40; @%p0 bra again;
      { .param .b32 x; st.param.b32 [x], %t; call f, (x); }
      ld.global.v2.u32 {%r4, %r5}, [table]; fma.rn.f32 %r6, %r4, %r5, 1.5;)",
                    32);
  kernel.prefix = ".global .align 8 .u32 table[2] = {1, 2};"
                  ".func f(.param .b32 y) { ret; }\n";
  kernel.options.maxSteps = 100000;
  ASSERT_TRUE(kernel.run().passes());
  std::string original = kernel.getPtx();
  // NOLINTNEXTLINE(bugprone-random-generator-seed): runs must repeat.
  std::mt19937 random(1);
  unsigned numRefused = 0;
  for (unsigned round = 0; round < 2000; ++round) {
    std::string ptx = original;
    std::string piece = ptx.substr(random() % ptx.size(), random() % 8);
    size_t at = random() % ptx.size();
    Outcome outcome = kernel.runPtx(ptx.replace(at, random() % 8, piece));
    ASSERT_TRUE(!outcome.problem ||
                llvm::StringRef(outcome.message).contains(": error: "));
    numRefused += outcome.problem == Problem::CannotExecute;
  }
  EXPECT_GT(numRefused, 1000U);
}

} // namespace
} // namespace mlir::builders::simulator
