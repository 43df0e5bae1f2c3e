// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Checks fields against their ODS constraints, and names the one that fails. It
// asks the op's own verifier: a constraint's C++ may call functions that only
// the dialect's .cpp file declares.

#include "mlir-builders/Runtime/Diagnostics.h"
#include "mlir-builders/Runtime/StandIn.h"

namespace mlir::builders::detail {

/// The first error of the ODS verifier, less the op's name. Empty if it passes.
inline std::string findOdsError(const State &state, Operation *op) {
  std::vector<Diagnostic> errors = catchDiagnostics(
      op->getContext(), [&] { (void)state.info->functions.verifyOds(op); });
  return errors.empty()
             ? ""
             : StringRef(errors.front().str()).split("' op ").second.str();
}

struct ConstraintFault {
  unsigned field;
  std::string problem;
};

/// Reads "operand #1 must be index, but got 'f32'", or the like for a result.
inline std::optional<ConstraintFault>
readTypeFault(const State &state, Operation *op, Kind kind, StringRef error) {
  size_t index = 0;
  if (!error.consume_front(kind == Kind::Operand ? "operand #" : "result #") ||
      error.consumeInteger(10, index) || !error.consume_front(" must be "))
    return std::nullopt;
  error.consume_front("variadic of ");
  std::string problem;
  llvm::raw_string_ostream(problem)
      << "must be " << error.split(", but got ").first << ", but is "
      << (kind == Kind::Operand ? op->getOperand(index) : op->getResult(index))
             .getType();
  for (unsigned field = 0; field != state.numFields(); ++field) {
    size_t size =
        state.about(field).is(kind) ? elementsOf(state, field).size() : 0;
    if (index < size)
      return ConstraintFault{field, problem};
    index -= size;
  }
  return std::nullopt;
}

/// Reads "attribute 'name' failed to satisfy constraint: unit attribute".
inline std::optional<ConstraintFault> readAttributeFault(const State &state,
                                                         StringRef error) {
  if (!error.consume_front("attribute '"))
    return std::nullopt;
  auto [name, constraint] = error.split("' failed to satisfy constraint: ");
  for (unsigned field = 0; field != state.numFields(); ++field) {
    if (!state.about(field).is(Kind::Attribute) ||
        name != state.about(field).storedAs)
      continue;
    std::string problem;
    llvm::raw_string_ostream(problem) << "must be " << constraint << ", but is "
                                      << state.get<Attribute>(field);
    return ConstraintFault{field, problem};
  }
  return std::nullopt;
}

inline std::optional<ConstraintFault> findFault(const State &state,
                                                Operation *op) {
  std::string error = findOdsError(state, op);
  for (Kind kind : {Kind::Operand, Kind::Result})
    if (auto fault = readTypeFault(state, op, kind, error))
      return fault;
  return readAttributeFault(state, error);
}

MLIR_BUILDERS_DETAIL_API void checkConstraints(State &state, Operation *op) {
  if (auto fault = findFault(state, op))
    fail(state, fault->field, Twine(fault->problem));
}

/// A constraint may read the first of a list of results, so a list that a hint
/// has yet to give mustn't be empty.
inline State *copyWithSomeResults(State &state) {
  State *copy = copyState(&state);
  Type none = NoneType::get(state.context());
  for (unsigned field = 0; field != state.numFields(); ++field) {
    const FieldInfo &about = state.about(field);
    if (about.is(Kind::Result) && about.has(kVariadic) && !state.has(field) &&
        findHint(*state.info, Hint::Default, field))
      setList(*copy, field, ArrayRef<Type>(none));
  }
  return copy;
}

inline void checkStandIn(Draft &draft) {
  State &state = draft.state;
  StandIn standIn(draft, copyWithSomeResults(state));
  if (!standIn.get())
    return fail(state, standIn.state().extras->error);
  auto fault = findFault(standIn.state(), standIn.get());
  bool isResult = fault && state.about(fault->field).kind == Kind::Result;
  // A placeholder that fails hides the fields after it, until it is worked out.
  if (fault && !isResult && !state.has(fault->field))
    return;
  draft.check = nullptr;
  if (fault && state.has(fault->field) && (!isResult || draft.mustBeValid))
    fail(state, fault->field, Twine(fault->problem));
}

MLIR_BUILDERS_DETAIL_API void enableChecks(Draft &draft) {
  draft.check = checkStandIn;
}

} // namespace mlir::builders::detail
