// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A subject is a function or a kernel that gets a verdict. Its reference is the
// function whose results it must reproduce. This header declares the steps that
// find the subjects of a file, extract them and check them, which Check.cpp
// calls in that order.

#ifndef MLIR_BUILDERS_LIB_CHECK_SUBJECTS_H
#define MLIR_BUILDERS_LIB_CHECK_SUBJECTS_H

#include "Check.h"
#include "Inputs.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace mlir::builders::check {

constexpr StringLiteral referenceAttr = "mlir_builders.reference";

/// A subject as it stands in its file.
struct Pair {
  FunctionOpInterface subject;
  /// The function of the same name in the --against file, or null without that
  /// option.
  FunctionOpInterface original;
};

/// Appends the subjects of `module` to `pairs`. `original` is the module of
/// --against, or null. Reports each function that has no counterpart.
LogicalResult findSubjects(ModuleOp module, ModuleOp original,
                           const Options &options, std::vector<Pair> &pairs);

/// Fails if there is no subject, or if the options name one that isn't there.
llvm::Error verifySelection(ArrayRef<Pair> pairs, const Options &options);

/// The targets that the options ask for, or else those that fit the subject.
std::vector<Target> chooseTargets(const Pair &pair, const Options &options);

/// `roots` and the ops of their module that they refer to, directly or not.
SetVector<Operation *> findDependencies(ArrayRef<Operation *> roots);

/// Whether the function, or anything that it refers to, has GPU ops.
bool hasGPUOps(Operation *function);

/// Tells the user what to do about an op of a dialect that MLIR doesn't have.
constexpr StringLiteral adviceForOwnDialect =
    "only ops of MLIR's own dialects can be run; to test a conversion out of "
    "another dialect, write the expected functions with MLIR's ops, and pass "
    "that file to --against";

/// A function in a module that has only what it needs.
struct Function {
  OwningOpRef<ModuleOp> module;
  std::string name;
  /// Its arguments, then its results.
  std::vector<Parameter> parameters;
  size_t numArguments = 0;
};

struct Subject {
  LocationAttr loc;
  std::vector<Target> targets;
  /// Both are `func.func`s. A kernel is wrapped in a function that has one
  /// `gpu.launch` of its body.
  Function function, reference;
  /// How verdicts name the reference, such as "@sum on the CPU".
  std::string comparedWith;
  bool isOwnReference = false;
  /// The smallest mantissa width, in bits, that the float arithmetic uses. It
  /// determines the default tolerance.
  unsigned precision = UINT_MAX;

  /// For each of the reference's parameters, the index of the subject's
  /// parameter that must end up with the same value. There is no index for an
  /// argument that bufferization may overwrite.
  std::vector<std::optional<size_t>> places;

  /// The input of the lowering to SPIR-V and PTX.
  OwningOpRef<ModuleOp> forDevice;
  /// The name that the lowering gives its files.
  std::string fileStem;
  /// Whether it is a `gpu.func`, which has no results and no `.launch` file.
  bool isKernel = false;
  /// A kernel's launch sizes, in the format of mlir-builder-run's --grid and
  /// --block. Either may be empty.
  std::string grid, block;
  /// For each parameter, whether it is a result that the kernel reads, and so
  /// needs to start as zeros.
  std::vector<bool> accumulates;

  /// Returns the number of inputs. The subject's remaining parameters are
  /// results, or buffers that receive results.
  size_t getNumInputs() const { return reference.numArguments; }
};

/// Extracts the subject and its reference, and matches their signatures. Emits
/// a diagnostic and fails if the subject can't be checked.
FailureOr<Subject> describeSubject(const Pair &pair, const Options &options);

/// Fills in the parameters of both functions, and the subject's `places`.
/// Reports it if the signatures don't match.
LogicalResult matchSignatures(Subject &subject, const Options &options);

struct Machine;

/// Runs the subject on its targets, and prints the verdicts. Its files go in
/// `folder`.
Status check(const Subject &subject, const Machine &machine,
             const Options &options, const std::string &folder);

} // namespace mlir::builders::check

#endif // MLIR_BUILDERS_LIB_CHECK_SUBJECTS_H
