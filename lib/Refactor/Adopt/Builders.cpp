// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Searches a file's include folders for generated headers.

#include "Refactor/Adopt/Builders.h"

#include "clang/AST/ASTContext.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace mlir::builders::refactor::adopt {

llvm::Expected<const ManifestCache::Folder &>
ManifestCache::read(const std::string &folder) {
  std::lock_guard<std::mutex> lock(mutex);
  if (auto known = folders.find(folder); known != folders.end())
    return known->second;
  namespace fs = llvm::sys::fs;
  Folder found;
  // Symlinks to directories can form cycles, so the only one that is followed
  // is `mlir-builders`.
  std::vector<std::string> pending = {folder};
  if (fs::is_symlink_file(folder + "/mlir-builders"))
    pending.push_back(folder + "/mlir-builders");
  while (!pending.empty()) {
    std::error_code error;
    fs::directory_iterator each(pending.back(), error,
                                /*follow_symlinks=*/false);
    pending.pop_back();
    for (; !error && each != fs::directory_iterator(); each.increment(error)) {
      StringRef header = each->path();
      if (llvm::sys::path::filename(header).starts_with("."))
        continue;
      if (fs::get_file_type(header, /*Follow=*/false) ==
          fs::file_type::directory_file)
        pending.push_back(each->path());
      if (!header.consume_back(manifest::kSuffixOfHeader) ||
          !fs::is_regular_file(header))
        continue;
      manifest::Manifest &read = found[header.str()];
      if (llvm::Error problem =
              manifest::readManifest(each->path()).moveInto(read))
        return problem;
      if (!read.describesHeader)
        return manifest::errorIn(each->path(),
                                 "was not written by -gen-builders; generate "
                                 "its header again");
    }
  }
  return folders[folder] = std::move(found);
}

llvm::Expected<AvailableBuilders> ManifestCache::findBuilders(Parsed &parsed) {
  const clang::SourceManager &sources = parsed.context().getSourceManager();
  AvailableBuilders builders;
  for (const auto &[folder, isImplicit] : parsed.includeFolders()) {
    builders.searchPath.push_back(folder);
    auto headers = read(folder + (isImplicit ? "/mlir-builders" : ""));
    if (!headers)
      return headers.takeError();
    for (const auto &[path, manifest] : *headers) {
      auto file = sources.getFileManager().getOptionalFileRef(path);
      bool isIncluded = file && sources.translateFile(*file).isValid();
      for (const manifest::Op &op :
           llvm::concat<const manifest::Op>(manifest.ops, manifest.subclasses))
        builders.byClass[op.cppClass].push_back({path.substr(folder.size() + 1),
                                                 folder, &manifest.dialect, &op,
                                                 isIncluded});
    }
  }
  return builders;
}

std::optional<OpBuilders> AvailableBuilders::find(StringRef opClass,
                                                  StringRef includer) const {
  std::optional<OpBuilders> best;
  std::tuple<bool, bool, size_t> bestRank;
  std::vector<std::string> folders = searchPath;
  folders.insert(folders.begin(), llvm::sys::path::parent_path(includer).str());
  for (const OpBuilders &each : byClass.lookup(opClass)) {
    // Several dialects may have headers of the same name, such as Builders.h.
    std::vector<std::string> matches;
    for (const std::string &folder : folders)
      if (std::string match = realPathOf(folder + "/" + each.header);
          !match.empty())
        matches.push_back(match);
    if (matches.empty() ||
        matches.front() != realPathOf(each.folder + "/" + each.header))
      continue;
    // A file can't include two headers for one op, so prefer a header that is
    // already included.
    std::tuple rank(!each.isAlreadyIncluded, !llvm::all_equal(matches),
                    StringRef(each.header).count('/'));
    if (!best || rank < bestRank) {
      best = each;
      bestRank = rank;
    }
  }
  return best;
}

std::string OpBuilders::findLightHeader() const {
  for (size_t at = 0;; at = header.find('/', at) + 1) {
    std::string light = std::string(header).insert(at, "Light/");
    if (llvm::sys::fs::is_regular_file(folder + "/" + light))
      return light;
    if (header.find('/', at) == std::string::npos)
      return "";
  }
}

bool hasUsersHint(const manifest::Setter &setter) {
  StringRef rule = setter.workedOut;
  bool isFromODS = rule.empty() || rule == "inference" ||
                   rule == "empty block" || rule.starts_with("type of ");
  return !setter.isShipped && (!isFromODS || !setter.conversion.empty() ||
                               !setter.blockArguments.empty());
}

const manifest::Setter *findSetter(const manifest::Op &op, StringRef name) {
  auto found = llvm::find_if(op.setters, [&](const manifest::Setter &each) {
    return each.name == name;
  });
  return found == op.setters.end() ? nullptr : &*found;
}

} // namespace mlir::builders::refactor::adopt
