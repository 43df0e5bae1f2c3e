// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// One side of an upgrade: the ops, attributes, types and enums of a set of
// manifests, all in one form, with the signatures of MLIR's own builders.

#ifndef MLIR_BUILDERS_UPGRADE_CLASSES_H
#define MLIR_BUILDERS_UPGRADE_CLASSES_H

#include "Manifest/Manifest.h"

#include <memory>
#include <set>

namespace mlir::builders::upgrade {

using manifest::Dialect, manifest::FieldKind, manifest::Setter,
    manifest::Succession, manifest::Words;
using manifest::errorIn, manifest::readText;

/// One of MLIR's own ways to make an op, an attribute or a type.
struct Signature {
  enum class Kind {
    /// From ODS's `builders`.
    HandWritten,
    /// From a subclass's C++, so `builders::create` doesn't reach it.
    Declared,
    /// It takes the fields in order, and the parameters are named as they are.
    Generated,
    /// It takes all result types, all operands and all attributes.
    Collective,
    /// Any builder, where the manifest doesn't say which there are.
    Unknown,
  };
  struct Parameter {
    /// Empty for a context, or for all result types.
    std::string name;
    /// Several if MLIR generates the builder in more than one form.
    Words types;
    std::string defaultValue;
    /// The builder's unwrapped form takes `types[1]`, and not the attribute.
    bool unwraps = false;

    const std::string &typeIn(bool isUnwrappedForm) const {
      return types[isUnwrappedForm && unwraps];
    }
  };

  Kind kind = Kind::Unknown;
  /// Those after the builder and the location.
  std::vector<Parameter> parameters;
  /// The manifest is new enough to say exactly which parameters are unwrapped.
  bool knowsForms = false;

  size_t numRequired() const;
  /// The form that takes attributes has one default fewer, so that calls of it
  /// and of the unwrapped form aren't ambiguous.
  size_t numRequiredIn(bool isUnwrappedForm) const;
  /// Whether the two forms differ in the first `count` parameters.
  bool unwrapsAnyOf(size_t count) const;
  bool takes(size_t numArguments) const;
  std::optional<size_t> indexOf(llvm::StringRef name) const;
};

struct Class {
  enum class Kind { Op, Attribute, Type, Enum };

  Kind kind = Kind::Op;
  /// In the IR. Where there is none, the class without `mlir::`.
  std::string name;
  /// Qualified, without the leading `::`.
  std::string cppClass;
  std::shared_ptr<const Dialect> dialect;
  bool isSubclass = false;
  /// Sorted by name.
  std::vector<Setter> setters = {};
  std::vector<Signature> signatures = {};
  /// The getters that are written by hand.
  Words declaredGetters = {};
  /// Such as "gpu.func", "#gpu.object" or "!llvm.ptr". Empty for a subclass, an
  /// enum, and a class that has no name.
  std::string nameInIR = {};
  /// As in `manifest::Op`.
  Words traits = {}, interfaces = {}, effects = {};
  std::string syntax = {};

  /// "op", "subclass", "attribute", "type" or "enum".
  llvm::StringRef noun() const;
  /// What a report calls it.
  std::string label() const {
    return isSubclass ? name + " as " + cppClass : name;
  }
  llvm::StringRef shortClass() const;
  llvm::StringRef cppNamespace() const;
  const Setter *findSetter(llvm::StringRef setterName) const;
  /// The field that MLIR's `getX`, `getXAttr`, `setX` or the like is for.
  const Setter *findAccessed(llvm::StringRef accessor) const;
  /// Null unless the op has exactly one result, which is when it converts to a
  /// `Value` and has `getType`.
  const Setter *findOnlyResult() const;
};

/// Part or all of a dialect that couldn't be read from an MLIR tree.
struct Omission {
  /// The dialect's name, or else that of the .td file.
  std::string dialect;
  std::string reason;
};

/// One side of a comparison: a manifest, or all those of a folder or a tree.
struct Manifests {
  std::set<int64_t> mlirVersions;
  /// By C++ class, since that is how callers name them.
  std::map<std::string, Class, std::less<>> classes;
  /// Those of which only the names are known, such as op interfaces.
  std::set<std::string> otherClasses;
  /// By the removed op's name.
  std::map<std::string, Succession> successions;
  /// The dialects with a manifest, and whether all of those are detailed.
  std::map<std::string, bool> dialects;
  /// All the dialects that its MLIR has, if the folder lists them.
  std::optional<std::set<std::string>> dialectsOfMLIR;
  std::vector<Omission> omissions;

  /// Whether the dialect may have classes that `classes` lacks.
  bool omitsFrom(llvm::StringRef dialect) const;
  const Class *find(llvm::StringRef cppClass) const;
  /// Whether the dialect has a manifest, or is known not to exist.
  bool accountsFor(const std::string &dialect) const;
};

/// Reads OLD or NEW: a manifest, a folder of manifests, or an MLIR tree.
llvm::Expected<Manifests> readManifests(llvm::StringRef path);

/// Adds a manifest's classes. Returns the name of an op that was there already,
/// or an empty string.
std::string addManifest(manifest::Manifest added, Manifests &manifests);

/// The names of the members that MLIR generates for a field with this getter.
/// Those of two fields correspond by index.
Words accessorsOf(llvm::StringRef getter);

} // namespace mlir::builders::upgrade

#endif // MLIR_BUILDERS_UPGRADE_CLASSES_H
