// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Checks that a rewrite doesn't depend on the order of evaluation. The compiler
// chooses the order in which a call evaluates its arguments: clang goes left to
// right, and g++ right to left. Only afterwards does the call read the lists
// that the arguments refer to, and an implicit location. A chain does all of
// this left to right. So a call is rewritten only if no argument may change
// anything that another one reads or changes.

#include "Refactor/Adopt/Arguments.h"
#include "Refactor/Adopt/Effects.h"
#include "Refactor/Adopt/Steps.h"

using namespace clang;

namespace mlir::builders::refactor::adopt {

static Effects effectsOfArgument(const Expr *argument,
                                 const ParmVarDecl &parameter,
                                 Context &context) {
  // In both a call and a chain, a callback only runs once the op is built, so
  // its body doesn't count here.
  bool isCallback = isKindOfAny(classOf(parameter.getType()),
                                {"llvm::function_ref", "std::function"});
  return effectsOf(isCallback ? asWritten(argument) : argument, context.parsed,
                   context.bodies);
}

/// Describes the most specific conflict between the effects of any two
/// arguments. Returns an empty string if there is none.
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
