// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Pairs setters by the best evidence first: a declared former name, the same
// name, and then their place and type.

#include "Manifest/MatchSetters.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace mlir::builder_manifest {

static bool isInName(char c) { return isAlnum(c) || c == '_' || c == ':'; }

std::string canonicalCode(StringRef code) {
  std::string result;
  bool isInString = false;
  while (!code.empty()) {
    StringRef name = code.take_while(isInName);
    if (!name.empty() && !isInString) {
      code = code.drop_front(name.size());
      for (StringRef scope : {"::", "mlir::", "llvm::", "std::"})
        name.consume_front(scope);
      result += name;
      continue;
    }
    StringRef next = code.take_front(code.front() == '\\' ? 2 : 1);
    isInString ^= next == "\"";
    if (isInString || next != " ")
      result += next;
    code = code.drop_front(next.size());
  }
  return result;
}

/// Whether a call of the one would compile as a call of the other.
static bool takeTheSame(const Setter &lhs, const Setter &rhs) {
  return lhs.kind == rhs.kind && equal(map_range(lhs.takes, canonicalCode),
                                       map_range(rhs.takes, canonicalCode));
}

static bool areAlike(const Setter &lhs, const Setter &rhs) {
  return takeTheSame(lhs, rhs) && lhs.constraint == rhs.constraint;
}

static bool standsInFor(const Setter &lhs, const Setter &rhs) {
  return takeTheSame(lhs, rhs) && lhs.position && lhs.position == rhs.position;
}

/// Whether the field has taken a new name, and left its old one to another.
static bool isNameReused(const Op &before, const Op &after, const Setter &was,
                         const Setter &is) {
  auto heir = find_if(after.setters, [&](const Setter &each) {
    return !before.findSetter(each.name) && standsInFor(was, each);
  });
  if (heir == after.setters.end())
    return false;
  return (areAlike(was, *heir) && !areAlike(was, is)) ||
         any_of(before.setters, [&](const Setter &each) {
           return !after.findSetter(each.name) && standsInFor(each, is);
         });
}

std::vector<SetterPair> matchSetters(const Op &before, const Op &after) {
  std::vector<SetterPair> pairs;
  SmallVector<const Setter *> olds(make_pointer_range(before.setters));
  SmallVector<const Setter *> news(make_pointer_range(after.setters));
  using Test = function_ref<bool(const Setter &, const Setter &)>;
  // Pairs those that pass the test with each other and with nothing else.
  auto pairUp = [&](bool isGuess, Test test) {
    for (const Setter *was : SmallVector<const Setter *>(olds)) {
      auto suits = [&](const Setter *is) { return test(*was, *is); };
      if (count_if(news, suits) != 1)
        continue;
      const Setter *is = *find_if(news, suits);
      if (count_if(olds, [&](auto *each) { return test(*each, *is); }) != 1)
        continue;
      pairs.push_back({was, is, isGuess});
      erase(olds, was);
      erase(news, is);
    }
  };

  pairUp(false, [](const Setter &was, const Setter &is) {
    // The second case is a downgrade.
    return is_contained(is.formerNames, was.name) ||
           (is_contained(was.formerNames, is.name) && takeTheSame(was, is));
  });
  pairUp(false, [&](const Setter &was, const Setter &is) {
    return was.name == is.name && !isNameReused(before, after, was, is);
  });
  pairUp(true, [](const Setter &was, const Setter &is) {
    return was.name != is.name &&
           StringRef(was.name).equals_insensitive(is.name);
  });
  pairUp(true, standsInFor);
  pairUp(true, areAlike);
  pairUp(true, takeTheSame);

  for (const Setter *was : olds)
    pairs.push_back({was, nullptr, false});
  for (const Setter *is : news)
    pairs.push_back({nullptr, is, false});
  return pairs;
}

} // namespace mlir::builder_manifest
