// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds what a file has to check, and what each is to be compared with.

#ifndef MLIR_BUILDERS_LIB_CHECK_SUBJECTS_H
#define MLIR_BUILDERS_LIB_CHECK_SUBJECTS_H

#include "Check.h"
#include "Inputs.h"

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

/// What each of a subject's parameters holds before a run, and must after it.
struct Expectation {
  std::vector<run::Array> before, after;
};

/// Makes the inputs, and runs the reference on them. Reports why if it can't.
FailureOr<Expectation> runReference(const Subject &subject,
                                    const Options &options);

struct Machine;

/// Runs the subject on each device, and prints the verdicts. Its files go in
/// `folder`.
Status check(const Subject &subject, const Machine &machine,
             const Options &options, const std::string &folder);

} // namespace mlir::builders::check

#endif // MLIR_BUILDERS_LIB_CHECK_SUBJECTS_H
