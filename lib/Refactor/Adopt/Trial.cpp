// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Compiles a unit's new text, and takes back what the compiler refuses.

#include "Refactor/Adopt/Steps.h"

#include "Refactor/Driver/Classes.h"
#include "Refactor/Driver/Edits.h"

#include <map>

using namespace clang;

namespace mlir::builders::refactor::adopt {

Finding leftAsItIs(Span span, const Twine &reason) {
  return {Finding::Kind::Listed, std::move(span),
          ("left as it is: " + reason).str()};
}

static Finding rewrittenBy(const Proposal &proposal,
                           std::vector<Edit> Spelling::*edits) {
  return {Finding::Kind::Rewritten,
          proposal.span,
          "",
          proposal.spellings.front().*edits,
          {proposal.header}};
}

/// The builders' templates are what may refuse a chain.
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
  Trial(const Unit &unit, std::vector<Proposal> proposals)
      : unit(unit), proposals(std::move(proposals)) {}

  llvm::Expected<std::vector<Finding>> run();

private:
  llvm::Expected<std::vector<ParseError>> compile();
  std::optional<size_t> blame(const ParseError &error) const;
  void takeBack(ArrayRef<ParseError> errors);

  const Unit &unit;
  std::vector<Proposal> proposals;
  /// Where each proposal stood in the last text.
  std::vector<std::pair<unsigned, unsigned>> spans;
  std::vector<Finding> findings;
};

} // namespace

llvm::Expected<std::vector<ParseError>> Trial::compile() {
  ParseOptions options{isNeededForTrial, {}, kTrialPrelude};
  llvm::sort(proposals, [](const Proposal &first, const Proposal &second) {
    return std::tie(first.span.file->path, first.span.begin) <
           std::tie(second.span.file->path, second.span.begin);
  });
  spans.clear();
  while (spans.size() != proposals.size()) {
    const std::string &path = proposals[spans.size()].span.file->path;
    std::vector<Finding> inFile;
    for (const Proposal &each : proposals)
      if (each.span.file->path == path)
        inFile.push_back(rewrittenBy(each, &Spelling::trialEdits));
    llvm::Expected<EditedText> edited = applyFindings(inFile, unit.style());
    if (!edited)
      return edited.takeError();
    llvm::append_range(spans, edited->spans);
    options.texts[path] = std::move(edited->text);
  }
  return unit.tryParse(options, [](Parsed &) {});
}

/// The innermost proposal around the error, or else around one of its notes.
std::optional<size_t> Trial::blame(const ParseError &error) const {
  for (const auto &[path, offset] : error.trail) {
    std::optional<size_t> innermost;
    for (auto [index, span] : llvm::enumerate(spans))
      if (proposals[index].span.file->path == path && span.first <= offset &&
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
  // Clang puts the whole condition in front of an assertion's own words.
  if (message.starts_with("static assertion failed") && message.contains("': "))
    return message.split("': ").second.str();
  return "its chain wouldn't compile: " + error.message;
}

/// Always takes something back, so the trial comes to an end.
void Trial::takeBack(ArrayRef<ParseError> errors) {
  std::map<size_t, std::string> reasons;
  if (blame(errors.front())) {
    for (const ParseError &error : errors)
      if (std::optional<size_t> index = blame(error))
        reasons.try_emplace(*index, reasonFor(error));
  } else {
    // An include is at fault. One in a header is the likelier to be.
    auto isInHeader = [&](const Proposal &each) {
      return each.span.file->path != unit.path;
    };
    bool hasHeaders = llvm::any_of(proposals, isInHeader);
    for (auto [index, proposal] : llvm::enumerate(proposals)) {
      if (isInHeader(proposal) != hasHeaders)
        continue;
      proposal.spellings.resize(1);
      reasons[index] =
          "the builders can't be included here: " + errors.front().place +
          ": " + errors.front().message;
    }
  }
  for (const auto &[index, reason] : llvm::reverse(reasons)) {
    Proposal &proposal = proposals[index];
    proposal.spellings.erase(proposal.spellings.begin());
    if (!proposal.spellings.empty())
      continue;
    findings.push_back(leftAsItIs(proposal.span, reason));
    proposals.erase(proposals.begin() + index);
  }
}

llvm::Expected<std::vector<Finding>> Trial::run() {
  while (!proposals.empty()) {
    llvm::Expected<std::vector<ParseError>> errors = compile();
    if (!errors)
      return errors.takeError();
    if (errors->empty())
      break;
    takeBack(*errors);
  }
  for (const Proposal &proposal : proposals)
    findings.push_back(rewrittenBy(proposal, &Spelling::edits));
  return findings;
}

llvm::Expected<std::vector<Finding>>
tryProposals(const Unit &unit, std::vector<Proposal> proposals) {
  return Trial(unit, std::move(proposals)).run();
}

} // namespace mlir::builders::refactor::adopt
