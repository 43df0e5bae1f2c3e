// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Walks a source tree, and gives each change the places that it concerns.

#include "Manifest/Text.h"
#include "Report.h"
#include "ScanSource.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace mlir::builder_diff {

static bool isCppFile(StringRef path) {
  static constexpr StringLiteral extensions[] = {
      ".c++", ".cc",  ".cpp", ".cppm", ".cu",  ".cuh", ".cxx", ".def", ".h",
      ".hh",  ".hpp", ".hxx", ".inc",  ".inl", ".ipp", ".ixx", ".mm",  ".tpp"};
  return is_contained(extensions, sys::path::extension(path).lower());
}

/// Hidden folders and build folders hold no source of the user's.
static bool isSkipped(StringRef folder) {
  return sys::path::filename(folder).starts_with(".") ||
         sys::fs::exists(folder + "/CMakeCache.txt");
}

static Expected<Words> listSources(StringRef root) {
  if (!sys::fs::is_directory(root))
    return Words{root.str()};
  Words files;
  std::error_code error;
  std::string reached = root.str();
  // Links to folders aren't followed, since they may form a loop.
  for (sys::fs::recursive_directory_iterator
           entry(root, error, /*follow_symlinks=*/false),
       end;
       !error && entry != end; entry.increment(error)) {
    reached = entry->path();
    if (!sys::fs::is_directory(reached)) {
      if (isCppFile(reached) && sys::fs::is_regular_file(reached))
        files.push_back(reached);
    } else if (isSkipped(reached)) {
      entry.no_push();
    }
  }
  if (error)
    return errorIn(reached, "cannot be read: " + error.message());
  if (files.empty())
    return errorIn(root, "holds no C++ source to search");
  llvm::sort(files);
  return files;
}

/// The names under which older code reaches the change's setter.
static Words namesOf(const Change &change) {
  Words names = {change.setter};
  // A former name that changes has a change of its own.
  bool isAboutName =
      is_contained({"renamed", "removed", "reused"}, change.kind);
  const Setter *setter = change.op->findSetter(change.setter);
  if (!setter || isAboutName)
    return names;
  append_range(names, setter->formerNames);
  for (const Setter &mixed : change.op->setters)
    if (change.reach == Reach::Omissions &&
        is_contained(mixed.sets, change.setter))
      names.push_back(mixed.name);
  return names;
}

static bool concerns(const Change &change, const Words &names,
                     const Sighting &sighting) {
  using Kind = Sighting::Kind;
  bool hasSetter = any_of(sighting.setters, [&](const std::string &name) {
    return is_contained(names, name);
  });
  bool isCall = sighting.kind == Kind::Call && hasSetter;
  if (!is_contained(sighting.subject.ops, change.op) &&
      !(sighting.subject.isAnyOp && isCall))
    return false;
  switch (change.reach) {
  case Reach::Nothing:
    return false;
  case Reach::Mentions:
    return sighting.kind == Kind::Mention;
  case Reach::Calls:
    return isCall;
  case Reach::Arguments:
    return isCall || sighting.kind == Kind::Create;
  case Reach::Omissions:
    return sighting.kind == Kind::Create ||
           (sighting.kind == Kind::Make && !hasSetter);
  }
  llvm_unreachable("unknown reach");
}

namespace {

/// The changes that a sighting may concern, so that it needn't meet them all.
class ChangeIndex {
public:
  explicit ChangeIndex(std::vector<Change> &changes) {
    for (Change &change : changes) {
      byOp[change.op].push_back(&change);
      for (const std::string &name : namesOf(change))
        bySetter[name].push_back(&change);
    }
  }

  std::vector<Change *> find(const Sighting &sighting) const {
    std::vector<Change *> changes;
    for (const Op *op : sighting.subject.ops)
      append_range(changes, byOp.lookup(op));
    if (sighting.subject.isAnyOp)
      for (const std::string &name : sighting.setters)
        append_range(changes, bySetter.lookup(name));
    return changes;
  }

private:
  DenseMap<const Op *, std::vector<Change *>> byOp;
  StringMap<std::vector<Change *>> bySetter;
};

} // namespace

static void addUses(const ChangeIndex &index, const std::string &file,
                    ArrayRef<Sighting> sightings) {
  std::map<std::pair<Change *, unsigned>, bool> isCertainAt;
  for (const Sighting &sighting : sightings)
    for (Change *change : index.find(sighting))
      if (concerns(*change, namesOf(*change), sighting))
        isCertainAt[{change, sighting.line}] |= sighting.subject.isCertain;
  for (auto [place, isCertain] : isCertainAt)
    place.first->uses.push_back({file, place.second, isCertain});
}

Error keepUsed(std::vector<Change> &changes, const Manifests &before,
               ArrayRef<std::string> paths) {
  OpsByClass opsByClass;
  for (const auto &[cppClass, op] : before.ops)
    opsByClass[cppClass.substr(cppClass.rfind(':') + 1)].push_back(&op);

  ChangeIndex index(changes);
  std::set<sys::fs::UniqueID> seen;
  for (const std::string &path : paths) {
    Expected<Words> files = listSources(path);
    if (!files)
      return files.takeError();
    for (const std::string &file : *files) {
      sys::fs::UniqueID id;
      if (!sys::fs::getUniqueID(file, id) && !seen.insert(id).second)
        continue;
      Expected<std::string> source = readText(file);
      if (!source)
        return source.takeError();
      // Vendored builders name every op.
      if (StringRef(*source).take_front(200).contains(
              "\n// Generated by mlir-builder-gen"))
        continue;
      addUses(index, file, scanSource(*source, opsByClass));
    }
  }
  erase_if(changes, [](const Change &change) { return change.uses.empty(); });
  return Error::success();
}

} // namespace mlir::builder_diff
