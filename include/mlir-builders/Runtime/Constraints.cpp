// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Checks an op's fields against their ODS constraints, so that hints and type
// inference don't crash on them, and reports the field by its name.
//
// The generator can't emit these checks, because a constraint's C++ may call
// functions that only the dialect's .cpp file declares. Instead, this file runs
// the verifier that mlir-tblgen generated, and parses its first error.

#include "mlir-builders/Runtime/Diagnostics.h"
#include "mlir-builders/Runtime/StandIn.h"

namespace mlir::builders::detail {

/// Returns the first error of the ODS verifier without its "'name' op " prefix,
/// or an empty string if there is none.
inline std::string findOdsError(const State &state, Operation *op) {
  std::string first;
  divertDiagnostics(
      op->getContext(), [&] { (void)state.info->functions.verifyOds(op); },
      [&](Diagnostic &error) {
        if (first.empty())
          first = error.str();
      });
  return StringRef(first).split("' op ").second.str();
}

struct ConstraintFault {
  unsigned field;
  std::string problem;
};

/// Parses an error such as "operand #1 must be index, but got 'f32'", or its
/// equivalent for a result.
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

/// Parses an error such as "attribute 'name' failed to satisfy constraint: unit
/// attribute".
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

/// Copies `state`, adding a placeholder to each variadic result that a hint has
/// yet to infer. A constraint may read its first element without a check.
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
  // The verifier stops at its first error. If that is about a placeholder, the
  // later fields are still unchecked, so check again before the next hint.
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
