// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Generates the input values for a subject and its reference.

#include "Inputs.h"
#include "Run/Npy.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

#include <cmath>
#include <random>

using namespace llvm;
using namespace mlir::builders::run;

namespace mlir::builders::check {

/// The C++ standard fixes this engine's output, but not that of its
/// distributions, so those are not used.
using Random = std::mt19937_64;
using Generator = std::function<APInt(Random &)>;

/// Dynamic sizes default to a prime over 32, so that the last subgroup is only
/// partly used. A smaller prime keeps buffers of high rank small.
static uint64_t chooseDefaultExtent(ArrayRef<Parameter> parameters) {
  return any_of(parameters,
                [](const Parameter &parameter) {
                  return count(parameter.type.shape, dynamicExtent) > 3;
                })
             ? 5
             : 37;
}

bool isOpenInteger(const Parameter &parameter) {
  return parameter.values.empty() && !parameter.type.element.semantics &&
         parameter.type.element.numBits >= 8;
}

static double drawFraction(Random &random) {
  return std::ldexp(random() >> 11, -53);
}

/// Draws a nonzero float from -2 to 2. Some values are multiples of 1/8, which
/// produce ties, and sums that are exact even in a narrow type. The other
/// values use all their digits, so that they reveal a loss of precision.
static APInt drawFloat(const ElementType &type, Random &random) {
  double size = 2 - 2 * drawFraction(random);
  if (type.numBits < 32 || random() % 4 == 0)
    size = std::ceil(size * 8) / 8;
  return fromDouble(type, random() % 2 ? size : -size);
}

/// Draws a magnitude from 1 to 100. Zero is left out because the value may be a
/// divisor. A scalar is positive because it is often a count.
static APInt drawInteger(const Parameter &parameter, Random &random) {
  const ElementType &type = parameter.type.element;
  if (type.numBits < 8)
    return APInt(64, random()).trunc(type.numBits);
  APInt size(type.numBits, 1 + random() % 100);
  bool mayBeNegative = type.isSigned && !type.isIndex() &&
                       parameter.kind != Parameter::Kind::Scalar;
  return mayBeNegative && random() % 2 ? -size : size;
}

/// Draws a value for the rounds after the first. Half of the values are
/// integers from -2 to 2, and signed types other than `index` get either sign.
static APInt drawEdgeCase(const Parameter &parameter, Random &random) {
  const ElementType &type = parameter.type.element;
  bool isSmall = random() % 2;
  if (type.semantics)
    return isSmall ? fromDouble(type, double(random() % 5) - 2)
                   : drawFloat(type, random);
  APInt size = APInt(64, random() % (isSmall ? 3 : 101)).trunc(type.numBits);
  return type.isSigned && !type.isIndex() && random() % 2 ? -size : size;
}

static Expected<Generator> parseRange(const ElementType &type, StringRef text) {
  auto [lowText, highText] = text.split("..");
  APInt low, high;
  if (Error error = parseElement(type, lowText).moveInto(low))
    return createStringError(toString(std::move(error)) +
                             "; expected a number, LOW..HIGH or FILE.npy");
  if (!text.contains(".."))
    return [low](Random &) { return low; };
  if (Error error = parseElement(type, highText).moveInto(high))
    return error;

  if (type.semantics) {
    double from = toDouble(type, low), to = toDouble(type, high);
    if (std::isfinite(to - from) && from <= to)
      return [=](Random &random) {
        return fromDouble(type, from + (to - from) * drawFraction(random));
      };
  } else if (type.isSigned ? low.sle(high) : low.ule(high)) {
    // This wraps to 0 for the whole range of an i64.
    uint64_t count = (high - low).getZExtValue() + 1;
    return [=](Random &random) {
      return low + (count ? random() % count : random());
    };
  }
  return createStringError(
      "'" + text +
      "' is not a range LOW..HIGH of finite numbers with LOW <= HIGH");
}

static Expected<Generator> chooseGenerator(const Parameter &parameter,
                                           const Draw &draw) {
  const ElementType &type = parameter.type.element;
  if (!parameter.values.empty())
    return parseRange(type, parameter.values);
  if (draw.indexLimit && isOpenInteger(parameter))
    return parseRange(
        type, "0.." + utostr(std::min<uint64_t>(*draw.indexLimit - 1,
                                                maxIntN(type.numBits))));
  if (draw.round != 0)
    return [&](Random &random) { return drawEdgeCase(parameter, random); };
  return [&](Random &random) {
    return type.semantics ? drawFloat(type, random)
                          : drawInteger(parameter, random);
  };
}

static Expected<Shape> chooseShape(const Parameter &parameter,
                                   uint64_t defaultExtent) {
  Shape shape = parameter.type.shape;
  if (parameter.shape.empty()) {
    std::replace(shape.begin(), shape.end(), dynamicExtent, defaultExtent);
    return shape;
  }
  shape.clear();
  for (StringRef extent : split(parameter.shape, 'x'))
    if (extent.getAsInteger(10, shape.emplace_back()))
      return createStringError("'" + parameter.shape +
                               "' is not a shape, such as 4x8");
  if (!admits(parameter.type.shape, shape))
    return createStringError("its type can't have the shape " +
                             parameter.shape);
  return shape;
}

static Expected<Array> readInput(const Parameter &parameter) {
  auto file = MemoryBuffer::getFile(parameter.values);
  if (!file)
    return createFileError(parameter.values, file.getError());
  Expected<Array> array = decodeNpy((*file)->getBuffer());
  if (!array)
    return createFileError(parameter.values, array.takeError());
  if (!canReadAs(array->type.element, parameter.type.element) ||
      !admits(parameter.type.shape, array->type.shape))
    return createStringError("'" + parameter.values + "' holds " +
                             array->type.str() +
                             ", which does not match the argument's type");
  array->type.element = parameter.type.element;
  return array;
}

static Expected<Array> makeInput(const Parameter &parameter, Random random,
                                 uint64_t defaultExtent, const Draw &draw) {
  if (hasNpyName(parameter.values))
    return readInput(parameter);
  Array array{parameter.type, ""};
  Generator generator;
  if (Error error =
          chooseShape(parameter, defaultExtent).moveInto(array.type.shape))
    return error;
  if (Error error = chooseGenerator(parameter, draw).moveInto(generator))
    return error;
  // The size of a buffer that Vulkan binds must fit in 32 bits.
  if (array.type.getNumBytes() > UINT32_MAX)
    return createStringError(array.type.str() + " is over 4 GiB");
  for (uint64_t left = array.type.getNumElements(); left != 0; --left)
    appendElement(array.type.element, generator(random), array.bytes);
  return array;
}

Expected<std::vector<Array>> makeInputs(ArrayRef<Parameter> parameters,
                                        const Draw &draw) {
  // Each parameter has its own random sequence, so that changing one input
  // leaves the others unchanged.
  Random seeds(draw.seed);
  seeds.discard(draw.round * parameters.size());
  std::vector<Array> inputs;
  for (const Parameter &parameter : parameters)
    if (Error error = makeInput(parameter, Random(seeds()),
                                chooseDefaultExtent(parameters), draw)
                          .moveInto(inputs.emplace_back()))
      return createStringError(parameter.name + ": " +
                               toString(std::move(error)));
  return inputs;
}

} // namespace mlir::builders::check
