// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Assigns a bit to each required field of an op, and records which setters
// provide it. A generated builder has the mask of missing fields in its type
// (see detail/Chain/Typestate.h). A field may have several such setters: for
// example, `mixedSizes` provides `staticSizes`.

#include "Model/Hints.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;

namespace mlir::builders::gen {

/// Returns true if calling `setter` satisfies the required field `index`.
static bool meets(const Op &op, const Setter &setter, unsigned index) {
  return setter.field == index || setter.dynamicField == index ||
         op.fields[index].standsFor == setter.field;
}

void assignRequirements(Op &op) {
  for (Field &field : op.fields)
    if (field.standsFor && field.arity == Arity::Single && !field.isWorkedOut)
      field.isRequired = true;

  size_t count =
      count_if(op.fields, [](const Field &field) { return field.isRequired; });
  if (count > kMaxRequiredFields)
    PrintFatalError(op.loc,
                    "'" + op.name + "' has " + Twine(count) +
                        " required fields, but a builder supports at most " +
                        Twine(kMaxRequiredFields));

  for (auto [index, field] : enumerate(op.fields)) {
    if (!field.isRequired)
      continue;
    Requirement requirement{static_cast<unsigned>(index), {field.name}};
    for (Setter &setter : op.setters) {
      if (!meets(op, setter, index))
        continue;
      setter.provides |= uint64_t(1) << op.requirements.size();
      if (setter.name != field.name)
        requirement.setters.push_back(setter.name);
    }
    op.requirements.push_back(std::move(requirement));
  }
}

} // namespace mlir::builders::gen
