// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A longest common subsequence, over words.

#include "Manifest/WordEdits.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace mlir::builder_manifest {

static void addRun(SmallVectorImpl<StringRef> &run, Words &runs) {
  if (std::string text = join(run, " ");
      !text.empty() && !is_contained(runs, text))
    runs.push_back(text);
  run.clear();
}

WordEdits findWordEdits(StringRef before, StringRef after) {
  SmallVector<StringRef> olds, news;
  SplitString(before, olds, " ,");
  SplitString(after, news, " ,");
  auto areSame = [&](size_t i, size_t j) {
    return i != olds.size() && j != news.size() &&
           olds[i].equals_insensitive(news[j]);
  };
  // How many words the two have in common from each pair of indices on.
  std::vector common(olds.size() + 1, std::vector<unsigned>(news.size() + 1));
  for (size_t i = olds.size(); i--;)
    for (size_t j = news.size(); j--;)
      common[i][j] = areSame(i, j)
                         ? common[i + 1][j + 1] + 1
                         : std::max(common[i + 1][j], common[i][j + 1]);

  WordEdits edits;
  SmallVector<StringRef> lost, gained;
  auto endRuns = [&] {
    edits.dropsAChoice |=
        is_contained(lost, "or") || (!lost.empty() && !gained.empty());
    addRun(lost, edits.lost);
    addRun(gained, edits.gained);
  };
  for (size_t i = 0, j = 0; i != olds.size() || j != news.size();) {
    if (areSame(i, j)) {
      endRuns();
      ++i, ++j;
    } else if (j == news.size() ||
               (i != olds.size() && common[i + 1][j] >= common[i][j + 1])) {
      lost.push_back(olds[i++]);
    } else {
      gained.push_back(news[j++]);
    }
  }
  endRuns();
  if (after == "any type" || after == "any attribute")
    edits.dropsAChoice = false;
  return edits;
}

} // namespace mlir::builder_manifest
