// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Prints changes as text for a terminal, Markdown for a pull request, or JSON.

#include "Report.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace mlir::builder_diff {
namespace {

struct Section {
  Severity severity;
  StringLiteral word;
  StringLiteral title;
  StringLiteral meaning;
  raw_ostream::Colors color;
};

} // namespace

static constexpr Section kSections[] = {
    {Severity::Breaking, "breaking", "Breaking", "calls must be edited",
     raw_ostream::RED},
    {Severity::Silent, "silent", "Silent",
     "calls may compile and mean something else", raw_ostream::YELLOW},
    {Severity::Compatible, "compatible", "Compatible", "nothing to edit",
     raw_ostream::GREEN}};

/// Valid UTF-8 on one line, with nothing that a terminal would obey.
static std::string printable(StringRef text) {
  std::string clean = json::isUTF8(text) ? text.str() : json::fixUTF8(text);
  std::replace_if(
      clean.begin(), clean.end(), [](unsigned char c) { return c < ' '; }, ' ');
  return clean;
}

static std::string quoted(StringRef code) {
  return "'" + printable(code) + "'";
}

static std::string codeSpan(StringRef code) {
  std::string fence = "`";
  while (code.contains(fence))
    fence += '`';
  std::string pad = fence.size() > 1 || code.empty() ? " " : "";
  return fence + pad + printable(code) + pad + fence;
}

static std::string render(const Message &message,
                          std::string (*markCode)(StringRef)) {
  std::string text;
  for (const Message::Part &part : message.parts)
    text += part.isCode ? markCode(part.text) : printable(part.text);
  return text;
}

static std::string labelOf(const Op &op) {
  return op.isSubclass ? op.name + " as " + op.cppClass : op.name;
}

static std::string placeOf(const Use &use) {
  return use.file + ":" + utostr(use.line);
}

static SmallVector<const Change *> changesIn(const Report &report,
                                             const Section &section) {
  SmallVector<const Change *> changes;
  for (const Change &change : report.changes)
    if (change.severity == section.severity)
      changes.push_back(&change);
  return changes;
}

namespace {

/// One item of a list for people: a change, or many that have one gist.
struct Item {
  const Change *change;
  SetVector<StringRef> ops;
  size_t numChanges = 0;
};

} // namespace

/// One edit to a constraint in ODS can reach hundreds of fields. Items for such
/// edits come first, unless each change has its uses to show.
static std::vector<Item> itemize(ArrayRef<const Change *> changes) {
  static constexpr size_t kFewestToMerge = 4;
  std::map<std::string, Item> merged;
  for (const Change *change : changes) {
    if (change->gist.parts.empty() || !change->uses.empty())
      continue;
    Item &item = merged[render(change->gist, quoted)];
    item.change = change;
    item.ops.insert(change->op->name);
    ++item.numChanges;
  }
  std::vector<Item> items;
  for (const Item &item : make_second_range(merged))
    if (item.numChanges >= kFewestToMerge)
      items.push_back(item);
  for (const Change *change : changes)
    if (merged[render(change->gist, quoted)].numChanges < kFewestToMerge)
      items.push_back({change, {}, 1});
  return items;
}

static void printWrapped(ArrayRef<StringRef> words,
                         std::string (*mark)(StringRef), raw_ostream &os) {
  std::string line = "   ";
  for (const StringRef &word : words) {
    std::string next = " " + mark(word) + (&word == &words.back() ? "" : ",");
    if (line.size() + next.size() > 80 && &word != words.begin())
      os << std::exchange(line, "   ") << "\n";
    line += next;
  }
  os << line << "\n";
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
  if (report.changes.empty())
    os << "no changes";
  else
    interleaveComma(kSections, os, [&](const Section &section) {
      os << changesIn(report, section).size() << " " << section.word;
    });
  if (report.numUnused)
    os << " in what the source uses (" << *report.numUnused << " elsewhere)";
  return text;
}

