// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Why `adopt` leaves a call as it is. The summary counts the calls by these
// reasons, and a call's own warning gives the details.

#ifndef MLIR_BUILDERS_REFACTOR_ADOPT_REASONS_H
#define MLIR_BUILDERS_REFACTOR_ADOPT_REASONS_H

#include "llvm/Support/Error.h"

namespace mlir::builders::refactor::adopt {

struct Reason {
  const char *text;
  /// False where the user has nothing to do, so that a warning would be noise.
  bool warns = true;
};

inline constexpr Reason kGainsLittle{
    "names would add little (--all rewrites these too)", false},
    kFiltered{"--only or --skip excludes the op", false},
    kKept{"the statement is marked 'mlir-builders: keep'", false},
    kDependent{"the call depends on a template parameter", false},
    kOwnWrapper{"the call goes through the project's own builder class", false},
    kMacro{"a macro or a directive is part of the call"},
    kUnusualCall{"the call has an unusual form"},
    kUnknownBuilder{"the call's builder is not described in ODS"},
    kNoHeader{"the op's builders are not on the include path"},
    kCannotInclude{"the builders can't be included in the file"},
    kOrder{"the order in which the arguments are evaluated may matter"},
    kCompletedLater{"the op may be completed after it is created"},
    kOneList{"operands, result types or attributes come as one list"},
    kMakeDiffers{"'make' would not build the same op"},
    kUnnamed{"a parameter has no name"},
    kDoesNotCompile{"the rewritten call would not compile"};

class Refusal : public llvm::ErrorInfo<Refusal> {
public:
  Refusal(const Reason &reason, std::string details)
      : reason(reason), details(std::move(details)) {}

  void log(llvm::raw_ostream &os) const override {
    os << (details.empty() ? reason.text : details);
  }
  std::error_code convertToErrorCode() const override {
    return llvm::inconvertibleErrorCode();
  }

  static inline char ID; // NOLINT(readability-identifier-naming)
  const Reason &reason;
  std::string details;
};

/// The warning says `details`, or the reason itself if there are none.
inline llvm::Error refuse(const Reason &reason,
                          const llvm::Twine &details = "") {
  return llvm::make_error<Refusal>(reason, details.str());
}

} // namespace mlir::builders::refactor::adopt

#endif // MLIR_BUILDERS_REFACTOR_ADOPT_REASONS_H
