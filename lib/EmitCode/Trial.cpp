// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Tests a `Recipe` by running the builders' engine on it, and comparing the
// result with the original op. A trial only looks at the ops directly inside
// the op's regions, unless a hint creates deeper ones. The trials for a whole
// module therefore take linear time, however deeply it is nested.

#include "EmitCode/Recipe.h"
#include "mlir-builders/Runtime/Assemble.h"
#include "mlir/IR/IRMapping.h"

namespace mlir::builders::emit {

Handle followCalls(const Recipe &recipe) {
  Handle copy(recipe.fields);
  State &state = stateOf(copy);
  SmallVector<bool> isSet(state.numFields());
  for (const SetterCall &each : recipe.calls) {
    isSet[each.setter->field] = isSet[each.setter->second] = true;
    if (each.argument.made)
      state.slot(each.setter->field) = toWord(each.argument.made);
  }
  for (unsigned field = 0; field != state.numFields(); ++field) {
    if (isSet[field])
      continue;
    if (state.about(field).kind == Kind::Region)
      unsetRegion(state, field);
    else if (state.about(field).kind == Kind::Property)
      unsetList(state, field);
    else
      unset(state, field);
  }
  return copy;
}

namespace {

/// Provides a scratch block for the ops that hints create before the op.
struct Sandbox {
  explicit Sandbox(State &state) : builder(state.context()) {
    builder.setInsertionPointToEnd(&block);
    state.builder = &builder;
  }

  Block block;
  OpBuilder builder;
};

/// Compares a region that a trial made with the one in the IR.
class RegionComparison {
public:
  /// Copies the blocks and ops of `original`, but not the ops' regions. `entry`
  /// is the existing entry block of the destination.
  void copyShallowly(Region &original, Block &entry, bool dropsLastOp);
  bool isSame(Region &original, Region &made);
  Value copyOf(Value value) const { return mapping.lookupOrDefault(value); }

private:
  bool isSame(Operation &original, Operation &made);

