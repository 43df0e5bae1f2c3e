// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What a subcommand says about one place in the source, and how such findings
// become a file's new text.

#ifndef MLIR_BUILDERS_REFACTOR_DRIVER_EDITS_H
#define MLIR_BUILDERS_REFACTOR_DRIVER_EDITS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace mlir::builders::refactor {

/// A file as it was parsed. Its path is absolute, and has no links.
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

/// Replaces the bytes from `begin` up to `end`. Line breaks in `text` are given
/// the file's own form.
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
    /// It has `edits`.
    Rewritten,
    /// It is printed with its `message`, for the user to deal with.
    Listed,
    /// It is only counted.
    Skipped
  };

  Kind kind;
  /// All of it is formatted again if it is rewritten.
  Span span;
  std::string message = {};
  /// In the span's file. Edits of two findings must be the same or not overlap.
  std::vector<Edit> edits = {};
  /// Headers for that file to include, without their quotes.
  std::vector<std::string> includes = {};
  /// Tells findings apart that start at the same place.
  std::string topic = {};
  /// If set, the summary counts a finding that isn't rewritten under this text.
  std::string reason = {};
};

struct EditedText {
  std::string text;
  /// Where the span of each finding begins and ends now.
  std::vector<std::pair<unsigned, unsigned>> spans;
};

/// `style` is as clang-format's option of that name.
llvm::Error checkStyle(llvm::StringRef style);

/// The edit that adds `header` to the #includes at the start of `code`, which
/// is a part of the file at `path`. There is none if it is already among them.
llvm::Expected<std::optional<Edit>> addInclude(llvm::StringRef header,
                                               llvm::StringRef code,
                                               llvm::StringRef path,
                                               llvm::StringRef style);

/// Makes the edits of `findings`, which are all in one file, and adds their
/// includes.
llvm::Expected<EditedText> applyFindings(llvm::ArrayRef<Finding> findings,
                                         llvm::StringRef style);

/// The same, and formats the lines of their spans.
llvm::Expected<std::string> applyAndFormat(llvm::ArrayRef<Finding> findings,
                                           llvm::StringRef style);

} // namespace mlir::builders::refactor

#endif // MLIR_BUILDERS_REFACTOR_DRIVER_EDITS_H
