// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads and writes numbers as raw little-endian bytes.

#include "Elements.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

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
    return ElementType{name.str(), APFloat::getSizeInBits(*semantics),
                       semantics, true};
  if (name == "index")
    return ElementType{name.str(), 64, nullptr, true};
  for (StringRef prefix : {"i", "si", "ui"})
    for (unsigned numBits : {1, 2, 4, 8, 16, 32, 64})
      if (name == (prefix + Twine(numBits)).str())
        return ElementType{name.str(), numBits, nullptr,
                           prefix != "ui" && name != "i1"};
  return createStringError("unknown element type '" + name +
                           "'; use f16, bf16, f32, f64, index, or i, si or ui "
                           "with 1, 2, 4, 8, 16, 32 or 64");
}

Expected<APInt> parseElement(const ElementType &type, StringRef text) {
  if (type.semantics) {
    APFloat value(*type.semantics);
    auto status = value.convertFromString(text, APFloat::rmNearestTiesToEven);
    if (!errorToBool(status.takeError()) && !(*status & APFloat::opOverflow))
      return value.bitcastToAPInt();
  } else if (type.isSigned) {
    if (int64_t n = 0; !text.getAsInteger(10, n) && isIntN(type.numBits, n))
      return APInt(type.numBits, n, /*isSigned=*/true);
  } else if (uint64_t n = 0;
             !text.getAsInteger(10, n) && isUIntN(type.numBits, n)) {
    return APInt(type.numBits, n);
  }
  return createStringError("'" + text + "' is not a value of " + type.name);
}

std::string printElement(const ElementType &type, const APInt &bits) {
  if (!type.semantics)
    return toString(bits, 10, type.isSigned);
  return formatv(
      "{0}", format("%.*g", type.numBits == 64 ? 17 : 9, toDouble(type, bits)));
}

APInt loadElement(const ElementType &type, StringRef buffer, size_t index) {
  unsigned numBytes = type.getNumBytes();
  APInt bits(64, 0);
  LoadIntFromMemory(bits, buffer.bytes_begin() + index * numBytes, numBytes);
  return bits.trunc(type.numBits);
}

void appendElement(const ElementType &type, const APInt &bits,
                   std::string &buffer) {
  for (unsigned i = 0; i < type.getNumBytes(); ++i)
    buffer += static_cast<char>(bits.getZExtValue() >> (8 * i));
}

double toDouble(const ElementType &type, const APInt &bits) {
  return APFloat(*type.semantics, bits).convertToDouble();
}

APInt fromDouble(const ElementType &type, double value) {
  APFloat number(value);
  bool losesInfo = false;
  number.convert(*type.semantics, APFloat::rmNearestTiesToEven, &losesInfo);
  return number.bitcastToAPInt();
}

} // namespace mlir::builders::run
