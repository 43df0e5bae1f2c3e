// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The corner cases of single instructions, with the values that the PTX ISA
// gives. test/Simulator/cuda.test covers their ordinary behavior.

#include "TestKernel.h"

namespace mlir::builders::simulator {
namespace {

struct Example {
  const char *code;
  /// The value of %r0 afterwards.
  uint32_t expected;
};

void checkExamples(std::initializer_list<Example> examples) {
  for (const Example &example : examples) {
    Outcome outcome = run(std::string(example.code) + "; st.u32 [%out], %r0;");
    EXPECT_TRUE(outcome.passes()) << example.code;
    EXPECT_EQ(outcome.out[0], example.expected) << example.code;
  }
}

TEST(Instructions, Integers) {
  checkExamples({
      {"add.sat.s32 %r0, 0x7FFFFFFF, 1", 0x7FFFFFFF},
      {"sub.sat.s32 %r0, -2, 0x7FFFFFFF", 0x80000000},
      {"add.s16x2 %r0, 0x0001FFFF, 0x00010001", 0x00020000},
      {"max.s16x2.relu %r0, 0x8000FFFF, 0x0005FFFE", 0x00050000},
      {"add.cc.u32 %r1, -1, 1; addc.cc.u32 %r1, -1, 0; addc.u32 %r0, 5, 0", 6},
      {"sub.cc.u32 %r1, 0, 1; subc.cc.u32 %r1, 0, 0; subc.u32 %r0, 5, 0", 4},
      {"mad.lo.cc.u32 %r1, -1, -1, -1; madc.hi.u32 %r0, -1, -1, 0", 0xFFFFFFFF},
      {"mul.hi.s32 %r0, -2, 3", 0xFFFFFFFF},
      {"mul.hi.u32 %r0, -2, 3", 2},
      {"mul24.hi.s32 %r0, 0x800000, 0x10000", 0xFF800000},
      {"div.s32 %r0, 0x80000000, -1", 0x80000000},
      {"div.s64 %d0, 0x8000000000000000, -1; mov.b64 {_, %r0}, %d0", 1U << 31},
      {"rem.s32 %r0, -7, 2", 0xFFFFFFFF},
      {"div.u32 %r0, 1, 0", 0xFFFFFFFF},
      {"cvt.sat.u8.s32 %r0, -5", 0},
      {"cvt.sat.s8.u32 %r0, 0x80000000", 127},
      {"cvt.s8.s32 %r0, 0x180", 0xFFFFFF80},
      {"setp.lo.and.u32 %p0|%p1, 1, -1, !%first; selp.b32 %r0, 1, 2, %p0", 2},
      {"setp.lt.s32 %p0|%p1, 1, -1; selp.b32 %r0, 1, 2, %p1", 1},
  });
}

TEST(Instructions, Bits) {
  checkExamples({
      {"shl.b32 %r0, 1, 32", 0},
      {"shl.b32 %r0, 1, 64", 0},
      {"shr.s32 %r0, -8, 200", 0xFFFFFFFF},
      {"shr.u32 %r0, -8, 32", 0},
      {"shf.l.clamp.b32 %r0, 1, 2, 40", 1},
      {"shf.r.wrap.b32 %r0, 0x100, 2, 40", 0x02000001},
      {"bfe.s32 %r0, 0x80000000, 28, 8", 0xFFFFFFF8},
      {"bfe.u32 %r0, -1, 28, 8", 15},
      {"bfe.s32 %r0, -1, 4, 0", 0},
      {"bfe.s32 %r0, -1, 40, 1", 0xFFFFFFFF},
      {"bfi.b32 %r0, 0xFF, 0, 28, 8", 0xF0000000},
      {"bfind.u32 %r0, 0", 0xFFFFFFFF},
      {"bfind.s32 %r0, -3", 1},
      {"bfind.shiftamt.u32 %r0, 1", 31},
      {"szext.wrap.s32 %r0, 0x80, 40", 0xFFFFFF80},
      {"szext.clamp.u32 %r0, -1, 40", 0xFFFFFFFF},
      {"prmt.b32 %r0, 0x33221180, 0x77665544, 0x8740", 0xFF774480},
  });
}

TEST(Instructions, Floats) {
  checkExamples({
      {"add.f32 %r0, 0f7F800000, 0fFF800000", 0x7FFFFFFF},
      {"add.ftz.f32 %r0, 0f00000001, 0f00800000", 0x00800000},
      {"mul.ftz.f32 %r0, 0f80800000, 0.5", 0x80000000},
      {"add.sat.f32 %r0, 0f7FC00000, 1.0", 0},
      {"add.rp.f32 %r0, 1.0, 1e-30", 0x3F800001},
      {"sub.rm.f32 %r0, 1.0, 1.0", 0x80000000},
      {"mul.rz.f32 %r0, 3e38, 2.0", 0x7F7FFFFF},
      // The product is a tie, which only the tiny addend breaks.
      {"fma.rn.f32 %r0, 0f3F800800, 0f3F800800, 1e-30", 0x3F801001},
      {"mov.b16 %h0, 0x3C00; add.rn.f32.f16 %r0, %h0, 1.0", 0x40000000},
      {"min.f32 %r0, 0.0, -0.0", 0x80000000},
      {"max.f32 %r0, 0f7FC00000, 1.0", 0x3F800000},
      {"max.NaN.f32 %r0, 0f7FC00000, 1.0", 0x7FFFFFFF},
      {"max.f32 %r0, 1.0, 0.5, 2.0", 0x40000000},
      {"copysign.f32 %r0, -1.0, 2.0", 0xC0000000},
      {"cvt.rzi.s32.f32 %r0, 0f7FC00000", 0},
      {"cvt.rzi.s32.f64 %r0, 0d7FF8000000000000", 0x80000000},
      {"cvt.rzi.u32.f32 %r0, -3.0", 0},
      {"cvt.rni.s32.f32 %r0, 3e9", 0x7FFFFFFF},
      {"cvt.rni.s32.f32 %r0, 2.5", 2},
      {"cvt.rz.f32.u64 %r0, -1", 0x5F7FFFFF},
      {"cvt.rn.f16x2.f32 %r0, 1.0, 2.0", 0x3C004000},
      {"cvt.rn.satfinite.relu.f16x2.f32 %r0, 1e9, -1.0", 0x7BFF0000},
      {"testp.subnormal.f32 %p0, 0f00000001; selp.b32 %r0, 1, 2, %p0", 1},
  });
}

TEST(Instructions, ApproximationsAreNotCorrectlyRounded) {
  checkExamples({
      {"sqrt.rn.f32 %r0, 2.0", 0x3FB504F3},
      {"sqrt.approx.f32 %r0, 2.0", 0x3FB504F4},
      {"sqrt.approx.f32 %r0, 4.0", 0x40000000},
      {"div.rn.f32 %r0, 1.0, 3.0", 0x3EAAAAAB},
      {"div.full.f32 %r0, 1.0, 3.0", 0x3EAAAAAA},
      {"div.approx.f32 %r0, 3e38, 3e38", 0},
      {"sin.approx.f32 %r0, 1e-9", 0},
      {"rcp.approx.ftz.f64 %d0, 3.0; cvt.u32.u64 %r0, %d0", 0},
  });
}

TEST(Instructions, Atomics) {
  checkExamples({
      {"atom.inc.u32 %r0, [%in+12], 3; ld.u32 %r0, [%in+12]", 0},
      {"atom.dec.u32 %r0, [%in], 7; ld.u32 %r0, [%in]", 7},
      {"red.min.s32 [%in], -1; ld.u32 %r0, [%in]", 0xFFFFFFFF},
      {"atom.cas.b32 %r0, [%in+4], 2, 9; ld.u32 %r0, [%in+4]", 1},
      // An f32 addition flushes subnormals in global memory only.
      {"atom.add.f32 %r0, [%in+4], 0f00000001; ld.u32 %r0, [%in+4]", 0},
      {"st.shared.u32 [tile], 1; atom.shared.add.f32 %r0, [tile], 0f00000001;"
       "ld.shared.u32 %r0, [tile]",
       2},
  });
}

TEST(Instructions, BranchTable) {
  std::string body = R"(
      targets: .branchtargets zero, one;
      brx.idx %t, targets;
      zero: st.u32 [%myOut], 10; ret;
      one: st.u32 [%myOut], 11;)";
  Outcome outcome = run(body, 2);
  EXPECT_EQ(outcome.out[0], 10U);
  EXPECT_EQ(outcome.out[1], 11U);
  EXPECT_TRUE(run(body, 3).hasBug("branches to target 2 of a list of 2"));
}

TEST(Instructions, RecursionKeepsRegistersAndLocalMemory) {
  TestKernel kernel(R"({
      .param .b32 n; .param .b32 result; st.param.b32 [n], %t;
      call (result), sum, (n);
      ld.param.b32 %r0, [result]; st.u32 [%myOut], %r0; })",
                    40);
  kernel.prefix = R"(.func (.param .b32 total) sum(.param .b32 last) {
      .reg .b32 %r<4>; .reg .pred %p; .local .b32 kept;
      ld.param.b32 %r0, [last]; st.local.b32 [kept], %r0;
      st.param.b32 [total], 0; setp.eq.u32 %p, %r0, 0; @%p ret;
      .param .b32 n; .param .b32 result;
      sub.u32 %r1, %r0, 1; st.param.b32 [n], %r1; call (result), sum, (n);
      ld.param.b32 %r2, [result]; ld.local.b32 %r3, [kept];
      mad.lo.u32 %r2, %r0, %r3, %r2; st.param.b32 [total], %r2; })";
  Outcome outcome = kernel.run();
  ASSERT_TRUE(outcome.passes());
  for (uint32_t n = 0; n < 40; ++n)
    EXPECT_EQ(outcome.out[n], n * (n + 1) * (2 * n + 1) / 6);
}

