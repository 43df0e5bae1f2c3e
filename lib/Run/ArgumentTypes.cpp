// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Checks a job's buffers against the memref types that the kernel was lowered
// from. Neither PTX nor SPIR-V has shapes, so the lowering records them in a
// note. Both back ends call this before they run a job.

#include "Job.h"
#include "Lowering/Notes.h"
#include "Npy.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace mlir::builders::run {

std::optional<StringRef> findArgumentTypes(ArrayRef<std::string> notes,
                                           StringRef kernel) {
  for (StringRef note : notes)
    if (note.consume_front(lowering::kArgumentsNote) &&
        note.split(' ').second == kernel)
      return note.split(' ').first;
  return std::nullopt;
}

/// Takes the extents off "2x?xf32", and leaves the element type.
static Shape takeShape(StringRef &type) {
  Shape shape;
  for (uint64_t extent = dynamicExtent;
       type.consume_front("?") || !type.consumeInteger(10, extent);
       extent = dynamicExtent) {
    shape.push_back(extent);
    type.consume_front("x");
  }
  return shape;
}

/// Returns whether the shapes are compatible. A flat array matches any shape
/// with as many elements, in either direction, but 3x2 does not match 2x3. If
/// the ranks differ, extents of 1 are ignored.
static bool fitsShape(Shape wanted, Shape given) {
  if (wanted.size() == given.size())
    return admits(wanted, given);
  bool isDynamic = is_contained(wanted, dynamicExtent);
  bool isFlat = wanted.size() <= 1 || given.size() <= 1;
  erase(wanted, 1);
  erase(given, 1);
  if (!isFlat)
    return admits(wanted, given);
  erase(wanted, dynamicExtent);
  uint64_t needed = ArrayType{{}, wanted}.getNumElements(),
           count = ArrayType{{}, given}.getNumElements();
  return needed == 0 || (isDynamic ? count % needed == 0 : count == needed);
}

Error checkArgumentTypes(StringRef types, ArrayRef<Argument> arguments,
                         bool isPTX) {
  SmallVector<StringRef> list;
  types.split(list, ',', /*MaxSplit=*/-1, /*KeepEmpty=*/!types.empty());
  // The dynamic sizes follow the arguments that the note lists.
  ArrayRef<Argument> sizes =
      arguments.drop_front(std::min(list.size(), arguments.size()));
  for (auto [index, type] :
       enumerate(ArrayRef(list).take_front(arguments.size()))) {
    const Argument &argument = arguments[index];
    if (type == lowering::kNotABuffer)
      continue;
    StringRef elementName = type;
    Shape shape = takeShape(elementName);
    std::string hint;
    // On Vulkan, a single dynamic size is inferred from the buffer's length, so
    // no scalar is passed for it.
    if (isPTX || count(shape, dynamicExtent) > 1)
      for (uint64_t &extent : shape)
        if (extent == dynamicExtent && !sizes.empty() &&
            sizes.front().isScalar) {
          const Argument &size = sizes.front();
          sizes = sizes.drop_front();
          extent =
              loadElement(size.type->element, size.bytes, 0).getZExtValue();
          hint +=
              formatv("{0}{1}",
                      hint.empty() ? ", where the scalars give ? as " : " and ",
                      extent);
        }

    std::optional<ElementType> element =
        expectedToOptional(parseElementType(elementName));
    bool fits = true;
    // Check the shape only if the element widths agree: otherwise the array is
    // just a view of the bytes. `index` is exempt, since it is narrower on a
    // device without 64-bit integers.
    if (argument.type &&
        (!element || element->isIndex() ||
         argument.type->element.getNumBytes() == element->getNumBytes()))
      fits = fitsShape(shape, argument.type->shape);
    if (isPTX && element) {
      fits &= argument.type ? canReadAs(argument.type->element, *element) ||
                                  canReadAs(*element, argument.type->element)
                            : is_contained(shape, dynamicExtent) ||
                                  argument.bytes.size() >=
                                      ArrayType{*element, shape}.getNumBytes();
    }
    if (!fits)
      return createStringError(formatv(
          "takes {0} as argument {1}{2}, and is given {3}", type, index, hint,
          argument.type ? argument.type->str()
                        : utostr(argument.bytes.size()) + " bytes"));
  }
  return Error::success();
}

} // namespace mlir::builders::run
