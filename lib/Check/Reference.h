// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs a subject's reference on the CPU, to learn what the subject must
// compute.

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

  /// The results for the seeded inputs. If there are none, it returns null, and
  /// the first call reports why.
  const Expectation *getExpectation();

  /// The results for another round of inputs, unless the reference is undefined
  /// for those. `getExpectation` must have succeeded.
  std::optional<Expectation> tryRound(unsigned round) const;

  /// Whether the reference fails for `inputs` if its unused ops are run too.
  /// Usually they are removed, but a pass may keep them.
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
