// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Plans a `make` for those of MLIR's hand-written builders that do just what
// the shipped hints do. Nothing in ODS says what a hand-written builder does,
// so they are listed here, and test/Fix/known-builders.cpp compares the IR of
// each.
//
// Loops with loop-carried values, and linalg ops with a body, are left out on
// purpose. MLIR gives their block arguments the locations of the operands, but
// `make` would give them the location of the op.

#include "Refactor/Adopt/Arguments.h"
#include "Refactor/Adopt/Steps.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace mlir::builders::refactor::adopt {
namespace {

struct KnownBuilders {
  StringRef op;
  /// It covers each overload whose parameters are all listed, as one of:
  ///   `name`         for the setter of the same name;
  ///   `name=setter`  for another setter;
  ///   `name=`        for a parameter that must be given nothing.
  StringRef parameters;
  /// The ops that end the regions, in the order of the callbacks.
  StringRef terminators = {};
};

} // namespace

constexpr llvm::StringLiteral kSliceParameters =
    "resultType=result source dest offsets=mixedOffsets sizes=mixedSizes "
    "strides=mixedStrides attrs=";
constexpr llvm::StringLiteral kAllocParameters =
    "memrefType=memref dynamicSizes symbolOperands alignment sizes=mixedSizes "
    "elementType memorySpace";

constexpr KnownBuilders kKnownBuilders[] = {
    {"cf.cond_br", "condition trueDest trueOperands=trueDestOperands falseDest "
                   "falseOperands=falseDestOperands branchWeights="},
    {"memref.alloc", kAllocParameters},
    {"memref.alloca", kAllocParameters},
    {"memref.subview", kSliceParameters},
    {"scf.for",
     "lowerBound upperBound step initArgs= bodyBuilder=region unsignedCmp",
     "scf.yield"},
    {"scf.if", "cond=condition thenBuilder=thenRegion elseBuilder=elseRegion",
     "scf.yield scf.yield"},
    {"scf.yield", ""},
    {"tensor.empty",
     "staticShape sizes=mixedSizes elementType dynamicSizes encoding"},
    {"tensor.extract_slice", kSliceParameters},
    {"tensor.generate", "resultTy=result dynamicExtents bodyBuilder=body",
     "tensor.yield"},
    {"tensor.insert_slice", kSliceParameters},
    {"tensor.pad", "resultType=result source low=mixedLowPad high=mixedHighPad "
                   "constantPadValue nofold attrs="}};

/// Returns the setter for `parameter`, or `std::nullopt` if it isn't listed.
/// The name is empty for a parameter that must be given nothing.
static std::optional<StringRef> findSetterFor(StringRef parameter,
                                              const KnownBuilders &known) {
  for (StringRef entry : llvm::split(known.parameters, ' ')) {
    auto [name, setter] = entry.split('=');
    if (name == parameter)
      return entry.contains('=') ? setter : name;
  }
  return std::nullopt;
}

static bool saysNothing(const Expr *value, QualType type) {
  const auto *text = dyn_cast<StringLiteral>(asWritten(value));
  const auto *flag = dyn_cast<CXXBoolLiteralExpr>(asWritten(value));
  return isPlaceholder(value, type) || (text && text->getLength() == 0) ||
         (flag && !flag->getValue());
}

/// Whether the last thing that `statement` does is to create `terminator`.
static bool endsIn(const Stmt *statement, StringRef terminator) {
  if (const auto *block = dyn_cast_if_present<CompoundStmt>(statement)) {
    ArrayRef<const Stmt *> all(block->body_begin(), block->size());
    if (!all.empty() && isa<ReturnStmt>(all.back()))
      all = all.drop_back();
    return !all.empty() && endsIn(all.back(), terminator);
  }
  if (const auto *choice = dyn_cast_if_present<IfStmt>(statement))
    return endsIn(choice->getThen(), terminator) &&
           endsIn(choice->getElse(), terminator);
  const auto *expression = dyn_cast_if_present<Expr>(statement);
  return expression &&
         operationNameOf(classOf(expression->getType())) == terminator;
}

