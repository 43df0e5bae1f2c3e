// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Searches for the simplest `Recipe` for an op. It starts with a call of every
// setter, and removes the calls whose values the builder should infer.
// Trial.cpp checks that each candidate still reproduces the op.

#include "EmitCode/Recipe.h"

#include "mlir-builders/Runtime/Regions.h"

namespace mlir::builders::emit {

static ArrayRef<SetterSyntax> settersOf(const OpSyntax &syntax) {
  return {syntax.setters.rows, syntax.setters.size};
}

/// Returns true if the op's verifier recomputes the same value for the
/// attribute `cache` after it is removed.
static bool isRestoredByVerifier(Operation *op, StringRef cache) {
  DictionaryAttr before = op->getRawDictionaryAttrs();
  if (!op->removeDiscardableAttr(cache))
    return false;
  bool isRestored = succeeded(op->getName().verifyInvariants(op)) &&
                    succeeded(op->getName().verifyRegionInvariants(op)) &&
                    op->getRawDictionaryAttrs() == before;
  op->setDiscardableAttrs(before);
  return isRestored;
}

/// Returns a recipe that has the op's fields, but no calls yet.
static Recipe readOp(InHeader<OpSyntax> builder, const Subject &subject,
                     bool withExtras) {
  Operation *op = subject.op;
  const OpSyntax &syntax = *builder.syntax;
  Handle fields(
      newState(*syntax.info, subject.builder, subject.builder.getUnknownLoc()));
  State &state = stateOf(fields);
  if (syntax.info->functions.readOld)
    syntax.info->functions.readOld(state, op);
  readFields(state, op);
  if (!hasFailed(state) && !llvm::equal(subject.operands, op->getOperands()))
    replaceAll(state, subject.operands);
  for (StringRef cache : ArrayRef(syntax.caches.rows, syntax.caches.size))
    if (isRestoredByVerifier(op, cache))
      setDiscardable(state, cache, nullptr);

  Draft draft(state);
  HintScope scope(draft, state);
  scope.op = op;
  for (const Hint &hint : syntax.info->allHints())
    if (withExtras && hint.is(Hint::ReadOld) && !hasFailed(state))
      hint.run(scope);
  DictionaryAttr discardable =
      discardableAttrs(state).getDictionary(op->getContext());
  return {builder, std::move(fields), discardable};
}

static bool canMix(const State &state, const SetterSyntax &setter) {
  auto constants = dyn_cast_if_present<DenseI64ArrayAttr>(
      state.get<Attribute>(setter.field));
  return constants && state.has(setter.second) &&
         static_cast<size_t>(
             llvm::count(constants.asArrayRef(), ShapedType::kDynamic)) ==
             state.list(setter.second).size();
}

/// Adds a call for each field that is set, and for each region.
static void addAllCalls(Recipe &recipe, Operation *op, bool mayConvert) {
  const State &state = stateOf(recipe.fields);
  ArrayRef<SetterSyntax> setters = settersOf(*recipe.builder.syntax);
  recipe.calls.clear();
  recipe.regions.clear();
  SmallVector<bool> isMixed(state.numFields());
  for (const SetterSyntax &setter : setters) {
    if (setter.form != SetterSyntax::Mixed || isMixed[setter.field] ||
        isMixed[setter.second] || !canMix(state, setter))
      continue;
    isMixed[setter.field] = isMixed[setter.second] = true;
    recipe.calls.push_back({&setter});
  }
  for (const SetterSyntax &setter : setters) {
    unsigned field = setter.field;
    if (setter.form == SetterSyntax::Mixed || isMixed[field] ||
        !state.has(field))
      continue;
    if (state.about(field).kind == Kind::Region)
      recipe.regions.append(state.about(field).has(kVariadic)
                                ? op->getNumRegions() - recipe.regions.size()
                                : 1,
                            {&setter, RegionCall::Whole});
    else if (setter.readProperty)
      recipe.calls.push_back({&setter, {setter.readProperty(op), {}}});
    else if (setter.codec)
      recipe.calls.push_back(
          {&setter,
           findArgument(setter, state.get<Attribute>(field),
                        mayConvert &&
                            findHint(*state.info, Hint::Conversion, field))});
    else
      recipe.calls.push_back({&setter});
  }
  llvm::sort(recipe.calls, [](const auto &lhs, const auto &rhs) {
    return std::min(lhs.setter->field, lhs.setter->second) <
           std::min(rhs.setter->field, rhs.setter->second);
  });
}

/// Returns the setters that can probably be omitted, because the builder infers
/// the same value or it is the default. This only runs hints and type inference
/// on the fields of the valid op, so they can't crash.
static SmallVector<const SetterSyntax *> findNeedless(const Recipe &recipe,
                                                      Operation *op) {
  Handle handle = followCalls(recipe);
  const State &state = stateOf(handle);
  SmallVector<unsigned> inferred = findInferred(state, op);
  // An op that is created without attributes shows the ODS default values.
  OwningOpRef<Operation *> blank =
      Operation::create(op->getLoc(), op->getName(), {}, {}, NamedAttrList(),
                        referTo(op->getName(), nullptr), {}, 0);
  auto isNeedless = [&](const SetterCall &each, unsigned field) {
    const FieldInfo &about = state.about(field);
    if (about.has(kExtra) || llvm::is_contained(inferred, field))
      return !about.has(kExtra);
    if (about.kind == Kind::Property)
      return !isKnown(each.argument.plain) ||
             isSame(each.argument.plain, each.setter->readProperty(*blank));
    if (about.kind == Kind::Attribute)
      return state.slot(field) == toWord(blank->getAttr(about.storedAs));
    return about.has(kVariadic) && state.list(field).empty();
  };

  SmallVector<const SetterSyntax *> needless;
  uint64_t providedByExtras = 0;
  for (const SetterCall &each : recipe.calls)
    if (state.about(each.setter->field).has(kExtra))
      providedByExtras |= each.setter->provides;
  for (const SetterCall &each : recipe.calls) {
    const SetterSyntax &setter = *each.setter;
    if (!(setter.provides & ~providedByExtras) &&
        isNeedless(each, setter.field) &&
        (setter.form != SetterSyntax::Mixed ||
         state.list(setter.second).empty()))
      needless.push_back(&setter);
  }
  return needless;
}

static Recipe without(Recipe recipe, ArrayRef<const SetterSyntax *> setters) {
  llvm::erase_if(recipe.calls, [&](const SetterCall &each) {
    return llvm::is_contained(setters, each.setter);
  });
  return recipe;
}

/// Removes as many calls as possible. Returns false if the recipe doesn't
/// reproduce the op even with all of them.
static bool dropNeedless(Recipe &recipe, const Subject &subject) {
  SmallVector<const SetterSyntax *> needless = findNeedless(recipe, subject.op);
  if (Recipe least = without(recipe, needless); givesOp(least, subject)) {
    recipe = std::move(least);
    return true;
  }
  if (needless.empty() || !givesOp(recipe, subject))
    return false;
  for (const SetterSyntax *setter : needless)
    if (Recipe shorter = without(recipe, setter); givesOp(shorter, subject))
      recipe = std::move(shorter);
  return true;
}

/// Returns true if each argument can be spelled, and each required field is set
/// exactly once.
static bool compiles(const Recipe &recipe) {
  uint64_t met = 0;
  auto meet = [&](const SetterSyntax &setter) {
    return !(std::exchange(met, met | setter.provides) & setter.provides);
  };
  for (const SetterCall &each : recipe.calls)
    if (!meet(*each.setter) ||
        (each.setter->readProperty && !isKnown(each.argument.plain)))
      return false;
  for (const RegionCall &each : recipe.regions)
    if (each.fill != RegionCall::Unset && !meet(*each.setter))
      return false;
  return met == recipe.builder.syntax->required;
}

/// Estimates how hard the code is to read. A setter that a hint adds, such as
/// `elementType`, is simpler than the field that it replaces, and a plain value
/// is simpler than an attribute.
static size_t costOf(const Recipe &recipe) {
  size_t cost = 0;
  for (const SetterCall &each : recipe.calls)
    cost += stateOf(recipe.fields).about(each.setter->field).has(kExtra) ? 1
            : each.argument.plain.kind == Plain::Attribute               ? 30
                                                                         : 10;
  for (const RegionCall &each : recipe.regions)
    cost += each.needsArgumentTypes ? 10 : 0;
  return cost;
}

static void dropIdleExtras(Recipe &recipe, const Subject &subject) {
  for (const SetterSyntax &setter : settersOf(*recipe.builder.syntax)) {
    if (setter.provides ||
        !stateOf(recipe.fields).about(setter.field).has(kExtra))
      continue;
    Recipe shorter = without(recipe, &setter);
    if (shorter.calls.size() != recipe.calls.size() &&
        givesOp(shorter, subject) && completeRegions(shorter, subject) &&
        costOf(shorter) < costOf(recipe))
      recipe = std::move(shorter);
  }
}

static std::optional<Recipe> findRecipeWith(InHeader<OpSyntax> builder,
                                            const Subject &subject,
                                            bool withExtras) {
  Recipe recipe = readOp(builder, subject, withExtras);
  if (hasFailed(stateOf(recipe.fields)))
    return std::nullopt;
  for (bool mayConvert : {true, false}) {
    addAllCalls(recipe, subject.op, mayConvert);
    if (!dropNeedless(recipe, subject))
      continue;
    if (!completeRegions(recipe, subject) || !compiles(recipe))
      return std::nullopt;
    if (withExtras)
      dropIdleExtras(recipe, subject);
    return recipe;
  }
  return std::nullopt;
}

std::optional<Recipe> findRecipe(const Subject &subject) {
  // C++ compilers handle a chain of calls recursively, so limit its length.
  static constexpr unsigned kMaxRegionsInChain = 64;
  Operation *op = subject.op;
  auto found = Catalog::get().ops.find(op->getName().getStringRef());
  if (found == Catalog::get().ops.end() || !op->isRegistered() ||
      op->getNumRegions() > kMaxRegionsInChain)
    return std::nullopt;

  std::optional<Recipe> best;
  for (InHeader<OpSyntax> builder : found->second) {
    if (auto *isInstance = builder.syntax->info->functions.isInstance;
        isInstance && !isInstance(op))
      continue;
    bool hasExtras =
        llvm::any_of(builder.syntax->info->allHints(),
                     [](const Hint &hint) { return hint.is(Hint::ReadOld); });
    for (bool withExtras : {false, true}) {
      if (withExtras && !hasExtras)
        break;
      std::optional<Recipe> recipe =
          findRecipeWith(builder, subject, withExtras);
      if (recipe && (!best || costOf(*recipe) < costOf(*best)))
        best = std::move(recipe);
    }
  }
  return best;
}

} // namespace mlir::builders::emit
