// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements Myers's diff algorithm and the unified diff format, neither of
// which LLVM's libraries provide.

#include "Support/Diff.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace mlir::builders::support {

/// Splits `text` into lines, keeping the line breaks.
static std::vector<llvm::StringRef> linesOf(llvm::StringRef text) {
  std::vector<llvm::StringRef> lines;
  while (!text.empty()) {
    lines.push_back(text.take_front(text.split('\n').first.size() + 1));
    text = text.drop_front(lines.back().size());
  }
  return lines;
}

/// Searches backwards from the ends of the lists, and then follows the shortest
/// path forwards. At each step it prefers keeping an item, and then removing
/// one.
std::vector<DiffItem> diff(llvm::ArrayRef<llvm::StringRef> before,
                           llvm::ArrayRef<llvm::StringRef> after,
                           bool ignoresCase) {
  // Compares the `x`th item from the end of `before` with the `y`th item from
  // the end of `after`.
  auto startAlike = [&](size_t x, size_t y) {
    if (x == 0 || y == 0 || x > before.size() || y > after.size())
      return false;
    llvm::StringRef was = *(before.end() - x), is = *(after.end() - y);
    return ignoresCase ? was.equals_insensitive(is) : was == is;
  };
  // `reach[d][r]` is the length of the longest suffix of `before` that can be
  // matched with `d` edits, of which `r` are removals.
  std::vector<std::vector<unsigned>> reach;
  for (bool isDone = false; !isDone;) {
    size_t d = reach.size();
    reach.emplace_back();
    for (size_t r = 0; r <= d && !isDone; ++r) {
      size_t x = std::max(r == d ? 0 : reach[d - 1][r],
                          r == 0 ? 0 : reach[d - 1][r - 1] + 1);
      size_t y = x + d - 2 * r;
      while (startAlike(x + 1, y + 1))
        ++x, ++y;
      reach[d].push_back(x);
      isDone = x == before.size() && y == after.size();
    }
  }

  std::vector<DiffItem> items;
  for (size_t d = reach.size() - 1, x = before.size(), y = after.size();
       x || y;) {
    size_t r = (x + d - y) / 2;
    if (startAlike(x, y)) {
      items.push_back({' ', *(before.end() - x)});
      --x, --y;
    } else if (--d; r != 0 && reach[d][r - 1] + 1 >= x) {
      items.push_back({'-', *(before.end() - x--)});
    } else {
      items.push_back({'+', *(after.end() - y--)});
    }
  }
  return items;
}

/// Prints "start,size" for one side of a hunk. Lines with the mark `other`
/// belong only to the other side.
static void printHunkRange(llvm::ArrayRef<DiffItem> lines, size_t begin,
                           size_t end, char other, llvm::raw_ostream &os) {
  auto isOurs = [&](const DiffItem &line) { return line.mark != other; };
  size_t size = llvm::count_if(lines.slice(begin, end - begin), isOurs);
  os << llvm::count_if(lines.take_front(begin), isOurs) + (size != 0) << ","
     << size;
}

std::string unifiedDiff(llvm::StringRef path, llvm::StringRef before,
                        llvm::StringRef after) {
  constexpr size_t context = 3;
  std::string text;
  llvm::raw_string_ostream os(text);
  std::vector<DiffItem> lines = diff(linesOf(before), linesOf(after));
  // `patch` needs the tab to see where a name with a space ends.
  llvm::StringRef tab = path.contains(' ') ? "\t" : "";
  path = path.ltrim('/');
  os << "--- a/" << path << tab << "\n+++ b/" << path << tab << "\n";
  for (size_t first = 0; first < lines.size(); ++first) {
    if (lines[first].mark == ' ')
      continue;
    size_t last = first;
    for (size_t i = first; i != lines.size() && i <= last + 2 * context + 1;
         ++i)
      if (lines[i].mark != ' ')
        last = i;
    size_t begin = first - std::min(first, context);
    size_t end = std::min(lines.size(), last + context + 1);
    printHunkRange(lines, begin, end, '+', os << "@@ -");
    printHunkRange(lines, begin, end, '-', os << " +");
    os << " @@\n";
    for (size_t i = begin; i != end; ++i) {
      os << lines[i].mark << lines[i].text;
      if (!lines[i].text.ends_with("\n"))
        os << "\n\\ No newline at end of file\n";
    }
    first = last;
  }
  return text;
}

} // namespace mlir::builders::support
