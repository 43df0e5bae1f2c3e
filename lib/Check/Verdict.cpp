// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Compares a subject's buffers with the reference's, and counts the result
// elements that the subject never wrote. To find those, it runs the subject
// twice with differently filled results, and looks for elements that are
// unchanged both times.

#include "Verdict.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using llvm::formatv;
using mlir::builders::run::Array;

namespace mlir::builders::check {

/// A value passes if
///   abs(got - expected) <= share * (abs(expected) + typical),
/// where `typical` is the median magnitude in the buffer, capped at 100. That
/// term is for sums that cancel, which keep the error of their terms.
static run::Tolerance chooseTolerance(const Array &expected,
                                      unsigned precision) {
  const run::ElementType &type = expected.type.element;
  if (!type.semantics)
    return {};
  precision = std::min(precision, APFloat::semanticsPrecision(*type.semantics));
  double share = precision > 24   ? 1e-10
                 : precision > 11 ? 1e-4
                 : precision > 8  ? 1e-2
                                  : 4e-2;
  std::vector<double> sizes;
  for (uint64_t i = 0, count = expected.type.getNumElements(); i < count; ++i)
    if (double value = toDouble(type, loadElement(type, expected.bytes, i));
        std::isnormal(value))
      sizes.push_back(std::abs(value));
  if (sizes.empty())
    return {0, share};
  // Use the capped median, so that huge values don't hide errors in the others.
  // There may be many, as when an attention mask approximates minus infinity.
  auto median = sizes.begin() + (sizes.size() - 1) / 2;
  std::nth_element(sizes.begin(), median, sizes.end());
  return {share * std::min(*median, 100.0), share};
}

static uint64_t countNaNs(const Array &array) {
  const run::ElementType &type = array.type.element;
  return llvm::count_if(
      llvm::seq(array.type.getNumElements()), [&](uint64_t i) {
        return type.semantics &&
               std::isnan(toDouble(type, loadElement(type, array.bytes, i)));
      });
}

static bool isSameAt(const Array &a, const Array &b, uint64_t index) {
  return loadElement(a.type.element, a.bytes, index) ==
         loadElement(b.type.element, b.bytes, index);
}

Arrays prepareParameters(const Subject &subject, const Expectation &expectation,
                         char filler) {
  Arrays arrays = expectation.inputs;
  for (auto [place, output] : llvm::zip(subject.places, expectation.outputs))
    if (place == arrays.size())
      arrays.push_back({output.type, std::string(output.bytes.size(), filler)});
  return arrays;
}

namespace {
struct Run {
  Arrays before, after;
};
} // namespace

/// Counts the elements of the result `place` that none of the `runs` changed.
static uint64_t countUntouched(ArrayRef<Run> runs, size_t place) {
  if (llvm::any_of(runs, [&](const Run &run) {
        return run.before[place].type.shape != run.after[place].type.shape;
      }))
    return 0;
  return llvm::count_if(
      llvm::seq(runs[0].before[place].type.getNumElements()), [&](uint64_t i) {
        return llvm::all_of(runs, [&](const Run &run) {
          return isSameAt(run.before[place], run.after[place], i);
        });
      });
}

/// Returns a description of the differences, which is empty if there are none.
std::string Judge::compareOutputs(const Expectation &expectation,
                                  const Arrays &after, bool counts) {
  std::string faults;
  for (auto [index, place, expected] :
       llvm::enumerate(subject.places, expectation.outputs)) {
    if (!place)
      continue;
    const Array &actual = after[*place];
    const std::string &name = subject.function.parameters[*place].name;
    if (actual.type.shape != expected.type.shape) {
      faults += formatv("{0}: got {1}, expected {2}\n", name, actual.type.str(),
                        expected.type.str());
      continue;
    }
    // An input that the reference does not change must match exactly.
    bool isResult = index >= subject.getNumInputs();
    bool isOutput =
        isResult || expectation.inputs[index].bytes != expected.bytes;
    run::Tolerance tolerance;
    if (isOutput)
      tolerance = options.tolerance
                      ? *options.tolerance
                      : chooseTolerance(expected, subject.precision);
    run::Comparison comparison = compare(actual.bytes, expected, tolerance);
    if (isOutput && counts) {
      numValues += expected.type.getNumElements();
      numNaNs += countNaNs(expected);
    }
    largestError = std::max(largestError, comparison.largestError);
    if (comparison.numWrong == 0)
      continue;

    if (!isResult && counts)
      for (uint64_t i : llvm::seq(expected.type.getNumElements()))
        numUnwritten += isSameAt(actual, expectation.inputs[index], i) &&
                        !isSameAt(actual, expected, i);
    faults +=
        formatv("{0}{1}: {2} of {3} {4} values differ, largest error {5}\n",
                name, isOutput ? "" : ", which the reference does not change",
                comparison.numWrong, expected.type.getNumElements(),
                expected.type.element.name,
                llvm::format("%g", comparison.largestError));
    for (const std::string &difference : comparison.differences)
      faults += "  " + difference + "\n";
  }
  return faults;
}

std::optional<Verdict> Judge::check(const Expectation &expectation, Runner run,
                                    bool alwaysTwice) {
  SmallVector<Run, 2> runs;
  auto runWith = [&](char filler) {
    Run &latest = runs.emplace_back(
        Run{prepareParameters(subject, expectation, filler), {}});
    return run(latest.before, filler, latest.after);
  };
  ++numRounds;
  if (std::optional<Verdict> failure = runWith(getFirstFiller(subject)))
    return failure;
  std::string faults =
      compareOutputs(expectation, runs[0].after, /*counts=*/true);

  auto results = llvm::seq(subject.getNumInputs(), runs[0].before.size());
  bool needsZeros = llvm::is_contained(subject.accumulates, true);
  if (alwaysTwice || llvm::any_of(results, [&](size_t place) {
        return countUntouched(runs, place) != 0;
      })) {
    if (std::optional<Verdict> failure =
            runWith(getFirstFiller(subject) ^ unsetByte)) {
      if (!needsZeros)
        return failure;
      runs.pop_back();
      isUnsure = true;
    }
  }
  std::string unwritten;
  for (size_t place : results) {
    uint64_t count = countUntouched(runs, place);
    numUnwritten += count;
    if (count != 0 && !subject.accumulates[place] && !isUnsure)
      unwritten += formatv("{0}: {1} of {2} elements are never written\n",
                           subject.function.parameters[place].name, count,
                           runs[0].before[place].type.getNumElements());
  }
  if (faults.empty() && unwritten.empty() && !needsZeros && runs.size() == 2)
    faults = compareOutputs(expectation, runs[1].after, /*counts=*/false);
  if (faults.empty() && unwritten.empty())
    return std::nullopt;
  return wrong(expectation, describeComparison(), faults + unwritten);
}

std::string Judge::describeComparison() const {
  return formatv(
      "compared with {0}{1}; {2}{3} elements never written",
      subject.comparedWith,
      numRounds > 1 ? formatv(", for {0} sets of inputs", numRounds).str() : "",
      isUnsure ? "at most " : "", numUnwritten);
}

Verdict Judge::wrong(const Expectation &expectation, const Twine &reason,
                     std::string details) const {
  // No option selects the inputs of a later round, so print its scalar inputs.
  if (expectation.draw.round != 0)
    for (auto [parameter, input] :
         llvm::zip(subject.reference.parameters, expectation.inputs))
      if (const run::ElementType &type = input.type.element;
          parameter.kind == Parameter::Kind::Scalar)
        details += parameter.name + " is " +
                   printElement(type, loadElement(type, input.bytes, 0)) + "\n";
  return {Status::Wrong,
          formatv("WRONG {0}, with seed {1}; {2}", where, options.seed,
                  reason.str()),
          std::move(details)};
}

Verdict Judge::notChecked(const Twine &reason, std::string details) const {
  return {Status::Failed, ("not checked " + where + ": " + reason).str(),
          std::move(details)};
}

Verdict Judge::conclude() const {
  if (numValues == 0)
    return notChecked("@" + subject.reference.name +
                      " returns no value and changes no buffer");
  // A NaN matches any other NaN and so proves little. The verdict counts them.
  return {Status::Success,
          formatv("right {0}: {1} values match{2}, largest error {3}; {4}",
                  where, numValues,
                  numNaNs ? formatv(" ({0} are NaN)", numNaNs).str() : "",
                  llvm::format("%g", largestError), describeComparison()),
          ""};
}

} // namespace mlir::builders::check
