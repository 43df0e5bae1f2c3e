// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// usage: forms-sweep light|numbers|yields FILE.mlir...
//
// Builds each op of the files again in a short form, and compares the result
// with the op that the long form gives. This file has only light headers.
//
//   light    as it is
//   numbers  with the number 1 for an operand, against an explicit constant
//   yields   with a callback that returns its terminator's operands
//
// It prints a line for each op or field that never came out the same.

#include "Corpus.h"
#include "OpLists.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/TypeUtilities.h"

#ifndef MLIR_BUILDERS_CORE_ONLY
#include "mlir-builders/Light/Index.h"
#include "mlir-builders/Light/LLVM.h"
#endif

#include <map>

using namespace mlir;
using namespace mlir::builders::test;
namespace mb = mlir::builders::detail;

namespace {

#ifndef MLIR_BUILDERS_CORE_ONLY
using LLVMAndIndexOps = OpList<
#define GET_OP_LIST
#include "mlir/Dialect/Index/IR/IndexOps.cpp.inc"
    ,
#define GET_OP_LIST
#include "mlir/Dialect/LLVMIR/LLVMIntrinsicOps.cpp.inc"
    ,
#define GET_OP_LIST
#include "mlir/Dialect/LLVMIR/LLVMOps.cpp.inc"
    >;
#endif

struct OpKind {
  const mb::OpInfo *info;
  mb::Handle (*read)(OpBuilder &, Operation *);
};
using OpKinds = std::map<StringRef, OpKind>;

template <typename Op>
mb::Handle readAs(OpBuilder &builder, Operation *old) {
#ifndef MLIR_BUILDERS_CORE_ONLY // There, Corpus.h includes the classes.
  static_assert(
      !mb::kIsComplete<Op> ||
          llvm::is_one_of<Op, ModuleOp, UnrealizedConversionCastOp>::value,
      "a light header has included an op's class");
#endif
  return builders::fromGeneric<Op>(builder, old);
}

template <typename... Ops>
void addOps(OpList<Ops...>, OpKinds &kinds) {
  for (const OpKind &kind : {OpKind{
           &mb::infoOf<typename mb::BuilderFor<Ops>::Spec>(), readAs<Ops>}...})
    kinds.emplace(kind.info->name, kind);
}

/// The worst that happened to any instance of an op or a field. One instance
/// that is the same outweighs the refusal of another.
enum class Outcome : uint8_t { Untried, Refused, Same, Differs };
using Outcomes = std::map<std::string, Outcome>;

void note(Outcomes &outcomes, const Twine &name, Outcome outcome) {
  Outcome &worst = outcomes[name.str()];
  worst = std::max(worst, outcome);
}

/// An op that is built in front of `old`. It and the constants that come with
/// it are erased again when this goes out of scope.
class Trial {
public:
  Trial(const OpKind &kind, Operation *old)
      : builder(old), old(old), before(old->getPrevNode()),
        editor(kind.read(builder, old)) {
    // As given types, these can give a number its type.
    mb::replaceAll(state(), TypeRange(old->getResultTypes()));
  }
  ~Trial() {
    while (old->getPrevNode() != before)
      old->getPrevNode()->erase();
  }

  mb::State &state() { return mb::stateOf(editor); }
  Operation *tryBuild() {
    return mb::tryBuild(mb::finishEditing(mb::release(editor)),
                        {/*isQuiet=*/true, /*needsOneResult=*/false});
  }

