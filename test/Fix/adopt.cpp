// The program prints the same before and after, and a second run changes
// nothing. What stays is listed, each site with its reason.
//
// RUN: rm -rf %t && mkdir %t && cd %t && cp %s .
// RUN: mlir-builder-fix adopt --all adopt.cpp -- %fix-flags -I %S/Inputs 2>&1 \
// RUN:   | %check-listed %s
// RUN: grep -v "^ *// " adopt.cpp | tr -d " \n" | FileCheck %s
// DEFINE: %{build} = %build-cxx -DWITH_ALL_BODIES -I %S/Inputs
// RUN: %{build} %s -o before && ./before > before.txt
// RUN: %{build} adopt.cpp -o after && ./after > after.txt
// RUN: diff before.txt after.txt
// RUN: mlir-builder-fix adopt --all adopt.cpp -- %fix-flags -I %S/Inputs 2>&1 \
// RUN:   | grep "Rewrote 0 sites in 0 files"

// clang-format off
// The checks see the new text without its spaces.
// CHECK: #include"mlir-builders/Arith.h"#include"mlir-builders/Builtin.h"
// clang-format on
#include "Sites.h"

using namespace mlir;

namespace {

struct Program : Sites {
  void generatedOverloads();
  void collectiveOverloads();
  void handWrittenOverloads();
  void otherForms();
  void whatMakeWouldAdd();
  void order();
  void completedLater();
  void notPlainCalls();

  Value negated(Value value) { return arith::NegFOp::create(b, loc, value); }
  Value same(Value value) const { return value; }
};

template <typename T>
T pop(SmallVector<T> &stack) {
  return stack.pop_back_val();
}
Value popAt(SmallVector<Value> *stack) { return stack->pop_back_val(); }
size_t advance(size_t *index) { return (*index)++; }
size_t counter = 0;
size_t count() { return counter++; }

} // namespace

Value unseen(Value value);
Value unseenWith(ImplicitLocOpBuilder &b, Value value);

// They are as good as in another file, since `adopt` doesn't define this.
#ifdef WITH_ALL_BODIES
Value unseen(Value value) { return value; }
Value unseenWith(ImplicitLocOpBuilder &b, Value value) {
  b.setLoc(NameLoc::get(b.getStringAttr("inner")));
  return value;
}
#endif

// clang-format off
void Program::generatedOverloads() {
  // CHECK: builders::make<arith::AddFOp>(b,loc).lhs(x).rhs(y).build();
  Value sum = arith::AddFOp::create(b, loc, x, y);
  // CHECK: <arith::MulFOp>(b,loc).result(f32).lhs(sum).rhs(y).fastmath(arith::FastMathFlags::fast).build()
  arith::MulFOp::create(b, loc, f32, sum, y, arith::FastMathFlags::fast);
  // CHECK: <arith::SubFOp>(b,loc).lhs(x).rhs(y).build()
  arith::SubFOp::create(b, loc, x, y, arith::FastMathFlagsAttr());
  // CHECK: <gpu::SDDMMOp>(b,loc).modeA(gpu::TransposeMode::TRANSPOSE)
  gpu::SDDMMOp::create(b, loc, Type(), ValueRange{}, gpu::TransposeMode::TRANSPOSE, gpu::TransposeMode::NON_TRANSPOSE, x, y, i, f32, buffer);
  // Only the running program knows that these are null.
  Value none;
  IntegerAttr noAlignment;
  // CHECK: .acc(none)
  vector::OuterProductOp::create(b, loc, lanes.getType(), lanes, x, none, vector::CombiningKind::MUL);
  // CHECK: <memref::AllocOp>(b,loc).memref(buffer.getType()).alignment(noAlignment).build()
  memref::AllocOp::create(b, loc, buffer.getType(), ValueRange(), {}, noAlignment);
  // A unit attribute that is off is unset.
  // CHECK: <gpu::SubgroupMmaComputeOp>(b,loc).opA(x).opB(y).opC(x).bTranspose(b.getUnitAttr()).build()
  gpu::SubgroupMmaComputeOp::create(b, loc, x, y, x, /*a_transpose=*/nullptr, b.getUnitAttr());
  // The parameter cuts this number down, and a setter would refuse it.
  int64_t wide = (int64_t(1) << 32) + 2;
  // CHECK: .localityHint(static_cast<uint32_t>(wide))
  memref::PrefetchOp::create(b, loc, buffer, ValueRange{i, n}, false, wide, true);
  // CHECK: <vector::ShuffleOp>(b,loc).v1(lanes).v2(lanes).mask({0,5}).build()
  vector::ShuffleOp::create(b, loc, lanes, lanes, {0, 5});
  // CHECK: <arith::ExtFOp>(b,loc).out(wider.front()).in(x)
  SmallVector<Type> wider = {b.getF64Type()};
  arith::ExtFOp::create(b, loc, wider, x, nullptr);
  // A literal 0 is a null attribute, a null value or a number, as its parameter says.
  // CHECK: <memref::LoadOp>(b,loc).memref(buffer).indices({i,n}).nontemporal(b.getBoolAttr(true)).build()
  memref::LoadOp::create(b, loc, buffer, ValueRange{i, n}, b.getBoolAttr(true), /*alignment=*/0); // NOLINT(modernize-use-nullptr)
  // CHECK: .lhs(lanes).rhs(x).kind(
  vector::OuterProductOp::create(b, loc, lanes.getType(), lanes, x, 0, vector::CombiningKind::MUL); // NOLINT(modernize-use-nullptr)
  // CHECK: .localityHint(0)
  memref::PrefetchOp::create(b, loc, buffer, ValueRange{i, n}, false, 0, true);
  // These braces are a pointer and a length.
  int64_t picks[] = {1, 4};
  // CHECK: .mask(llvm::ArrayRef<int64_t>{picks,2})
  vector::ShuffleOp::create(b, loc, lanes, lanes, {picks, 2});
  // CHECK: <arith::ConstantIndexOp>(b,loc).value(wider.size()).build()
  arith::ConstantIndexOp::create(b, loc, wider.size());
}

