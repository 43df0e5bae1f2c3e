// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Matches uses of classes against changes. A `Sighting` describes one use of a
// class in C++ or in IR, and `ChangeIndex` finds the changes that affect it.
// mlir-builder-diff finds uses by scanning text (Scanner/), and
// mlir-builder-fix finds them in clang's AST.

#ifndef MLIR_BUILDERS_UPGRADE_SIGHTING_H
#define MLIR_BUILDERS_UPGRADE_SIGHTING_H

#include "Upgrade/Change.h"
#include "llvm/ADT/DenseMap.h"

namespace mlir::builders::upgrade {

struct Sighting {
  enum class Kind {
    /// The class is named in order to create an instance.
    Mention,
    /// The class is named for any other purpose, such as a `dyn_cast`.
    Match,
    /// `builders::make`, whose chain calls `names`.
    Make,
    /// A call of one of MLIR's own builders. `builders` lists the candidates.
    Positional,
    /// `builders::create`, whose chain calls `names`.
    Create,
    /// A call of one setter after `make` or `from`, or an enum's case.
    Setter,
    /// A call of one setter after `create`, which reaches one of `builders`.
    Argument,
    /// A call of MLIR's getter of the field `names[0]`.
    Getter,
    /// A call of another accessor of that field, or of an adaptor's getter.
    Accessor,
    /// A number is converted to an enum.
    Cast,
    /// A call of `getType` or `getResult` on an op with one result.
    OnlyResult,
    /// A .mlir file names the class.
    NameInIR,
    /// A .mlir file names the op, and has it in the generic form.
    GenericNameInIR,
    /// A .mlir file has the attribute with the setter `names[0]`.
    AttributeInIR,
  };

  Kind kind;
  const Class *subject;
  Words names = {};
  std::vector<Calls> builders = {};
};

/// Returns the sighting for a call of `member`, or `std::nullopt` if `member`
/// is not an accessor of one of the fields.
std::optional<Sighting> sightAccessor(const Class &subject,
                                      llvm::StringRef member, bool isOnAdaptor);

/// Returns a sighting if `member` is `getType` or `getResult`, and the op has
/// exactly one result.
std::optional<Sighting> sightOnlyResult(const Class &subject,
                                        llvm::StringRef member);

/// Returns the builders that a positional call may resolve to, if its number of
/// arguments is one of `counts`. Returns all builders if `counts` is empty or
/// no builder fits.
std::vector<Calls> buildersTaking(const Class &subject,
                                  llvm::ArrayRef<size_t> counts);

/// The overloads that a `builders::create` with these setters may mean.
std::vector<Calls> overloadsTaking(const Class &subject, const Words &names);

class ChangeIndex {
public:
  struct Hit {
    const Change *change;
    /// True if the change affects the use for certain, for example because it
    /// affects every builder that the call may resolve to.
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
