// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The former name of a header that users of the shared hints have to list.

#include "mlir-builders/Hints/Switch.h"
