// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds inputs for which a reference is defined, and its results for them.

#include "Reference.h"

#include <set>

namespace mlir::builders::check {

/// Fills in the outputs. A result that is undefined counts as a fault.
Call Reference::evaluate(Expectation &expectation, unsigned timeout) const {
  Call call = function.call(expectation.inputs, 0, timeout);
  if (!call.fault.empty())
    return call;
  expectation.outputs = std::move(call.after);
  call = function.call(expectation.inputs, unsetByte, timeout);
  for (auto [parameter, once, again] :
       llvm::zip(subject.reference.parameters, expectation.outputs, call.after))
    if (call.fault.empty() &&
        (once.type.shape != again.type.shape ||
         run::compare(again.bytes, once, {}).numWrong != 0))
      call.fault =
          "leaves " + parameter.name +
          " undefined: it depends on memory that is never set, such as a "
          "tensor.empty, or on poison, such as a shift by too many bits";
  return call;
}

/// Returns the upper limits to try for random integer inputs, largest first. If
/// the integers are `forIndices`, the limits are the buffers' extents, plus
/// small numbers that fit the offsets and sizes of slices. Otherwise they are
/// smaller still, to fit shift amounts and positions in vectors.
static std::set<uint64_t, std::greater<>>
listIndexLimits(const Function &function, const Arrays &inputs,
                bool forIndices) {
  if (!forIndices)
    return {8, 2};
  std::set<uint64_t, std::greater<>> extents;
  for (const run::Array &input : inputs)
    extents.insert(input.type.shape.begin(), input.type.shape.end());
  for (const Parameter &parameter : function.parameters)
    extents.insert(parameter.type.shape.begin(), parameter.type.shape.end());
  for (uint64_t useless : {uint64_t(0), uint64_t(1), dynamicExtent})
    extents.erase(useless);
  for (uint64_t small : {16, 4})
    if (!extents.empty() && small < *extents.rbegin())
      extents.insert(small);
  return extents;
}

static ArrayRef<Parameter> getInputs(const Subject &subject) {
  return ArrayRef(subject.reference.parameters)
      .take_front(subject.getNumInputs());
}

LogicalResult Reference::findValidInputs() {
  ArrayRef<Parameter> inputs = getInputs(subject);
  first.draw.seed = options.seed;
  if (llvm::Error error = makeInputs(inputs, first.draw).moveInto(first.inputs))
    return emitError(subject.loc, toString(std::move(error)));
  Call call = evaluate(first, options.timeout);
  if (call.fault.empty())
    return success();

  bool hasFinished = !call.after.empty();
  if ((call.site || hasFinished) && llvm::any_of(inputs, isOpenInteger))
    for (uint64_t limit : listIndexLimits(subject.reference, first.inputs,
                                          call.site.has_value())) {
      first.draw.indexLimit = limit;
      first.inputs = cantFail(makeInputs(inputs, first.draw));
      if (evaluate(first, options.timeout).fault.empty()) {
        emitRemark(call.site.value_or(subject.loc))
            << (call.site ? "to keep this within bounds"
                          : "to keep the results defined")
            << ", the seeded integers are from 0 to " << limit - 1;
        return success();
      }
    }
  Location loc = subject.reference.module.get()
                     .lookupSymbol(subject.reference.name)
                     ->getLoc();
  return emitError(call.site.value_or(loc))
         << "on the CPU, @" << subject.reference.name << " " << call.fault
         << "; if its inputs are at fault, choose them with --input or --shape";
}

const Expectation *Reference::getExpectation() {
  if (!outcome)
    outcome = failed(function.compile(LoopOrder::Forward)) ? failure()
                                                           : findValidInputs();
  return succeeded(*outcome) ? &first : nullptr;
}

std::optional<Expectation> Reference::tryRound(unsigned round) const {
  Expectation expectation;
  expectation.draw = first.draw;
  expectation.draw.round = round;
  // A zero or a negative number can make a loop endless, so the wait is short.
  constexpr unsigned timeout = 2;
  if (errorToBool(makeInputs(getInputs(subject), expectation.draw)
                      .moveInto(expectation.inputs)) ||
      !evaluate(expectation, timeout).fault.empty())
    return std::nullopt;
  return expectation;
}

bool Reference::isUndefinedInUnusedOp(const Arrays &inputs) const {
  const Function &original = subject.reference;
  Function whole = {original.module.get().clone(), original.name,
                    original.parameters, original.numArguments};
  keepUnusedOps(*whole.module);
  CPUFunction compiled(whole);
  // An unused op may have no lowering. The context has no other threads whose
  // errors this could hide.
  ScopedDiagnosticHandler quiet(subject.loc.getContext(), [](Diagnostic &) {});
  return succeeded(compiled.compile(LoopOrder::Forward)) &&
         !compiled.call(inputs, 0, options.timeout).fault.empty();
}

} // namespace mlir::builders::check
