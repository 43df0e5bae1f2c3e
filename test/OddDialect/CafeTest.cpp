// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Which overload `create` calls and with what, and an attribute's builder, in a
// dialect with no hints.

#include "CafeBuilders.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

#include <gtest/gtest.h>

using namespace mlir;
using namespace cafe;

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#include "CafeOps.dialect-defs.inc"
#define GET_ATTRDEF_CLASSES
#include "CafeOps.attrdef-defs.inc"
#define GET_OP_CLASSES
#include "CafeOps.op-defs.inc"
#pragma GCC diagnostic pop

void CafeDialect::initialize() {
  // NOLINTNEXTLINE(clang-analyzer-core.StackAddressEscape): it is MLIR's.
  addAttributes<CupAttr>();
  addOperations<OrderOp, PayOp, PourOp, ServeOp>();
}

LogicalResult CupAttr::verify(function_ref<InFlightDiagnostic()> emitError,
                              uint8_t size, StringRef, ArrayRef<StringAttr>,
                              Type, std::optional<unsigned>) {
  return size ? success() : emitError() << "an empty cup";
}

namespace {

class Cafe : public testing::Test {
protected:
  Cafe() {
    context.loadDialect<CafeDialect>();
    b.setInsertionPointToEnd(module->getBody());
    context.getDiagEngine().registerHandler(
        [this](Diagnostic &diagnostic) { said = diagnostic.str(); });
  }

  auto order() { return builders::create<OrderOp>(b, loc); }
  auto pour() { return builders::create<PourOp>(b, loc); }
  auto pay() { return builders::create<PayOp>(b, loc); }
  auto cup() { return builders::make<CupAttr>(b); }

