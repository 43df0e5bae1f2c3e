// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The steps that turn a call into a chain of setters, in the order in which
// Adopt.cpp runs them. Each fails with the reason for leaving the call alone.

#ifndef MLIR_BUILDERS_REFACTOR_ADOPT_STEPS_H
#define MLIR_BUILDERS_REFACTOR_ADOPT_STEPS_H

#include "Refactor/Adopt/Builders.h"
#include "Refactor/Adopt/Sites.h"

namespace mlir::builders::refactor::adopt {

/// A call evaluates its arguments in an order that the compiler chooses, and a
/// chain from left to right. Fails if that difference may show in the IR.
llvm::Error checkOrder(const Site &site, Parsed &parsed);

/// One setter's call.
struct Link {
  enum class Pass {
    AsItIs,
    /// As the parameter's type.
    Converted,
    /// As it is, but it is only an element of what the parameter takes.
    AsElement,
    /// The only element of a range.
    Front
  };

  /// Empty if the argument is dropped.
  StringRef setter;
  /// An argument, or an element of one. Null for a default that is spelt out.
  const clang::Expr *source;
  const clang::ParmVarDecl *parameter;
  /// If not empty, it is passed in the place of `source`.
  std::string text = {};
  Pass pass = Pass::AsItIs;
};

struct Chain {
  /// In the order of the source.
  std::vector<Link> links;
  /// Which hand-written builder it must call. None for `make`.
  std::optional<unsigned> handWritten = {};
};

/// A setter accepts other types than a parameter does, and `create` chooses by
/// other rules. So a chain that reads well has one to fall back on.
enum class Wording { Natural, Exact };

inline constexpr const char *kNotInOds =
    "it calls a builder that is not in ODS, such as a subclass's own";

/// Fails, with the reason, unless the chain makes the same IR as the site.
llvm::Expected<Chain> planChain(const Site &site, const manifest::Op &op,
                                Wording wording);

/// The same for an overload that mlir-tblgen made up from the op's fields.
llvm::Expected<Chain> planMake(const Site &site, const manifest::Op &op);

struct Spelling {
  std::vector<Edit> edits;
  /// The same, but it compiles only if `create` chooses the right builder.
  std::vector<Edit> trialEdits;
};

/// What `trialEdits` need in front of the file.
extern const char *const kTrialPrelude;

/// The edits stay between the arguments, so sites inside those have their own.
llvm::Expected<Spelling> spellChain(const Site &site, const Chain &chain,
                                    Parsed &parsed);

struct Proposal {
  Span span;
  std::string header;
  /// The best first.
  std::vector<Spelling> spellings;
};

Finding leftAsItIs(Span span, const llvm::Twine &reason);

/// Parses the unit with the proposals in it, until those that remain compile.
/// Returns a finding for each.
llvm::Expected<std::vector<Finding>>
tryProposals(const Unit &unit, std::vector<Proposal> proposals);

} // namespace mlir::builders::refactor::adopt

#endif // MLIR_BUILDERS_REFACTOR_ADOPT_STEPS_H