  /// Maps the original values and blocks to those of the trial.
  IRMapping mapping;
  DenseMap<Operation *, Operation *> copies;
};

} // namespace

/// Compares two ops, except for their operands, successors and region contents.
static bool looksTheSame(Operation *original, Operation *made,
                         DictionaryAttr attributes) {
  return original->getName() == made->getName() &&
         original->getResultTypes() == made->getResultTypes() &&
         original->getNumRegions() == made->getNumRegions() &&
         attributes == made->getRawDictionaryAttrs() &&
         original->getPropertiesAsAttribute() ==
             made->getPropertiesAsAttribute();
}

/// Returns the op's attribute dictionary, without the `CacheHint` attributes
/// that the recipe omits.
static DictionaryAttr expectedAttributes(const Recipe &recipe, Operation *op) {
  NamedAttrList attributes(op->getRawDictionaryAttrs());
  Table<const char *> caches = recipe.builder.syntax->caches;
  for (StringRef cache : ArrayRef(caches.rows, caches.size))
    if (!recipe.discardable.contains(cache))
      attributes.erase(cache);
  return attributes.getDictionary(op->getContext());
}

/// Replaces the operand that `constant` defines with the constant's number.
/// Returns false if the recipe's setter for that operand doesn't accept
/// numbers.
static bool passAsNumber(const Recipe &recipe, State &state,
                         Operation *constant) {
  Plain number = numberIn(constant);
  Operand operand = number.kind == Plain::Real ? Operand(number.real)
                    : number.kind == Plain::Bool
                        ? Operand(number.bits != 0)
                        : Operand(static_cast<int64_t>(number.bits));
  for (const SetterCall &each : recipe.calls) {
    unsigned field = each.setter->field;
    if (each.setter->form != SetterSyntax::Simple ||
        llvm::none_of(state.info->numberRules(), [&](const NumberRule &rule) {
          return rule.field == field;
        }))
      continue;
    for (Word &word : elementsOf(state, field)) {
      if (word != toWord(constant->getResult(0)))
        continue;
      word = numberToWord(state, operand.kind, operand.bits);
      return true;
    }
  }
  return false;
}

bool givesOp(const Recipe &recipe, const Subject &subject,
             ArrayRef<Operation *> constants) {
  Operation *op = subject.op;
  Handle handle = followCalls(recipe);
  State &state = stateOf(handle);
  // `take` only moves the blocks when the op is committed, which never happens
  // in a trial. Hints can therefore read the original regions without changing
  // them.
  for (auto [each, region] : llvm::zip(recipe.regions, op->getRegions()))
    addPlan(state, each.setter->field, take(region));
  for (Operation *constant : constants)
    if (!passAsNumber(recipe, state, constant))
      return false;

  Sandbox sandbox(state);
  Draft draft(state);
  NewRegions regions(draft);
  OwningOpRef<Operation *> made =
      assemble(draft, state.info->numRegions ? &regions : nullptr);
  if (made)
    checkAgreements(draft, *made);
  if (!made || hasFailed(state) ||
      sandbox.block.getOperations().size() != constants.size())
    return false;
  SmallVector<Value> operands = subject.operands;
  for (auto [constant, own] : llvm::zip(constants, sandbox.block)) {
    if (!looksTheSame(constant, &own, constant->getRawDictionaryAttrs()))
      return false;
    *llvm::find(operands, constant->getResult(0)) = own.getResult(0);
  }
  return looksTheSame(op, *made, expectedAttributes(recipe, op)) &&
         llvm::equal(made->getOperands(), operands) &&
         llvm::equal(made->getSuccessors(), op->getSuccessors());
}

void RegionComparison::copyShallowly(Region &original, Block &entry,
                                     bool dropsLastOp) {
  entry.eraseArguments(0, entry.getNumArguments());
  for (Block &block : original) {
    Block *copy =
        block.isEntryBlock() ? &entry : &entry.getParent()->emplaceBlock();
    mapping.map(&block, copy);
    for (BlockArgument argument : block.getArguments())
      mapping.map(argument,
                  copy->addArgument(argument.getType(), argument.getLoc()));
  }
  for (Block &block : original)
    for (Operation &op : block)
      if (!dropsLastOp || &op != &original.back().back())
        mapping.lookup(&block)->push_back(copies[&op] =
                                              op.cloneWithoutRegions(mapping));
}

bool RegionComparison::isSame(Operation &original, Operation &made) {
  auto areMapped = [&](auto originals, auto others) {
    return std::equal(originals.begin(), originals.end(), others.begin(),
                      others.end(), [&](auto from, auto to) {
                        return from == to || mapping.lookupOrNull(from) == to;
                      });
  };
  if (!looksTheSame(&original, &made, original.getRawDictionaryAttrs()) ||
      !areMapped(original.getOperands(), made.getOperands()) ||
      !areMapped(original.getSuccessors(), made.getSuccessors()))
    return false;
  mapping.map(original.getResults(), made.getResults());
  if (copies.lookup(&original) == &made)
    return true;
  for (auto [from, to] : llvm::zip(original.getRegions(), made.getRegions()))
    if (!isSame(from, to))
      return false;
  return true;
}

bool RegionComparison::isSame(Region &original, Region &made) {
  if (original.getBlocks().size() != made.getBlocks().size())
    return false;
  for (auto [from, to] : llvm::zip(original, made)) {
    if (TypeRange(from.getArguments()) != TypeRange(to.getArguments()))
      return false;
    mapping.map(&from, &to);
    mapping.map(from.getArguments(), to.getArguments());
  }
  for (auto [from, to] : llvm::zip(original, made))
    if (!std::equal(
            from.begin(), from.end(), to.begin(), to.end(),
            [&](Operation &lhs, Operation &rhs) { return isSame(lhs, rhs); }))
      return false;
  return true;
}

/// Fills the regions as the emitted code would, and records which need explicit
/// argument types. Returns the indices of those that differ from the op's.
static SmallVector<unsigned> findWrongRegions(Recipe &recipe, Operation *op) {
  Handle handle = followCalls(recipe);
  State &state = stateOf(handle);
  std::vector<RegionComparison> comparisons(op->getNumRegions());
  for (unsigned index = 0; index != op->getNumRegions(); ++index) {
    RegionCall &each = recipe.regions[index];
    Region &region = op->getRegion(index);
    if (each.fill == RegionCall::Unset)
      continue;
    each.needsArgumentTypes =
        state.about(each.setter->field).has(kNeedsArgumentTypes);
    auto fill = [&, index](OpBuilder &builder, Location, ValueRange arguments) {
      each.needsArgumentTypes |=
          TypeRange(arguments) != TypeRange(region.getArguments());
      Block *entry = builder.getInsertionBlock();
      comparisons[index].copyShallowly(region, *entry,
                                       each.fill != RegionCall::Whole);
      builder.setInsertionPointToEnd(&entry->getParent()->back());
    };
    auto fillAndReturn = [&, index, fill](OpBuilder &builder, Location loc,
                                          ValueRange arguments) {
      fill(builder, loc, arguments);
      SmallVector<Value> yielded;
      for (Value value : region.back().back().getOperands())
        yielded.push_back(comparisons[index].copyOf(value));
      return yielded;
    };
    RegionPlan &plan = each.fill == RegionCall::ReturningValues
                           ? addPlan(state, each.setter->field, fillAndReturn)
                           : addPlan(state, each.setter->field, fill);
    plan.hasArgumentTypes = each.needsArgumentTypes;
  }

  Sandbox sandbox(state);
  Draft draft(state);
  NewRegions regions(draft);
  draft.name = op->getRegisteredInfo();
  inferFields(draft, /*afterRegions=*/false);
  if (!hasFailed(state))
    regions.fill();
  SmallVector<unsigned> wrong;
  for (auto [index, region] : llvm::enumerate(op->getRegions()))
    if (hasFailed(state) ||
        !comparisons[index].isSame(region, *draft.regions[index]))
      wrong.push_back(index);
  // One region may use the values of another, so drop all uses before the
  // regions are destroyed.
  for (Region *region : draft.regions)
    region->dropAllReferences();
  return wrong;
}

/// Returns the next `Fill` to try after `tried` failed to reproduce the region.
static RegionCall::Fill nextFill(RegionCall::Fill tried, const OpInfo &info,
                                 unsigned field, Region &region) {
  if (region.back().empty() || !region.back().back().use_empty())
    return RegionCall::Whole;
  Operation &last = region.back().back();
  bool isImplicit = findHint(info, Hint::Terminator, info.firstRegion()) &&
                    !last.getNumOperands();
  if (tried < RegionCall::LessTerminator &&
      (isImplicit || findHint(info, Hint::Finish, field)))
    return RegionCall::LessTerminator;
  if (tried < RegionCall::ReturningValues && last.getNumOperands() &&
      findHint(info, Hint::Yield, field))
    return RegionCall::ReturningValues;
  return RegionCall::Whole;
}

bool completeRegions(Recipe &recipe, const Subject &subject) {
  Operation *op = subject.op;
  const OpInfo &info = *recipe.builder.syntax->info;
  for (auto [each, region] : llvm::zip(recipe.regions, op->getRegions())) {
    const FieldInfo &about = info.fields[each.setter->field];
    // Each call of a variadic region's setter makes a block.
    if (region.empty() && about.has(kVariadic))
      return false;
    each.fill =
        region.empty() || about.has(kInferred)
            ? RegionCall::Unset
            : nextFill(RegionCall::Unset, info, each.setter->field, region);
  }
  while (op->getNumRegions()) {
    SmallVector<unsigned> wrong = findWrongRegions(recipe, op);
    if (wrong.empty())
      break;
    bool hasChanged = false;
    for (unsigned index : wrong) {
      RegionCall &each = recipe.regions[index];
      Region &region = op->getRegion(index);
      if (region.empty() || each.fill == RegionCall::Whole)
        continue;
      each.fill = nextFill(each.fill, info, each.setter->field, region);
      hasChanged = true;
    }
    if (!hasChanged)
      return false;
  }
  return true;
}

bool canBeMadeGenerically(Operation *op) {
  OperationState state(op->getLoc(), op->getName(), {}, op->getResultTypes(),
                       op->getRawDictionaryAttrs().getValue());
  for (unsigned left = op->getNumRegions(); left; --left)
    state.addRegion();
  OwningOpRef<Operation *> made = Operation::create(state);
  Attribute properties = op->getPropertiesAsAttribute();
  return (!properties || succeeded(made->setPropertiesFromAttribute(
                             properties, [&] { return op->emitError(); }))) &&
         looksTheSame(op, *made, op->getRawDictionaryAttrs());
}

} // namespace mlir::builders::emit
