// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The entry points that read a device profile. They find the file or the
// shipped profile, recognize its format, and apply the user's choice of device.

#include "Formats.h"
#include "Support/ByteOrderMark.h"
#include "Support/ParseJSON.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace mlir::builders::vulkan {

static Error unknownFormat() {
  return createStringError(
      "not a device profile: expected the output of `mlir-builder-run "
      "--dump-profile` (JSON whose field 'format' is \"" +
      storedFormatName +
      "\"), the text of `vulkaninfo --show-all`, or Vulkan Profiles JSON from "
      "`vulkaninfo --json` or gpuinfo.org");
}

namespace {
/// What follows the '#' in "report.txt#GPU1".
struct Choice {
  StringRef entry;
  uint32_t subgroupSize = 0;
};
} // namespace

static Expected<Choice> parseChoice(StringRef text) {
  Choice choice;
  for (StringRef part : split(text, '#')) {
    StringRef size = part;
    if (choice.subgroupSize == 0 && size.consume_front("subgroupSize=") &&
        to_integer(size, choice.subgroupSize, 10) && choice.subgroupSize != 0)
      continue;
    if (!choice.entry.empty() || part.contains('='))
      return createStringError("cannot understand '#" + part +
                               "': expected one name, or 'subgroupSize=N'");
    choice.entry = part;
  }
  return choice;
}

/// Reads the one of a file's `entries` that the user chose.
static DeviceProfile readChosen(const Field &root, ArrayRef<StringRef> entries,
                                const Choice &choice,
                                function_ref<Report(StringRef)> read,
                                function_ref<Field(StringRef)> describeEntry) {
  StringRef entry = choice.entry.empty() && entries.size() == 1
                        ? entries.front()
                        : choice.entry;
  if (!is_contained(entries, entry)) {
    std::string message = entry.empty()
                              ? "the file describes several devices or profiles"
                              : "the file has no '" + entry.str() + "'";
    message += "; add one of these to the file's name:";
    for (StringRef each : entries) {
      message += "\n  #" + each.str();
      if (Field description = describeEntry(each);
          description.is(json::Value::String))
        message += "  (" + description.string().str() + ")";
    }
    root.fail(message);
    return {};
  }

  Report report = read(entry);
  DeviceProfile profile = toProfile(report, root);
  if (profile.subgroupSize != 0 && choice.subgroupSize != 0)
    root.fail("'#subgroupSize' is for files that have no subgroup size, but '" +
              profile.name + "' has the size " + Twine(profile.subgroupSize));
  if (profile.subgroupSize == 0)
    profile.subgroupSize = choice.subgroupSize;
  for (const Field &least : report.members.lookup("subgroupSize"))
    if (choice.subgroupSize != 0 && choice.subgroupSize < least.number())
      root.fail("'" + entry + "' requires subgroups of at least " +
                Twine(least.number()));
  // verifyProfile has a better message for a version that has no subgroups.
  if (profile.subgroupSize == 0 && profile.apiVersion >= VK_API_VERSION_1_1)
    root.fail("'" +
              (report.isRequirements
                   ? entry + "' states the minimum requirements for many "
                             "devices, so it has no exact subgroup size"
                   : profile.name +
                         Twine("' was exported without its subgroup size")) +
              "; add the size to the file's name, as in '#" +
              (entries.size() > 1 ? entry + "#" : "") + "subgroupSize=32'");
  return profile;
}

Expected<DeviceProfile> parseProfile(StringRef text, StringRef choiceText) {
  Expected<Choice> choice = parseChoice(choiceText);
  if (!choice)
    return choice.takeError();
  std::optional<std::string> decoded = support::decodeText(text);
  if (!decoded)
    return createStringError(
        "the device profile is truncated or damaged UTF-16");
  StringRef start = StringRef(*decoded).ltrim();
  if (start.empty())
    return createStringError("the device profile is empty");
  // Try vulkaninfo's text first. It may begin with a driver's warning such as
  // "[mvk-info] ...", which looks like the start of JSON.
  Expected<json::Value> tree = parseVulkanInfoText(*decoded);
  if (!tree)
    return tree.takeError();
  bool isText = !tree->getAsObject()->empty();
  if (!isText && !start.starts_with("{") && !start.starts_with("["))
    return unknownFormat();
  if (!isText)
    if (Error error = support::parseJSON(*decoded).moveInto(*tree))
      return createStringError("the device profile " +
                               toString(std::move(error)));

  std::string fault;
  Field root(&*tree, "", fault);
  DeviceProfile profile;
  if (isText) {
    profile = readChosen(
        root, root.keys(), *choice,
        [&](StringRef gpu) { return readVulkanInfoDevice(root[gpu]); },
        [&](StringRef gpu) {
          return root[gpu]["VkPhysicalDeviceProperties"]["deviceName"];
        });
  } else if (root["format"].is(json::Value::String) &&
             root["format"].string() == storedFormatName) {
    if (!choiceText.empty())
      return createStringError("cannot apply '#" + choiceText +
                               "': the file fully describes one device");
    profile = readStoredProfile(root);
  } else if (root["profiles"].exists() && root["capabilities"].exists()) {
    profile = readChosen(
        root, listVulkanProfiles(root), *choice,
        [&](StringRef name) { return readVulkanProfile(root, name); },
        [&](StringRef name) { return root["profiles"][name]["label"]; });
  } else {
    return unknownFormat();
  }
  if (!fault.empty())
    return createStringError(fault);
  if (Error error = verifyProfile(profile))
    return error;
  return profile;
}

/// The name and the text of each file in Profiles/.
static constexpr std::pair<StringLiteral, StringLiteral> shippedProfiles[] = {
#include "ShippedProfiles.inc"
};

std::vector<StringRef> getShippedProfileNames() {
  auto names = make_first_range(shippedProfiles);
  return {names.begin(), names.end()};
}

static std::string listShippedProfiles() {
  return "the shipped profiles are " + join(getShippedProfileNames(), ", ");
}

Expected<DeviceProfile> getShippedProfile(StringRef name) {
  for (auto [shippedName, text] : shippedProfiles)
    if (name == shippedName)
      return parseProfile(text);
  return createStringError("there is no profile '" + name + "'; " +
                           listShippedProfiles());
}

Expected<DeviceProfile> readProfile(StringRef nameOrFile) {
  // A path may contain '#' too, so take the longest prefix that names a file.
  auto isFile = [](StringRef path) {
    return sys::fs::exists(path) && !sys::fs::is_directory(path);
  };
  StringRef path = nameOrFile;
  while (!isFile(path) && path.contains('#'))
    path = path.rsplit('#').first;
  if (!isFile(path)) {
    if (is_contained(getShippedProfileNames(), nameOrFile))
      return getShippedProfile(nameOrFile);
    path = nameOrFile;
  }

  auto file = MemoryBuffer::getFile(path);
  if (!file)
    return createStringError(file.getError(),
                             "'" + path + "': " + file.getError().message() +
                                 (path.contains('/') || path.contains('.')
                                      ? ""
                                      : "; " + listShippedProfiles()));
  Expected<DeviceProfile> profile =
      parseProfile((*file)->getBuffer(), nameOrFile.substr(path.size() + 1));
  if (!profile)
    return createFileError(path, profile.takeError());
  return profile;
}

} // namespace mlir::builders::vulkan
