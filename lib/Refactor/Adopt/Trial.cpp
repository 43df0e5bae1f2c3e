// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The last step of `adopt`, which compiles a unit's new text before anything is
// written. A proposal that doesn't compile falls back to its next spelling, or
// is withdrawn if it has no more.

#include "Refactor/Adopt/Steps.h"

#include <map>
#include <set>

using namespace clang;

namespace mlir::builders::refactor::adopt {

Finding notRewritten(Span span, llvm::Error refusal) {
  Finding finding{Finding::Kind::Skipped, std::move(span)};
  llvm::handleAllErrors(std::move(refusal), [&](const Refusal &why) {
    finding.reason = why.reason.text;
    if (!why.reason.warns)
      return;
    finding.kind = Finding::Kind::Listed;
    finding.message = "not rewritten: " + why.message();
  });
  return finding;
}

static Finding rewrittenBy(const Proposal &proposal,
                           std::vector<Edit> Spelling::*edits) {
  return {Finding::Kind::Rewritten, proposal.span, "",
          proposal.spellings.front().*edits};
}

/// A chain's compile errors come from the builders' templates, so the trial
/// needs their bodies as well as the user's.
static bool isNeededForTrial(Parsed &parsed, const Decl &function) {
  if (parsed.isEditable(function.getLocation()))
    return true;
  for (const DeclContext *scope = function.getDeclContext();
       scope && function.isTemplated(); scope = scope->getParent())
    if (llvm::is_contained({"builders", "builders_detail"},
                           identifierOf(dyn_cast<NamespaceDecl>(scope))))
      return true;
  return false;
}

namespace {

class Trial {
public:
  Trial(const Unit &unit, std::vector<Proposal> proposals,
        std::vector<Finding> findings)
      : unit(unit), proposals(std::move(proposals)),
        findings(std::move(findings)) {}

  llvm::Expected<std::vector<Finding>> run();

private:
  bool isAbsorbed(const Span &span) const {
    return absorbed.count({span.file->path, span.begin});
  }
  void chooseActive();
  llvm::Expected<std::vector<ParseError>> compile();
  std::optional<size_t> blame(const ParseError &error) const;
  void takeBack(ArrayRef<ParseError> errors);

  const Unit &unit;
  /// A proposal with no spellings left counts as withdrawn.
  std::vector<Proposal> proposals;
  /// The paths and offsets of the sites that other proposals' edits remove.
  std::set<std::pair<StringRef, unsigned>> absorbed;
  /// The proposals that are neither withdrawn nor absorbed, sorted by file.
  std::vector<Proposal *> active;
  /// The offsets of each active proposal in the text that was last compiled.
  std::vector<std::pair<unsigned, unsigned>> spans;
  std::vector<Finding> findings;
};

} // namespace

void Trial::chooseActive() {
  absorbed.clear();
  active.clear();
  for (const Proposal &each : proposals)
    if (!each.spellings.empty())
      for (unsigned offset : each.spellings.front().absorbed)
        absorbed.emplace(each.span.file->path, offset);
  for (Proposal &each : proposals)
    if (!each.spellings.empty() && !isAbsorbed(each.span))
      active.push_back(&each);
  llvm::sort(active, [](const Proposal *first, const Proposal *second) {
    return std::tie(first->span.file->path, first) <
           std::tie(second->span.file->path, second);
  });
}

llvm::Expected<std::vector<ParseError>> Trial::compile() {
  ParseOptions options{isNeededForTrial, {}, kTrialPrelude};
  spans.clear();
  while (spans.size() != active.size()) {
    const std::string &path = active[spans.size()]->span.file->path;
    std::vector<Finding> inFile;
    for (const Proposal *each : active)
      if (each->span.file->path == path)
        inFile.push_back(rewrittenBy(*each, &Spelling::trialEdits));
    llvm::Expected<EditedText> edited = applyFindings(inFile, unit.style());
    if (!edited)
      return edited.takeError();
    llvm::append_range(spans, edited->spans);
    options.texts[path] = std::move(edited->text);
  }
  return unit.tryParse(options, [](Parsed &) {});
}

/// Returns the index of the innermost active proposal that contains the error
/// or, failing that, one of its notes.
std::optional<size_t> Trial::blame(const ParseError &error) const {
  for (const auto &[path, offset] : error.trail) {
    std::optional<size_t> innermost;
    for (auto [index, span] : llvm::enumerate(spans))
      if (active[index]->span.file->path == path && span.first <= offset &&
          offset < span.second &&
          (!innermost || span.first >= spans[*innermost].first))
        innermost = index;
    if (innermost)
      return innermost;
  }
  return std::nullopt;
}

static std::string reasonFor(const ParseError &error) {
  StringRef message = error.message;
  // Keep only a static_assert's message, without the condition that clang
  // prints before it.
  if (message.starts_with("static assertion failed") && message.contains("': "))
    return message.split("': ").second.str();
  return "the rewritten call would not compile: " + error.message;
}

/// Drops the spellings that caused `errors`. It always drops at least one, so
/// the trial terminates.
void Trial::takeBack(ArrayRef<ParseError> errors) {
  bool isInCall = blame(errors.front()).has_value();
  std::map<size_t, std::string> details;
  if (isInCall) {
    for (const ParseError &error : errors)
      if (std::optional<size_t> index = blame(error))
        details.try_emplace(*index, reasonFor(error));
  } else {
    // The error is outside every rewritten call, so an added #include caused
    // it. Suspect the ones that were added to headers first.
    auto isInHeader = [&](const Proposal *each) {
      return each->span.file->path != unit.path;
    };
    bool hasHeaders = llvm::any_of(active, isInHeader);
    for (auto [index, proposal] : llvm::enumerate(active)) {
      if (isInHeader(proposal) != hasHeaders)
        continue;
      proposal->spellings.resize(1);
      details[index] =
          "the builders can't be included here: " + errors.front().place +
          ": " + errors.front().message;
    }
  }
  for (const auto &[index, text] : details) {
    Proposal &proposal = *active[index];
    proposal.spellings.erase(proposal.spellings.begin());
    if (proposal.spellings.empty())
      findings.push_back(notRewritten(
          proposal.span,
          refuse(isInCall ? kDoesNotCompile : kCannotInclude, text)));
  }
}

llvm::Expected<std::vector<Finding>> Trial::run() {
  for (chooseActive(); !active.empty(); chooseActive()) {
    llvm::Expected<std::vector<ParseError>> errors = compile();
    if (!errors)
      return errors.takeError();
    if (errors->empty())
      break;
    takeBack(*errors);
  }
  llvm::erase_if(findings,
                 [&](const Finding &each) { return isAbsorbed(each.span); });
  for (const Proposal *proposal : active)
    findings.push_back(rewrittenBy(*proposal, &Spelling::edits));
  return findings;
}

llvm::Expected<std::vector<Finding>>
tryProposals(const Unit &unit, std::vector<Proposal> proposals,
             std::vector<Finding> others) {
  return Trial(unit, std::move(proposals), std::move(others)).run();
}

} // namespace mlir::builders::refactor::adopt
