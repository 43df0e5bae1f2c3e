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
  // A link to a folder may lead in a circle, so only this one is followed.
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

llvm::Expected<BuildersByClass> ManifestCache::findBuilders(Parsed &parsed) {
  const clang::SourceManager &sources = parsed.context().getSourceManager();
  BuildersByClass builders;
  llvm::StringMap<std::pair<bool, size_t>> bestRanks;
  for (const auto &[folder, isImplicit] : parsed.includeFolders()) {
    auto headers = read(folder + (isImplicit ? "/mlir-builders" : ""));
    if (!headers)
      return headers.takeError();
    for (const auto &[path, manifest] : *headers) {
      StringRef spelling = StringRef(path).drop_front(folder.size() + 1);
      // A file can't have two headers for one op, so the one that it has wins.
      auto file = sources.getFileManager().getOptionalFileRef(path);
      std::pair rank(!file || sources.translateFile(*file).isInvalid(),
                     spelling.count('/'));
      for (const manifest::Op &op : llvm::concat<const manifest::Op>(
               manifest.ops, manifest.subclasses)) {
        auto [best, isNew] = bestRanks.try_emplace(op.cppClass, rank);
        if (isNew || rank < best->second) {
          best->second = rank;
          builders[op.cppClass] = {spelling.str(), &manifest.dialect, &op};
        }
      }
    }
  }
  return builders;
}

} // namespace mlir::builders::refactor::adopt
