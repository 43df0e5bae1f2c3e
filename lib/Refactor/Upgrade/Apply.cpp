// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements `applyChanges`. For each site that Sites.cpp found, it looks up
// the changes that affect the site, and decides whether to rewrite it, warn
// about it, or leave it alone.

#include "Refactor/Upgrade/Steps.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace mlir::builders::refactor::upgrade {
namespace {

class Applier {
public:
  Applier(const Plan &plan, const Sites &sites, Parsed &parsed)
      : plan(plan), sites(sites), parsed(parsed) {}

  std::vector<Finding> run();

private:
  /// One name in the source text. In a template or a macro, each instantiation
  /// or expansion may need a different new name for it.
  struct Word {
    Span span;
    std::set<std::string> newNames;
    std::set<std::string> messages;
    bool isAmbiguous = false;
  };
  struct Move {
    Span firstPlace;
    std::vector<size_t> findings;
    bool hasBuilders = false;
  };

  void list(SourceLocation place, const std::string &message);
  void list(const Site &site, const Change &change, bool isCertain,
            StringRef reason = "");
  Word *findWord(SourceLocation name);
  Move &findMove(const Change &change, const Span &place);
  bool renameMember(const Site &site);
  void renameClassAt(const Site &site, const Change &change);
  void applyTo(const Site &site);
  std::optional<std::vector<Edit>> findRearrangement(const Site &site);
  void finishCalls();
  void finishWords();
  void finishMoves();

  const Plan &plan;
  const Sites &sites;
  Parsed &parsed;
  std::vector<Finding> findings;
  std::map<std::pair<std::string, unsigned>, Word> words;
  std::map<std::pair<std::string, const Change *>, Move> moves;
  /// For each name, how many of its uses in instantiations and macro expansions
  /// are renamed.
  llvm::DenseMap<SourceLocation, size_t> numRenamed;
  /// The positional calls, keyed by where they name the class. A call in a
  /// template has a site for each instantiation.
  std::map<SourceLocation, std::vector<const Site *>> calls;
  /// The file and the subject of each warning that is printed only once per
  /// file.
  std::set<std::pair<std::string, std::string>> said;
};

} // namespace

static std::string messageFor(const Site &site, const Change &change) {
  using Kind = Sighting::Kind;
  Kind kind = site.sighting.kind;
  return printable(change.subject->label()) + ": " +
         change
             .describe(kind == Kind::Setter,
                       kind == Kind::Getter || kind == Kind::Accessor)
             .render();
}

void Applier::list(SourceLocation place, const std::string &message) {
  findings.push_back(
      {Finding::Kind::Listed, parsed.placeOf(place), message, {}, {}, message});
}

void Applier::list(const Site &site, const Change &change, bool isCertain,
                   StringRef reason) {
  // One stricter constraint can affect every op of a dialect, so it is reported
  // only once per file.
  if (change.severity == Severity::Compatible ||
      (change.severity == Severity::Stricter &&
       !said.emplace(parsed.placeOf(site.name).file->path, change.gist.render())
            .second))
    return;
  list(site.name, messageFor(site, change) + (isCertain ? "" : " (possibly)") +
                      reason.str());
}

Applier::Word *Applier::findWord(SourceLocation name) {
  std::optional<Span> span = spellingOf(name, parsed);
  if (!span)
    return nullptr;
  return &words
              .try_emplace({span->file->path, span->begin}, Word{*span, {}, {}})
              .first->second;
}

Applier::Move &Applier::findMove(const Change &change, const Span &place) {
  return moves.try_emplace({place.file->path, &change}, Move{place, {}})
      .first->second;
}

