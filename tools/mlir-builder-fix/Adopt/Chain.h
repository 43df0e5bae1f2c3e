// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The chain that a site becomes: how it is planned, and how it is written.

#ifndef MLIR_BUILDER_FIX_ADOPT_CHAIN_H
#define MLIR_BUILDER_FIX_ADOPT_CHAIN_H

#include "Adopt/Headers.h"
#include "Adopt/Sites.h"

namespace mlir::builder_fix::adopt {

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
llvm::Expected<Chain> planChain(const Site &site, const OpBuilders &op,
                                Wording wording);

/// The same for an overload that mlir-tblgen made up from the op's fields.
llvm::Expected<Chain> planMake(const Site &site, const OpBuilders &op);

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

} // namespace mlir::builder_fix::adopt

#endif // MLIR_BUILDER_FIX_ADOPT_CHAIN_H
