// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements `mlir-builder-fix adopt`. For each unit, it finds the calls that
// create an op (Sites.h), runs the steps of Steps.h on each to get a proposed
// rewrite, and hands the proposals to Trial.cpp, which checks that they
// compile.

#include "Refactor/Driver/Unit.h"

#include "Refactor/Adopt/Arguments.h"
#include "Refactor/Adopt/Include.h"
#include "Refactor/Adopt/Steps.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace mlir::builders::refactor::adopt {
namespace {

/// Decides what to propose for the sites of one unit.
class Proposer {
public:
  Proposer(const Unit &unit, Context &context,
           const AvailableBuilders &builders)
      : unit(unit), context(context), builders(builders),
        only(context.options.only), skip(context.options.skip) {}

  llvm::Expected<Proposal> propose(const Site &site);

private:
  bool isFiltered(const Site &site) const;
  llvm::Expected<OpBuilders> findBuilders(const Site &site, const Span &span);
  llvm::Expected<Proposal> proposeIfSafe(const Site &site, bool &isWorthIt);
  llvm::Error addHeaders(Proposal &proposal, const OpBuilders &op,
                         bool startsWithMake);

  const Unit &unit;
  Context &context;
  const AvailableBuilders &builders;
  llvm::Regex only, skip;
  std::map<const SourceFile *, IncludePlaces> includePlaces;
};

} // namespace

/// Whether the builders' header includes the file at `place`. That file can't
/// include the header in turn.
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
    return refuse(kMacro, "it is in a macro");
  if (site.problem)
    return refuse(*site.problem, site.details);
  if (site.op->getCanonicalDecl() !=
      site.overload->getParent()->getCanonicalDecl())
    return refuse(kUnusualCall,
                  "'" + site.op->getName() + "' is a subclass of the op");
  if (!site.isBuilderPointer && !asWritten(site.builder)->isLValue())
    return refuse(kUnusualCall, "its builder is a temporary");
  return llvm::Error::success();
}

bool Proposer::isFiltered(const Site &site) const {
  StringRef name = operationNameOf(site.op);
  return (!context.options.only.empty() && !only.match(name)) ||
         (!context.options.skip.empty() && skip.match(name));
}

llvm::Expected<OpBuilders> Proposer::findBuilders(const Site &site,
                                                  const Span &span) {
  std::string name = site.op->getQualifiedNameAsString();
  std::optional<OpBuilders> op = builders.find("::" + name, span.file->path);
  if (!op && !isFromTableGen(site))
    return refuse(kUnknownBuilder);
  if (!op)
    return refuse(kNoHeader,
                  "no header on the include path has a builder for '" + name +
                      "'");
  if (isIncludedByBuilders(site.call->getRParenLoc(), *op,
                           context.parsed.context().getSourceManager()))
    return refuse(kCannotInclude, "its file is included by " + op->header);
  return *op;
}

/// Adds the builders' #include to each spelling. If the call is in a header,
/// the light builders are tried first, because many files parse that header.
llvm::Error Proposer::addHeaders(Proposal &proposal, const OpBuilders &op,
                                 bool startsWithMake) {
  const SourceFile &file = *proposal.span.file;
  Parsed &parsed = context.parsed;
  const IncludePlaces &places =
      includePlaces.try_emplace(&file, file, parsed.context().getLangOpts())
          .first->second;
  std::string light = op.findLightHeader();
  bool triesLight =
      startsWithMake && !light.empty() &&
      !places.includes(op.header, proposal.span.begin) &&
      (file.path != unit.path ||
       llvm::sys::path::extension(file.path).starts_with(".h") ||
       places.includes(light, proposal.span.begin)) &&
      parsed.preprocessor().isMacroDefined("MLIR_BUILDERS_USE_RUNTIME");
  if (triesLight)
    proposal.spellings.insert(proposal.spellings.begin(),
                              Spelling(proposal.spellings.front()));
  for (auto [index, spelling] : llvm::enumerate(proposal.spellings)) {
    auto edit = places.include(triesLight && index == 0 ? light : op.header,
                               proposal.span.begin, unit.style());
    if (!edit)
      return edit.takeError();
    if (*edit)
      spelling.add(**edit);
  }
  return llvm::Error::success();
}

