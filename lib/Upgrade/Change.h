// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The differences between two sets of manifests.

#ifndef MLIR_BUILDERS_UPGRADE_CHANGE_H
#define MLIR_BUILDERS_UPGRADE_CHANGE_H

#include "Upgrade/Classes.h"
#include "Upgrade/Message.h"

namespace mlir::builders::upgrade {

/// In the order of a report.
enum class Severity { Breaking, Silent, Stricter, Compatible };

/// The positional calls of a builder that have a number of arguments in a
/// range.
struct Calls {
  const Signature *signature;
  size_t fewest = 0;
  size_t most = SIZE_MAX;
  /// Otherwise it depends on the arguments' types.
  bool isCertain = true;
  /// For a generated builder: whether the calls pass plain values, such as an
  /// integer, in place of attributes. None if they may do either.
  std::optional<bool> isUnwrapped = {};
};

/// Which uses of a class a change concerns.
struct Reach {
  enum Flag {
    /// Wherever it is named.
    Mentions = 1 << 0,
    /// Wherever it is named, other than to create one.
    Matches = 1 << 1,
    /// The calls of our setter, or the mentions of an enum's case.
    Setters = 1 << 2,
    /// The calls of MLIR's getter.
    Getters = 1 << 3,
    /// Those on an adaptor, and of `getXAttr`, `setX` and the like.
    Accessors = 1 << 4,
    /// Each `make` that leaves the setter out.
    Omissions = 1 << 5,
    /// The calls of the setter after `create`.
    Arguments = 1 << 6,
    /// Conversions of a number to an enum.
    Casts = 1 << 7,
    /// The calls of `getType` and `getResult` on an op with one result.
    OnlyResult = 1 << 8,
    /// Wherever a .mlir file names it.
    NamesInIR = 1 << 9,
    /// Wherever a .mlir file has the op in its generic form.
    GenericIR = 1 << 10,
    /// Wherever a .mlir file has the attribute in the op's dictionary.
    AttributesInIR = 1 << 11,
  };

  unsigned flags = 0;
  std::vector<Calls> positional = {};
  /// The overloads that concern a `create`.
  std::vector<const Signature *> named = {};
};

/// `flags`, and every call of one of MLIR's builders or of `create`.
inline Reach withAllBuilders(const Class &subject, unsigned flags) {
  Reach reach{flags};
  for (const Signature &signature : subject.signatures) {
    reach.positional.push_back({&signature});
    reach.named.push_back(&signature);
  }
  return reach;
}

struct Change {
  Severity severity;
  /// One of the words that docs/reference/manifests.md lists.
  llvm::StringRef kind;
  /// The old class, unless it is a new one.
  const Class *subject;
  /// Its old name, unless it is a new one. Empty for a change to a whole class.
  std::string setter;
  Message message;
  Reach reach;
  /// The op or setter to use instead, if one is known.
  std::string replacement = {};
  /// What the class is now, if it was moved or renamed.
  const Class *newClass = nullptr;
  /// What the field's getter is now, if it was renamed.
  std::string newGetter = {};
  /// The replacement is the same thing under another name, on evidence that is
  /// good enough to rewrite code by.
  bool isMechanical = false;
  /// What follows the message for those who call our setter, and MLIR's getter.
  Message forSetters = {};
  Message forGetters = {};
  /// What the message has in common with others, for a report to say it once.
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

/// Something of which a comparison can't say whether it changed.
struct Gap {
  /// One of the words that docs/reference/manifests.md lists.
  llvm::StringRef kind;
  std::string name;
  Message message;
  /// An upgrade of MLIR can't be hiding in it.
  bool isHarmless = false;
};

struct Comparison {
  /// Sorted by severity, class and setter.
  std::vector<Change> changes;
  /// One for each dialect that wasn't compared, or not wholly.
  std::vector<Gap> gaps;
};

/// The result refers to both arguments.
Comparison compare(const Manifests &before, const Manifests &after);

} // namespace mlir::builders::upgrade

#endif // MLIR_BUILDERS_UPGRADE_CHANGE_H
