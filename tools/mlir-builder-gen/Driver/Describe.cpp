// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Prints one op's builder for a terminal. It reads the manifest that lies
// beside each generated header, and no .td file, so it shows exactly what the
// header on the include path offers.

#include "Driver/Describe.h"

#include "Manifest/Manifest.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Regex.h"

#include <set>
#include <utility>

using namespace llvm;

namespace mlir::builders::gen {

/// Maps each header, as an #include names it, to the path of its manifest. As
/// for a compiler, the first folder that has a header wins.
static std::map<std::string, std::string>
findManifests(ArrayRef<std::string> folders) {
  std::map<std::string, std::string> manifests;
  for (const std::string &folder : folders) {
    std::error_code error;
    for (sys::fs::recursive_directory_iterator
             entry(folder, error, /*follow_symlinks=*/false),
         end;
         entry != end; entry.increment(error)) {
      StringRef header = StringRef(entry->path()).drop_front(folder.size());
      if (header.consume_back(manifest::kSuffixOfHeader))
        manifests.emplace(header.ltrim('/').str(), entry->path());
    }
  }
  return manifests;
}

/// Spells C++ as code with `using namespace mlir` would.
static std::string unqualified(StringRef code) {
  static const Regex root("(^|[^A-Za-z0-9_>])::((mlir|llvm)::)?");
  std::string result = code.str();
  while (root.match(result))
    result = root.sub("\\1", result);
  return result;
}

static std::string describeCall(const manifest::Setter &setter) {
  if (setter.kind == manifest::FieldKind::Region)
    return "." + setter.name + "(callback)";
  std::string takes = unqualified(join(setter.takes, " | "));
  if (!setter.numbers.empty()) {
    takes += setter.numbers == "any" ? " | number" : " | integer";
    takes += setter.isList() ? "s" : "";
  }
  return "." + setter.name + "(" + takes + ")";
}

/// Spells a hint's code without the qualifiers that only the generator needs.
static std::string readable(StringRef code) {
  return unqualified(join(split(code, "mb::hints::"), ""));
}

/// The enumerators of the enum that `setter` takes, if it takes one.
static std::string enumeratorsOf(const manifest::Setter &setter,
                                 ArrayRef<manifest::Enum> enums) {
  for (const manifest::Enum &each : enums)
    if (is_contained(setter.takes, each.cppClass))
      return join(make_first_range(each.cases), ", ");
  return "";
}

static std::string describeField(const manifest::Setter &setter,
                                 ArrayRef<manifest::Enum> enums) {
  if (setter.kind == manifest::FieldKind::Mixed)
    return "integers and values; sets " + join(setter.sets, " and ");
  std::string text = manifest::wordFor(setter.kind).str();
  if (std::string cases = enumeratorsOf(setter, enums); !cases.empty())
    text += ": " + cases;
  else if (!setter.constraint.empty())
    text += ": " + setter.constraint;
  if (!setter.blockArguments.empty())
    text += "; block argument types: " + readable(setter.blockArguments);
  if (!setter.alternatives.empty())
    text += "; or call " + join(setter.alternatives, " or ");
  else if (!setter.workedOut.empty())
    text += setter.kind == manifest::FieldKind::Region ? "; filled in if unset"
                                                       : "; inferred if unset";
  else if (!setter.defaultValue.empty())
    text += "; default " + unqualified(setter.defaultValue);
  return text;
}

static void printOp(const manifest::Op &op, ArrayRef<manifest::Enum> enums,
                    StringRef header, raw_ostream &os) {
  std::string opClass = unqualified(op.cppClass);
  os << op.name << ", in \"" << header << "\"\n\n"
     << "builders::make<" << opClass << ">(b, loc)\n";
  std::vector<manifest::Setter> setters = op.setters;
  llvm::sort(setters, [](const auto &lhs, const auto &rhs) {
    return std::tie(lhs.kind, lhs.position, lhs.name) <
           std::tie(rhs.kind, rhs.position, rhs.name);
  });
  for (bool isRequired : {true, false}) {
    StringRef heading = isRequired ? "  Required:\n" : "  Optional:\n";
    for (const manifest::Setter &setter : setters)
      if (setter.isRequired == isRequired)
        os << std::exchange(heading, "") << "    "
           << left_justify(describeCall(setter), 34) << "  "
           << describeField(setter, enums) << "\n";
  }
  if (!op.overloads.empty())
    os << "\nbuilders::create<" << opClass
       << ">(b, loc) has a setter for each parameter of these:\n";
  for (const manifest::Overload &overload : op.overloads) {
    os << "    (";
    interleaveComma(overload.parameters, os, [&](const auto &parameter) {
      os << unqualified(parameter.type) << " " << parameter.name;
      if (!parameter.defaultValue.empty())
        os << " = " << unqualified(parameter.defaultValue);
    });
    os << (overload.deprecation.empty() ? ")\n" : "), deprecated\n");
  }
}

/// Returns how much the name `known` differs from `asked`, or nothing if it is
/// too different to suggest.
static std::optional<unsigned> distanceOf(StringRef known, StringRef asked) {
  unsigned distance = known.edit_distance_insensitive(asked);
  if (distance <= asked.size() / 4)
    return distance;
  // The user may have guessed the wrong dialect, or know only part of the name.
  StringRef mnemonic = asked.drop_front(asked.find('.') + 1);
  StringRef dialect = asked.drop_back(mnemonic.size());
  if (mnemonic.empty())
    return std::nullopt;
  if (known.ends_with_insensitive(("." + mnemonic).str()))
    return 2;
  if (known.starts_with(dialect) && known.contains_insensitive(mnemonic))
    return 3 + distance;
  return std::nullopt;
}

Error describeOp(StringRef name, ArrayRef<std::string> includeFolders,
                 raw_ostream &os) {
  std::string classSuffix = ("::" + name.ltrim(':')).str();
  std::set<std::pair<unsigned, std::string>> similar;
  bool isFound = false;
  bool isDialectKnown = false;
  for (const auto &[header, path] : findManifests(includeFolders)) {
    Expected<manifest::Manifest> all = manifest::readManifest(path);
    if (!all)
      return all.takeError();
    isDialectKnown |= name.starts_with(all->dialect.name + ".");
    for (const manifest::Op &op :
         concat<manifest::Op>(all->ops, all->subclasses)) {
      if (op.name == name || StringRef(op.cppClass).ends_with(classSuffix)) {
        os << (std::exchange(isFound, true) ? "\n" : "");
        printOp(op, all->enums, header, os);
      }
      std::string known = name.contains("::") || name.ends_with("Op")
                              ? unqualified(op.cppClass)
                              : op.name;
      if (std::optional<unsigned> distance = distanceOf(known, name))
        similar.emplace(*distance, known);
    }
  }
  if (isFound)
    return Error::success();

  std::string message = ("no op is named '" + name + "'").str();
  SmallVector<StringRef> nearest(make_second_range(similar));
  if (!nearest.empty())
    message +=
        "; similar names: " + join(ArrayRef(nearest).take_front(8), ", ");
  if (!isDialectKnown)
    message += "; for a dialect of your own, name the directory of its "
               "generated header with -I";
  return createStringError(inconvertibleErrorCode(), message);
}

} // namespace mlir::builders::gen
