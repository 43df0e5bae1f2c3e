// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What manifests hold. docs/manifests.md describes the format.

#ifndef MLIR_BUILDERS_MANIFEST_MANIFEST_H
#define MLIR_BUILDERS_MANIFEST_MANIFEST_H

#include "llvm/Support/Error.h"
#include "llvm/Support/JSON.h"

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace mlir::builder_manifest {

using Words = std::vector<std::string>;

/// A field of an op. The parameters of an attribute or a type are setters of
/// the kind "parameter", and an enum's cases of the kind "case".
struct Setter {
  std::string name;
  std::string kind;
  std::string arity;
  /// For a case, its value.
  std::optional<int64_t> position;
  bool isRequired = false;
  Words alternatives;
  Words takes;
  std::string constraint;
  /// The key of what the constraint checks, among its dialect's `predicates`.
  std::string predicate;
  std::string defaultValue;
  std::string workedOut;
  std::string conversion;
  std::string blockArguments;
  /// The code in those three is this project's own.
  bool isShipped = false;
  /// MLIR's, if it generates one.
  std::string getter;
  Words sets;
  Words formerNames;
};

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
  };

  Kind kind = Kind::Unknown;
  /// Those after the builder and the location.
  std::vector<Parameter> parameters;

  size_t numRequired() const;
  bool takes(size_t numArguments) const;
  std::optional<size_t> indexOf(llvm::StringRef name) const;
};

/// What the classes of one manifest have in common.
struct Dialect {
  std::string name;
  /// How code includes the builders, if the manifest says, and MLIR's classes.
  std::string buildersHeader;
  Words headers;
  llvm::json::Object predicates;
  /// False for a manifest of the first release, which has only ops' setters.
  bool isDetailed = false;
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
  std::vector<Setter> setters;
  std::vector<Signature> signatures;
  /// The getters that are written by hand.
  Words declaredGetters;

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
};

/// What a hint says became of an op that is gone.
struct Succession {
  std::string removed;
  std::string successor;
  std::string advice;
  bool isRename = false;
};

/// One side of a comparison: a manifest, or all those of a folder.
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

  const Class *find(llvm::StringRef cppClass) const;
  /// Whether the dialect has a manifest, or is known not to exist.
  bool accountsFor(const std::string &dialect) const;
};

llvm::Expected<Manifests> readManifests(llvm::StringRef path);

/// The names of the members that MLIR generates for a field with this getter.
/// Those of two fields correspond by index.
Words accessorsOf(llvm::StringRef getter);

} // namespace mlir::builder_manifest

#endif // MLIR_BUILDERS_MANIFEST_MANIFEST_H
