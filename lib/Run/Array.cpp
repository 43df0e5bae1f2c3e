// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Parses and prints array types and arrays.

#include "Array.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace mlir::builders::run {

bool admits(const Shape &general, const Shape &specific) {
  return general.size() == specific.size() &&
         all_of(zip(general, specific), [](auto extents) {
           auto [open, given] = extents;
           return open == dynamicExtent || open == given;
         });
}

uint64_t ArrayType::getNumElements() const {
  uint64_t count = 1;
  for (uint64_t extent : shape)
    count = SaturatingMultiply(count, extent);
  return count;
}

uint64_t ArrayType::getNumBytes() const {
  return SaturatingMultiply<uint64_t>(getNumElements(), element.getNumBytes());
}

std::string ArrayType::str() const {
  return formatv("{0:$[x]}{1}{2}", iterator_range(shape),
                 shape.empty() ? "" : "x", element.name);
}

std::string ArrayType::printPosition(uint64_t index) const {
  Shape position = shape;
  for (uint64_t &extent : reverse(position))
    index /= std::exchange(extent, index % extent);
  return formatv("[{0}]", make_range(position.begin(), position.end()));
}

Expected<ArrayType> parseArrayType(StringRef text) {
  ArrayType type;
  while (!text.empty() && isDigit(text.front()))
    if (text.consumeInteger(10, type.shape.emplace_back()) ||
        !text.consume_front("x"))
      return createStringError("expected a shape and a type, as in 4x8xf32");
  if (Error error = parseElementType(text).moveInto(type.element))
    return error;
  return type;
}

void printArray(const ArrayType &type, StringRef bytes, raw_ostream &os) {
  constexpr uint64_t mostInLine = 16;
  uint64_t row = type.shape.empty() ? 1 : type.shape.back();
  for (uint64_t i = 0, count = type.getNumElements(); i < count;) {
    std::string line = "  " + type.printPosition(i);
    for (uint64_t end = i + std::min(mostInLine, row - i % row); i < end; ++i)
      line +=
          " " + printElement(type.element, loadElement(type.element, bytes, i));
    os << line + "\n";
  }
}

} // namespace mlir::builders::run
