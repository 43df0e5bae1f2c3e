// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads the manifests, and takes each unit through the steps.

#include "Upgrade/Upgrade.h"

#include "Upgrade/Plan.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/WithColor.h"

using namespace clang;

namespace mlir::builder_fix::upgrade {

static llvm::cl::SubCommand
    subcommand("upgrade", "Apply what changed between two sets of manifests");

Plan::Plan(Manifests oldSide, Manifests newSide)
    : before(std::move(oldSide)), after(std::move(newSide)),
      comparison(compare(before, after)), index(comparison.changes) {
  for (const Change &change : comparison.changes) {
    if (!change.isMechanical || change.setter.empty())
      continue;
    renamedWords.insert(change.setter);
    if (!change.newGetter.empty())
      renamedWords.insert_range(
          accessorsOf(change.subject->findSetter(change.setter)->getter));
  }
  goneHeaders = findGoneHeaders(*this);
}

/// In code for another MLIR, the old names may mean other things.
static llvm::Error checkVersion(const Plan &plan, Parsed &parsed) {
  Preprocessor &preprocessor = parsed.preprocessor();
  const MacroInfo *macro = preprocessor.getMacroInfo(
      preprocessor.getIdentifierInfo("LLVM_VERSION_MAJOR"));
  int64_t version = 0;
  if (!macro || macro->getNumTokens() != 1 ||
      !llvm::to_integer(preprocessor.getSpelling(macro->tokens().front()),
                        version) ||
      plan.before.mlirVersions.count(version))
    return llvm::Error::success();
  return llvm::createStringError("it is compiled against MLIR " +
                                 Twine(version) + ", but OLD describes MLIR " +
                                 Twine(*plan.before.mlirVersions.begin()));
}

static llvm::Expected<std::vector<Finding>> inspect(const Unit &unit,
                                                    const Plan &plan) {
  std::vector<Finding> findings;
  std::string problem;
  auto apply = [&](Parsed &parsed) {
    if (llvm::Error error = checkVersion(plan, parsed)) {
      problem = llvm::toString(std::move(error));
      return;
    }
    findings = applyChanges(plan, findSites(parsed, plan.before), parsed);
    llvm::append_range(findings, replaceHeaders(plan, parsed));
  };
  // No body is skipped: it is MLIR's that instantiate the user's patterns.
  if (llvm::Error error = unit.parse({}, apply))
    return error;
  if (!problem.empty())
    return llvm::createStringError(problem);
  return findings;
}

static void warnOfGaps(const Comparison &comparison) {
  std::map<std::string, Words> byReason;
  for (const Gap &gap : comparison.gaps)
    byReason[gap.message.render()].push_back(printable(gap.name));
  for (const auto &[reason, dialects] : byReason)
    llvm::WithColor::warning() << reason << ", so changes may be missed in "
                               << llvm::join(dialects, ", ") << "\n";
}

static llvm::Expected<Inspector> start(ArrayRef<std::string> paths) {
  llvm::Expected<Manifests> before = readManifests(paths[0]);
  if (!before)
    return before.takeError();
  llvm::Expected<Manifests> after = readManifests(paths[1]);
  if (!after)
    return after.takeError();
  auto plan =
      std::make_shared<const Plan>(std::move(*before), std::move(*after));
  warnOfGaps(plan->comparison);
  return [plan](const Unit &unit) { return inspect(unit, *plan); };
}

} // namespace mlir::builder_fix::upgrade

mlir::builder_fix::Subcommand mlir::builder_fix::upgradeSubcommand() {
  return {upgrade::subcommand,
          {"OLD", "NEW"},
          upgrade::start,
          "in templates and macros can stay"};
}
