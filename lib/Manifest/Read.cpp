// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads a manifest from a file, or explains why the file isn't a valid one. The
// result is validated and normalized, so that callers get the same form
// whichever release of this project wrote the file.

#include "Manifest/Manifest.h"

#include "Support/ByteOrderMark.h"
#include "Support/ParseJSON.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace mlir::builders::support;

namespace mlir::builders::manifest {

Error errorIn(StringRef path, const Twine &problem) {
  return createStringError(inconvertibleErrorCode(), path + ": " + problem);
}

Expected<std::string> readText(StringRef path) {
  auto buffer = MemoryBuffer::getFile(path);
  if (!buffer)
    return errorIn(path, "cannot be read: " + buffer.getError().message());
  std::optional<std::string> content = decodeText((*buffer)->getBuffer());
  if (!content)
    return errorIn(path, "is truncated or damaged UTF-16");

  std::string text;
  text.reserve(content->size());
  for (StringRef rest = *content; !rest.empty();) {
    StringRef line = rest.take_front(rest.find('\r'));
    text += line;
    rest = rest.drop_front(line.size());
    if (rest.consume_front("\r") && !rest.starts_with("\n"))
      text += '\n';
  }
  return text;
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
    return errorIn(path, "contains a merge conflict; generate it again");
  Expected<json::Value> value = parseJSON(text);
  if (!value)
    return errorIn(path, toString(value.takeError()));
  return value;
}

static Error checkFormat(StringRef path, const json::Object &root) {
  if (root.getString("format") != kFormat)
    return notAManifest(path, "its \"format\" is not \"" + kFormat + "\"");
  int64_t version = root.getInteger("formatVersion").value_or(0);
  if (version < 1)
    return errorIn(path, "is a damaged manifest: \"formatVersion\" must be a "
                         "positive integer");
  if (version > kFormatVersion)
    return errorIn(path, "is from a newer format, version " + Twine(version) +
                             "; this program reads up to version " +
                             Twine(kFormatVersion) + ", so update it");
  return Error::success();
}

/// Manifests of release 0.2.0 and earlier call an unnamed callback parameter
/// `arg<index>`. Rename it to `bodyBuilder`, as later manifests call it, so
/// that the difference isn't reported as a change in MLIR.
static void renameCallback(Overload &overload) {
  if (any_of(overload.parameters,
             [](const Parameter &each) { return each.name == "bodyBuilder"; }))
    return;
  for (auto [index, each] : enumerate(overload.parameters)) {
    StringRef type = each.type;
    if (each.name == "arg" + std::to_string(index) &&
        type.contains("function_ref<") && type.contains("OpBuilder")) {
      each.name = "bodyBuilder";
      return;
    }
  }
}

/// Sorts the setters, and checks the names that refer to them.
static bool normalize(Op &op, bool isDetailed, json::Path path) {
  llvm::sort(op.setters, [](const Setter &lhs, const Setter &rhs) {
    return lhs.name < rhs.name;
  });
  for (Overload &overload : concat<Overload>(op.overloads, op.declaredBuilders))
    renameCallback(overload);
  StringMap<const Setter *> byName;
  for (Setter &setter : op.setters) {
    if (!byName.try_emplace(setter.name, &setter).second) {
      path.field("setters").report("two setters have one name");
      return false;
    }
    // In manifests of release 0.2.0 and earlier, an operand that accepts an
    // integer lists `int64_t` in `takes`. Later manifests use `numbers`.
    if (setter.kind == FieldKind::Operand)
      llvm::erase(setter.takes, "int64_t");
    // Manifests of the first release have no "shipped" key, so recognize this
    // project's hints by their calls of its `mb::` helpers.
    for (const std::string &code :
         {setter.workedOut, setter.conversion, setter.blockArguments})
      setter.isShipped |= !isDetailed && StringRef(code).contains("mb::");
  }
  for (const std::string &name : op.arguments.value_or(Words())) {
    if (!byName.count(name) || byName[name]->takes.empty()) {
      path.field("arguments")
          .report("an argument doesn't name a setter with a type");
      return false;
    }
  }
  return true;
}

Expected<Manifest> readManifest(StringRef path) {
  Expected<std::string> text = readText(path);
  if (!text)
    return text.takeError();
  Expected<json::Value> value = parse(path, *text);
  if (!value)
    return value.takeError();
  if (Error error = checkFormat(path, *value->getAsObject()))
    return error;

  Manifest manifest;
  json::Path::Root root("manifest");
  bool isValid = fromJSON(*value, manifest, root);
  for (auto [key, ops] : {std::pair("ops", &manifest.ops),
                          std::pair("subclasses", &manifest.subclasses)})
    for (size_t index = 0; isValid && index != ops->size(); ++index)
      isValid = normalize((*ops)[index], manifest.dialect.isDetailed,
                          json::Path(root).field(key).index(index));
  if (!isValid)
    return errorIn(path, "is a damaged manifest: " + toString(root.getError()));
  return manifest;
}

} // namespace mlir::builders::manifest
