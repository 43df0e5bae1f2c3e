// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Builds the model from the registry and the hints. It selects the structs,
// names their setters, finds the `pNext` chains that they can be part of, and
// reports hints that don't match the registry.

#include "Model.h"
#include "Hints.h"
#include "Model/Names.h"
#include "Registry.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace mlir::builders::gen::vulkan;

/// The width of MemberSet and RootSet in StructBuilder.h.
static constexpr size_t maxSetSize = 64;

static std::string nameSetter(StringRef member) {
  // Avoid hiding the members of the base class `Storage`, in StructBuilder.h.
  static constexpr StringLiteral inherited[] = {"builtStruct", "copied",
                                                "derived"};
  std::string name = mlir::builders::gen::setterName(member);
  return is_contained(inherited, name) ? name + "_" : name;
}

static Setter buildSetter(const RegistryMember &member) {
  Setter setter;
  setter.name = nameSetter(member.name);
  setter.member = member.name;
  setter.type = member.type;
  setter.extents = member.extents;
  if (member.name == "pNext")
    setter.kind = Setter::Kind::Next;
  else if (!member.extents.empty())
    setter.kind = Setter::Kind::Array;
  else if (member.type == "VkBool32")
    setter.kind = Setter::Kind::Bool;
  setter.required = !member.optional && setter.kind != Setter::Kind::Next &&
                    setter.kind != Setter::Kind::Bool;
  return setter;
}

static StructBuilder buildStruct(const RegistryStruct &source,
                                 const Registry &registry) {
  StructBuilder builder;
  builder.name = source.name;
  builder.guards = source.providers;
  builder.mayRepeat = source.mayRepeat;
  builder.chainRoots = source.extends;
  if (any_of(registry.structs, [&](const RegistryStruct &other) {
        return is_contained(other.extends, source.name);
      }))
    builder.chainRoots.push_back(source.name);

  for (const RegistryMember &member : source.members) {
    if (member.name.empty() || member.type.empty())
      PrintFatalError(source.name +
                      ": the registry has a member without a name or a type");
    if (!member.fixedValue.empty()) {
      builder.fixedMembers.emplace_back(member.name, member.fixedValue);
      continue;
    }
    Setter setter = buildSetter(member);
    for (const Setter &other : builder.setters)
      if (other.name == setter.name)
        PrintFatalError(source.name + ": members '" + other.member + "' and '" +
                        setter.member + "' would both have the setter '" +
                        setter.name + "'");
    builder.setters.push_back(std::move(setter));
  }
  size_t numRequired =
      count_if(builder.setters, [](const Setter &s) { return s.required; });
  if (numRequired > maxSetSize)
    PrintFatalError(source.name + ": a builder can track at most " +
                    Twine(maxSetSize) + " required members");
  return builder;
}

static std::vector<StructBuilder> buildStructs(const Registry &registry,
                                               ArrayRef<TextHint> patterns) {
  if (patterns.empty())
    PrintFatalError("the input has no VulkanStructs record; add one to select "
                    "the structs to generate, as dialects/Vulkan.td does");
  StringSet<> selected;
  for (const TextHint &pattern : patterns) {
    Regex regex(pattern.text);
    if (std::string why; !regex.isValid(why))
      PrintFatalError(pattern.loc,
                      "'" + pattern.text +
                          "' is not a valid regular expression: " + why);
    bool matched = false;
    for (const RegistryStruct &source : registry.structs) {
      if (regex.match(source.name)) {
        selected.insert(source.name);
        matched = true;
      }
    }
    if (!matched)
      PrintFatalError(pattern.loc, "no struct in the registry matches '" +
                                       pattern.text + "'");
  }

  std::vector<StructBuilder> builders;
  for (const RegistryStruct &source : registry.structs)
    if (selected.contains(source.name))
      builders.push_back(buildStruct(source, registry));
  sort(builders, [](auto &lhs, auto &rhs) { return lhs.name < rhs.name; });
  return builders;
}

static void addChains(Model &model, const Registry &registry) {
  for (const StructBuilder &builder : model.builders)
    for (const std::string &root : builder.chainRoots)
      if (!is_contained(model.roots, root))
        model.roots.push_back(root);
  sort(model.roots);
  if (model.roots.size() > maxSetSize)
    PrintFatalError("the selected structs belong to more than " +
                    Twine(maxSetSize) +
                    " kinds of pNext chain; select fewer structs");

  for (const RegistryStruct &source : registry.structs) {
    ChainedStruct chained{source.name, source.providers, {}};
    copy_if(source.extends, std::back_inserter(chained.roots),
            [&](auto &root) { return is_contained(model.roots, root); });
    if (!chained.roots.empty())
      model.chainedStructs.push_back(std::move(chained));
  }
  sort(model.chainedStructs, [](auto &lhs, auto &rhs) {
    return std::tie(lhs.guards, lhs.name) < std::tie(rhs.guards, rhs.name);
  });
}

static std::vector<Enumerant> buildEnum(const Registry &registry,
                                        StringRef enumName,
                                        ArrayRef<EnumerantHint> hints) {
  std::vector<RegistryEnumerant> sources = registry.enums.lookup(enumName);
  std::vector<Enumerant> result;
  result.reserve(sources.size());
  for (const RegistryEnumerant &source : sources)
    result.push_back({source.value, source.name, ""});

  for (const EnumerantHint &hint : hints) {
    if (!hint.extension.empty() &&
        !registry.extensions.contains(hint.extension))
      continue;
    auto source = find_if(sources, [&](const RegistryEnumerant &candidate) {
      return candidate.name == hint.vulkanName ||
             is_contained(candidate.aliases, hint.vulkanName);
    });
    if (source == sources.end())
      PrintFatalError(hint.loc, "the registry's " + enumName +
                                    " has no enumerant '" + hint.vulkanName +
                                    "'");
    if (hint.mlirName.empty())
      PrintFatalError(hint.loc, "the MLIR name is empty");
    // The mapping is read in both directions, so it must be one to one.
    Enumerant &enumerant = result[source - sources.begin()];
    for (const Enumerant &other : result)
      if (other.mlirName == hint.mlirName ||
          (&other == &enumerant && !other.mlirName.empty()))
        PrintFatalError(hint.loc, other.vulkanName + " already maps to '" +
                                      other.mlirName + "'");
    enumerant.mlirName = hint.mlirName;
  }
  sort(result, [](auto &lhs, auto &rhs) { return lhs.value < rhs.value; });
  return result;
}

Model mlir::builders::gen::vulkan::buildModel(const Registry &registry,
                                              const Hints &hints) {
  for (const TextHint &required : hints.requiredExtensions)
    if (!registry.extensions.contains(required.text))
      PrintFatalError(required.loc, "the registry (Vulkan " + registry.version +
                                        ") predates " + required.text +
                                        "; use a newer vk.xml");
  Model model;
  model.registryVersion = registry.version;
  model.builders = buildStructs(registry, hints.structPatterns);
  addChains(model, registry);
  model.componentTypes =
      buildEnum(registry, "VkComponentTypeKHR", hints.componentTypes);
  model.scopes = buildEnum(registry, "VkScopeKHR", hints.scopes);
  return model;
}
