// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Parses the values of mlir-builder-run's options that supply a kernel
// argument, or that compare, save or print one after the run. Request.h
// declares these parsers.

#include "Npy.h"
#include "Request.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace mlir::builders::run {

Expected<std::string> readFile(StringRef path) {
  auto file = MemoryBuffer::getFile(path);
  if (!file)
    return createStringError("cannot read '" + path +
                             "': " + file.getError().message());
  if ((*file)->getBuffer().empty())
    return createStringError("'" + path + "' is empty");
  return (*file)->getBuffer().str();
}

Expected<Argument> parseBuffer(StringRef path) {
  Argument argument;
  if (Error error = readFile(path).moveInto(argument.bytes))
    return error;
  if (!isNpy(path, argument.bytes))
    return argument;
  Expected<Array> array = decodeNpy(argument.bytes);
  if (!array)
    return array.takeError();
  if (array->bytes.empty())
    return createStringError("its array, " + array->type.str() + ", is empty");
  argument.bytes = std::move(array->bytes);
  argument.type = array->type;
  return argument;
}

Expected<Argument> parseZeros(StringRef text) {
  Argument argument;
  uint64_t size = 0;
  if (text.getAsInteger(10, size)) {
    Error error = parseArrayType(text).moveInto(argument.type);
    size = errorToBool(std::move(error)) ? 0 : argument.type->getNumBytes();
  }
  // The size of a buffer that Vulkan binds must fit in 32 bits.
  if (size == 0 || size > UINT32_MAX)
    return createStringError("expected a size in bytes, from 1 to " +
                             Twine(UINT32_MAX) + ", or a type such as 4x8xf32");
  argument.bytes.assign(size, '\0');
  return argument;
}

Expected<Argument> parseScalar(StringRef text) {
  auto [typeName, value] = text.split(':');
  Expected<ElementType> type = parseElementType(typeName);
  if (!type)
    return type.takeError();
  Expected<APInt> bits = parseElement(*type, value);
  if (!bits)
    return bits.takeError();
  Argument argument{"", ArrayType{*type, {}}, /*isScalar=*/true};
  appendElement(*type, *bits, argument.bytes);
  return argument;
}

bool resizeInteger(Argument &scalar, unsigned numBits) {
  ElementType &type = scalar.type->element;
  APInt value = loadElement(type, scalar.bytes, 0);
  if (!(type.isSigned ? value.isSignedIntN(numBits) : value.isIntN(numBits)))
    return false;
  type.numBits = numBits;
  scalar.bytes.clear();
  appendElement(type,
                type.isSigned ? value.sextOrTrunc(numBits)
                              : value.zextOrTrunc(numBits),
                scalar.bytes);
  return true;
}

/// Takes "INDEX:" off `text`.
static Error takeIndex(StringRef &text, const Job &job, unsigned &index) {
  StringRef digits;
  std::tie(digits, text) = text.split(':');
  if (digits.getAsInteger(10, index))
    return createStringError("'" + digits + "' is not an argument's index");
  if (index >= job.arguments.size())
    return createStringError(
        formatv("there is no argument {0}: {1} given, counted from 0", index,
                job.arguments.size()));
  if (job.arguments[index].isScalar)
    return createStringError("argument " + digits + " is not a buffer");
  return Error::success();
}

/// Takes "TYPE:" off `text`, if that is how it starts.
static StringRef takeType(StringRef &text) {
  auto [type, path] = text.split(':');
  if (path.empty() || errorToBool(parseArrayType(type).takeError()))
    return "";
  text = path;
  return type;
}

/// Returns the type to interpret the argument as: the one in `text`, or the
/// argument's own type if `text` is empty.
static Expected<ArrayType> resolveType(StringRef text,
                                       const Argument &argument) {
  if (text.empty()) {
    if (argument.type)
      return *argument.type;
    return createStringError("the buffer is raw bytes; give a type after the "
                             "index, such as f32 or 4x8xf32");
  }
  Expected<ArrayType> type = parseArrayType(text);
  if (!type)
    return type;
  size_t size = argument.bytes.size();
  if (!type->shape.empty()) {
    if (type->getNumBytes() != size)
      return createStringError(
          formatv("{0} is {1} bytes, and the buffer has {2}", text,
                  type->getNumBytes(), size));
  } else if (size % type->getNumBytes() != 0) {
    return createStringError(
        formatv("{0} bytes are not a whole number of {1} values", size, text));
  } else if (argument.type &&
             argument.type->element.getNumBytes() == type->getNumBytes()) {
    type->shape = argument.type->shape;
  } else {
    type->shape = {size / type->getNumBytes()};
  }
  return type;
}

/// Returns whether two types are compatible. Shapes are compared only if their
/// ranks are equal, so a flat array matches 4x8, but 8x4 does not.
static bool agree(const ArrayType &a, const ArrayType &b) {
  return (canReadAs(a.element, b.element) || canReadAs(b.element, a.element)) &&
         (a.shape.size() != b.shape.size() || a.shape == b.shape);
}

Expected<Expectation> parseExpectation(StringRef text, Job &job) {
  Expectation result;
  if (!text.contains(':'))
    return createStringError("expected INDEX:TYPE:FILE or INDEX:FILE.npy");
  if (Error error = takeIndex(text, job, result.argument))
    return error;
  Argument &argument = job.arguments[result.argument];
  auto [typeName, path] =
      text.contains(':') ? text.split(':') : std::pair(StringRef(), text);
  Expected<Argument> file = parseBuffer(path);
  if (!file)
    return file.takeError();
  if (file->type && argument.type && !agree(*file->type, *argument.type))
    return createStringError(formatv("the file holds {0}, and argument {1} {2}",
                                     file->type->str(), result.argument,
                                     argument.type->str()));
  if (file->bytes.size() != argument.bytes.size())
    return createStringError(
        formatv("the file has {0} bytes, and argument {1} has {2}",
                file->bytes.size(), result.argument, argument.bytes.size()));

  bool isBF16 = argument.type && argument.type->element.name == "bf16";
  ArrayType &type = result.values.type;
  if (Error error =
          resolveType(typeName, file->type && !isBF16 ? *file : argument)
              .moveInto(type))
    return error;
  if (file->type && !agree(*file->type, type))
    return createStringError("the file holds " + file->type->str() + ", not " +
                             typeName);
  // Adopt the type only from a .npy file. The type given for a raw file may be
  // just one of several ways to view the bytes.
  if (file->type && !argument.type)
    argument.type = type;
  result.values.bytes = std::move(file->bytes);
  return result;
}

Expected<Output> parseOutput(StringRef text, Job &job) {
  Output output;
  if (text.split(':').second.empty())
    return createStringError("expected INDEX:FILE");
  if (Error error = takeIndex(text, job, output.argument))
    return error;
  if (hasNpyName(text))
    if (Error error =
            resolveType(takeType(text), job.arguments[output.argument])
                .moveInto(output.type))
      return error;
  output.path = text.str();
  return output;
}

Expected<Printout> parsePrintout(StringRef text, Job &job) {
  Printout printout;
  if (Error error = takeIndex(text, job, printout.argument))
    return error;
  if (Error error = resolveType(text, job.arguments[printout.argument])
                        .moveInto(printout.type))
    return error;
  return printout;
}

} // namespace mlir::builders::run
