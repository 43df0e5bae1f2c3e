// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Represents one side of an upgrade, either the old MLIR or the new one. The
// ops, attributes, types and enums of its manifests each become a `Class`, so
// that the same code can compare them all. A `Class` also has the signatures of
// MLIR's own builders. `readManifests` reads a side, and `compare` in Change.h
// takes two.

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
    /// A builder from the `builders` list in ODS.
    HandWritten,
    /// A builder that a subclass declares in C++. `builders::create` can't call
    /// it.
    Declared,
    /// A generated builder that takes the fields in order. Its parameters have
    /// the fields' names.
    Generated,
    /// The generated builder that takes one list each of all result types, all
    /// operands and all attributes.
    Collective,
    /// Stands for any builder, if the manifest doesn't list the class's
    /// builders.
    Unknown,
  };
  struct Parameter {
    /// Empty for an `MLIRContext *`, or for the one `TypeRange` that holds all
    /// result types.
    std::string name;
    /// There are several types if MLIR generates the builder in more than one
    /// form.
    Words types;
    std::string defaultValue;
    /// True if the builder's unwrapped form takes a plain value of `types[1]`
    /// in place of the attribute, such as a `uint32_t` for an `IntegerAttr`.
    bool unwraps = false;

    const std::string &typeIn(bool isUnwrappedForm) const {
      return types[isUnwrappedForm && unwraps];
    }
  };

  Kind kind = Kind::Unknown;
  /// The parameters that follow the `OpBuilder` and the location.
  std::vector<Parameter> parameters;
  /// The manifest is new enough to say exactly which parameters are unwrapped.
  bool knowsForms = false;

  size_t numRequired() const;
  /// Returns how many arguments a call of the given form needs. The form that
  /// takes attributes has one default fewer than the unwrapped form, so that
  /// calls aren't ambiguous between the two.
  size_t numRequiredIn(bool isUnwrappedForm) const;
  /// Whether the two forms differ in the first `count` parameters.
  bool unwrapsAnyOf(size_t count) const;
  bool takes(size_t numArguments) const;
  std::optional<size_t> indexOf(llvm::StringRef name) const;
};

/// An op, attribute, type or enum in one version of MLIR. Its `setters` are an
/// op's fields, an attribute's or type's parameters, or an enum's cases.
struct Class {
  enum class Kind { Op, Attribute, Type, Enum };

  Kind kind = Kind::Op;
  /// An op's name in the IR. For the other kinds, the C++ class without
  /// `mlir::`.
  std::string name;
  /// The qualified C++ name, without the leading `::`.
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
  /// Returns the name under which a report lists the class.
  std::string label() const {
    return isSubclass ? name + " as " + cppClass : name;
  }
  llvm::StringRef shortClass() const;
  llvm::StringRef cppNamespace() const;
  const Setter *findSetter(llvm::StringRef setterName) const;
  /// The field that MLIR's `getX`, `getXAttr`, `setX` or the like is for.
  const Setter *findAccessed(llvm::StringRef accessor) const;
  /// Returns the op's result if it has exactly one, and otherwise null. Only
  /// such an op converts to a `Value` and has `getType`.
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
  /// Keyed by the qualified C++ name, since that is how users' code names them.
  std::map<std::string, Class, std::less<>> classes;
  /// The classes of which only the names are known, such as op interfaces.
  std::set<std::string> otherClasses;
  /// Keyed by the name of the removed op.
  std::map<std::string, Succession> successions;
  /// Maps each dialect that has a manifest to whether all its manifests are
  /// detailed (see `Dialect::isDetailed`).
  std::map<std::string, bool> dialects;
  /// All the dialects that exist in this version of MLIR, if they are known
  /// from a folder's dialects.txt or from an MLIR tree.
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

/// Adds a manifest's classes to `manifests`. Returns the C++ class of the first
/// op that was already present, or an empty string if there is none.
std::string addManifest(manifest::Manifest added, Manifests &manifests);

/// Returns the names of the accessors that MLIR generates for a field with this
/// getter. The order is fixed, so the lists of two fields correspond by index.
Words accessorsOf(llvm::StringRef getter);

} // namespace mlir::builders::upgrade

#endif // MLIR_BUILDERS_UPGRADE_CLASSES_H
