// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Prints a report as text for a terminal, Markdown for a pull request, or JSON.

#include "Upgrade/Report.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace mlir::builders::upgrade {
namespace {

struct Section {
  Severity severity;
  StringLiteral word;
  StringLiteral title;
  StringLiteral meaning;
  raw_ostream::Colors color;
};

/// How the text or the Markdown format marks list items, names and code.
struct Style {
  StringLiteral item;
  StringLiteral subitem;
  std::string (*markName)(StringRef);
  std::string (*markCode)(StringRef);
};

} // namespace

static constexpr Section kSections[] = {
    {Severity::Breaking, "breaking", "Breaking", "calls must be edited",
     raw_ostream::RED},
    {Severity::Silent, "silent", "Silent",
     "calls may compile and mean something else", raw_ostream::YELLOW},
    {Severity::Stricter, "stricter", "Stricter",
     "the verifier may reject IR that it accepted", raw_ostream::CYAN},
    {Severity::Compatible, "compatible", "Compatible", "nothing to edit",
     raw_ostream::GREEN}};

static constexpr StringLiteral kUnseenTitle = "Not seen";
static constexpr StringLiteral kUnseenMeaning = "what changed there is unknown";

/// One edit in ODS can change hundreds of fields, so changes that share a gist
/// are merged into one entry if there are at least this many.
static constexpr size_t kFewestToMerge = 4;

static std::string codeSpan(StringRef code) {
  std::string fence = "`";
  while (code.contains(fence))
    fence += '`';
  std::string pad = fence.size() > 1 || code.empty() ? " " : "";
  return fence + pad + printable(code) + pad + fence;
}

static constexpr Style kText = {"  ", "    ", printable, upgrade::quoted};
static constexpr Style kMarkdown = {"- ", "  - ", codeSpan, codeSpan};

void Report::addAll(const Comparison &comparison) {
  for (const Change &change : comparison.changes)
    findings.push_back(
        {&change, change.describe(/*withSetters=*/true, /*withGetters=*/true)});
  for (const Gap &gap : comparison.gaps)
    unseen.push_back({gap});
}

void Report::assumeUnchanged(StringRef name) {
  erase_if(unseen, [&](const Unseen &each) {
    return StringRef("::" + each.gap.name)
        .ends_with("::" + name.ltrim(':').str());
  });
}

size_t Report::count(Severity severity) const {
  return count_if(findings, [&](const Finding &finding) {
    return finding.change->severity == severity;
  });
}

size_t Report::numBlindSpots() const {
  return count_if(unseen,
                  [](const Unseen &each) { return !each.gap.isHarmless; });
}

static std::string placeOf(const Use &use) {
  return use.file + ":" + utostr(use.line);
}

static void printWrapped(ArrayRef<StringRef> words, const Style &style,
                         raw_ostream &os) {
  std::string line = "   ";
  for (const StringRef &word : words) {
    std::string next =
        " " + style.markName(word) + (&word == &words.back() ? "" : ",");
    if (line.size() + next.size() > 80 && &word != words.begin())
      os << std::exchange(line, "   ") << "\n";
    line += next;
  }
  os << line << "\n";
}

/// Prints the findings of one section. Changes that share a gist are merged and
/// printed first. Breaking and silent changes that have uses don't count toward
/// a merged entry, since the user needs to look at those uses.
static void printFindings(const Report &report, const Section &section,
                          const Style &style, raw_ostream &os) {
  auto findings = make_filter_range(report.findings, [&](const Finding &each) {
    return each.change->severity == section.severity;
  });
  std::map<std::string, std::vector<StringRef>> byGist;
  for (const auto &[change, message, uses] : findings)
    if (!change->gist.empty() &&
        (uses.empty() || section.severity > Severity::Silent))
      byGist[change->gist.render(style.markCode)].push_back(
          change->subject->name);
  for (const auto &[gist, subjects] : byGist) {
    if (subjects.size() < kFewestToMerge)
      continue;
    os << style.item << subjects.size() << " " << gist << ":\n";
    printWrapped(
        SetVector<StringRef>(subjects.begin(), subjects.end()).getArrayRef(),
        style, os);
  }
  for (const auto &[change, message, uses] : findings) {
    if (byGist[change->gist.render(style.markCode)].size() >= kFewestToMerge)
      continue;
    os << style.item << style.markName(change->subject->label()) << ": "
       << message.render(style.markCode) << "\n";
    for (const Use &use : uses)
      os << style.subitem << style.markName(placeOf(use))
         << (use.isCertain ? "\n" : " (possibly)\n");
  }
}

static void printUnseen(const Report &report, const Style &style,
                        raw_ostream &os) {
  std::map<std::string, std::vector<StringRef>> byReason;
  for (const auto &[gap, uses] : report.unseen) {
    std::string reason = gap.message.render(style.markCode);
    if (uses.empty()) {
      byReason[reason].push_back(gap.name);
      continue;
    }
    os << style.item << style.markName(gap.name) << ": " << reason << "\n"
       << style.subitem << style.markName(placeOf(uses.front()));
    if (uses.size() > 1)
      os << ", and " << uses.size() - 1 << " more";
    os << "\n";
  }
  for (const auto &[reason, dialects] : byReason) {
    os << style.item << reason << ":\n";
    printWrapped(dialects, style, os);
  }
}

