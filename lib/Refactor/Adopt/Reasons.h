// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The reasons why `adopt` may not rewrite a call, and `Refusal`, the error with
// which a step reports one. The summary counts the calls by reason, and each
// call's own warning gives the details.

#ifndef MLIR_BUILDERS_REFACTOR_ADOPT_REASONS_H
#define MLIR_BUILDERS_REFACTOR_ADOPT_REASONS_H

#include "llvm/Support/Error.h"

namespace mlir::builders::refactor::adopt {

struct Reason {
  const char *text;
  /// Whether to print a warning. It is false if the user has nothing to act on.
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

/// Returns a `Refusal`. Its warning shows `details`, or the text of `reason` if
/// `details` is empty.
inline llvm::Error refuse(const Reason &reason,
                          const llvm::Twine &details = "") {
  return llvm::make_error<Refusal>(reason, details.str());
}

} // namespace mlir::builders::refactor::adopt

#endif // MLIR_BUILDERS_REFACTOR_ADOPT_REASONS_H
