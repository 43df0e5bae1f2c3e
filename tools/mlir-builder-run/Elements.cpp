// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads raw little-endian bytes as numbers, and compares them.

#include "Elements.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using namespace llvm;

namespace mlir::builders::run {

Expected<ElementType> parseElementType(StringRef name) {
  const auto *semantics = StringSwitch<const fltSemantics *>(name)
                              .Case("f16", &APFloat::IEEEhalf())
                              .Case("bf16", &APFloat::BFloat())
                              .Case("f32", &APFloat::IEEEsingle())
                              .Case("f64", &APFloat::IEEEdouble())
                              .Default(nullptr);
  if (semantics)
    return ElementType{name.str(), APFloat::getSizeInBits(*semantics) / 8,
                       semantics, true};
  for (StringRef prefix : {"i", "si", "ui"})
    for (unsigned numBytes : {1, 2, 4, 8})
      if (name == (prefix + Twine(numBytes * 8)).str())
        return ElementType{name.str(), numBytes, nullptr, prefix != "ui"};
  return createStringError("unknown element type '" + name +
                           "'; use f16, bf16, f32, f64, or i, si or ui with 8, "
                           "16, 32 or 64");
}

static std::optional<uint64_t> parseBits(const ElementType &type,
                                         StringRef text) {
  if (type.semantics) {
    APFloat value(*type.semantics);
    auto status = value.convertFromString(text, APFloat::rmNearestTiesToEven);
    if (errorToBool(status.takeError()) || (*status & APFloat::opOverflow))
      return std::nullopt;
    return value.bitcastToAPInt().getZExtValue();
  }
  unsigned width = type.numBytes * 8;
  if (int64_t n = 0;
      type.isSigned && !text.getAsInteger(10, n) && isIntN(width, n))
    return n;
  if (uint64_t n = 0;
      !type.isSigned && !text.getAsInteger(10, n) && isUIntN(width, n))
    return n;
  return std::nullopt;
}

Expected<std::string> parseScalar(const ElementType &type, StringRef text) {
  std::optional<uint64_t> bits = parseBits(type, text);
  if (!bits)
    return createStringError("'" + text + "' is not a value of " + type.name);
  std::string bytes;
  for (unsigned i = 0; i < type.numBytes; ++i)
    bytes += static_cast<char>(*bits >> (8 * i));
  return bytes;
}

static APInt load(const ElementType &type, StringRef buffer, size_t index) {
  uint64_t bits = 0;
  for (unsigned i = 0; i < type.numBytes; ++i)
    bits |= uint64_t(buffer.bytes_begin()[index * type.numBytes + i])
            << (8 * i);
  return APInt(type.numBytes * 8, bits);
}

static double toDouble(const ElementType &type, const APInt &bits) {
  return APFloat(*type.semantics, bits).convertToDouble();
}

static std::string print(double value, int digits) {
  return formatv("{0}", format("%.*g", digits, value));
}

static std::string print(const ElementType &type, const APInt &bits) {
  if (!type.semantics)
    return toString(bits, 10, type.isSigned);
  // Enough digits to tell neighbouring values apart.
  return print(toDouble(type, bits), type.numBytes == 8 ? 17 : 9);
}

/// The size of the difference, and the most that it may be.
static std::pair<double, double> measure(const ElementType &type,
                                         const APInt &actual,
                                         const APInt &expected,
                                         Tolerance tolerance) {
  if (!type.semantics) {
    bool isLess = type.isSigned ? actual.slt(expected) : actual.ult(expected);
    APInt distance = isLess ? expected - actual : actual - expected;
    return {distance.getZExtValue(), 0};
  }
  double got = toDouble(type, actual), want = toDouble(type, expected);
  if (got == want || (std::isnan(got) && std::isnan(want)))
    return {0, 0};
  if (!std::isfinite(got) || !std::isfinite(want))
    return {HUGE_VAL, 0};
  return {std::abs(got - want),
          tolerance.absolute + tolerance.relative * std::abs(want)};
}

Comparison compare(const ElementType &type, StringRef actual,
                   StringRef expected, Tolerance tolerance) {
  size_t count = actual.size() / type.numBytes, numWrong = 0, firstWrong = 0;
  double largestError = 0;
  for (size_t i = 0; i < count; ++i) {
    auto [error, allowed] = measure(type, load(type, actual, i),
                                    load(type, expected, i), tolerance);
    largestError = std::max(largestError, error);
    if (error > allowed && numWrong++ == 0)
      firstWrong = i;
  }
  if (numWrong == 0)
    return {true, formatv("{0} {1} values match, largest error {2}", count,
                          type.name, print(largestError, 6))};
  return {false,
          formatv("{0} of {1} {2} values differ, largest error {3}; the "
                  "first is at index {4}: got {5}, expected {6}",
                  numWrong, count, type.name, print(largestError, 6),
                  firstWrong, print(type, load(type, actual, firstWrong)),
                  print(type, load(type, expected, firstWrong)))};
}

} // namespace mlir::builders::run