bool Applier::renameMember(const Site &site) {
  // Rename a getter even if MLIR keeps the old one by hand, because the old one
  // will be removed eventually.
  Sighting sighting = site.sighting;
  if (sighting.kind == Sighting::Kind::Getter)
    sighting.kind = Sighting::Kind::Accessor;
  // In a `create` chain, each candidate overload has its own change, and they
  // must all agree on the new name.
  std::map<std::string, std::vector<const Change *>> byNewName;
  for (ChangeIndex::Hit hit : plan.index.find(sighting))
    if (std::string name = newWordFor(site, *hit.change); !name.empty())
      byNewName[name].push_back(hit.change);
  if (byNewName.size() != 1 ||
      byNewName.begin()->second.size() < sighting.builders.size())
    return false;
  Word *word = findWord(site.name);
  if (!word)
    return false;
  const auto &[name, changes] = *byNewName.begin();
  word->newNames.insert(name);
  word->messages.insert(messageFor(site, *changes.front()));
  word->isAmbiguous |= sighting.kind != Sighting::Kind::Argument &&
                       (sighting.subject->findSetter(name) ||
                        sighting.subject->findAccessed(name));
  ++numRenamed[site.name];
  return true;
}

void Applier::renameClassAt(const Site &site, const Change &change) {
  std::optional<Edit> edit = renameClass(site, *change.newClass, sites, parsed);
  if (!edit)
    return list(site, change, /*isCertain=*/true,
                " (a macro puts this name together)");
  Span span = *spellingOf(site.name, parsed);
  span.begin = edit->begin;
  if (span.text() == edit->text)
    return;
  findMove(change, span).findings.push_back(findings.size());
  findings.push_back({Finding::Kind::Rewritten, span, "", {*edit}});
}

void Applier::applyTo(const Site &site) {
  using Kind = Sighting::Kind;
  Kind kind = site.sighting.kind;
  if (kind == Kind::Positional)
    return calls[site.name].push_back(&site);
  bool isClassName = kind == Kind::Mention || kind == Kind::Match;
  bool isMember = !isClassName && !site.word.empty();
  if (std::optional<Span> name = spellingOf(site.name, parsed);
      isMember && name && wasRenamed(*name))
    return;
  bool isRenamed = isMember && renameMember(site);
  for (auto [change, isCertain] : plan.index.find(site.sighting)) {
    if (isClassName && change->newClass && change->isMechanical)
      renameClassAt(site, *change);
    else if (!isRenamed || newWordFor(site, *change).empty())
      list(site, *change, isCertain);
  }
  // `from` needs the builders' header without naming the class.
  if (kind == Kind::Make || kind == Kind::Create)
    for (ChangeIndex::Hit hit :
         plan.index.find({Kind::Mention, site.sighting.subject}))
      if (hit.change->newClass && hit.change->isMechanical)
        findMove(*hit.change, parsed.placeOf(site.name)).hasBuilders = true;
}

/// Whether rearranging a call's arguments may be enough to adapt it to
/// `change`.
static bool isAboutParameters(const Change &change) {
  return (change.kind == "signature" &&
          change.severity == Severity::Breaking) ||
         change.kind == "reordered";
}

std::optional<std::vector<Edit>> Applier::findRearrangement(const Site &site) {
  const Class &was = *site.sighting.subject;
  const Class *is = plan.after.find(was.cppClass);
  for (ChangeIndex::Hit hit : plan.index.find({Sighting::Kind::Mention, &was}))
    if (hit.change->newClass && hit.change->isMechanical)
      is = hit.change->newClass;
  if (!is || !site.isDirect ||
      llvm::none_of(plan.index.find(site.sighting), [](ChangeIndex::Hit hit) {
        return hit.isCertain && isAboutParameters(*hit.change);
      }))
    return std::nullopt;
  const Calls &call = site.sighting.builders.front();
  std::vector<NewArgument> arguments = rearrange(was, *is, call);
  if (arguments.empty())
    return std::nullopt;
  return rearrangeCall(*site.call, call.most, arguments, parsed);
}

