// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs a subject's reference on the CPU, to learn what the subject must
// compute. Random inputs can make the reference undefined, for example by
// indexing out of bounds, so this also searches for valid inputs. All the
// targets of a subject share one Reference.

#ifndef MLIR_BUILDERS_LIB_CHECK_REFERENCE_H
#define MLIR_BUILDERS_LIB_CHECK_REFERENCE_H

#include "CPUFunction.h"

namespace mlir::builders::check {

struct Expectation {
  /// The reference's arguments.
  Arrays inputs;
  /// What each of the reference's parameters holds afterwards.
  Arrays outputs;
  Draw draw;
};

class Reference {
public:
  Reference(const Subject &subject, const Options &options)
      : subject(subject), options(options), function(subject.reference) {}

  /// Returns the reference's results for the seeded inputs, or null if it can't
  /// be run. Only the first call reports the error.
  const Expectation *getExpectation();

  /// The results for another round of inputs, unless the reference is undefined
  /// for those. `getExpectation` must have succeeded.
  std::optional<Expectation> tryRound(unsigned round) const;

  /// Returns whether the reference fails on `inputs` when its dead ops are run
  /// too. Dead ops are usually removed, but the pass under test may keep them.
  bool isUndefinedInUnusedOp(const Arrays &inputs) const;

private:
  LogicalResult findValidInputs();
  Call evaluate(Expectation &expectation, unsigned timeout) const;

  const Subject &subject;
  const Options &options;
  CPUFunction function;
  std::optional<LogicalResult> outcome;
  Expectation first;
};

} // namespace mlir::builders::check

#endif // MLIR_BUILDERS_LIB_CHECK_REFERENCE_H
