// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds the place for the #include that a rewritten call needs. It goes under
// the same #if conditions as the call, so that a build in which the call is
// turned off doesn't need the builders.

#ifndef MLIR_BUILDERS_REFACTOR_ADOPT_INCLUDE_H
#define MLIR_BUILDERS_REFACTOR_ADOPT_INCLUDE_H

#include "Refactor/Driver/Edits.h"
#include "clang/Basic/LangOptions.h"

#include <map>

namespace mlir::builders::refactor::adopt {

class IncludePlaces {
public:
  IncludePlaces(const SourceFile &file, const clang::LangOptions &language);

  /// Whether `header` is included before `offset` in every configuration that
  /// compiles the code at `offset`.
  bool includes(llvm::StringRef header, unsigned offset) const;

  /// Returns an edit that includes `header` for the code at `offset`, or
  /// `std::nullopt` if the file already does.
  llvm::Expected<std::optional<Edit>>
  include(llvm::StringRef header, unsigned offset, llvm::StringRef style) const;

private:
  /// The texts of the enclosing #if directives, without an include guard.
  using Conditions = std::vector<std::string>;

  /// Consecutive #includes of headers, outside any braces.
  struct Group {
    Conditions conditions;
    unsigned begin, end;
  };

  const Conditions &conditionsAt(unsigned offset) const {
    return std::prev(conditionsFrom.upper_bound(offset))->second;
  }

  const SourceFile &file;
  std::map<unsigned, Conditions> conditionsFrom = {{0, {}}};
  std::vector<Group> groups;
};

} // namespace mlir::builders::refactor::adopt

#endif // MLIR_BUILDERS_REFACTOR_ADOPT_INCLUDE_H
