// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What to run, in terms that Vulkan and CUDA share.

#include "Job.h"

using namespace llvm;

namespace mlir::builders::run {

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

} // namespace mlir::builders::run