llvm::Expected<Proposal> Proposer::proposeIfSafe(const Site &site,
                                                 bool &isWorthIt) {
  if (llvm::Error error = checkCall(site))
    return error;
  std::optional<Span> span = context.parsed.spanOf(site.call->getSourceRange());
  if (!span)
    return refuse(kMacro, "part of it is expanded from a macro");
  llvm::Expected<OpBuilders> found = findBuilders(site, *span);
  if (!found)
    return found.takeError();
  const manifest::Op &op = *found->op;
  llvm::Expected<std::vector<Chain>> chains = planChains(site, op);
  if (!chains)
    return chains.takeError();
  llvm::Expected<unsigned> numActive = checkOrder(site, context);
  if (!numActive)
    return numActive.takeError();
  if (site.form == Site::Form::Replace && chains->back().handWritten)
    if (llvm::Error error = checkRepeatable(site, *numActive, context))
      return error;
  if (llvm::Error error = checkNotCompletedLater(site, op, context))
    return error;

  Proposal proposal{*span, {}};
  for (const Chain &chain : *chains) {
    llvm::Expected<Spelling> spelling = spellChain(site, chain, context.parsed);
    if (!spelling)
      return spelling.takeError();
    if (proposal.spellings.empty() ||
        proposal.spellings.back().edits != spelling->edits)
      proposal.spellings.push_back(std::move(*spelling));
  }
  Shortcuts shortcuts =
      findShortcuts(site, chains->front(), op, *numActive, context);
  if (!shortcuts.edits.empty()) {
    Spelling shorter = proposal.spellings.front();
    shorter.add(shortcuts.edits);
    shorter.absorbed = shortcuts.absorbed;
    proposal.spellings.insert(proposal.spellings.begin(), shorter);
  }
  // Removing a single constant saves fewer lines than the chain adds.
  isWorthIt |= shortcuts.numConstants >= 2;
  if (isWorthIt)
    if (llvm::Error error =
            addHeaders(proposal, *found, !chains->front().handWritten))
      return error;
  return proposal;
}

llvm::Expected<Proposal> Proposer::propose(const Site &site) {
  if (site.problem == &kDependent)
    return refuse(kDependent);
  if (isFiltered(site))
    return refuse(kFiltered);
  if (isMarkedToKeep(site, context))
    return refuse(kKept);
  if (site.problem == &kOwnWrapper)
    return refuse(kOwnWrapper);
  bool isWorthIt = context.options.takesAll || !site.overload ||
                   namesHelp(site, context.parsed);
  llvm::Expected<Proposal> proposal = proposeIfSafe(site, isWorthIt);
  if (isWorthIt)
    return proposal;
  llvm::consumeError(proposal.takeError());
  return refuse(kGainsLittle);
}

static llvm::Expected<std::vector<Finding>>
inspect(const Unit &unit, ManifestCache &manifests,
        const AdoptOptions &options) {
  std::vector<Finding> findings;
  std::vector<Proposal> proposals;
  auto readSites = [&](Parsed &parsed) -> llvm::Error {
    llvm::Expected<AvailableBuilders> builders = manifests.findBuilders(parsed);
    if (!builders)
      return builders.takeError();
    std::vector<Site> sites = findSites(parsed);
    Context context(options, parsed);
    for (const Site &site : sites)
      context.siteOfCall[site.call] = &site;
    Proposer proposer(unit, context, *builders);
    for (const Site &site : sites) {
      llvm::Expected<Proposal> proposal = proposer.propose(site);
      if (proposal)
        proposals.push_back(std::move(*proposal));
      else if (!proposal.errorIsA<Refusal>())
        return proposal.takeError();
      else
        findings.push_back(notRewritten(
            parsed.placeOf(site.call->getBeginLoc()), proposal.takeError()));
    }
    return llvm::Error::success();
  };
  if (llvm::Error error = unit.parse({isNeededForSites, {}, {}}, readSites))
    return error;
  return tryProposals(unit, std::move(proposals), std::move(findings));
}

} // namespace mlir::builders::refactor::adopt

llvm::Expected<bool>
mlir::builders::refactor::runAdopt(const Options &options,
                                   const AdoptOptions &adoptOptions) {
  for (const std::string &pattern : {adoptOptions.only, adoptOptions.skip})
    if (std::string problem;
        !pattern.empty() && !llvm::Regex(pattern).isValid(problem))
      return llvm::createStringError("invalid regular expression '" +
                                     llvm::Twine(pattern) + "': " + problem);
  adopt::ManifestCache manifests;
  return runOnFiles(
      options,
      [&](const Unit &unit) {
        return adopt::inspect(unit, manifests, adoptOptions);
      },
      /*skipped=*/"", HeaderPolicy::AllIncludersNamed);
}