/// Rewrites or lists the positional calls. This runs after the renames, because
/// an argument that contains a rename can't be moved.
void Applier::finishCalls() {
  // Go backwards, so that a nested call is handled before the call that takes
  // it as an argument.
  for (const auto &[name, instances] : llvm::reverse(calls)) {
    std::optional<std::vector<Edit>> edits = findRearrangement(*instances[0]);
    std::optional<Span> span =
        parsed.spanOf(instances[0]->call->getSourceRange());
    auto overlaps = [&](const Finding &other) {
      // A macro may expand one argument twice, which gives the same edits.
      return other.span.file == span->file && other.edits != *edits &&
             llvm::any_of(other.edits, [&](const Edit &made) {
               return llvm::any_of(*edits, [&](const Edit &edit) {
                 return made.begin < edit.end && edit.begin < made.end;
               });
             });
    };
    bool isRewritten =
        edits && span && llvm::none_of(findings, overlaps) &&
        llvm::all_of(llvm::drop_begin(instances), [&](const Site *site) {
          return findRearrangement(*site) == edits;
        });
    if (isRewritten)
      findings.push_back(
          {Finding::Kind::Rewritten, *span, "", *edits, {}, "arguments"});
    for (const Site *site : instances)
      for (auto [change, isCertain] : plan.index.find(site->sighting))
        if (!isRewritten || !isAboutParameters(*change))
          list(*site, *change, isCertain);
  }
}

void Applier::finishWords() {
  llvm::DenseSet<SourceLocation> resolved;
  for (auto [place, name] : sites.shared) {
    if (!plan.renamedWords.contains(name))
      continue;
    resolved.insert(place);
    if (size_t &left = numRenamed[place]; left)
      --left;
    else if (Word *word = findWord(place))
      word->newNames.insert(name.str());
  }
  // Warn only about templates in the main file, because another file may
  // instantiate a template in a header.
  const SourceManager &sources = parsed.context().getSourceManager();
  for (auto [place, name] : sites.dependent)
    if (plan.renamedWords.contains(name) && !resolved.contains(place) &&
        sources.isInMainFile(place) && parsed.isEditable(place))
      list(place,
           "some ops have renamed " + builders::upgrade::quoted(name) +
               ", and this template has no instance that says which is meant");

  for (const Word &word : llvm::make_second_range(words)) {
    std::string message = llvm::join(word.messages, "; ");
    if (word.messages.empty())
      // No instantiation in this unit needs a rename. This finding blocks the
      // edit if an instantiation in another unit asks for one.
      findings.push_back({Finding::Kind::Skipped, word.span});
    else if (word.newNames.size() > 1)
      findings.push_back({Finding::Kind::Listed, word.span,
                          message + " (other instances of this template or "
                                    "macro need another name)"});
    else
      findings.push_back(
          {Finding::Kind::Rewritten,
           word.span,
           message,
           {renameWord(word.span, *word.newNames.begin(), word.isAmbiguous)}});
  }
}

void Applier::finishMoves() {
  for (auto &[key, move] : moves) {
    const Class &was = *key.second->subject, &is = *key.second->newClass;
    if (was.dialect->name == is.dialect->name)
      continue;
    if (move.findings.empty()) {
      move.findings.push_back(findings.size());
      findings.push_back(
          {Finding::Kind::Rewritten, move.firstPlace, "", {}, {}, "include"});
    }
    bool isHeaderKnown =
        move.hasBuilders && !is.dialect->buildersHeader.empty();
    findings[move.findings.front()].includes =
        isHeaderKnown ? Words{is.dialect->buildersHeader} : is.dialect->headers;
    Message message(
        "% is now in the dialect %, which must be loaded and linked",
        {was.name, is.dialect->name});
    if (move.hasBuilders ? !isHeaderKnown : is.dialect->headers.empty())
      message.add("; include its header too");
    findings.push_back({Finding::Kind::Listed,
                        move.firstPlace,
                        message.render(),
                        {},
                        {},
                        was.name});
  }
}

std::vector<Finding> Applier::run() {
  for (const Site &site : sites.known)
    if (plan.index.hasChanged(site.sighting.subject))
      applyTo(site);
  finishWords();
  finishCalls();
  finishMoves();
  for (const auto &[place, name] : sites.unknownOps)
    if (said.emplace(parsed.placeOf(place).file->path,
                     name.substr(0, name.rfind(':')))
            .second)
      list(place, "OLD has no manifest with " +
                      builders::upgrade::quoted(name) +
                      ", so what changed in its dialect is unknown");
  return std::move(findings);
}

std::vector<Finding> applyChanges(const Plan &plan, const Sites &sites,
                                  Parsed &parsed) {
  return Applier(plan, sites, parsed).run();
}

} // namespace mlir::builders::refactor::upgrade