void Program::collectiveOverloads() {
  // CHECK: <arith::DivFOp>(b,loc).result(f32).lhs(x).rhs(y).build()
  arith::DivFOp::create(b, loc, TypeRange{f32}, ValueRange{x, y});
  // CHECK: <UnrealizedConversionCastOp>(b,loc).outputs(i32).inputs(x).build()
  UnrealizedConversionCastOp::create(b, loc, i32, x);
  // CHECK: <tensor::ExtractOp>(b,loc).tensor(matrix).build()
  tensor::ExtractOp::create(b, loc, matrix);
  // CHECK: <arith::BitcastOp>(b,loc).out(i32).in(ValueRange(flag?one:other).front()).build()
  SmallVector<Value> one = {x}, other = {y};
  arith::BitcastOp::create(b, loc, i32, flag ? one : other);
  SmallVector<Value> both = {x, y};
  // left: its operands come as one list
  arith::DivFOp::create(b, loc, f32, both);
  NamedAttribute tag(b.getStringAttr("tag"), b.getUnitAttr());
  // left: its attributes come as one list
  arith::DivFOp::create(b, loc, f32, ValueRange{x, y}, tag);
  // left: 'Properties'
  arith::DivFOp::create(b, loc, f32, ValueRange{x, y}, arith::DivFOp::Properties());
}

void Program::handWrittenOverloads() {
  // 'make' would give the carried value's block argument another location.
  // CHECK: builders::create<scf::ForOp>(b,loc).lowerBound(i).upperBound(n).step(i).initArgs(x).bodyBuilder(
  scf::ForOp::create(b, loc, i, n, i, x, [&](OpBuilder &inner, Location at, Value, ValueRange carried) {
    // CHECK: builders::make<scf::YieldOp>(inner,at).results(carried).build()
    scf::YieldOp::create(inner, at, carried);
  });
  // CHECK: builders::create<scf::ForOp>(b,loc).lowerBound(i).upperBound(n).step(i).initArgs(x).build()
  scf::ForOp::create(b, loc, i, n, i, x, nullptr, false);
  // 'make' would add the terminator that this body lacks.
  // CHECK: builders::create<scf::ForOp>(b,loc).lowerBound(i).upperBound(n).step(i).bodyBuilder(
  scf::ForOp::create(b, loc, i, n, i, ValueRange{}, [](OpBuilder &, Location, Value, ValueRange) {});
  // CHECK: builders::make<tensor::EmptyOp>(b,loc).staticShape(ArrayRef<int64_t>{2,3}).elementType(f32).build()
  tensor::EmptyOp::create(b, loc, ArrayRef<int64_t>{2, 3}, f32);
  // An empty list that has no default stays.
  // CHECK: builders::create<linalg::FillOp>(b,loc).resultTensorTypes(TypeRange()).inputs(x).outputs(buffer)
  linalg::FillOp::create(b, loc, TypeRange(), x, buffer);
  // CHECK: builders::create<tensor::DimOp>(b,loc).source(matrix).index(1).build()
  tensor::DimOp::create(b, loc, matrix, 1);
  // By its names, this would call the builder before it.
  // left: 'create' would call another of the op's builders
  func::CallOp::create(b, loc, TypeRange{f32}, "callee", ValueRange{x});
}

