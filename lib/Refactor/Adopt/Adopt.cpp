// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Decides what becomes of each site of a unit.

#include "Refactor/Driver/Unit.h"

#include "Refactor/Adopt/Arguments.h"
#include "Refactor/Adopt/Steps.h"
#include "Refactor/Driver/Classes.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace mlir::builders::refactor::adopt {

static bool namesHelp(const Site &site) {
  if (site.arguments.size() >= 4)
    return true;
  const ParmVarDecl *previous = nullptr;
  auto typeOf = [](const ParmVarDecl *parameter) {
    return parameter->getType()
        .getNonReferenceType()
        ->getCanonicalTypeUnqualified();
  };
  for (auto [argument, parameter] :
       llvm::zip(site.arguments, site.parameters)) {
    if (isPlaceholder(argument, parameter->getType()))
      return true;
    if (previous && typeOf(previous) == typeOf(parameter) &&
        (identifierOf(previous) != "lhs" || identifierOf(parameter) != "rhs"))
      return true;
    previous = parameter;
  }
  return false;
}

/// Such a file would come to include itself.
static bool isIncludedByBuilders(SourceLocation place, const OpBuilders &op,
                                 const SourceManager &sources) {
  for (; place.isValid();
       place = sources.getIncludeLoc(sources.getFileID(place))) {
    std::string file = ("/" + sources.getFilename(place)).str();
    if (llvm::any_of(op.dialect->headers, [&](StringRef header) {
          return StringRef(file).ends_with(("/" + header).str());
        }))
      return true;
  }
  return false;
}

static llvm::Error checkCall(const Site &site) {
  if (site.call->getCallee()->getExprLoc().isMacroID() ||
      site.call->getRParenLoc().isMacroID())
    return llvm::createStringError("it is in a macro");
  if (!site.problem.empty())
    return llvm::createStringError(site.problem);
  if (site.op->getCanonicalDecl() !=
      site.overload->getParent()->getCanonicalDecl())
    return llvm::createStringError("'" + site.op->getNameAsString() +
                                   "' is a subclass of the op");
  if (!site.isBuilderPointer && !asWritten(site.builder)->isLValue())
    return llvm::createStringError("its builder is a temporary");
  return llvm::Error::success();
}

static llvm::Expected<Proposal> propose(const Site &site, Parsed &parsed,
                                        const BuildersByClass &builders) {
  if (llvm::Error error = checkCall(site))
    return error;
  std::string name = site.op->getQualifiedNameAsString();
  auto found = builders.find("::" + name);
  const OpBuilders *op = found == builders.end() ? nullptr : &found->second;
  if (!op && !isFromTableGen(site))
    return llvm::createStringError(kNotInOds);
  if (!op)
    return llvm::createStringError(
        "no header on the include path has a builder for '" + name + "'");
  if (isIncludedByBuilders(site.call->getRParenLoc(), *op,
                           parsed.context().getSourceManager()))
    return llvm::createStringError("its file is included by " + op->header);
  if (llvm::Error error = checkOrder(site, parsed))
    return error;

  std::vector<Spelling> spellings;
  for (Wording wording : {Wording::Natural, Wording::Exact}) {
    llvm::Expected<Chain> chain = planChain(site, *op->op, wording);
    if (!chain)
      return chain.takeError();
    llvm::Expected<Spelling> spelling = spellChain(site, *chain, parsed);
    if (!spelling)
      return spelling.takeError();
    if (spellings.empty() || spellings.back().edits != spelling->edits)
      spellings.push_back(std::move(*spelling));
  }
  return Proposal{*parsed.spanOf(site.call->getSourceRange()), op->header,
                  spellings};
}

static llvm::Expected<std::vector<Finding>>
inspect(const Unit &unit, ManifestCache &manifests, bool takesAll) {
  std::vector<Finding> findings;
  std::vector<Proposal> proposals;
  auto readSites = [&](Parsed &parsed) -> llvm::Error {
    llvm::Expected<BuildersByClass> builders = manifests.findBuilders(parsed);
    if (!builders)
      return builders.takeError();
    for (const Site &site : findSites(parsed)) {
      Span place = parsed.placeOf(site.call->getBeginLoc());
      if (!takesAll && site.overload && !namesHelp(site)) {
        findings.push_back({Finding::Kind::Skipped, place});
        continue;
      }
      llvm::Expected<Proposal> proposal = propose(site, parsed, *builders);
      if (proposal)
        proposals.push_back(std::move(*proposal));
      else
        findings.push_back(
            leftAsItIs(place, llvm::toString(proposal.takeError())));
    }
    return llvm::Error::success();
  };
  if (llvm::Error error = unit.parse({isNeededForSites, {}, {}}, readSites))
    return error;
  llvm::Expected<std::vector<Finding>> tried =
      tryProposals(unit, std::move(proposals));
  if (tried)
    llvm::append_range(*tried, findings);
  return tried;
}

} // namespace mlir::builders::refactor::adopt

llvm::Expected<bool> mlir::builders::refactor::runAdopt(const Options &options,
                                                        bool takesAll) {
  adopt::ManifestCache manifests;
  return runOnFiles(
      options,
      [&](const Unit &unit) {
        return adopt::inspect(unit, manifests, takesAll);
      },
      "would gain little, and need --all");
}
