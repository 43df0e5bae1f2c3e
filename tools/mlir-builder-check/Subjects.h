// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds what a file has to check, and what each is to be compared with.

#ifndef MLIR_BUILDER_CHECK_SUBJECTS_H
#define MLIR_BUILDER_CHECK_SUBJECTS_H

#include "Inputs.h"
#include "Options.h"

#include "mlir/IR/BuiltinOps.h"

namespace mlir::builders::check {

/// A kernel, or a function that the lowering makes kernels of.
struct Subject {
  std::string name;
  LocationAttr loc;
  /// Each has only what the subject, or its reference, needs of the file.
  OwningOpRef<ModuleOp> forDevice, forCPU;
  std::string referenceName;

  /// The subject's buffers and scalars: its arguments, then its results. The
  /// reference takes the first `numInputs` of them, and returns the others.
  std::vector<Parameter> parameters;
  size_t numInputs = 0;
  /// Whether it is a `gpu.func`, which has no results and no `.launch` file.
  bool isKernel = false;
  /// The name that the lowering gives its files.
  std::string fileStem;
  /// For a kernel, as mlir-builder-run takes them. Either may be empty.
  std::string grid, block;
  /// The fewest binary digits that its float arithmetic has.
  unsigned precision = UINT_MAX;
};

/// The functions and kernels that the options choose. Reports it if none is.
FailureOr<SmallVector<Operation *>> findSubjects(ModuleOp module,
                                                 const Options &options);

/// Reports why, if one of those can't be checked.
FailureOr<Subject> describeSubject(Operation *op, const Options &options);

} // namespace mlir::builders::check

#endif // MLIR_BUILDER_CHECK_SUBJECTS_H