void Program::otherForms() {
  ImplicitLocOpBuilder implicit(named("implicit"), b);
  // CHECK: builders::make<arith::NegFOp>(implicit).operand(x).build()
  arith::NegFOp::create(implicit, x);
  // CHECK: builders::make<arith::NegFOp>(implicit).operand(y).build()
  implicit.create<arith::NegFOp>(y);
  // CHECK: builders::create<tensor::DimOp>(b,loc).source(matrix).index(0).buildOrFold()
  Value rows = b.createOrFold<tensor::DimOp>(loc, matrix, 0);
  // CHECK: builders::make<arith::AddIOp>(implicit).lhs(rows).rhs(rows).buildOrFold()
  implicit.createOrFold<arith::AddIOp>(rows, rows);
  SmallVector<Value> results;
  // left: returns its results in another form
  b.createOrFold<arith::AddIOp>(results, loc, rows, i);

  auto rewriter = std::make_unique<IRRewriter>(b);
  Location oldLoc = named("old");
  auto old = arith::NegFOp::create(b, oldLoc, x);
  // CHECK: builders::replace<arith::AddFOp>(*rewriter,old).lhs(x).rhs(y).build()
  Operation *next = rewriter->replaceOpWithNewOp<arith::AddFOp>(old, x, y);
  // CHECK: builders::create<Alias>(*rewriter,(&*next)->getLoc()).source(matrix).index(0).buildAndReplace(*rewriter,&*next)
  using Alias = tensor::DimOp;
  rewriter->replaceOpWithNewOp<Alias>(&*next, matrix, 0);
}

void Program::whatMakeWouldAdd() {
  // left: it leaves the region 'region' without a block
  scf::ExecuteRegionOp::create(b, loc, TypeRange(), UnitAttr());
  // left: it passes null for 'inBounds'
  vector::TransferReadOp::create(b, loc, lanes.getType(), buffer, ValueRange{i, i}, AffineMapAttr::get(b.getDimIdentityMap()), x, Value(), ArrayAttr());
  // left: 'make' would infer 'result' if it is absent
  vector::TransferWriteOp::create(b, loc, Type(), lanes, matrix, ValueRange{i, i}, AffineMapAttr::get(b.getDimIdentityMap()), Value(), b.getBoolArrayAttr(true));
  // An empty list is not left to the hint, which would make ops for it.
  // CHECK: .outputShape({})
  tensor::ExpandShapeOp::create(b, loc, RankedTensorType::get({ShapedType::kDynamic, 2, 2}, f32), matrix, b.getArrayAttr({}), ValueRange(), b.getDenseI64ArrayAttr({}));
}

void Program::order() {
  // CHECK: .lhs(builders::make<arith::NegFOp>(b,loc).operand(x).build()).rhs(same(y))
  arith::AddFOp::create(b, loc, arith::NegFOp::create(b, loc, x), same(y));
  // left: several arguments may create ops
  arith::AddFOp::create(b, loc, arith::NegFOp::create(b, loc, x), negated(y));
  auto twice = [&](Value value) { return negated(negated(value)); };
  // left: several arguments may create ops
  arith::AddFOp::create(b, loc, twice(x), twice(y));
  // left: several arguments may create ops
  memref::AllocOp::create(b, loc, buffer.getType(), llvm::map_to_vector(ArrayRef(x), twice), negated(y), IntegerAttr());
  SmallVector<Value> stack = {x, y, x, y, x};
  // left: may change 'stack'
  arith::SubFOp::create(b, loc, stack.pop_back_val(), stack.back());
  size_t top = 0;
  auto take = [&] { return stack[top++]; };
  // left: may change 'top'
  arith::SubFOp::create(b, loc, take(), take());
  // CHECK: .lhs(stack[0]).rhs(stack.back())
  arith::SubFOp::create(b, loc, stack[0], stack.back());

  // A change that goes through another name counts too.
  stack.assign({x, y, x, y, x, y, x, y, x, y, x, y});
  // left: argument
  arith::SubFOp::create(b, loc, pop(stack), pop(stack));
  // left: argument
  arith::SubFOp::create(b, loc, popAt(&stack), popAt(&stack));
  // left: argument
  arith::SubFOp::create(b, loc, stack[advance(&top)], stack[top]);
  auto popFrom = [](auto &any) { return any.pop_back_val(); };
  // left: argument
  arith::SubFOp::create(b, loc, popFrom(stack), popFrom(stack));
  auto &alias = stack;
  // left: argument
  arith::SubFOp::create(b, loc, alias.pop_back_val(), stack.back());
  // The call reads the list after it has grown, and a chain would copy it before.
  SmallVector<Value> indices = {i};
  // left: may change 'indices'
  memref::PrefetchOp::create(b, loc, buffer, indices, (indices.push_back(n), false), 0, true);
  // left: may change something that another uses
  arith::SubFOp::create(b, loc, stack[counter], stack[count()]);

  // Nothing is known about a function without a body, except what it is given.
  Value left = x, right = y;
  // left: several arguments may create ops or have other side effects
  arith::SubFOp::create(b, loc, unseen(left), unseen(right));
  OpBuilder &builder = b;
  Location here = loc;
  // CHECK: .lhs(unseen(left)).rhs(right)
  arith::SubFOp::create(builder, here, unseen(left), right);
  // left: may change something that another uses
  arith::SubFOp::create(builder, here, left.getType(), unseen(left), right);

  ImplicitLocOpBuilder implicit(loc, b);
  // left: may change the location
  arith::NegFOp::create(implicit, (implicit.setLoc(NameLoc::get(builder.getStringAttr("other"))), left));
  // left: may change the location
  arith::NegFOp::create(implicit, unseenWith(implicit, left));
  IRRewriter rewriter(b);
  SmallVector<Operation *> olds = {negated(x).getDefiningOp(), negated(y).getDefiningOp(), negated(x).getDefiningOp()};
  Operation *last = olds.pop_back_val();
  // left: may change the location
  rewriter.replaceOpWithNewOp<arith::NegFOp>(last, unseen(left));
  // CHECK: builders::replace<arith::NegFOp>(rewriter,olds.pop_back_val())
  rewriter.replaceOpWithNewOp<arith::NegFOp>(olds.pop_back_val(), right);
  Value tensor = matrix;
  // left: twice
  rewriter.replaceOpWithNewOp<tensor::DimOp>(olds.pop_back_val(), tensor, 0);
}

