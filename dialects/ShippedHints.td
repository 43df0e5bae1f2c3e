// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The records that hold this project's hints for MLIR's own dialects. They name
// ops as the IR does, so they parse whatever MLIR removes. On an MLIR that is
// newer than they are, a hint that no longer suits is skipped with a warning.

#ifndef MLIR_BUILDERS_SHIPPEDHINTS_TD
#define MLIR_BUILDERS_SHIPPEDHINTS_TD

include "mlir-builders/Hints.td"

class Shipped {
  // The build reads this line too.
  int newestTestedMLIR = 23;
}

class HintsFor<string name, list<BuilderHint> hintList>
    : OpHintsByName<name, hintList>, Shipped;

class HintsForClass<string name, list<BuilderHint> hintList,
                    list<string> exceptOpNames = []>
    : OpClassHints<name, hintList, [], exceptOpNames>, Shipped;

class HintsForTrait<string dialect, string trait, list<BuilderHint> hintList>
    : TraitHintsByName<dialect, trait, hintList>, Shipped;

class HintsForSubclass<string name, string baseOp, list<BuilderHint> hintList>
    : SubclassHintsByName<name, baseOp, hintList>, Shipped;

// A setter that had another name before the MLIR in use.
class RenamedIn<string op, string from, string to>
    : HintsFor<op, [FormerNameHint<to, from>]>;

class Succeeded<string removed, string successor, string advice = "">
    : SuccessorHint<removed, successor, advice>, Shipped;

class RenamedOp<string former, string current>
    : RenamedOpHint<former, current>, Shipped;

#endif // MLIR_BUILDERS_SHIPPEDHINTS_TD
