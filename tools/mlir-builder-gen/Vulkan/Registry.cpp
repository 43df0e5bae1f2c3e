// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Parses vk.xml with pugixml into the structs of Registry.h. This is the only
// file that depends on the XML format.

#include "Registry.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

#include <pugixml.hpp>

using namespace llvm;
using namespace mlir::builders::gen::vulkan;
using pugi::xml_node;

static StringRef attribute(xml_node node, const char *name) {
  return node.attribute(name).value();
}

static std::vector<std::string> listAttribute(xml_node node, const char *name) {
  SmallVector<StringRef> items;
  SplitString(attribute(node, name), items, ", ");
  return {items.begin(), items.end()};
}

/// The registry also describes Vulkan SC, and extensions that are disabled.
static bool isForVulkan(xml_node node, const char *apiAttribute = "api") {
  return !node.attribute(apiAttribute) ||
         is_contained(listAttribute(node, apiAttribute), "vulkan");
}

static std::string collapseSpaces(StringRef text) {
  SmallVector<StringRef> words;
  SplitString(text, words);
  return join(words, " ");
}

/// Reads a <member>, which is a C declaration with XML tags around some words.
static RegistryMember readMember(xml_node node) {
  std::string before, after;
  RegistryMember member;
  for (xml_node part : node.children()) {
    StringRef tag = part.name();
    if (tag == "name")
      member.name = StringRef(part.text().get()).trim().str();
    else if (tag != "comment")
      (member.name.empty() ? before : after) +=
          " " + std::string(part.text().get());
  }
  member.type = collapseSpaces(before);
  // A bit-field's width doesn't matter to a setter.
  if (StringRef(after).contains('['))
    copy_if(after, std::back_inserter(member.extents),
            [](char c) { return !isSpace(c); });
  member.fixedValue = attribute(node, "values").str();
  // In "false,true", the first word is about a pointer and the second about
  // what it points to.
  member.optional = attribute(node, "optional").starts_with("true");
  return member;
}

namespace {
class RegistryReader {
public:
  Expected<Registry> read(xml_node root);

private:
  void readRequirements(xml_node provider, const std::string &macro);
  void readEnumerant(xml_node node, StringRef enumName, int64_t extension);
  void readType(xml_node node);

  struct Alias {
    std::string enumName, name, target;
  };

  Registry registry;
  StringMap<std::vector<std::string>> providersOfType;
  std::vector<Alias> aliases;
  std::string headerVersion;
};
} // namespace

void RegistryReader::readEnumerant(xml_node node, StringRef enumName,
                                   int64_t extension) {
  auto found = registry.enums.find(enumName);
  if (found == registry.enums.end() || !isForVulkan(node))
    return;
  std::string name = attribute(node, "name").str();
  if (node.attribute("alias")) {
    aliases.push_back({enumName.str(), name, attribute(node, "alias").str()});
    return;
  }
  int64_t value = node.attribute("value").as_llong();
  if (node.attribute("offset")) {
    // Each extension owns a block of a thousand values.
    extension = node.attribute("extnumber").as_int(extension);
    value =
        1000000000 + (extension - 1) * 1000 + node.attribute("offset").as_int();
    if (attribute(node, "dir") == "-")
      value = -value;
  }
  std::vector<RegistryEnumerant> &enumerants = found->second;
  if (none_of(enumerants, [&](auto &other) { return other.name == name; }))
    enumerants.push_back({name, static_cast<int32_t>(value), {}});
}

void RegistryReader::readRequirements(xml_node provider,
                                      const std::string &macro) {
  for (xml_node require : provider.children("require")) {
    if (!isForVulkan(require))
      continue;
    for (xml_node type : require.children("type")) {
      std::vector<std::string> &providers =
          providersOfType[attribute(type, "name")];
      if (!is_contained(providers, macro))
        providers.push_back(macro);
    }
    for (xml_node enumerant : require.children("enum"))
      readEnumerant(enumerant, attribute(enumerant, "extends"),
                    provider.attribute("number").as_int());
  }
}

void RegistryReader::readType(xml_node node) {
  if (!isForVulkan(node) || node.attribute("alias"))
    return;
  if (StringRef(node.child_value("name")) == "VK_HEADER_VERSION")
    headerVersion = collapseSpaces(node.child("name").next_sibling().value());

  auto providers = providersOfType.find(attribute(node, "name"));
  if (attribute(node, "category") != "struct" ||
      providers == providersOfType.end())
    return;
  RegistryStruct &result = registry.structs.emplace_back();
  result.name = attribute(node, "name").str();
  result.extends = listAttribute(node, "structextends");
  result.providers = providers->second;
  result.mayRepeat = node.attribute("allowduplicate").as_bool();
  for (xml_node member : node.children("member"))
    if (isForVulkan(member))
      result.members.push_back(readMember(member));
}

Expected<Registry> RegistryReader::read(xml_node root) {
  if (StringRef(root.name()) != "registry")
    return createStringError("not a Vulkan registry: the root element is <" +
                             Twine(root.name()) + ">, not <registry>");

  for (xml_node enums : root.children("enums")) {
    if (attribute(enums, "type") != "enum")
      continue;
    registry.enums.try_emplace(attribute(enums, "name"));
    for (xml_node enumerant : enums.children("enum"))
      readEnumerant(enumerant, attribute(enums, "name"), /*extension=*/0);
  }

  for (xml_node feature : root.children("feature")) {
    if (!feature.attribute("api") || !isForVulkan(feature))
      continue;
    // The registry splits a version into several features, but Vulkan's headers
    // define one macro for all of them.
    registry.version = attribute(feature, "number").str();
    std::string macro = "VK_VERSION_" + registry.version;
    std::replace(macro.begin(), macro.end(), '.', '_');
    readRequirements(feature, macro);
  }
  if (registry.version.empty())
    return createStringError(
        "not a Vulkan registry: it has no <feature> for the API \"vulkan\"");

  for (xml_node extension : root.child("extensions").children("extension")) {
    if (!isForVulkan(extension, "supported"))
      continue;
    registry.extensions.insert(attribute(extension, "name"));
    readRequirements(extension, attribute(extension, "name").str());
  }

  for (xml_node type : root.child("types").children("type"))
    readType(type);
  if (!headerVersion.empty())
    registry.version += "." + headerVersion;

  for (const Alias &alias : aliases)
    for (RegistryEnumerant &enumerant : registry.enums[alias.enumName])
      if (enumerant.name == alias.target)
        enumerant.aliases.push_back(alias.name);
  return std::move(registry);
}

Expected<Registry> mlir::builders::gen::vulkan::readRegistry(StringRef path) {
  auto file = MemoryBuffer::getFile(path);
  if (!file)
    return createFileError(path, file.getError());
  StringRef text = (*file)->getBuffer();

  pugi::xml_document document;
  pugi::xml_parse_result parsed =
      document.load_buffer(text.data(), text.size());
  if (parsed.status == pugi::status_no_document_element)
    return createFileError(
        path, createStringError("not a Vulkan registry: it is not XML"));
  if (!parsed) {
    size_t line = text.take_front(parsed.offset).count('\n') + 1;
    bool truncated =
        text.contains("<registry") && !text.contains("</registry>");
    return createFileError(
        path, line,
        createStringError(
            truncated ? "the registry is truncated: it ends before </registry>"
                      : "not a Vulkan registry: the XML is malformed (" +
                            std::string(parsed.description()) + ")"));
  }

  Expected<Registry> registry =
      RegistryReader().read(document.document_element());
  if (!registry)
    return createFileError(path, registry.takeError());
  return registry;
}