static void finish(arith::CmpIOp op) { op.setPredicate(arith::CmpIPredicate::ne); }

void Program::completedLater() {
  arith::CmpIPredicateAttr none;
  Type i1 = b.getI1Type();
  // left: 'setOperands' is called on the new op
  auto first = arith::CmpIOp::create(b, loc, arith::CmpIPredicate::eq, x, x);
  first->setOperands({i, n});
  // left: 'setPredicate' is called on the new op
  finish(arith::CmpIOp::create(b, loc, i1, none, i, n));
  // left: 'getLhsMutable' is called on the new op
  Value result = arith::CmpIOp::create(b, loc, arith::CmpIPredicate::eq, x, n);
  cast<arith::CmpIOp>(result.getDefiningOp()).getLhsMutable().assign(i);
  SmallVector<arith::CmpIOp> pending;
  // left: passed on to code that may change it
  pending.push_back(arith::CmpIOp::create(b, loc, i1, none, i, n));
  finish(pending.back());
  // These changes can't be what makes the op valid.
  // CHECK: autosum=builders::make<arith::AddFOp>
  auto sum = arith::AddFOp::create(b, loc, x, y);
  sum->setAttr("my.note", b.getUnitAttr());
  sum->moveBefore(first);
}

template <typename Op, typename Operand>
static void inTemplate(OpBuilder &b, Location loc, Operand x, Value y) {
  // No overload is chosen for these yet. They are counted, without a warning.
  // CHECK: Op::create(b,loc,y,y);arith::AddFOp::create(b,loc,x,x);b.createOrFold<Op>(loc,y,y);
  Op::create(b, loc, y, y);
  arith::AddFOp::create(b, loc, x, x);
  b.createOrFold<Op>(loc, y, y);
  // CHECK: builders::make<arith::RemFOp>(b,loc).lhs(y).rhs(y).buildOrFold()
  b.createOrFold<arith::RemFOp>(loc, y, y);
}

#define NEGATE(value) arith::NegFOp::create(b, loc, value)
#define BOTH x, y
#define FIRST x

void Program::notPlainCalls() {
  inTemplate<arith::MulFOp>(b, loc, x, y);
  // left: it is in a macro
  NEGATE(x);
  // left: part of it is expanded from a macro
  arith::AddFOp::create(b, loc, BOTH);
  // CHECK: .lhs(FIRST).rhs(y)
  arith::AddFOp::create(b, loc, FIRST, y);
  // left: a preprocessor directive
  arith::AddFOp::create(b, loc, x,
#ifdef NEVER
                        x
#else
                        y
#endif
  );
  // left: not described in ODS
  arith::ConstantIntOp::create(b, loc, 7, 32);
  struct Negation : arith::NegFOp { using NegFOp::NegFOp; };
  // left: 'Negation' is a subclass of the op
  Negation::create(b, loc, x);
  // left: its builder is a temporary
  OpBuilder(b).createOrFold<arith::NegFOp>(loc, x);
}
// clang-format on

int main() {
  Program program;
  program.generatedOverloads();
  program.collectiveOverloads();
  program.handWrittenOverloads();
  program.otherForms();
  program.whatMakeWouldAdd();
  program.order();
  program.completedLater();
  program.notPlainCalls();
}