static std::string summarize(const Report &report) {
  auto versions = [](const Manifests &manifests) {
    SmallVector<std::string> numbers(map_range(manifests.mlirVersions, itostr));
    return join(numbers, "/");
  };
  std::string text;
  raw_string_ostream os(text);
  os << "MLIR " << versions(report.before) << " to " << versions(report.after)
     << ": ";
  auto isWorthACount = [&](const Section &section) {
    return section.severity != Severity::Stricter ||
           report.count(section.severity);
  };
  size_t numBlindSpots = report.numBlindSpots();
  if (report.findings.empty() && !numBlindSpots)
    os << "no changes";
  else
    interleaveComma(make_filter_range(kSections, isWorthACount), os,
                    [&](const Section &section) {
                      os << report.count(section.severity) << " "
                         << section.word;
                    });
  if (report.numUnused)
    os << " in what the source uses (" << *report.numUnused << " elsewhere)";
  if (numBlindSpots)
    os << "; incomplete, with " << numBlindSpots << " not seen";
  return text;
}

void printText(const Report &report, raw_ostream &os) {
  // A terminal is read from the end, so what matters most comes last.
  for (const Section &section : reverse(kSections)) {
    if (section.severity == Severity::Silent && !report.unseen.empty()) {
      WithColor(os, raw_ostream::MAGENTA, /*Bold=*/true) << kUnseenTitle;
      os << " (" << kUnseenMeaning << ")\n";
      printUnseen(report, kText, os);
      os << "\n";
    }
    if (!report.count(section.severity))
      continue;
    WithColor(os, section.color, /*Bold=*/true) << section.title;
    os << " (" << section.meaning << ")\n";
    printFindings(report, section, kText, os);
    os << "\n";
  }
  os << summarize(report) << "\n";
}

void printMarkdown(const Report &report, raw_ostream &os) {
  os << "## " << summarize(report) << "\n";
  for (const Section &section : kSections) {
    bool isFolded = section.severity > Severity::Silent;
    if (section.severity == Severity::Stricter && !report.unseen.empty()) {
      os << "\n### " << kUnseenTitle << " (" << kUnseenMeaning << ")\n\n";
      printUnseen(report, kMarkdown, os);
    }
    size_t count = report.count(section.severity);
    if (!count)
      continue;
    os << "\n### " << section.title << " (" << section.meaning << ")\n\n";
    if (isFolded)
      os << "<details><summary>Show " << count << "</summary>\n\n";
    printFindings(report, section, kMarkdown, os);
    if (isFolded)
      os << "\n</details>\n";
  }
}

static std::string inUTF8(const std::string &text) {
  return json::isUTF8(text) ? text : json::fixUTF8(text);
}

static void writeUses(ArrayRef<Use> uses, json::OStream &json) {
  if (uses.empty())
    return;
  json.attributeArray("uses", [&] {
    for (const Use &use : uses)
      json.object([&] {
        json.attribute("file", inUTF8(use.file));
        json.attribute("line", use.line);
        json.attribute("certain", use.isCertain);
      });
  });
}

static void writeFinding(const Finding &finding, json::OStream &json) {
  const Change &change = *finding.change;
  const Class &subject = *change.subject;
  // The JSON format has only three severities, so `Stricter` is written as
  // "compatible" with an extra flag.
  bool isStricter = change.severity == Severity::Stricter;
  json.attribute("severity",
                 isStricter
                     ? "compatible"
                     : kSections[static_cast<int>(change.severity)].word);
  if (isStricter)
    json.attribute("stricter", true);
  json.attribute("kind", change.kind);
  json.attribute("op", subject.name);
  json.attribute("class", "::" + subject.cppClass);
  if (subject.isSubclass || subject.kind != Class::Kind::Op)
    json.attribute(subject.noun(), true);
  if (!change.setter.empty())
    json.attribute("setter", change.setter);
  if (!change.replacement.empty())
    json.attribute("replacement", change.replacement);
  json.attribute("message", finding.message.render());
  writeUses(finding.uses, json);
}

static void writeUnseen(const Unseen &unseen, json::OStream &json) {
  json.attribute("kind", unseen.gap.kind);
  json.attribute("name", inUTF8(unseen.gap.name));
  json.attribute("message", unseen.gap.message.render());
  writeUses(unseen.uses, json);
}

void printJSON(const Report &report, raw_ostream &os) {
  json::OStream json(os, /*IndentSize=*/2);
  json.object([&] {
    json.attribute("format", "mlir-builders-diff");
    json.attribute("formatVersion", 1);
    json.attribute("oldMlirVersions", json::Array(report.before.mlirVersions));
    json.attribute("newMlirVersions", json::Array(report.after.mlirVersions));
    json.attributeObject("counts", [&] {
      json.attribute("breaking", report.count(Severity::Breaking));
      json.attribute("silent", report.count(Severity::Silent));
      json.attribute("compatible", report.count(Severity::Stricter) +
                                       report.count(Severity::Compatible));
      if (report.numUnused)
        json.attribute("unused", *report.numUnused);
    });
    json.attributeArray("changes", [&] {
      for (const Finding &finding : report.findings)
        json.object([&] { writeFinding(finding, json); });
    });
    json.attribute("complete", report.numBlindSpots() == 0);
    json.attributeArray("unseen", [&] {
      for (const Unseen &unseen : report.unseen)
        json.object([&] { writeUnseen(unseen, json); });
    });
  });
  os << "\n";
}

} // namespace mlir::builders::upgrade