  OpBuilder builder;

private:
  Operation *old, *before;
  mb::Handle editor;
};

Outcome compare(Operation *expected, Operation *built) {
  if (!built)
    return Outcome::Refused;
  // The verifier leaves this cache.
  for (Operation *root : {expected, built})
    root->walk([](Operation *op) {
      op->removeDiscardableAttr("linalg.memoized_indexing_maps");
    });
  if (OperationEquivalence::isEquivalentTo(
          expected, built, OperationEquivalence::IgnoreLocations))
    return Outcome::Same;
  llvm::errs() << "expected: " << *expected << "\nbuilt: " << *built << "\n";
  return Outcome::Differs;
}

//===----------------------------------------------------------------------===//
// Numbers
//===----------------------------------------------------------------------===//

/// Null if `type` has no constant 1.
Attribute oneOf(Type type) {
  if (type.isIntOrIndex())
    return IntegerAttr::get(type, 1);
  if (isa<FloatType>(type))
    return FloatAttr::get(type, 1.0);
  if (!isa<VectorType, RankedTensorType>(type) ||
      !cast<ShapedType>(type).hasStaticShape())
    return {};
  Type element = getElementTypeOrSelf(type);
  if (!element.isIntOrIndexOrFloat())
    return {};
  return DenseElementsAttr::get(cast<ShapedType>(type), oneOf(element));
}

/// The constant that a developer would write in front of `user`.
Value createOne(OpBuilder &builder, Operation *user, Type type) {
  StringRef name = StringSwitch<StringRef>(user->getDialect()->getNamespace())
                       .Case("spirv", "spirv.Constant")
                       .Case("llvm", "llvm.mlir.constant")
                       .Case("index", "index.constant")
                       .Default("arith.constant");
  return builder
      .create(user->getLoc(), builder.getStringAttr(name), {}, type,
              builder.getNamedAttr("value", oneOf(type)))
      ->getResult(0);
}

SmallVector<Value> valuesOf(const mb::State &state, unsigned field) {
  if (!state.about(field).has(mb::kVariadic))
    return SmallVector<Value>(state.has(field), state.get<Value>(field));
  return llvm::map_to_vector(state.list(field), mb::fromWord<Value>);
}

void setFirstValue(mb::State &state, unsigned field, mb::ValueOrNumber first) {
  if (!state.about(field).has(mb::kVariadic))
    return mb::store(state, field, first);
  auto all = llvm::to_vector_of<mb::ValueOrNumber>(valuesOf(state, field));
  all.front() = first;
  mb::storeEach<mb::ValueOrNumber, mb::ValueOrNumber>(state, field, all.data(),
                                                      all.size());
}

Outcome tryNumber(const OpKind &kind, Operation *old, unsigned field) {
  Trial withNumber(kind, old);
  SmallVector<Value> values = valuesOf(withNumber.state(), field);
  if (values.empty() || !oneOf(values.front().getType()))
    return Outcome::Untried;
  setFirstValue(withNumber.state(), field, 1);
  Operation *built = withNumber.tryBuild();
  Operation *constant = built ? built->getPrevNode() : nullptr;

  // An operand that may have any integer type gets a hint's, not the old one.
  Trial withConstant(kind, old);
  Value one =
      createOne(withConstant.builder, old,
                (constant ? constant->getResult(0) : values.front()).getType());
  setFirstValue(withConstant.state(), field, one);
  Operation *expected = withConstant.tryBuild();
  if (!expected)
    return built ? Outcome::Differs : Outcome::Untried;
  if (!built)
    return Outcome::Refused;
  if (compare(one.getDefiningOp(), constant) != Outcome::Same)
    return Outcome::Differs;
  one.replaceAllUsesWith(constant->getResult(0));
  return compare(expected, built);
}

//===----------------------------------------------------------------------===//
// Yields
//===----------------------------------------------------------------------===//

/// Whether the block ends in a terminator that does no more than yield values.
bool onlyYields(Block &block) {
  Operation *last = block.empty() ? nullptr : &block.back();
  return last && last->hasTrait<OpTrait::IsTerminator>() &&
         last->getName().getStringRef() != "spirv.Kill" &&
         llvm::all_of(last->getRegions(),
                      [](Region &region) { return region.empty(); });
}

/// Returns the operands of the terminator, which it doesn't copy.
SmallVector<Value> copyBody(Block &body, OpBuilder &builder,
                            ValueRange arguments) {
  IRMapping mapping;
  mapping.map(body.getArguments(), arguments);
  for (Operation &op : body.without_terminator())
    builder.clone(op, mapping);
  return llvm::map_to_vector(
      body.getTerminator()->getOperands(),
      [&](Value value) { return mapping.lookupOrDefault(value); });
}

Outcome tryYield(const OpKind &kind, Operation *old, unsigned field) {
  Trial trial(kind, old);
  MutableArrayRef<Region> regions =
      old->getRegions().drop_front(field - kind.info->firstRegion());
  if (!kind.info->fields[field].has(mb::kVariadic))
    regions = regions.take_front();
  if (regions.empty())
    return Outcome::Untried;
  mb::unsetRegion(trial.state(), field);
  for (Region &region : regions) {
    if (!region.hasOneBlock() || !onlyYields(region.front()))
      return Outcome::Untried;
    // Half-lowered IR has other terminators than the one that the op implies.
    StringRef dialect = region.front().back().getName().getDialectNamespace();
    if (dialect == "llvm" ||
        (dialect == "spirv" && old->getName().getDialectNamespace() != dialect))
      return Outcome::Untried;
    mb::store(trial.state(), field, TypeRange(region.getArguments()),
              [&region](OpBuilder &builder, Location, ValueRange arguments) {
                return copyBody(region.front(), builder, arguments);
              });
  }
  return compare(old, trial.tryBuild());
}

/// Without an instance, only names the op or the fields that `mode` is about.
void sweep(StringRef mode, const OpKind &kind, Operation *instance,
           Outcomes &outcomes) {
  const mb::OpInfo &info = *kind.info;
  auto tryField = [&](auto attempt, unsigned field) {
    note(outcomes, Twine(info.name) + " " + info.fields[field].name,
         instance ? attempt(kind, instance, field) : Outcome::Untried);
  };
  if (mode == "numbers")
    for (const mb::NumberRule &rule : info.numberRules())
      tryField(tryNumber, rule.field);
  else if (mode == "yields")
    for (unsigned field : llvm::seq(info.firstRegion(), info.firstSuccessor()))
      tryField(tryYield, field);
  else
    note(outcomes, info.name,
         instance ? compare(instance, Trial(kind, instance).tryBuild())
                  : Outcome::Untried);
}

} // namespace

