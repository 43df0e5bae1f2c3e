// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads manifests, and says what is wrong with a file that isn't one.

#include "Manifest/Manifest.h"

#include "Manifest/ReadClasses.h"
#include "Manifest/Text.h"
#include "Support/JSONNesting.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace mlir::builders::support;

namespace mlir::builder_manifest {

static constexpr StringLiteral kFormat = "mlir-builders-manifest";
static constexpr int64_t kNewestFormatVersion = 1;

static bool fromJSON(const json::Value &value, Succession &succession,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("removed", succession.removed) &&
         object.map("successor", succession.successor) &&
         object.mapOptional("advice", succession.advice) &&
         object.mapOptional("renamed", succession.isRename);
}

static Error notAManifest(StringRef path, const Twine &why) {
  return errorIn(path, "is not a manifest: " + why +
                           "; mlir-builder-gen -gen-manifest writes one");
}

static Expected<json::Value> parse(StringRef path, StringRef text) {
  if (text.trim().empty())
    return errorIn(path, "is empty; it may have been truncated");
  if (!text.ltrim().starts_with("{"))
    return notAManifest(path, "it is not a JSON object");
  if (text.contains("\n<<<<<<< "))
    return errorIn(path, "holds a merge conflict; generate it again");
  JSONNesting nesting = measureJSONNesting(text);
  if (nesting.deepest > kMaxJSONDepth)
    return notAManifest(path, "it nests too deeply, more than " +
                                  Twine(kMaxJSONDepth) + " levels");
  Expected<json::Value> value = json::parse(text);
  if (value)
    return value;
  std::string problem = toString(value.takeError());
  if (nesting.atEnd > 0 && !text.ends_with("\n}\n"))
    return errorIn(path, "is truncated: it ends before its JSON does");
  return errorIn(path, "is not valid JSON: " + problem);
}

static Error checkFormat(StringRef path, const json::Object &root) {
  if (root.getString("format") != kFormat)
    return notAManifest(path, "its \"format\" is not \"" + kFormat + "\"");
  int64_t version = root.getInteger("formatVersion").value_or(0);
  if (version < 1)
    return errorIn(path, "is a damaged manifest: \"formatVersion\" must be a "
                         "positive integer");
  if (version > kNewestFormatVersion)
    return errorIn(path, "is from a newer format, version " + Twine(version) +
                             "; this program reads up to version " +
                             Twine(kNewestFormatVersion) + ", so update it");
  return Error::success();
}

static Error addManifest(StringRef path, Manifests &manifests) {
  Expected<std::string> text = readText(path);
  if (!text)
    return text.takeError();
  Expected<json::Value> value = parse(path, *text);
  if (!value)
    return value.takeError();
  if (Error error = checkFormat(path, *value->getAsObject()))
    return error;

  json::Object &root = *value->getAsObject();
  auto dialect = std::make_shared<Dialect>();
  if (json::Object *predicates = root.getObject("predicates")) {
    dialect->isDetailed = true;
    dialect->predicates = std::move(*predicates);
  }
  int64_t mlirVersion = 0;
  std::vector<Class> classes;
  std::vector<Succession> successions;
  Words otherClasses;
  json::Path::Root place("manifest");
  json::ObjectMapper object(*value, place);
  if (!object.map("dialect", dialect->name) ||
      !object.map("mlirVersion", mlirVersion) ||
      !object.mapOptional("buildersHeader", dialect->buildersHeader) ||
      !object.mapOptional("headers", dialect->headers) ||
      !object.mapOptional("otherClasses", otherClasses) ||
      !object.mapOptional("successors", successions) ||
      !readClasses(*value, place, dialect, classes))
    return errorIn(path,
                   "is a damaged manifest: " + toString(place.getError()));

  manifests.mlirVersions.insert(mlirVersion);
  manifests.dialects.try_emplace(dialect->name, true).first->second &=
      dialect->isDetailed;
  for (StringRef name : otherClasses)
    manifests.otherClasses.insert(name.ltrim(':').str());
  for (const Succession &succession : successions)
    manifests.successions[succession.removed] = succession;
  for (Class &each : classes) {
    std::string cppClass = each.cppClass;
    if (manifests.otherClasses.count(cppClass))
      each.signatures = {{Signature::Kind::Unknown, {}}};
    bool isOp = each.kind == Class::Kind::Op;
    // Each of a dialect's manifests has all its other classes.
    if (!manifests.classes.try_emplace(cppClass, std::move(each)).second &&
        isOp)
      return errorIn(path, "describes " + cppClass +
                               " a second time; a folder must hold the "
                               "manifests of one version, each once");
  }
  return Error::success();
}

static Error addListOfDialects(StringRef folder, Manifests &manifests) {
  SmallString<128> path(folder);
  sys::path::append(path, "dialects.txt");
  if (!sys::fs::exists(path))
    return Error::success();
  Expected<std::string> text = readText(path);
  if (!text)
    return text.takeError();
  SmallVector<StringRef> names;
  SplitString(*text, names);
  if (names.empty())
    return errorIn(path, "is empty; it may have been truncated");
  manifests.dialectsOfMLIR.emplace();
  for (StringRef name : names)
    manifests.dialectsOfMLIR->insert(name.str());
  return Error::success();
}

static Expected<Words> listManifests(StringRef folder) {
  Words paths;
  std::error_code error;
  for (sys::fs::directory_iterator entry(folder, error), end;
       entry != end && !error; entry.increment(error)) {
    StringRef name = sys::path::filename(entry->path());
    if (name.ends_with_insensitive(".json") && !name.starts_with("."))
      paths.push_back(entry->path());
  }
  if (error)
    return errorIn(folder, "cannot be read: " + error.message());
  if (paths.empty())
    return errorIn(folder, "holds no .json manifest (folders inside it are "
                           "not searched)");
  llvm::sort(paths);
  return paths;
}

Expected<Manifests> readManifests(StringRef path) {
  Words paths = {path.str()};
  Manifests manifests;
  if (sys::fs::is_directory(path)) {
    if (Error error = listManifests(path).moveInto(paths))
      return error;
    if (Error error = addListOfDialects(path, manifests))
      return error;
  }
  for (const std::string &each : paths)
    if (Error error = addManifest(each, manifests))
      return error;
  return manifests;
}

} // namespace mlir::builder_manifest
