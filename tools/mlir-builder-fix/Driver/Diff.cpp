// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Prints the difference between two texts, line by line.

#include "Driver/Rewrite.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace mlir::builder_fix {
namespace {

struct DiffLine {
  /// ' ', '-' or '+'.
  char mark;
  llvm::StringRef text;
};

} // namespace

/// Each with its line break, if it has one.
static std::vector<llvm::StringRef> linesOf(llvm::StringRef text) {
  std::vector<llvm::StringRef> lines;
  while (!text.empty()) {
    lines.push_back(text.take_front(text.split('\n').first.size() + 1));
    text = text.drop_front(lines.back().size());
  }
  return lines;
}

/// The shortest way from one to the other, by Myers's search: `reach[d][i]` is
/// how far into `before` one gets with `d` changes, of which `i` remove a line.
static std::vector<DiffLine> alignLines(llvm::ArrayRef<llvm::StringRef> before,
                                        llvm::ArrayRef<llvm::StringRef> after) {
  std::vector<std::vector<unsigned>> reach;
  auto endsInAddition = [&](size_t d, size_t i) {
    return i == 0 || (i != d && reach[d - 1][i - 1] < reach[d - 1][i]);
  };
  auto startOf = [&](size_t d, size_t i) -> size_t {
    if (d == 0)
      return 0;
    return endsInAddition(d, i) ? reach[d - 1][i] : reach[d - 1][i - 1] + 1;
  };
  for (bool isDone = false; !isDone;) {
    size_t d = reach.size();
    reach.emplace_back();
    for (size_t i = 0; i <= d && !isDone; ++i) {
      size_t x = startOf(d, i), y = x + d - 2 * i;
      while (x < before.size() && y < after.size() && before[x] == after[y])
        ++x, ++y;
      reach[d].push_back(x);
      isDone = x == before.size() && y == after.size();
    }
  }

  std::vector<DiffLine> lines;
  for (size_t d = reach.size() - 1, i = reach[d].size() - 1;; --d) {
    size_t start = startOf(d, i);
    for (size_t x = reach[d][i]; x != start; --x)
      lines.push_back({' ', before[x - 1]});
    if (d == 0)
      return {lines.rbegin(), lines.rend()};
    if (endsInAddition(d, i)) {
      lines.push_back({'+', after[start + d - 2 * i - 1]});
    } else {
      lines.push_back({'-', before[start - 1]});
      --i;
    }
  }
}

/// `other` marks the lines that this side doesn't have.
static void printHunkRange(llvm::ArrayRef<DiffLine> lines, size_t begin,
                           size_t end, char other, llvm::raw_ostream &os) {
  auto isOurs = [&](const DiffLine &line) { return line.mark != other; };
  size_t size = llvm::count_if(lines.slice(begin, end - begin), isOurs);
  os << llvm::count_if(lines.take_front(begin), isOurs) + (size != 0) << ","
     << size;
}

void printDiff(llvm::StringRef path, llvm::StringRef before,
               llvm::StringRef after, llvm::raw_ostream &os) {
  constexpr size_t context = 3;
  std::vector<DiffLine> lines = alignLines(linesOf(before), linesOf(after));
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
}

} // namespace mlir::builder_fix