  MLIRContext context{MLIRContext::Threading::DISABLED};
  OpBuilder b{&context};
  Location loc = b.getUnknownLoc();
  OwningOpRef<ModuleOp> module = ModuleOp::create(loc);
  IntegerType i3 = b.getIntegerType(3);
  std::string said;
};

#define EXPECT_HOW(creator, how)                                               \
  EXPECT_EQ((creator).build().getHow().str(), how)

TEST_F(Cafe, DefaultsFillAnyGap) {
  EXPECT_HOW(order().loc_(true).arg1(4).menuItem("tea"), "tea 4 1 2 8 to go");
  EXPECT_HOW(order().note("hot" + Twine(9)).menuItem("tea").arg1(4).loc_(false),
             "tea 4 0 2 8 hot9");
  EXPECT_HOW(
      order().menuItem(std::string("tea")).extras({1, 3}).arg1({}).loc_({}),
      "tea 0 0 2 3 to go");
}

TEST_F(Cafe, TheTypesChooseAsTheyDoInCpp) {
  EXPECT_HOW(pour().amount(1), "narrow");
  EXPECT_HOW(pour().amount(int64_t(1)), "wide");
  EXPECT_HOW(pour().amount(short(1)), "narrow");
  EXPECT_HOW(pour().amount(SmallVector<int64_t>(5)).isIced(true), "numbers 5");
#if LLVM_VERSION_MAJOR >= 22
  EXPECT_HOW(pour().owned(std::make_unique<int>(6)), "6");
#endif
}

TEST_F(Cafe, BracesWaitForTheOtherNames) {
  EXPECT_HOW(pour().amount({}).isIced(true), "numbers 0");
  EXPECT_HOW(pour().amount({}).cup("tall"), "types 0");
  EXPECT_HOW(pour().amount({0, 0}).isIced(true), "numbers 2");
  EXPECT_HOW(pour().amount({4}).isIced(true), "numbers 1");
  EXPECT_HOW(pour().amount({4}), "narrow");
  EXPECT_HOW(pour().amount({i3, b.getF32Type(), Type(i3)}).cup(""), "types 3");
  EXPECT_HOW(pour().amount({1, "pair"}), "pair");
}

TEST_F(Cafe, ThenTheFewestParametersAndThenTheFirst) {
  EXPECT_HOW(pay().sum(1).coin('c').exact(true), "first");
  EXPECT_HOW(pay().sum(1).coin('c').exact(true).tip(1), "longer");
  EXPECT_HOW(pay().card("").sum(1), "card");
  EXPECT_HOW(pay().card("").coin('c'), "both");
}

TEST_F(Cafe, ADeprecatedOverloadStillRuns) {
  LLVM_SUPPRESS_DEPRECATED_DECLARATIONS_PUSH
  EXPECT_HOW(pay().cheque("signed"), "signed");
  LLVM_SUPPRESS_DEPRECATED_DECLARATIONS_POP
}

TEST_F(Cafe, AnAttributeTakesPlainValuesAndHasDefaults) {
  EXPECT_EQ(cup().name("tall").size(3).build(),
            CupAttr::get(&context, 3, "tall", {}, i3, std::nullopt));
  EXPECT_EQ(cup()
                .toppings({"foam", b.getStringAttr("dust")})
                .price(4)
                .lid(b.getF32Type())
                .size(255)
                .name("")
                .build(),
            CupAttr::get(&context, 255, "",
                         {b.getStringAttr("foam"), b.getStringAttr("dust")},
                         b.getF32Type(), 4));
}

TEST_F(Cafe, ABuilderKeepsItsStringsAndLists) {
  std::string name(40, 'n');
  SmallVector<StringAttr> toppings = {b.getStringAttr("foam")};
  auto held = cup().name(name).toppings(toppings).size(1);
  auto copy = held;
  copy.price(2);
  name.assign(40, 'x');
  toppings[0] = {};
  EXPECT_EQ(held.build().getName(), std::string(40, 'n'));
  EXPECT_EQ(held.build().getToppings()[0], "foam");
  EXPECT_EQ(held.build().getPrice(), std::nullopt);
  EXPECT_EQ(copy.build().getPrice(), 2U);
}

TEST_F(Cafe, FromChangesOnlyWhatIsSet) {
  CupAttr old = cup().name("tall").size(3).price(4).toppings({"foam"}).build();
  EXPECT_EQ(builders::from(old).build(), old);
  EXPECT_EQ(builders::from(old).size(1).size(2).price(std::nullopt).build(),
            cup().name("tall").size(2).toppings({"foam"}).build());
}

TEST_F(Cafe, TryBuildRefusesWithADiagnostic) {
  EXPECT_TRUE(succeeded(cup().name("").size(1).tryBuild(loc)));
  EXPECT_TRUE(failed(cup().name("").size(0).tryBuild(loc)));
  EXPECT_EQ(said, "an empty cup");
  EXPECT_TRUE(failed(cup().name("").size(257).tryBuild(loc)));
  EXPECT_EQ(said, "cannot build CupAttr: parameter 'size' was given a number "
                  "that is out of range");
  EXPECT_TRUE(failed(cup().name("").size(1).price(-1).tryBuild(loc)));
  EXPECT_TRUE(StringRef(said).contains("'price'")) << said;
}

TEST_F(Cafe, CreateReachesAnAttributesBuilder) {
  EXPECT_EQ(builders::create<CupAttr>(b).lid(i3).build(), CupAttr::get(i3));
  EXPECT_EQ(*builders::create<CupAttr>(&context).half(1).lid(i3).tryBuild(loc),
            CupAttr::get(i3, 1));
  EXPECT_TRUE(
      failed(builders::create<CupAttr>(b).lid(i3).half(0).tryBuild(loc)));
  EXPECT_EQ(said, "an empty cup");
}

TEST_F(Cafe, AnUnloadedDialectIsNamed) {
  MLIRContext bare(MLIRContext::Threading::DISABLED);
  OpBuilder other(&bare);
  unsigned numRefusals = 0;
  bare.getDiagEngine().registerHandler([&](Diagnostic &diagnostic) {
    numRefusals += StringRef(diagnostic.str()).contains("is not loaded");
  });
  Location where = other.getUnknownLoc();
  (void)builders::make<CupAttr>(other).name("").size(1).tryBuild(where);
  (void)builders::create<CupAttr>(other).lid(other.getI1Type()).tryBuild(where);
  (void)builders::create<PourOp>(other, where).amount(1).tryBuild();
  EXPECT_EQ(numRefusals, 3U);
}

} // namespace
