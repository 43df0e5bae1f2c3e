// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Compares the simulator's fast rounding with APFloat's.

#include "Simulator/Instructions/FloatFormat.h"

#include "gtest/gtest.h"

#include <random>

namespace mlir::builders::simulator {
namespace {

using llvm::APFloat;
using llvm::RoundingMode;

constexpr Type bf16{Type::BFloat, 16};

TEST(FloatFormat, ReadsAndWritesEveryHalf) {
  for (Type type : {types::f16, bf16})
    for (uint64_t bits = 0; bits < 0x10000; ++bits) {
      FloatFormat format{type};
      APFloat expected(format.getSemantics(), llvm::APInt(16, bits));
      double value = format.read(bits);
      ASSERT_EQ(format.write(value), expected.isNaN() ? 0x7FFF : bits);
      ASSERT_TRUE(expected.isNaN() || value == expected.convertToDouble());
    }
}

TEST(FloatFormat, RoundsLikeAPFloat) {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): runs must repeat.
  std::mt19937_64 random(1);
  for (Type type : {types::f16, bf16, types::f32})
    for (RoundingMode mode :
         {nearestEven, RoundingMode::TowardZero, RoundingMode::TowardNegative,
          RoundingMode::TowardPositive})
      for (int i = 0; i < 20000; ++i) {
        // Short significands make ties and exact values common.
        int range = i % 100 == 0 ? 1100 : type == types::f16 ? 30 : 160;
        double value = double(int64_t(random()) >> (10 + random() % 54));
        int exponent = 0;
        value = std::ldexp(std::frexp(value, &exponent),
                           int(random() % (size_t(2) * range)) - range);
        FloatFormat format{type, mode};
        APFloat expected(value);
        bool losesInfo = false;
        expected.convert(format.getSemantics(), mode, &losesInfo);
        ASSERT_EQ(format.write(value), expected.bitcastToAPInt().getZExtValue())
            << value;
      }
}

} // namespace
} // namespace mlir::builders::simulator
