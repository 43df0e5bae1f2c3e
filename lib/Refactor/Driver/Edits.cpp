// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Computes a file's new text: applies the edits, adds the includes, and formats
// the result.
//
// clang's applyAtomicChanges returns only the text. It doesn't say where the
// edited calls end up, which `adopt` needs in order to blame a compile error on
// one of them, and to format each call as a whole.

#include "Refactor/Driver/Edits.h"

#include "clang/Format/Format.h"
#include "clang/Tooling/Inclusions/HeaderIncludes.h"

#include <set>

using namespace clang;

namespace mlir::builders::refactor {

static Expected<format::FormatStyle> styleFor(StringRef path, StringRef style) {
  // The file was parsed as C++, so use the C++ style whatever its extension.
  return format::getStyle(style, (path + ".cpp").str(), "LLVM", /*Code=*/"",
                          /*FS=*/nullptr, /*AllowUnknownOptions=*/true);
}

llvm::Error checkStyle(StringRef style) {
  // The style "file" depends on each file's directory, so it can't be checked
  // yet.
  if (style == "file")
    return llvm::Error::success();
  return styleFor("any", style).takeError();
}

static std::string withLineBreaksOf(StringRef file, StringRef text) {
  if (!file.split('\n').first.ends_with("\r"))
    return text.str();
  std::string converted;
  for (char each : text) {
    if (each == '\n' && !StringRef(converted).ends_with("\r"))
      converted += '\r';
    converted += each;
  }
  return converted;
}

/// Applies `edit`, and adjusts the spans that follow it or end inside it.
static void applyEdit(const Edit &edit, EditedText &edited) {
  std::string text = withLineBreaksOf(edited.text, edit.text);
  edited.text.replace(edit.begin, edit.end - edit.begin, text);
  unsigned newEnd = edit.begin + text.size();
  auto moved = [&](unsigned offset) {
    return offset >= edit.end ? offset - edit.end + newEnd
                              : std::min(offset, newEnd);
  };
  for (auto &[begin, end] : edited.spans) {
    begin = begin == edit.begin ? begin : moved(begin);
    end = moved(end);
  }
}

Expected<std::optional<Edit>> addInclude(StringRef header, StringRef code,
                                         StringRef path, StringRef style) {
  Expected<format::FormatStyle> rules = styleFor(path, style);
  if (!rules)
    return rules.takeError();
  std::optional<tooling::Replacement> line =
      tooling::HeaderIncludes(path, code, rules->IncludeStyle)
          .insert(header, /*IsAngled=*/false,
                  tooling::IncludeDirective::Include);
  if (!line)
    return std::nullopt;
  return Edit{line->getOffset(), line->getOffset() + line->getLength(),
              line->getReplacementText().str()};
}

Expected<EditedText> applyFindings(ArrayRef<Finding> findings,
                                   StringRef style) {
  const SourceFile &file = *findings.front().span.file;
  EditedText edited{file.text, {}};
  std::set<Edit> edits;
  std::set<std::string> includes;
  for (const Finding &finding : findings) {
    edited.spans.emplace_back(finding.span.begin, finding.span.end);
    edits.insert(finding.edits.begin(), finding.edits.end());
    includes.insert(finding.includes.begin(), finding.includes.end());
  }
  size_t untouched = file.text.size();
  for (const Edit &edit : llvm::reverse(edits)) {
    if (edit.end > untouched)
      return llvm::createStringError(
          "two edits overlap in line " +
          Twine(StringRef(file.text).take_front(untouched).count('\n') + 1));
    applyEdit(edit, edited);
    untouched = edit.begin;
  }
  for (const std::string &header : includes) {
    auto edit = addInclude(header, edited.text, file.path, style);
    if (!edit)
      return edit.takeError();
    if (*edit)
      applyEdit(**edit, edited);
  }
  return edited;
}

Expected<std::string> applyAndFormat(ArrayRef<Finding> findings,
                                     StringRef style) {
  Expected<EditedText> edited = applyFindings(findings, style);
  if (!edited)
    return edited.takeError();
  StringRef path = findings.front().span.file->path;
  Expected<format::FormatStyle> rules = styleFor(path, style);
  if (!rules)
    return rules.takeError();
  std::vector<tooling::Range> ranges;
  ranges.reserve(edited->spans.size());
  for (auto [begin, end] : edited->spans)
    ranges.emplace_back(begin, end - begin);
  return tooling::applyAllReplacements(
      edited->text, format::reformat(*rules, edited->text, ranges, path));
}

} // namespace mlir::builders::refactor
