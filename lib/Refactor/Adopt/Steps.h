// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The steps that turn a call into a chain of setters, in the order in which
// Adopt.cpp runs them. A call is rewritten only if every step knows that to be
// safe. Otherwise the step fails with a `Refusal`, which says why.

#ifndef MLIR_BUILDERS_REFACTOR_ADOPT_STEPS_H
#define MLIR_BUILDERS_REFACTOR_ADOPT_STEPS_H

#include "Refactor/Adopt/Bodies.h"
#include "Refactor/Adopt/Builders.h"
#include "Refactor/Adopt/Sites.h"

namespace mlir::builders::refactor::adopt {

/// What the steps share while one unit is parsed.
struct Context {
  Context(const AdoptOptions &options, Parsed &parsed)
      : options(options), parsed(parsed), bodies(parsed) {}

  const AdoptOptions &options;
  Parsed &parsed;
  Bodies bodies;
  llvm::DenseMap<const clang::Expr *, const Site *> siteOfCall;
};

//===----------------------------------------------------------------------===//
// Is the rewrite wanted?
//===----------------------------------------------------------------------===//

/// Whether the site's statement has the comment `// mlir-builders: keep`.
bool isMarkedToKeep(const Site &site, Context &context);

/// Whether the call would be clearly easier to read with named arguments.
bool namesHelp(const Site &site, Parsed &parsed);

//===----------------------------------------------------------------------===//
// Is it safe?
//===----------------------------------------------------------------------===//

/// Fails unless the arguments can be evaluated in any order. Returns how many
/// of them have a side effect, or depend on which ops exist.
llvm::Expected<unsigned> checkOrder(const Site &site, Context &context);

/// Fails unless the rewriter and the op to replace can be evaluated twice.
llvm::Error checkRepeatable(const Site &site, unsigned numActive,
                            Context &context);

/// Fails if the code after the call may be what makes the op valid.
llvm::Error checkNotCompletedLater(const Site &site, const manifest::Op &op,
                                   Context &context);

//===----------------------------------------------------------------------===//
// Which setters build the same op?
//===----------------------------------------------------------------------===//

/// One setter's call.
struct Link {
  enum class Pass {
    AsItIs,
    /// Converted to the parameter's type.
    Converted,
    /// Unchanged, and it is one element of the list that the call passes.
    AsElement,
    /// The only element of a range.
    Front
  };

  /// Empty if the argument is dropped.
  StringRef setter;
  /// An argument, or an element of one. Null if the call has none for this.
  const clang::Expr *source;
  const clang::ParmVarDecl *parameter;
  /// If not empty, it is passed in the place of `source`.
  std::string text = {};
  Pass pass = Pass::AsItIs;
  /// For a region's callback, the name of the op that ends the region.
  StringRef terminator = {};
};

struct Chain {
  /// In the order of the source.
  std::vector<Link> links;
  /// Which hand-written builder it must call. None for `make`.
  std::optional<unsigned> handWritten = {};
};

/// Returns the chains that build the same IR as the site, the most readable one
/// first. The others are for when it turns out not to compile.
llvm::Expected<std::vector<Chain>> planChains(const Site &site,
                                              const manifest::Op &op);

/// Whether the site calls `arith::ConstantIndexOp::create` with a number.
bool createsIndexConstant(const Site &site);

/// Plans a `make` for an overload that mlir-tblgen generated from the fields.
llvm::Expected<Chain> planMake(const Site &site, const manifest::Op &op);

/// Plans a `make` for one of MLIR's hand-written builders, if that is known to
/// do the same.
std::optional<Chain> planKnown(const Site &site, const manifest::Op &op,
                               const manifest::Overload &overload);

//===----------------------------------------------------------------------===//
// How is it written?
//===----------------------------------------------------------------------===//

/// Edits that leave out what `make` does by itself.
struct Shortcuts {
  std::vector<Edit> edits;
  /// The offsets of the other sites that these edits remove.
  std::vector<unsigned> absorbed;
  unsigned numConstants = 0;
};

/// `numActive` is what `checkOrder` returned.
Shortcuts findShortcuts(const Site &site, const Chain &chain,
                        const manifest::Op &op, unsigned numActive,
                        Context &context);

struct Spelling {
  std::vector<Edit> edits;
  /// The same, but it compiles only if `create` chooses the right builder.
  std::vector<Edit> trialEdits;
  /// As in `Shortcuts`.
  std::vector<unsigned> absorbed = {};

  void add(llvm::ArrayRef<Edit> more) {
    llvm::append_range(edits, more);
    llvm::append_range(trialEdits, more);
  }
};

/// What `trialEdits` need in front of the file.
extern const char *const kTrialPrelude;

/// Only the text between the arguments is edited, so a site that is nested in
/// an argument can be rewritten independently.
llvm::Expected<Spelling> spellChain(const Site &site, const Chain &chain,
                                    Parsed &parsed);

//===----------------------------------------------------------------------===//
// Does it compile?
//===----------------------------------------------------------------------===//

struct Proposal {
  Span span;
  /// The best first.
  std::vector<Spelling> spellings;
};

/// The finding for a site that a step refused.
Finding notRewritten(Span span, llvm::Error refusal);

/// Parses the unit with the proposals in it, until those that remain compile.
/// Returns their findings and `others`, without the sites that were absorbed.
llvm::Expected<std::vector<Finding>>
tryProposals(const Unit &unit, std::vector<Proposal> proposals,
             std::vector<Finding> others);

} // namespace mlir::builders::refactor::adopt

#endif // MLIR_BUILDERS_REFACTOR_ADOPT_STEPS_H
