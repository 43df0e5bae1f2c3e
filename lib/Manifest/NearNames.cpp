// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Chooses the pairs of names that are worth comparing: neighbours in a sorted
// list, read forwards and backwards.

#include "Manifest/NearNames.h"

#include "llvm/ADT/STLExtras.h"

#include <map>
#include <string>
#include <vector>

using namespace llvm;

namespace mlir::builder_manifest {

static constexpr size_t kLongestShortList = 128;

namespace {

class SortedNames {
public:
  SortedNames(ArrayRef<StringRef> names, bool isBackwards)
      : isBackwards(isBackwards) {
    for (auto [index, name] : enumerate(names))
      byLength[name.size()].emplace(keyOf(name), index);
  }

  /// Adds the names on either side of `name`, for each length near its own.
  /// Among all lengths, "op120x" would stand between "op12" and "op12x".
  void addNeighbours(StringRef name, std::vector<size_t> &indices) const {
    std::string key = keyOf(name);
    size_t slack = name.size() / 4;
    for (const auto &[length, names] :
         make_range(byLength.lower_bound(name.size() - slack),
                    byLength.upper_bound(name.size() + slack))) {
      auto next = names.lower_bound(key);
      if (next != names.end())
        indices.push_back(next->second);
      if (next != names.begin())
        indices.push_back(std::prev(next)->second);
    }
  }

private:
  std::string keyOf(StringRef name) const {
    std::string key = name.lower();
    if (isBackwards)
      std::reverse(key.begin(), key.end());
    return key;
  }

  bool isBackwards;
  std::map<size_t, std::multimap<std::string, size_t>> byLength;
};

} // namespace

void forEachNearPair(ArrayRef<StringRef> olds, ArrayRef<StringRef> news,
                     function_ref<void(size_t, size_t)> visit) {
  if (std::min(olds.size(), news.size()) <= kLongestShortList) {
    for (size_t i = 0; i != olds.size(); ++i)
      for (size_t j = 0; j != news.size(); ++j)
        visit(i, j);
    return;
  }
  SortedNames forwards(news, /*isBackwards=*/false),
      backwards(news, /*isBackwards=*/true);
  for (auto [i, name] : enumerate(olds)) {
    // One edit to every name tends to keep their order.
    std::vector<size_t> near = {i * news.size() / olds.size()};
    forwards.addNeighbours(name, near);
    backwards.addNeighbours(name, near);
    for (size_t j : near)
      visit(i, j);
  }
}

} // namespace mlir::builder_manifest
