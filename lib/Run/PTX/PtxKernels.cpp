// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds the kernels of a PTX file, and what each must be given.

#include "Backend.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace mlir::builders::run {
namespace {
struct Parameter {
  /// As "f32". Plain bits, "b32", may be anything.
  std::string type;
  size_t numBytes = 0;
  bool isPointer = false;
};

struct Kernel {
  std::string name;
  std::vector<Parameter> parameters;
  std::optional<Dim3> block;
};
} // namespace

/// Strings go too: a path in one may look like a comment or a directive.
static std::string stripCommentsAndStrings(StringRef text) {
  std::string result;
  while (!text.empty()) {
    if (text.consume_front("//")) {
      text = text.split('\n').second;
    } else if (text.consume_front("/*")) {
      text = text.split("*/").second;
    } else if (text.consume_front("\"")) {
      text = text.split('"').second;
    } else {
      result += text.front();
      text = text.drop_front();
      continue;
    }
    result += ' ';
  }
  return result;
}

/// Such as ".param .u64 .ptr .align 1 name" or ".param .align 8 .b8 name[16]".
static Parameter readParameter(StringRef declaration) {
  SmallVector<StringRef> groups;
  Parameter parameter;
  size_t bits = 0, length = 1;
  if (Regex("\\.([busf](8|16|32|64|128))").match(declaration, &groups)) {
    parameter.type = groups[1];
    to_integer(groups[2], bits, 10);
  }
  if (Regex("\\[ *([0-9]+)").match(declaration, &groups))
    to_integer(groups[1], length, 10);
  parameter.numBytes = bits / 8 * length;
  parameter.isPointer = declaration.contains(".ptr");
  return parameter;
}

static std::optional<Dim3> readBlock(StringRef directives, StringRef name) {
  StringRef rest = directives.split(name).second;
  Dim3 block = {1, 1, 1};
  for (uint32_t &size : block) {
    rest = rest.ltrim();
    if (rest.consumeInteger(0, size))
      return std::nullopt;
    rest = rest.ltrim();
    if (!rest.consume_front(","))
      break;
  }
  return block;
}

static Expected<std::vector<Kernel>> readKernels(StringRef code) {
  std::string text = stripCommentsAndStrings(code);
  if (count(text, '{') != count(text, '}'))
    return createStringError("the PTX is truncated: its braces don't balance");
  SmallVector<StringRef> pieces;
  StringRef(text).split(pieces, ".entry");

  std::vector<Kernel> kernels;
  for (StringRef piece : drop_begin(pieces)) {
    size_t end = piece.find_first_of("{;");
    if (end == StringRef::npos)
      return createStringError("the PTX is truncated: a kernel has no body");
    if (piece[end] == ';')
      continue; // Only a declaration.
    StringRef header = piece.take_front(end).ltrim();
    Kernel &kernel = kernels.emplace_back();
    kernel.name =
        header.take_until([](char c) { return c == '(' || isSpace(c); }).str();
    SmallVector<StringRef> parameters;
    header.split(')').first.split(parameters, ".param");
    for (StringRef parameter : drop_begin(parameters))
      kernel.parameters.push_back(readParameter(parameter));
    kernel.block = readBlock(header, ".reqntid");
    if (!kernel.block)
      kernel.block = readBlock(header, ".maxntid");
  }
  return kernels;
}

static bool hasTypeOf(const Argument &argument, const Parameter &parameter) {
  if (parameter.isPointer)
    return !argument.isScalar;
  bool isFloat = argument.isScalar && argument.type->element.semantics;
  StringRef type = parameter.type;
  return type.starts_with("b") || type.starts_with("f") == isFloat;
}

static Error check(const Kernel &kernel, Launch &launch, Job &job) {
  auto fault = [&](const Twine &text) {
    return createStringError("kernel '" + kernel.name + "' " + text);
  };
  launch.entry = kernel.name;
  if (!launch.block)
    launch.block = kernel.block;
  if (!launch.block)
    return fault("has no .reqntid or .maxntid; give its size with --block");

  // Among several launches, a kernel may need only the first arguments.
  size_t needed = kernel.parameters.size(), given = job.arguments.size();
  if (needed > given || (needed < given && job.launches.size() == 1))
    return fault(formatv(
        "has {0} parameters, and {1} arguments are given{2}", needed, given,
        needed > given ? "; a buffer is passed as one bare pointer" : ""));
  for (auto [index, parameter] : enumerate(kernel.parameters)) {
    Argument &argument = job.arguments[index];
    if (argument.isScalar && argument.type->element.isIndex() &&
        parameter.numBytes == sizeof(uint32_t))
      resizeInteger(argument, 32);
    size_t passed =
        argument.isScalar ? argument.bytes.size() : sizeof(uint64_t);
    if (passed != parameter.numBytes)
      return fault(formatv("takes {0} bytes as parameter {1}, and the {2} "
                           "given has {3}",
                           parameter.numBytes, index,
                           argument.isScalar ? "scalar" : "pointer", passed));
    if (!hasTypeOf(argument, parameter))
      return fault(formatv(
          "takes {0} as parameter {1}, and is given {2}",
          parameter.isPointer ? "a buffer" : "." + parameter.type, index,
          argument.isScalar ? argument.type->str() : "a buffer"));
  }
  return Error::success();
}

Error preparePtx(Job &job) {
  Expected<std::vector<Kernel>> kernels = readKernels(job.code);
  if (!kernels)
    return kernels.takeError();
  for (Launch &launch : job.launches) {
    Expected<const Kernel &> kernel = findKernel(*kernels, launch);
    if (!kernel)
      return kernel.takeError();
    if (Error error = check(*kernel, launch, job))
      return error;
  }
  return Error::success();
}

} // namespace mlir::builders::run
