// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The `upgrade` subcommand. It compares OLD with NEW once, and then takes each
// C++ unit and each .mlir file through the steps of Steps.h.

#include "Refactor/Driver/Unit.h"

#include "Refactor/Upgrade/Steps.h"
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

static llvm::Expected<std::vector<Finding>> inspect(const Unit &unit,
                                                    const Plan &plan) {
  std::vector<Finding> findings;
  auto apply = [&](Parsed &parsed) -> llvm::Error {
    if (llvm::Error error = checkIsOld(plan, parsed))
      return error;
    findings = applyChanges(plan, findSites(parsed, plan.before), parsed);
    llvm::append_range(findings, replaceHeaders(plan, parsed));
    return llvm::Error::success();
  };
  // Skip no function body, because the user's pattern templates are
  // instantiated from the bodies of MLIR's functions.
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

  Options forCpp = options;
  Words irFiles;
  llvm::copy_if(options.files, std::back_inserter(irFiles), scanner::isIRFile);
  llvm::erase_if(forCpp.files, scanner::isIRFile);
  IRUpgrade ir;
  if (llvm::Error error = ir.read(irFiles, plan))
    return error;
  if (!forCpp.files.empty()) {
    llvm::Expected<bool> isDone = runOnFiles(
        forCpp, [&](const Unit &unit) { return inspect(unit, plan); },
        "in templates and macros can stay");
    if (!isDone || !*isDone)
      return isDone;
  }
  return ir.write(options.isDryRun);
}
