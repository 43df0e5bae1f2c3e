// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements --used-by. It scans each file of a source tree, and attaches the
// uses that it finds to the changes and the gaps that concern them.

#include "Upgrade/Report.h"
#include "Upgrade/Scanner/ScanIR.h"
#include "Upgrade/Scanner/ScanSource.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace mlir::builders::upgrade::scanner {
namespace {

class UseFinder {
public:
  UseFinder(const Report &report, const Comparison &comparison,
            const SourceTree &tree);

  Error run();
  void fill(Report &report);

private:
  /// Maps a file's index and a line number to whether the use there is certain.
  using Places = std::map<std::pair<size_t, unsigned>, bool>;
  struct ChangeUses {
    Places places;
    bool hasSetters = false;
    bool hasGetters = false;
  };

  Expected<const Exports *> scanOnce(const std::string &file);
  Error scanIR(size_t file);
  void addUses(size_t file, const Scan &scan);
  std::vector<Use> usesOf(const Places &places) const;

  const Manifests &before;
  const Manifests &after;
  const Comparison &comparison;
  World world;
  IRScanner irScanner;
  ChangeIndex index;
  std::map<sys::fs::UniqueID, size_t> fileIndices;
  std::map<sys::fs::UniqueID, Exports> exports;
  std::map<const Change *, ChangeUses> changeUses;
  std::map<std::string, Places> dialectUses;
  /// For each dialect, the uses of classes that one side may lack because they
  /// couldn't be read.
  std::map<std::string, Places> omittedUses;
  std::map<std::pair<Meaning::Kind, std::string>, Places> missed;
};

} // namespace

UseFinder::UseFinder(const Report &report, const Comparison &comparison,
                     const SourceTree &tree)
    : before(report.before), after(report.after), comparison(comparison),
      world(before, after, tree), irScanner(before), index(comparison.changes) {
  for (auto [number, file] : enumerate(tree.files()))
    if (sys::fs::UniqueID id; !sys::fs::getUniqueID(file, id))
      fileIndices[id] = number;
}

void UseFinder::addUses(size_t file, const Scan &scan) {
  for (const auto &[sighting, line, isCertain] : scan.found) {
    using Kind = Sighting::Kind;
    const Class &subject = *sighting.subject;
    if (is_contained(
            {Kind::Mention, Kind::Match, Kind::NameInIR, Kind::GenericNameInIR},
            sighting.kind)) {
      dialectUses[subject.dialect->name][{file, line}] |= isCertain;
      if (!before.find(subject.cppClass) || !after.find(subject.cppClass))
        omittedUses[subject.dialect->name][{file, line}] |= isCertain;
    }
    for (ChangeIndex::Hit hit : index.find(sighting)) {
      ChangeUses &uses = changeUses[hit.change];
      uses.places[{file, line}] |= isCertain && hit.isCertain;
      uses.hasSetters |= sighting.kind == Sighting::Kind::Setter;
      uses.hasGetters |= sighting.kind == Sighting::Kind::Getter ||
                         sighting.kind == Sighting::Kind::Accessor;
    }
  }
  for (const auto &[meaning, line] : scan.missed) {
    StringRef name = meaning.name;
    if (const Class *neighbour = world.namespaces.lookup(scopeOf(name));
        neighbour && before.omitsFrom(neighbour->dialect->name)) {
      omittedUses[neighbour->dialect->name][{file, line}] = true;
      continue;
    }
    name.consume_front("mlir::");
    if (meaning.kind == Meaning::Kind::TemplateParameter)
      name = "templates";
    missed[{meaning.kind, name.str()}][{file, line}] = true;
  }
}

/// Scans `file` and the headers that it includes, each only once, and returns
/// its exports. A header outside the searched files contributes its
/// declarations, but its uses aren't reported.
Expected<const Exports *> UseFinder::scanOnce(const std::string &file) {
  sys::fs::UniqueID id;
  if (std::error_code error = sys::fs::getUniqueID(file, id))
    return errorIn(file, "cannot be read: " + error.message());
  auto [entry, isNew] = exports.try_emplace(id);
  if (!isNew)
    return &entry->second;
  Expected<std::string> source = readText(file);
  if (!source)
    return source.takeError();
  if (isGeneratedBuilders(*source))
    return &entry->second;
  Tokens tokens(*source);
  Exports all;
  for (const std::string &included : tokens.includes) {
    for (const std::string &header : world.tree.findIncluded(file, included)) {
      Expected<const Exports *> some = scanOnce(header);
      if (!some)
        return some;
      all.declarations.add((*some)->declarations);
      all.declared.insert((*some)->declared.begin(), (*some)->declared.end());
    }
  }
  Scan scan = scanSource(tokens, world, all);
  if (auto found = fileIndices.find(id); found != fileIndices.end())
    addUses(found->second, scan);
  entry->second = std::move(all);
  return &entry->second;
}

Error UseFinder::scanIR(size_t file) {
  Expected<std::string> text = readText(world.tree.files()[file]);
  if (!text)
    return text.takeError();
  Scan scan;
  for (const UseInIR &use : irScanner.scan(*text))
    scan.found.push_back({use.sighting, use.line, /*isCertain=*/true});
  addUses(file, scan);
  // An op that couldn't be read isn't in any manifest, so look for it by its
  // dialect's prefix.
  for (const Omission &omission : before.omissions)
    for (unsigned line : irScanner.findUnknownOps(*text, omission.dialect))
      omittedUses[omission.dialect][{file, line}] = true;
  return Error::success();
}

Error UseFinder::run() {
  for (auto [number, file] : enumerate(world.tree.files()))
    if (Error error =
            isIRFile(file) ? scanIR(number) : scanOnce(file).takeError())
      return error;
  return Error::success();
}

std::vector<Use> UseFinder::usesOf(const Places &places) const {
  std::vector<Use> uses;
  for (const auto &[place, isCertain] : places)
    uses.push_back({world.tree.files()[place.first], place.second, isCertain});
  return uses;
}

static Gap gapFor(Meaning::Kind kind, const std::string &name) {
  if (kind == Meaning::Kind::Foreign)
    return {"dialect", name, {"the namespace of a dialect with no manifest"}};
  if (kind == Meaning::Kind::TemplateParameter)
    return {"templates", name, {"a parameter says which op is created"}};
  return {"name",
          name,
          {"a name that neither the old manifests nor the source define"}};
}

void UseFinder::fill(Report &report) {
  for (const auto &[change, uses] : changeUses)
    report.findings.push_back(
        {change, change->describe(uses.hasSetters, uses.hasGetters),
         usesOf(uses.places)});
  report.numUnused = comparison.changes.size() - report.findings.size();
  for (const Gap &gap : comparison.gaps) {
    bool isUnread = gap.kind == "unread";
    const auto &uses = isUnread ? omittedUses : dialectUses;
    if (auto found = uses.find(gap.name); found != uses.end())
      report.unseen.push_back({gap, usesOf(found->second)});
    else if (isUnread && !before.dialects.count(gap.name) &&
             world.tree.namesScope(gap.name))
      report.unseen.push_back({gap});
  }
  for (const auto &[what, places] : missed)
    report.unseen.push_back({gapFor(what.first, what.second), usesOf(places)});
}

Error addUsed(Report &report, const Comparison &comparison,
              ArrayRef<std::string> paths) {
  Expected<SourceTree> tree = SourceTree::read(paths);
  if (!tree)
    return tree.takeError();
  UseFinder finder(report, comparison, *tree);
  if (Error error = finder.run())
    return error;
  finder.fill(report);
  return Error::success();
}

} // namespace mlir::builders::upgrade::scanner
