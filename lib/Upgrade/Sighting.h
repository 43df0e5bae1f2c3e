// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A use of a class in C++ or in IR, and the changes that it runs into.
// mlir-builder-diff finds uses in text, and mlir-builder-fix in clang's AST.

#ifndef MLIR_BUILDERS_UPGRADE_SIGHTING_H
#define MLIR_BUILDERS_UPGRADE_SIGHTING_H

#include "Upgrade/Change.h"
#include "llvm/ADT/DenseMap.h"

namespace mlir::builders::upgrade {

struct Sighting {
  enum class Kind {
    /// The class is named, to create one.
    Mention,
    /// It is named for anything else.
    Match,
    /// `builders::make`, whose chain calls `names`.
    Make,
    /// One of MLIR's own builders, which is among `builders`.
    Positional,
    /// `builders::create`, whose chain calls `names`.
    Create,
    /// A call of one setter after `make` or `from`, or an enum's case.
    Setter,
    /// A call of one setter after `create`, which reaches one of `builders`.
    Argument,
    /// A call of MLIR's getter of the field `names[0]`.
    Getter,
    /// A call of another of its accessors, or of an adaptor's.
    Accessor,
    /// A number is converted to an enum.
    Cast,
    /// A call of `getType` or `getResult` on an op with one result.
    OnlyResult,
    /// A .mlir file names the class.
    NameInIR,
    /// The same, for an op in its generic form.
    GenericNameInIR,
    /// A .mlir file has the attribute with the setter `names[0]`.
    AttributeInIR,
  };

  Kind kind;
  const Class *subject;
  Words names = {};
  std::vector<Calls> builders = {};
};

/// Nothing if `member` is not an accessor of one of the fields.
std::optional<Sighting> sightAccessor(const Class &subject,
                                      llvm::StringRef member, bool isOnAdaptor);

/// Nothing unless `member` is `getType` or `getResult`, and the op has just
/// one.
std::optional<Sighting> sightOnlyResult(const Class &subject,
                                        llvm::StringRef member);

/// The builders that a positional call may mean, if it has one of `counts`
/// arguments. With no counts, or none that fits, it may be any.
std::vector<Calls> buildersTaking(const Class &subject,
                                  llvm::ArrayRef<size_t> counts);

/// The overloads that a `builders::create` with these setters may mean.
std::vector<Calls> overloadsTaking(const Class &subject, const Words &names);

class ChangeIndex {
public:
  struct Hit {
    const Change *change;
    /// It concerns every builder that the sighting may mean.
    bool isCertain;
  };

  explicit ChangeIndex(llvm::ArrayRef<Change> changes);

  bool hasChanged(const Class *subject) const { return byClass.count(subject); }
  std::vector<Hit> find(const Sighting &sighting) const;

private:
  llvm::DenseMap<const Class *, std::vector<const Change *>> byClass;
};

} // namespace mlir::builders::upgrade

#endif // MLIR_BUILDERS_UPGRADE_SIGHTING_H
