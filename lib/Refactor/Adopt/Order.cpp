// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A call evaluates its arguments in an order that the compiler chooses: clang
// from the left, and g++ from the right. It then reads the lists that they
// refer to, and the location if that is implicit. A chain does all of this from
// the left. So a call is rewritten only if no argument may change anything that
// another one reads or changes.

#include "Refactor/Adopt/Arguments.h"
#include "Refactor/Adopt/Effects.h"
#include "Refactor/Adopt/Steps.h"

using namespace clang;

namespace mlir::builders::refactor::adopt {

static Effects effectsOfArgument(const Expr *argument,
                                 const ParmVarDecl &parameter,
                                 Context &context) {
  // A callback runs later, when the op is built, in a call as in a chain.
  bool isCallback = isKindOfAny(classOf(parameter.getType()),
                                {"llvm::function_ref", "std::function"});
  return effectsOf(isCallback ? asWritten(argument) : argument, context.parsed,
                   context.bodies);
}

/// Names the most specific conflict between any two of them, if there is one.
static std::string describeConflict(ArrayRef<Effects> all) {
  bool conflicts = false, createsTwice = false;
  for (const Effects &first : all)
    for (const Effects &second : all) {
      if (&first == &second)
        continue;
      for (const VarDecl *variable : first.writtenVariables)
        if (second.readVariables.contains(variable) ||
            second.writtenVariables.contains(variable))
          return "one argument may change '" + variable->getNameAsString() +
                 "', which another uses";
      conflicts |= (first.writes & (second.reads | second.writes)) != 0;
      createsTwice |= (first.writes & second.writes & OpOrder) != 0;
    }
  if (createsTwice)
    return "several arguments may create ops or have other side effects, in an "
           "order that depends on the compiler";
  return conflicts ? "one argument may change something that another uses" : "";
}

llvm::Expected<unsigned> checkOrder(const Site &site, Context &context) {
  std::vector<Effects> all = {
      effectsOf(site.builder, context.parsed, context.bodies),
      effectsOf(site.anchor, context.parsed, context.bodies)};
  for (auto [argument, parameter] : llvm::zip(site.arguments, site.parameters))
    all.push_back(effectsOfArgument(argument, *parameter, context));
  if (std::string conflict = describeConflict(all); !conflict.empty())
    return refuse(kOrder, conflict +
                              "; store the arguments in variables first, "
                              "and run this again");

  unsigned location = 0;
  if (site.form == Site::Form::Replace)
    location = OpContents;
  else if (!site.anchor)
    location = BuilderLocation;
  for (const Effects &each : llvm::drop_begin(all, 2))
    if (each.writes & location)
      return refuse(kOrder, "an argument may change the location that the op "
                            "gets; store it in a variable first, and run this "
                            "again");
  return llvm::count_if(all, [](const Effects &each) {
    return each.writes || (each.reads & OpOrder);
  });
}

llvm::Error checkRepeatable(const Site &site, unsigned numActive,
                            Context &context) {
  for (const Expr *expression : {site.builder, site.anchor}) {
    Effects effects = effectsOf(expression, context.parsed, context.bodies);
    if (effects.writes || (numActive && (effects.reads & OpOrder)))
      return refuse(kOrder, "the chain would evaluate the rewriter and the old "
                            "op twice; store them in variables first");
  }
  return llvm::Error::success();
}

} // namespace mlir::builders::refactor::adopt
