// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Nothing is rewritten before the compiler has accepted it.

#ifndef MLIR_BUILDER_FIX_ADOPT_TRIAL_H
#define MLIR_BUILDER_FIX_ADOPT_TRIAL_H

#include "Adopt/Chain.h"

namespace mlir::builder_fix::adopt {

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

} // namespace mlir::builder_fix::adopt

#endif // MLIR_BUILDER_FIX_ADOPT_TRIAL_H