void printText(const Report &report, raw_ostream &os) {
  // A terminal is read from the end, so what matters most comes last.
  for (const Section &section : reverse(kSections)) {
    SmallVector<const Change *> changes = changesIn(report, section);
    if (changes.empty())
      continue;
    WithColor(os, section.color, /*Bold=*/true) << section.title;
    os << " (" << section.meaning << ")\n";
    for (const auto &[change, ops, numChanges] : itemize(changes)) {
      if (numChanges > 1) {
        os << "  " << numChanges << " " << render(change->gist, quoted)
           << ", in\n";
        printWrapped(ops.getArrayRef(), printable, os);
        continue;
      }
      os << "  " << printable(labelOf(*change->op)) << ": "
         << render(change->message, quoted) << "\n";
      for (const Use &use : change->uses)
        os << "    " << printable(placeOf(use))
           << (use.isCertain ? "\n" : " (possibly)\n");
    }
    os << "\n";
  }
  os << summarize(report) << "\n";
}

void printMarkdown(const Report &report, raw_ostream &os) {
  os << "## " << summarize(report) << "\n";
  for (const Section &section : kSections) {
    SmallVector<const Change *> changes = changesIn(report, section);
    if (changes.empty())
      continue;
    bool isFolded = section.severity == Severity::Compatible;
    os << "\n### " << section.title << " (" << section.meaning << ")\n\n";
    if (isFolded)
      os << "<details><summary>Show " << changes.size() << "</summary>\n\n";
    for (const auto &[change, ops, numChanges] : itemize(changes)) {
      if (numChanges > 1) {
        os << "- " << numChanges << " " << render(change->gist, codeSpan)
           << ", in\n";
        printWrapped(ops.getArrayRef(), codeSpan, os);
        continue;
      }
      os << "- " << codeSpan(labelOf(*change->op)) << ": "
         << render(change->message, codeSpan) << "\n";
      for (const Use &use : change->uses)
        os << "  - " << codeSpan(placeOf(use))
           << (use.isCertain ? "\n" : " (possibly)\n");
    }
    if (isFolded)
      os << "\n</details>\n";
  }
}

static void writeChange(const Change &change, const Section &section,
                        bool withUses, json::OStream &json) {
  json.attribute("severity", section.word);
  json.attribute("kind", change.kind);
  json.attribute("op", change.op->name);
  json.attribute("class", "::" + change.op->cppClass);
  if (change.op->isSubclass)
    json.attribute("subclass", true);
  if (!change.setter.empty())
    json.attribute("setter", change.setter);
  if (!change.replacement.empty())
    json.attribute("replacement", change.replacement);
  json.attribute("message", render(change.message, quoted));
  if (!withUses)
    return;
  json.attributeArray("uses", [&] {
    for (const Use &use : change.uses)
      json.object([&] {
        json.attribute("file", json::isUTF8(use.file)
                                   ? use.file
                                   : json::fixUTF8(use.file));
        json.attribute("line", use.line);
        json.attribute("certain", use.isCertain);
      });
  });
}

void printJSON(const Report &report, raw_ostream &os) {
  json::OStream json(os, /*IndentSize=*/2);
  json.object([&] {
    json.attribute("format", "mlir-builders-diff");
    json.attribute("formatVersion", 1);
    json.attribute("oldMlirVersions", json::Array(report.before.mlirVersions));
    json.attribute("newMlirVersions", json::Array(report.after.mlirVersions));
    json.attributeObject("counts", [&] {
      for (const Section &section : kSections)
        json.attribute(section.word, changesIn(report, section).size());
      if (report.numUnused)
        json.attribute("unused", *report.numUnused);
    });
    json.attributeArray("changes", [&] {
      for (const Section &section : kSections)
        for (const Change *change : changesIn(report, section))
          json.object([&] {
            writeChange(*change, section, report.numUnused.has_value(), json);
          });
    });
  });
  os << "\n";
}

} // namespace mlir::builder_diff
