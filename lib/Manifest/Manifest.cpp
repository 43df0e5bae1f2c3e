// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads manifests, and says what is wrong with a file that isn't one.

#include "Manifest/Manifest.h"

#include "Manifest/Text.h"
#include "Support/JSONNesting.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace mlir::builders::detail;

namespace mlir::builder_manifest {

static constexpr StringLiteral kFormat = "mlir-builders-manifest";
static constexpr int64_t kNewestFormatVersion = 1;

const Setter *Op::findSetter(StringRef setterName) const {
  auto found = partition_point(
      setters, [&](const Setter &setter) { return setter.name < setterName; });
  return found != setters.end() && found->name == setterName ? &*found
                                                             : nullptr;
}

static bool fromJSON(const json::Value &value, Setter &setter,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("name", setter.name) &&
         object.map("kind", setter.kind) && object.map("arity", setter.arity) &&
         object.map("position", setter.position) &&
         object.map("required", setter.isRequired) &&
         object.mapOptional("alternatives", setter.alternatives) &&
         object.map("takes", setter.takes) &&
         object.mapOptional("constraint", setter.constraint) &&
         object.mapOptional("default", setter.defaultValue) &&
         object.mapOptional("workedOut", setter.workedOut) &&
         object.mapOptional("conversion", setter.conversion) &&
         object.mapOptional("blockArguments", setter.blockArguments) &&
         object.mapOptional("sets", setter.sets) &&
         object.mapOptional("formerNames", setter.formerNames);
}

static bool fromJSON(const json::Value &value, Op &op, json::Path path) {
  json::ObjectMapper object(value, path);
  if (!object || !object.map("name", op.name) ||
      !object.map("class", op.cppClass) || !object.map("setters", op.setters))
    return false;
  op.cppClass = StringRef(op.cppClass).ltrim(':').str();
  llvm::sort(op.setters, [](const Setter &lhs, const Setter &rhs) {
    return lhs.name < rhs.name;
  });
  for (const Setter &setter : op.setters) {
    if (op.findSetter(setter.name) != &setter) {
      path.field("setters").report("two setters have one name");
      return false;
    }
  }
  return true;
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
                             "; this mlir-builder-diff reads up to version " +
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

  std::string dialect;
  int64_t mlirVersion = 0;
  std::vector<Op> ops, subclasses;
  json::Path::Root root("manifest");
  json::ObjectMapper object(*value, root);
  if (!object.map("dialect", dialect) ||
      !object.map("mlirVersion", mlirVersion) || !object.map("ops", ops) ||
      !object.map("subclasses", subclasses))
    return errorIn(path, "is a damaged manifest: " + toString(root.getError()));

  manifests.mlirVersions.insert(mlirVersion);
  for (Op &subclass : subclasses)
    subclass.isSubclass = true;
  for (Op &op : concat<Op>(ops, subclasses)) {
    op.dialect = dialect;
    if (!manifests.ops.try_emplace(op.cppClass, op).second)
      return errorIn(path, "describes " + op.cppClass +
                               " a second time; a folder must hold the "
                               "manifests of one version, each once");
  }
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
  if (sys::fs::is_directory(path))
    if (Error error = listManifests(path).moveInto(paths))
      return error;
  Manifests manifests;
  for (const std::string &each : paths)
    if (Error error = addManifest(each, manifests))
      return error;
  return manifests;
}

} // namespace mlir::builder_manifest
