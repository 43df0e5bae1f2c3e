// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Describes the differences between the manifests of two MLIR versions, and
// declares `compare`, which finds them. Each `Change` has a severity, a
// message, and a `Reach` that says which uses of the class it affects.
// mlir-builder-diff prints the changes (Report.h), and `mlir-builder-fix
// upgrade` matches them against the uses in a program (Sighting.h).

#ifndef MLIR_BUILDERS_UPGRADE_CHANGE_H
#define MLIR_BUILDERS_UPGRADE_CHANGE_H

#include "Upgrade/Classes.h"
#include "Upgrade/Message.h"

namespace mlir::builders::upgrade {

/// How a change affects users, from most to least severe. A `Silent` change may
/// still compile but mean something else. After a `Stricter` one, the verifier
/// may reject IR that it used to accept.
enum class Severity { Breaking, Silent, Stricter, Compatible };

/// The positional calls of one of MLIR's builders that pass between `fewest`
/// and `most` arguments.
struct Calls {
  const Signature *signature;
  size_t fewest = 0;
  size_t most = SIZE_MAX;
  /// False if it depends on the arguments' types whether a call is affected.
  bool isCertain = true;
  /// For a generated builder, whether the calls pass plain values, such as an
  /// integer, in place of attributes. `std::nullopt` covers both kinds of call.
  std::optional<bool> isUnwrapped = {};
};

/// The uses of a class that a change affects.
struct Reach {
  enum Flag {
    /// Every place that names the class.
    Mentions = 1 << 0,
    /// Every place that names the class other than to create an instance, such
    /// as a `dyn_cast`.
    Matches = 1 << 1,
    /// The calls of our setter, or the mentions of an enum's case.
    Setters = 1 << 2,
    /// The calls of MLIR's getter.
    Getters = 1 << 3,
    /// The calls of the getter on an adaptor, and the calls of the other
    /// accessors, such as `getXAttr` and `setX`.
    Accessors = 1 << 4,
    /// Each `make` that leaves the setter out.
    Omissions = 1 << 5,
    /// The calls of the setter after `create`.
    Arguments = 1 << 6,
    /// Conversions of a number to an enum.
    Casts = 1 << 7,
    /// The calls of `getType` and `getResult` on an op with one result.
    OnlyResult = 1 << 8,
    /// Wherever a .mlir file names the op, attribute or type.
    NamesInIR = 1 << 9,
    /// Wherever a .mlir file has the op in its generic form.
    GenericIR = 1 << 10,
    /// Wherever a .mlir file has the attribute in the op's dictionary.
    AttributesInIR = 1 << 11,
  };

  unsigned flags = 0;
  std::vector<Calls> positional = {};
  /// The hand-written builders whose calls through `builders::create` are
  /// affected.
  std::vector<const Signature *> named = {};
};

/// Returns a `Reach` with `flags` that also covers every call of MLIR's
/// builders for `subject`, whether positional or through `builders::create`.
inline Reach withAllBuilders(const Class &subject, unsigned flags) {
  Reach reach{flags};
  for (const Signature &signature : subject.signatures) {
    reach.positional.push_back({&signature});
    reach.named.push_back(&signature);
  }
  return reach;
}

/// One difference between the old and the new version of a class.
struct Change {
  Severity severity;
  /// One of the words that docs/reference/manifests.md lists.
  llvm::StringRef kind;
  /// The old version of the class, or the new one if the class was added.
  const Class *subject;
  /// The setter's old name, or its new name if it was added. Empty for a change
  /// to a whole class.
  std::string setter;
  Message message;
  Reach reach;
  /// The op or setter to use instead, if one is known.
  std::string replacement = {};
  /// What the class is now, if it was moved or renamed.
  const Class *newClass = nullptr;
  /// What the field's getter is now, if it was renamed.
  std::string newGetter = {};
  /// True if the replacement is the same thing under another name, and the
  /// evidence is strong enough to rewrite code automatically.
  bool isMechanical = false;
  /// Text to append to the message for callers of our setter, and for callers
  /// of MLIR's getter.
  Message forSetters = {};
  Message forGetters = {};
  /// The part of the message that similar changes share. A report prints it
  /// once, followed by the list of affected classes.
  Message gist = {};
  /// What a .mlir file must now write for the class or the attribute, if it is
  /// safe to rewrite it.
  std::string newNameInIR = {};

  Message describe(bool withSetters, bool withGetters) const {
    return Message(message)
        .append(withSetters ? forSetters : Message())
        .append(withGetters ? forGetters : Message());
  }
};

/// Something that couldn't be compared, such as a dialect that has a manifest
/// on only one side.
struct Gap {
  /// One of the words that docs/reference/manifests.md lists.
  llvm::StringRef kind;
  std::string name;
  Message message;
  /// True if the gap can't hide a change in MLIR, because both sides have the
  /// same version of MLIR.
  bool isHarmless = false;
};

struct Comparison {
  /// Sorted by severity, class and setter.
  std::vector<Change> changes;
  /// One for each dialect that wasn't compared, or not wholly.
  std::vector<Gap> gaps;
};

/// Finds all changes from `before` to `after`. The result points into both
/// arguments, so they must outlive it.
Comparison compare(const Manifests &before, const Manifests &after);

} // namespace mlir::builders::upgrade

#endif // MLIR_BUILDERS_UPGRADE_CHANGE_H
