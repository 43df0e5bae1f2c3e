// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Decides what becomes of each site of a unit.

#include "Adopt/Adopt.h"

#include "Adopt/Arguments.h"
#include "Adopt/Order.h"
#include "Adopt/Trial.h"
#include "Driver/Classes.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace mlir::builder_fix::adopt {

static llvm::cl::SubCommand
    subcommand("adopt", "Turn positional calls that create ops into builders");

static llvm::cl::opt<bool> takesAll(
    "all", llvm::cl::sub(subcommand), llvm::cl::cat(optionCategory()),
    llvm::cl::desc("Rewrite even the calls in which names add little"));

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
    if (llvm::any_of(op.opHeaders, [&](StringRef header) {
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

static llvm::Expected<Proposal>
propose(const Site &site, Parsed &parsed, HeaderCache &headers,
        ArrayRef<Parsed::IncludeFolder> folders) {
  if (llvm::Error error = checkCall(site))
    return error;
  std::string name = site.op->getQualifiedNameAsString();
  std::optional<OpBuilders> op = headers.find("::" + name, parsed, folders);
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
    llvm::Expected<Chain> chain = planChain(site, *op, wording);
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

static llvm::Expected<std::vector<Finding>> inspect(const Unit &unit,
                                                    HeaderCache &headers) {
  std::vector<Finding> findings;
  std::vector<Proposal> proposals;
  auto readSites = [&](Parsed &parsed) {
    std::vector<Parsed::IncludeFolder> folders = parsed.includeFolders();
    for (const Site &site : findSites(parsed)) {
      Span place = parsed.placeOf(site.call->getBeginLoc());
      if (!takesAll && site.overload && !namesHelp(site)) {
        findings.push_back({Finding::Kind::Skipped, place});
        continue;
      }
      llvm::Expected<Proposal> proposal =
          propose(site, parsed, headers, folders);
      if (proposal)
        proposals.push_back(std::move(*proposal));
      else
        findings.push_back(
            leftAsItIs(place, llvm::toString(proposal.takeError())));
    }
  };
  if (llvm::Error error = unit.parse({isNeededForSites, {}, {}}, readSites))
    return error;
  llvm::Expected<std::vector<Finding>> tried =
      tryProposals(unit, std::move(proposals));
  if (tried)
    llvm::append_range(*tried, findings);
  return tried;
}

static llvm::Expected<Inspector> start(ArrayRef<std::string>) {
  return [headers = std::make_shared<HeaderCache>()](const Unit &unit) {
    return inspect(unit, *headers);
  };
}

} // namespace mlir::builder_fix::adopt

mlir::builder_fix::Subcommand mlir::builder_fix::adoptSubcommand() {
  return {
      adopt::subcommand, {}, adopt::start, "would gain little, and need --all"};
}
