// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Decides whether a subject's results match its reference's, and words the
// verdict. Targets.cpp (for the CPU) and Trial.cpp (for other devices) each
// give the Judge a callback that runs the subject, so all targets are judged
// alike.

#ifndef MLIR_BUILDERS_LIB_CHECK_VERDICT_H
#define MLIR_BUILDERS_LIB_CHECK_VERDICT_H

#include "Reference.h"

namespace mlir::builders::check {

/// The outcome for one subject on one device. `text` is printed after "@name:
/// target: ", and `details` on the lines below.
struct Verdict {
  Status status = Status::Success;
  std::string text, details;
};

/// Returns the byte that fills the results before the first run. A kernel's
/// results start as zeros, since it may add to them.
inline char getFirstFiller(const Subject &subject) {
  return subject.isKernel ? 0 : unsetByte;
}

/// The subject's parameters before a run: the inputs, and then the results,
/// filled with `filler`.
Arrays prepareParameters(const Subject &subject, const Expectation &expectation,
                         char filler);

/// Runs a subject on one device, and accumulates the statistics for its
/// verdict.
class Judge {
public:
  /// `where` names the device in the verdict, as in "on the CPU".
  Judge(const Subject &subject, const Options &options, std::string where)
      : subject(subject), options(options), where(std::move(where)) {}

  /// Runs the subject on `before`, which has an array for each parameter, with
  /// `filler` in new memory. Returns a verdict if the run itself fails.
  using Runner = function_ref<std::optional<Verdict>(
      const Arrays &before, char filler, Arrays &after)>;

  /// Runs the subject on the expectation's inputs. Returns a verdict unless all
  /// results match.
  std::optional<Verdict> check(const Expectation &expectation, Runner run,
                               bool alwaysTwice = false);

  /// The verdict when every `check` has passed.
  Verdict conclude() const;

  Verdict wrong(const Expectation &expectation, const Twine &reason,
                std::string details) const;
  Verdict notChecked(const Twine &reason, std::string details = "") const;

private:
  std::string compareOutputs(const Expectation &expectation,
                             const Arrays &after, bool counts);
  std::string describeComparison() const;

  const Subject &subject;
  const Options &options;
  std::string where;
  uint64_t numValues = 0, numNaNs = 0, numUnwritten = 0;
  unsigned numRounds = 0;
  /// Whether `numUnwritten` is only an upper bound.
  bool isUnsure = false;
  double largestError = 0;
};

} // namespace mlir::builders::check

#endif // MLIR_BUILDERS_LIB_CHECK_VERDICT_H
