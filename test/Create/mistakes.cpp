// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Each mistake with `create`, or with an attribute's builder, gets exactly one
// diagnostic, which names the class and the argument.

// clang-format off
// DEFINE: %{cafe} = -I%source_root/test/OddDialect -I%binary_root/test/OddDialect
// RUN: %expect-diagnostics %s %check-cxx %{cafe} -Wno-error %if cxx-clang %{ -ferror-limit=0 %}
// RUN: %if other-cxx %{ %expect-diagnostics %s %check-other-cxx %{cafe} %}

#include "CafeBuilders.h"

using namespace cafe;
using namespace mlir;
using builders::create;

void ops(OpBuilder &b, Location loc) {
  // expected-error@*:* {{cafe.order: missing argument 'arg1'}}
  create<OrderOp>(b, loc).menuItem("").loc_(true).sugar(1).build();
  // expected-error@*:* {{cafe.order: argument 'sugar' is given twice}}
  create<OrderOp>(b, loc).sugar(1).menuItem("").arg1(1).loc_(true).sugar(1).build();
  // expected-error@*:* {{cafe.pour: missing argument 'isIced'}}
  (void)create<PourOp>(b, loc).amount({1, 2}).tryBuild();
  // expected-error@*:* {{cafe.pour: missing argument 'cup'}}
  create<PourOp>(b, loc).amount(TypeRange()).buildOrFold();
  // expected-error@*:* {{cafe.pour: argument 'amount' has a type that the nearest overload doesn't take}}
  create<PourOp>(b, loc).amount(loc).cup("").build();
  // expected-error@*:* {{cafe.pour: no overload has 'cup' together with 'isIced'}}
  create<PourOp>(b, loc).amount({}).isIced(true).cup("").build();
  // expected-error@*:* {{cafe.pay: no overload has all of these arguments together}}
  create<PayOp>(b, loc).sum(1).coin('c').card("").build();
  create<PayOp>(b, loc).cheque("").build(); // expected-warning {{pay by card}}
  // expected-error@*:* {{this op has no hand-written builder in ODS: use builders::make}}
  (void)sizeof(builders::detail::CreatorFor<ServeOp>::Start);
}

// This is no mistake, with either compiler.
void array(OpBuilder &b, Location loc) {
  int64_t amounts[] = {1, 2};
  create<PourOp>(b, loc).amount(amounts).isIced(true).build();
}

void attributes(OpBuilder &b) {
  // expected-error@*:* {{CupAttr: missing required parameter 'size'}}
  builders::make<CupAttr>(b).name("").build();
  // expected-error@*:* {{CupAttr: required parameter 'name' is set twice}}
  builders::make<CupAttr>(b).name("").size(1).name("").build();
  // expected-error@*:* {{CupAttr: missing argument 'lid'}}
  create<CupAttr>(b).half(1).build();
}

// It is one expression.
using Creator = decltype(create<PourOp>(std::declval<OpBuilder &>(), std::declval<Location>()).amount(1));
template <typename T>
using Build = decltype(std::declval<T>().build());
static_assert(llvm::is_detected<Build, Creator>::value);
static_assert(!llvm::is_detected<Build, Creator &>::value);
static_assert(!std::is_copy_constructible_v<Creator> && !std::is_move_constructible_v<Creator>);
