// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Pairs setters by the best evidence first: a declared former name, the same
// name, and then their place and type.

#include "Upgrade/MatchSetters.h"

#include "Upgrade/Spelling.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace mlir::builders::upgrade {

bool takeTheSame(const Setter &lhs, const Setter &rhs) {
  auto spelling = [](StringRef type) {
    return canonicalCode(type.consume_front("const ") ? type.rtrim('&') : type);
  };
  return lhs.kind == rhs.kind &&
         (lhs.takes == rhs.takes || equal(map_range(lhs.takes, spelling),
                                          map_range(rhs.takes, spelling)));
}

static bool areAlike(const Setter &lhs, const Setter &rhs) {
  return takeTheSame(lhs, rhs) && lhs.constraint == rhs.constraint;
}

static bool standsInFor(const Setter &lhs, const Setter &rhs) {
  return takeTheSame(lhs, rhs) && lhs.position && lhs.position == rhs.position;
}

/// Whether `was` and `is` are different fields despite having the same name,
/// because `was` was renamed and `is` took over its old name.
static bool isNameReused(const Class &before, const Class &after,
                         const Setter &was, const Setter &is) {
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

/// Whether the position alone shows that `pair` is one field. The IR identifies
/// operands, results, regions and successors by position. If all fields of one
/// such kind kept their positions and arities, a different name can only be a
/// rename.
static bool isKnownByPlace(const SetterPair &pair, ArrayRef<SetterPair> all) {
  FieldKind kind = pair.before->kind;
  auto isOfKind = [&](const Setter *setter) {
    return setter && setter->kind == kind && setter->position;
  };
  return is_contained({FieldKind::Operand, FieldKind::Result, FieldKind::Region,
                       FieldKind::Successor},
                      kind) &&
         isOfKind(pair.before) && all_of(all, [&](const SetterPair &each) {
           if (!isOfKind(each.before) && !isOfKind(each.after))
             return true;
           return isOfKind(each.before) && isOfKind(each.after) &&
                  each.before->position == each.after->position &&
                  each.before->arity == each.after->arity;
         });
}

std::vector<SetterPair> matchSetters(const Class &before, const Class &after) {
  std::vector<SetterPair> pairs;
  SmallVector<const Setter *> olds(make_pointer_range(before.setters));
  SmallVector<const Setter *> news(make_pointer_range(after.setters));
  using Test = function_ref<bool(const Setter &, const Setter &)>;
  // Pairs an old setter with a new one if they pass `test` together, and
  // neither passes it with any other unpaired setter.
  auto pairUp = [&](Evidence evidence, Test test) {
    for (const Setter *was : SmallVector<const Setter *>(olds)) {
      auto matches = [&](const Setter *is) { return test(*was, *is); };
      if (count_if(news, matches) != 1)
        continue;
      const Setter *is = *find_if(news, matches);
      if (count_if(olds, [&](auto *each) { return test(*each, *is); }) != 1)
        continue;
      pairs.push_back({was, is, evidence});
      erase(olds, was);
      erase(news, is);
    }
  };

  pairUp(Evidence::Name, [](const Setter &was, const Setter &is) {
    // The second condition handles a downgrade, where the former name comes
    // back.
    return is_contained(is.formerNames, was.name) ||
           (is_contained(was.formerNames, is.name) && takeTheSame(was, is));
  });
  pairUp(Evidence::Name, [&](const Setter &was, const Setter &is) {
    return was.name == is.name && !isNameReused(before, after, was, is);
  });
  pairUp(Evidence::Place, [](const Setter &was, const Setter &is) {
    return was.name != is.name &&
           StringRef(was.name).equals_insensitive(is.name);
  });
  pairUp(Evidence::Type, standsInFor);
  pairUp(Evidence::Type, areAlike);
  pairUp(Evidence::Type, takeTheSame);

  for (const Setter *was : olds)
    pairs.push_back({was, nullptr, Evidence::Name});
  for (const Setter *is : news)
    pairs.push_back({nullptr, is, Evidence::Name});
  for (SetterPair &pair : pairs)
    if (pair.evidence == Evidence::Type && isKnownByPlace(pair, pairs))
      pair.evidence = Evidence::Place;
  return pairs;
}

std::string ClassPair::newNameOf(StringRef oldName) const {
  for (const SetterPair &pair : setters)
    if (pair.before && pair.after && pair.before->name == oldName)
      return pair.after->name;
  return oldName.str();
}

} // namespace mlir::builders::upgrade
