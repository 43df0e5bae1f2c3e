// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What a subcommand says about one place in the source.

#ifndef MLIR_BUILDER_FIX_DRIVER_FINDING_H
#define MLIR_BUILDER_FIX_DRIVER_FINDING_H

#include <memory>
#include <string>
#include <tuple>
#include <vector>

namespace mlir::builder_fix {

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

/// Findings with the same start and `topic` are one, as when many files include
/// a header. Its edits are made only if all of those agree.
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
  /// All of it is formatted anew if it is rewritten.
  Span span;
  std::string message = {};
  /// In the span's file. Edits of two findings must be the same or not overlap.
  std::vector<Edit> edits = {};
  /// Headers for that file to include, without their quotes.
  std::vector<std::string> includes = {};
  /// Tells findings apart that start at the same place.
  std::string topic = {};
};

} // namespace mlir::builder_fix

#endif // MLIR_BUILDER_FIX_DRIVER_FINDING_H
