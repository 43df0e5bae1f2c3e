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

/// The state that the steps share while one unit is parsed.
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

/// Fails unless the arguments can be evaluated in any order. Returns the number
/// of "active" arguments, which have a side effect or depend on which ops
/// exist. Later steps take that number as `numActive`.
llvm::Expected<unsigned> checkOrder(const Site &site, Context &context);

/// Fails unless the rewriter and the op to replace can be evaluated twice.
llvm::Error checkRepeatable(const Site &site, unsigned numActive,
                            Context &context);

/// Fails if the op may only become valid through code that follows the call.
llvm::Error checkNotCompletedLater(const Site &site, const manifest::Op &op,
                                   Context &context);

//===----------------------------------------------------------------------===//
// Which setters build the same op?
//===----------------------------------------------------------------------===//

/// One setter call in a chain.
struct Link {
  enum class Pass {
    AsItIs,
    /// The argument is explicitly converted to the parameter's type.
    Converted,
    /// `source` is one element of a list argument, and is passed unchanged.
    AsElement,
    /// The argument is a range with one element, and its `front()` is passed.
    Front
  };

  /// The setter's name, or empty if the argument is dropped.
  StringRef setter;
  /// The original argument, or one of its elements. It is null if the call has
  /// no argument for this setter.
  const clang::Expr *source;
  const clang::ParmVarDecl *parameter;
  /// If not empty, this text is passed instead of `source`.
  std::string text = {};
  Pass pass = Pass::AsItIs;
  /// For a region's callback, the name of the op that ends the region.
  StringRef terminator = {};
};

struct Chain {
  /// The setter calls, in the order of the original arguments.
  std::vector<Link> links;
  /// The index of the hand-written builder that `create` must call. It is unset
  /// if the chain uses `make`.
  std::optional<unsigned> handWritten = {};
};

/// Returns the chains that build the same IR as the site, the most readable one
/// first. The others are fallbacks in case the first doesn't compile.
llvm::Expected<std::vector<Chain>> planChains(const Site &site,
                                              const manifest::Op &op);

/// Whether the site calls `arith::ConstantIndexOp::create` with a number.
bool createsIndexConstant(const Site &site);

/// Plans a `make` for an overload that mlir-tblgen generated from the fields.
llvm::Expected<Chain> planMake(const Site &site, const manifest::Op &op);

/// Plans a `make` for one of MLIR's hand-written builders, if `make` is known
/// to build the same op as that builder.
std::optional<Chain> planKnown(const Site &site, const manifest::Op &op,
                               const manifest::Overload &overload);

//===----------------------------------------------------------------------===//
// How is it written?
//===----------------------------------------------------------------------===//

/// Edits that remove code which `make` makes unnecessary, such as the creation
/// of an index constant.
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
  /// Like `edits`, with an added compile-time check that `create` chooses the
  /// right builder. Only the trial compilation uses these.
  std::vector<Edit> trialEdits;
  /// The offsets of the other sites that the edits remove.
  std::vector<unsigned> absorbed = {};

  void add(llvm::ArrayRef<Edit> more) {
    llvm::append_range(edits, more);
    llvm::append_range(trialEdits, more);
  }
};

/// The declarations that `trialEdits` use, which are parsed before the file.
extern const char *const kTrialPrelude;

/// Returns the edits that turn the call into `chain`. Only the text between the
/// arguments is edited, so a site that is nested in an argument can be
/// rewritten independently.
llvm::Expected<Spelling> spellChain(const Site &site, const Chain &chain,
                                    Parsed &parsed);

//===----------------------------------------------------------------------===//
// Does it compile?
//===----------------------------------------------------------------------===//

struct Proposal {
  Span span;
  /// The ways to rewrite the call, in order of preference.
  std::vector<Spelling> spellings;
};

/// Returns the finding for a site that a step refused to rewrite.
Finding notRewritten(Span span, llvm::Error refusal);

/// Parses the unit with the proposals applied, and drops failing spellings
/// until the rest compile. Returns the proposals' findings together with
/// `others`, except for the sites that another rewrite removes.
llvm::Expected<std::vector<Finding>>
tryProposals(const Unit &unit, std::vector<Proposal> proposals,
             std::vector<Finding> others);

} // namespace mlir::builders::refactor::adopt

#endif // MLIR_BUILDERS_REFACTOR_ADOPT_STEPS_H
