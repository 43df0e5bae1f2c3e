// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads the manifests, and takes each unit through the steps.

#include "Refactor/Driver/Unit.h"

#include "Refactor/Upgrade/Steps.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/WithColor.h"

using namespace clang;

namespace mlir::builders::refactor::upgrade {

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
  auto apply = [&](Parsed &parsed) -> llvm::Error {
    if (llvm::Error error = checkVersion(plan, parsed))
      return error;
    findings = applyChanges(plan, findSites(parsed, plan.before), parsed);
    llvm::append_range(findings, replaceHeaders(plan, parsed));
    return llvm::Error::success();
  };
  // No body is skipped: it is MLIR's that instantiate the user's patterns.
  if (llvm::Error error = unit.parse({}, apply))
    return error;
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

} // namespace mlir::builders::refactor::upgrade

llvm::Expected<bool>
mlir::builders::refactor::runUpgrade(const Options &options, StringRef oldPath,
                                     StringRef newPath) {
  using namespace upgrade;
  llvm::Expected<Manifests> before = readManifests(oldPath);
  if (!before)
    return before.takeError();
  llvm::Expected<Manifests> after = readManifests(newPath);
  if (!after)
    return after.takeError();
  const Plan plan(std::move(*before), std::move(*after));
  warnOfGaps(plan.comparison);
  return runOnFiles(
      options, [&](const Unit &unit) { return inspect(unit, plan); },
      "in templates and macros can stay");
}