int main(int argc, char **argv) {
  StringRef mode = argc > 2 ? argv[1] : "";
  if (!llvm::is_contained({"light", "numbers", "yields"}, mode))
    return 2;
  OpKinds kinds;
  addOps(CoreOps(), kinds);
#ifndef MLIR_BUILDERS_CORE_ONLY
  if (mode == "numbers")
    addOps(LLVMAndIndexOps(), kinds);
#endif

  Corpus corpus(ArrayRef(argv + 2, argv + argc));
#if LLVM_VERSION_MAJOR < 22
  // MLIR's own `clone` drops the properties of an unregistered op.
  for (Operation *op : corpus.ops)
    if (!op->isRegistered())
      (void)op->setPropertiesFromAttribute({}, /*emitError=*/nullptr);
#endif
  Outcomes outcomes;
  for (const auto &entry : kinds)
    sweep(mode, entry.second, /*instance=*/nullptr, outcomes);
  for (Operation *op : corpus.ops)
    if (auto kind = kinds.find(op->getName().getStringRef());
        kind != kinds.end())
      sweep(mode, kind->second, op, outcomes);

  const char *words[] = {"untried", "refused", "same", "differs"};
  size_t numSame = 0;
  for (const auto &[name, outcome] : outcomes) {
    if (outcome == Outcome::Same)
      ++numSame;
    else
      llvm::outs() << words[llvm::to_underlying(outcome)] << " " << name
                   << "\n";
  }
  llvm::outs() << numSame << " of " << outcomes.size() << " are the same\n";
}
