// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A `Finding` is a subcommand's result for one place in the source: edits, a
// warning, or just a count for the summary. The functions here apply a file's
// findings to its text, which Run.cpp then writes.

#ifndef MLIR_BUILDERS_REFACTOR_DRIVER_EDITS_H
#define MLIR_BUILDERS_REFACTOR_DRIVER_EDITS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace mlir::builders::refactor {

/// A file as it was parsed. Its path is absolute, with symlinks resolved.
struct SourceFile {
  std::string path;
  std::string text;
};

/// The bytes from `begin` up to `end` of a file that may be edited.
struct Span {
  std::shared_ptr<const SourceFile> file;
  unsigned begin = 0;
  unsigned end = 0;

  std::string text() const { return file->text.substr(begin, end - begin); }
};

/// Replaces the bytes from `begin` up to `end`. Line breaks in `text` are
/// converted to the file's line endings.
struct Edit {
  unsigned begin;
  unsigned end;
  std::string text;

  auto tied() const { return std::tie(begin, end, text); }
  bool operator==(const Edit &other) const { return tied() == other.tied(); }
  bool operator<(const Edit &other) const { return tied() < other.tied(); }
};

/// Findings with the same start and `topic` are merged, as happens when several
/// files include a header. The edits are made only if all of them agree.
struct Finding {
  enum class Kind {
    /// The finding's `edits` are applied.
    Rewritten,
    /// The finding's `message` is printed as a warning, for the user to act on.
    Listed,
    /// The finding is only counted in the summary.
    Skipped
  };

  Kind kind;
  /// If the finding is rewritten, this whole span is reformatted.
  Span span;
  std::string message = {};
  /// The edits to the span's file. The edits of two findings must either be
  /// identical or not overlap.
  std::vector<Edit> edits = {};
  /// Headers for that file to include, without their quotes.
  std::vector<std::string> includes = {};
  /// Distinguishes findings that start at the same place.
  std::string topic = {};
  /// If set, the summary counts a finding that isn't rewritten under this text.
  std::string reason = {};
};

struct EditedText {
  std::string text;
  /// Where each finding's span begins and ends in the new text.
  std::vector<std::pair<unsigned, unsigned>> spans;
};

/// Fails if `style` is not a valid formatting style, such as "LLVM" or "file".
llvm::Error checkStyle(llvm::StringRef style);

/// Returns an edit that adds `header` to the #includes at the start of `code`,
/// which is a part of the file at `path`. Returns `std::nullopt` if `header` is
/// already among them.
llvm::Expected<std::optional<Edit>> addInclude(llvm::StringRef header,
                                               llvm::StringRef code,
                                               llvm::StringRef path,
                                               llvm::StringRef style);

/// Makes the edits of `findings`, which are all in one file, and adds their
/// includes.
llvm::Expected<EditedText> applyFindings(llvm::ArrayRef<Finding> findings,
                                         llvm::StringRef style);

/// Like `applyFindings`, but also formats the lines that the spans cover.
llvm::Expected<std::string> applyAndFormat(llvm::ArrayRef<Finding> findings,
                                           llvm::StringRef style);

} // namespace mlir::builders::refactor

#endif // MLIR_BUILDERS_REFACTOR_DRIVER_EDITS_H
