// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A difference between two sets of manifests, and the steps that find it.

#ifndef MLIR_BUILDERS_MANIFEST_CHANGE_H
#define MLIR_BUILDERS_MANIFEST_CHANGE_H

#include "Manifest/Manifest.h"
#include "llvm/ADT/ArrayRef.h"

namespace mlir::builder_manifest {

/// In the order of a report.
enum class Severity { Breaking, Silent, Compatible };

/// Which uses of an op a change concerns.
enum class Reach {
  /// None: older code can't have used it.
  Nothing,
  /// Wherever the op's class is named.
  Mentions,
  /// Calls of the setter, and of MLIR's getter of that name.
  Calls,
  /// Those, and where MLIR's own positional builders create the op.
  Arguments,
  /// Where the op is created without the setter.
  Omissions,
};

struct Use {
  std::string file;
  unsigned line = 0;
  /// The source leaves no doubt about which op is meant.
  bool isCertain = true;
};

/// Text for people, in which code is kept apart so that each format can mark it
/// in its own way.
class Message {
public:
  struct Part {
    std::string text;
    bool isCode;
  };

  Message() = default;
  /// Each `%` of `pattern` stands for the next piece of code.
  Message(llvm::StringRef pattern, llvm::ArrayRef<std::string> code = {}) {
    add(pattern, code);
  }
  Message &add(llvm::StringRef pattern, llvm::ArrayRef<std::string> code = {});

  std::vector<Part> parts;
};

struct Change {
  Severity severity;
  /// One of the words that docs/manifests.md lists.
  llvm::StringRef kind;
  /// The old op, unless it is a new one.
  const Op *op;
  /// Its old name, unless it is a new one. Empty for a change to the whole op.
  std::string setter;
  /// The op or setter to use instead, if one is known.
  std::string replacement;
  Message message;
  Reach reach;
  /// What the message has in common with others, for a report to say it once.
  Message gist = {};
  std::vector<Use> uses = {};
};

/// Sorted by severity, op and setter.
std::vector<Change> compare(const Manifests &before, const Manifests &after);

/// Appends the changes to the setters of one op.
void compareSetters(const Op &before, const Op &after,
                    std::vector<Change> &changes);

} // namespace mlir::builder_manifest

#endif // MLIR_BUILDERS_MANIFEST_CHANGE_H