static bool returnsOnlyAfter(const Stmt *statement, StringRef terminator) {
  if (!statement || isa<Expr>(statement))
    return true;
  const Stmt *previous = nullptr;
  for (const Stmt *child : statement->children()) {
    if (isa_and_present<ReturnStmt>(child)
            ? !isa<CompoundStmt>(statement) || !endsIn(previous, terminator)
            : !returnsOnlyAfter(child, terminator))
      return false;
    previous = child;
  }
  return true;
}

/// Whether the callback behaves the same with `make` as with the hand-written
/// builder. Unlike that builder, `make` copies the callback, uses its return
/// value, and adds a terminator if the callback creates none.
static bool isPlainCallback(const Expr *argument, StringRef terminator) {
  const CXXRecordDecl *closure = classOf(asWritten(argument)->getType());
  if (!closure || !closure->isLambda() || closure->isGenericLambda())
    return false;
  const CXXMethodDecl *call = closure->getLambdaCallOperator();
  return call->isConst() && call->getReturnType()->isVoidType() &&
         endsIn(call->getBody(), terminator) &&
         returnsOnlyAfter(call->getBody(), terminator);
}

static bool givesAllThatIsRequired(const Chain &chain, const manifest::Op &op) {
  auto isGiven = [&](StringRef name) {
    return llvm::any_of(chain.links,
                        [&](const Link &link) { return link.setter == name; });
  };
  return llvm::all_of(op.setters, [&](const manifest::Setter &each) {
    return !each.isRequired || isGiven(each.name) ||
           llvm::any_of(each.alternatives, isGiven);
  });
}

std::optional<Chain> planKnown(const Site &site, const manifest::Op &op,
                               const manifest::Overload &overload) {
  const auto *known = llvm::find_if(
      kKnownBuilders, [&](const auto &each) { return each.op == op.name; });
  if (known == std::end(kKnownBuilders) ||
      llvm::any_of(op.setters, hasUsersHint))
    return std::nullopt;
  Chain chain;
  std::optional<Link> emptyBody;
  StringRef terminators = known->terminators;
  for (auto [index, listed] : llvm::enumerate(overload.parameters)) {
    const ParmVarDecl *parameter = site.parameters[index];
    const Expr *argument =
        index < site.arguments.size() ? site.arguments[index] : nullptr;
    bool isNothing = saysNothing(
        argument ? argument : parameter->getDefaultArg(), parameter->getType());
    std::optional<StringRef> name = findSetterFor(listed.name, *known);
    const manifest::Setter *setter = name ? findSetter(op, *name) : nullptr;
    if (!name || (!isNothing && (!setter || !argument)))
      return std::nullopt;

    Link link{*name, argument, parameter};
    if (setter && setter->kind == manifest::FieldKind::Region) {
      std::tie(link.terminator, terminators) = terminators.split(' ');
      if (!isNothing && !isPlainCallback(argument, link.terminator))
        return std::nullopt;
      // Without a callback, this builder still creates the entry block.
      if (isNothing && op.name == "scf.for")
        emptyBody = Link{*name, nullptr, parameter};
    } else if (!isNothing &&
               !meansTheSameToSetter(argument, parameter->getType())) {
      link.pass = Link::Pass::Converted;
    }
    if (isNothing && setter && isList(parameter->getType()) &&
        (setter->isRequired || setter->kind == manifest::FieldKind::Mixed))
      link.text = "{}";
    else if (isNothing)
      link.setter = "";
    if (argument)
      chain.links.push_back(link);
  }
  if (emptyBody)
    chain.links.push_back(*emptyBody);
  if (!givesAllThatIsRequired(chain, op))
    return std::nullopt;
  return chain;
}

} // namespace mlir::builders::refactor::adopt
