// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements `relate` from Constraints.h, which compares two ODS predicates.
// Each predicate is expanded into disjunctive normal form: a list of
// alternatives, each a set of C++ tests that must all hold. For example, `a &&
// (b || c)` becomes `{a, b}` and `{a, c}`. One alternative implies another if
// it includes all the tests of the other.

#include "Upgrade/Constraints.h"

#include "Upgrade/Spelling.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Regex.h"

#include <set>

using namespace llvm;

namespace mlir::builders::upgrade {

using Tests = std::set<std::string>;
/// A predicate in disjunctive normal form, or `std::nullopt` if it couldn't be
/// expanded.
using Alternatives = std::optional<std::vector<Tests>>;

static constexpr size_t kMostAlternatives = 2000;
static constexpr size_t kLongestTest = 2000;

namespace {

struct Rule {
  Regex pattern;
  StringLiteral replacement;
};

} // namespace

/// Rewrites a test of a builtin type toward one standard spelling, since MLIR's
/// versions write the same test in different ways.
static std::string respell(std::string test) {
  static const Rule rules[] = {
      {Regex("cast<[A-Za-z0-9]+>\\(\\$_self\\)"), "$_self"},
      {Regex("\\.cast<[A-Za-z0-9]+>\\(\\)"), ""},
      {Regex("getVectorElementType\\(\\$_self\\)"), "$_self.getElementType()"},
      {Regex("^isStrided\\(\\$_self\\)$"), "$_self.isStrided()"},
      {Regex("^(.*)\\.isa<([A-Za-z0-9]+)>\\(\\)$"), "isa<\\2>(\\1)"},
      {Regex("^(.*)\\.is(Index|Float[0-9A-Z]+)\\(\\)$"), "isa<\\2Type>(\\1)"},
      {Regex("^(.*)\\.isF([0-9]+)\\(\\)$"), "isa<Float\\2Type>(\\1)"},
      {Regex("^(.*)\\.isBF16\\(\\)$"), "isa<BFloat16Type>(\\1)"},
      {Regex("^(.*)\\.isTF32\\(\\)$"), "isa<FloatTF32Type>(\\1)"},
      {Regex("^isa<FixedVectorType>\\((.*)\\)$"),
       "isa<VectorType>(\\1)&&!\\1.isScalable()"},
      {Regex("^isa<ScalableVectorType>\\((.*)\\)$"),
       "isa<VectorType>(\\1)&&\\1.isScalable()"},
      {Regex("^isa<TensorType>\\((.*)\\)$"),
       "isa<RankedTensorType>(\\1)||isa<UnrankedTensorType>(\\1)"},
      {Regex("^(.*)\\.isSignlessIntOrIndex\\(\\)$"),
       "\\1.isSignlessInteger()||isa<IndexType>(\\1)"}};
  for (const Rule &rule : rules)
    if (rule.pattern.match(test))
      return rule.pattern.sub(rule.replacement, test);
  return test;
}

/// Adds the tests that follow from `test`, and the test itself.
static void addImplied(const std::string &test, Tests &tests) {
  static const Rule rules[] = {
      {Regex("^(.*\\.is[A-Za-z]+Integer)\\([0-9]+\\)$"), "\\1()"},
      {Regex("^(.*)\\.is[A-Za-z]+Integer(\\([0-9]+\\))$"), "\\1.isInteger\\2"},
      {Regex("^(.*)\\.is[A-Za-z]*Integer\\([0-9]*\\)$"),
       "isa<IntegerType>(\\1)"},
      {Regex("^isa<B?Float[0-9A-Z]+Type>(\\(.*)$"), "isa<FloatType>\\1"},
      {Regex("^isa<(Vector|(Unr|R)ankedTensor)Type>\\((.*)\\)$"),
       "\\3.hasTrait<ValueSemantics>()"},
      {Regex("^isa<(Vector|MemRef|(Unr|R)ankedTensor)Type>(\\(.*)$"),
       "isa<ShapedType>\\3"},
      {Regex("^isa<(Vector|MemRef|RankedTensor)Type>\\((.*)\\)$"),
       "\\2.hasRank()"},
      {Regex("^(.*\\.getRank\\(\\))(==|>=)[1-9]$"), "\\1>0"},
      {Regex("^(.*\\.getRank\\(\\))(==[1-9]|>0)$"), "\\1>=1"}};
  static StringMap<std::vector<std::string>> known;
  if (!tests.insert(test).second)
    return;
  auto [entry, isNew] = known.try_emplace(test);
  std::vector<std::string> &implied = entry->second;
  for (const Rule &rule : rules)
    if (isNew && rule.pattern.match(test))
      implied.push_back(rule.pattern.sub(rule.replacement, test));
  for (const std::string &each : implied)
    addImplied(each, tests);
}

static Alternatives combine(Alternatives lhs, const Alternatives &rhs,
                            bool needsBoth) {
  if (!lhs || !rhs ||
      (needsBoth ? lhs->size() * rhs->size() : lhs->size() + rhs->size()) >
          kMostAlternatives)
    return std::nullopt;
  if (!needsBoth) {
    append_range(*lhs, *rhs);
    return lhs;
  }
  std::vector<Tests> product;
  for (const Tests &left : *lhs)
    for (const Tests &right : *rhs)
      product.emplace_back(left).insert(right.begin(), right.end());
  return product;
}

static std::string replaceAll(StringRef text, StringRef old, StringRef by) {
  return join(to_vector(split(text, old)), by);
}

static Alternatives constant(bool value) { return std::vector<Tests>(value); }

/// Returns the position of the first `text` in `code` that is outside all
/// brackets, or `npos`.
static size_t findOutside(StringRef code, StringRef text) {
  int depth = 0;
  for (size_t at = 0; at != code.size(); ++at) {
    depth -= StringRef(")]}").contains(code[at]);
    if (depth == 0 && code.substr(at).starts_with(text))
      return at;
    depth += StringRef("([{").contains(code[at]);
  }
  return StringRef::npos;
}

static Alternatives spreadCode(StringRef code, bool isNegated) {
  if (code.size() > kLongestTest)
    return std::nullopt;
  for (StringRef combiner : {"||", "&&"})
    if (size_t at = findOutside(code, combiner); at != StringRef::npos)
      return combine(spreadCode(code.take_front(at), isNegated),
                     spreadCode(code.drop_front(at + 2), isNegated),
                     (combiner == "&&") != isNegated);
  if (code.starts_with("(") && findOutside(code, ")") + 1 == code.size())
    return spreadCode(code.drop_front().drop_back(), isNegated);
  if (code.consume_front("!"))
    return spreadCode(code, !isNegated);
  if (code == "true" || code == "false")
    return constant((code == "true") != isNegated);
  static StringMap<std::string> respelled;
  auto [entry, isNew] = respelled.try_emplace(code);
  if (isNew)
    entry->second = respell(code.str());
  if (entry->second != code)
    return spreadCode(entry->second, isNegated);
  return std::vector<Tests>{{(isNegated ? "!" : "") + code.str()}};
}

/// Expands `predicate` into its alternatives. `element` is the expression to
/// substitute for `elementType` in its code.
static Alternatives spread(const json::Value &predicate, bool isNegated,
                           StringRef element = "elementType");

static Alternatives spreadEnclosed(const json::Object &predicate,
                                   bool isNegated, StringRef element) {
  const json::Value *inner = predicate.get("inner");
  if (!inner)
    return std::nullopt;
  std::string before =
      canonicalCode(predicate.getString("before").value_or(""));
  std::string after = canonicalCode(predicate.getString("after").value_or(""));
  // ODS tests a container's elements in a lambda that it calls at once.
  if (StringRef call = after; before == "[](TypeelementType){return" &&
                              call.consume_front(";}(") &&
                              call.consume_back(")"))
    return spread(*inner, isNegated, replaceAll(call, "elementType", element));
  Alternatives alternatives = spread(*inner, isNegated, element);
  for (size_t index = 0; alternatives && index != alternatives->size();
       ++index) {
    Tests enclosed;
    for (const std::string &test : (*alternatives)[index])
      enclosed.insert(join_items("", before, test, after));
    (*alternatives)[index] = enclosed;
  }
  return alternatives;
}

static Alternatives spread(const json::Value &predicate, bool isNegated,
                           StringRef element) {
  if (std::optional<StringRef> code = predicate.getAsString())
    return spreadCode(replaceAll(canonicalCode(*code), "elementType", element),
                      isNegated);
  const json::Object *object = predicate.getAsObject();
  if (!object)
    return std::nullopt;
  if (const json::Value *operand = object->get("not"))
    return spread(*operand, !isNegated, element);
  const json::Array *all = object->getArray("all");
  const json::Array *operands = all ? all : object->getArray("any");
  if (!operands)
    return spreadEnclosed(*object, isNegated, element);
  bool needsAll = (all != nullptr) != isNegated;
  Alternatives result = constant(needsAll);
  for (const json::Value &operand : *operands)
    result = combine(std::move(result), spread(operand, isNegated, element),
                     needsAll);
  return result;
}

static bool hasAll(const Tests &all, const Tests &some) {
  return std::includes(all.begin(), all.end(), some.begin(), some.end());
}

static Tests withImplied(const Tests &tests) {
  Tests known;
  for (const std::string &test : tests)
    addImplied(test, known);
  return known;
}

static bool implies(ArrayRef<Tests> these, ArrayRef<Tests> others) {
  return all_of(these, [&](const Tests &tests) {
    Tests known = withImplied(tests);
    return any_of(others,
                  [&](const Tests &other) { return hasAll(known, other); });
  });
}

/// Reduces each alternative to its tests of the class of `$_self`, such as
/// `isa<VectorType>($_self)`.
static std::set<Tests> classesOf(ArrayRef<Tests> alternatives) {
  std::set<Tests> classes;
  for (const Tests &tests : alternatives) {
    Tests ofClass;
    for (StringRef test : tests)
      if ((test.starts_with("isa<") && test.ends_with(">($_self)")) ||
          (test.starts_with("$_self.is") && test.contains("Integer(")))
        ofClass.insert(test.str());
    classes.insert(ofClass);
  }
  return classes;
}

static bool areDisjoint(ArrayRef<Tests> olds, ArrayRef<Tests> news) {
  std::set<Tests> newClasses = classesOf(news);
  return all_of(classesOf(olds), [&](const Tests &was) {
    return none_of(newClasses, [&](const Tests &is) {
      return hasAll(withImplied(was), is) || hasAll(withImplied(is), was);
    });
  });
}

std::optional<PredicateRelation> relate(const json::Value &before,
                                        const json::Value &after) {
  Alternatives olds = spread(before, /*isNegated=*/false),
               news = spread(after, /*isNegated=*/false);
  if (!olds || !news)
    return std::nullopt;
  return PredicateRelation{implies(*olds, *news), implies(*news, *olds),
                           areDisjoint(*olds, *news)};
}

} // namespace mlir::builders::upgrade
