// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A difference between two sets of manifests, and the steps that find it, look
// for its uses and print it.

#ifndef MLIR_BUILDER_DIFF_CHANGE_H
#define MLIR_BUILDER_DIFF_CHANGE_H

#include "Manifest.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/raw_ostream.h"

namespace mlir::builder_diff {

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

/// Fills in each change's uses in the C++ under `paths`, which was written for
/// `before`, and drops the changes that have none.
llvm::Error keepUsed(std::vector<Change> &changes, const Manifests &before,
                     llvm::ArrayRef<std::string> paths);

struct Report {
  const Manifests &before;
  const Manifests &after;
  llvm::ArrayRef<Change> changes;
  /// How many changes `--used-by` dropped, if it was given.
  std::optional<size_t> numUnused;
};

void printText(const Report &report, llvm::raw_ostream &os);
void printMarkdown(const Report &report, llvm::raw_ostream &os);
void printJSON(const Report &report, llvm::raw_ostream &os);

} // namespace mlir::builder_diff

#endif // MLIR_BUILDER_DIFF_CHANGE_H