Outcome print(llvm::StringRef format, const std::string &stores) {
  TestKernel kernel(".local .align 8 .b8 list[24];" + stores + R"(
      .param .b64 format; .param .b64 values; .param .b32 count;
      cvta.global.u64 %d0, text; st.param.b64 [format], %d0;
      cvta.local.u64 %d0, list; st.param.b64 [values], %d0;
      call (count), vprintf, (format, values);)");
  kernel.prefix = ".extern .func (.param .b32 r) vprintf(.param .b64 a, "
                  ".param .b64 b); .global .b8 text[] = {";
  for (char c : format)
    kernel.prefix += std::to_string(c) + ",";
  kernel.prefix += "0};";
  return kernel.run();
}

TEST(Instructions, PrintfNeedsPromotedArguments) {
  EXPECT_EQ(print("%+d%%%6.2f|%llx",
                  "st.local.u32 [list], 7; st.local.f64 [list+8], 1.5;"
                  "st.local.u64 [list+16], -1;")
                .printed,
            "+7%  1.50|ffffffffffffffff");
  EXPECT_TRUE(print("%f", "st.local.f32 [list], 1.5;")
                  .hasBug("printf reads 8 bytes for its argument 1"));
  EXPECT_TRUE(print("%d", "st.local.u8 [list], 1;")
                  .hasBug("printf reads 4 bytes for its argument 1"));
  EXPECT_TRUE(print("%n", "").hasBug("the conversion '%n'"));
  EXPECT_TRUE(print("%", "").hasBug("the conversion '%'"));
}

} // namespace
} // namespace mlir::builders::simulator
