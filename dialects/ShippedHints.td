// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The records that hold this project's hints for MLIR's own dialects. They name
// ops as the IR does, so they parse whatever MLIR removes, and a hint that doesn't
// match its op is skipped with a warning.
//
// MLIR's main branch has its next version number for months before it has that
// release's ODS. So a hint never tests the version: it has conditions on ODS.

#ifndef MLIR_BUILDERS_SHIPPEDHINTS_TD
#define MLIR_BUILDERS_SHIPPEDHINTS_TD

include "mlir-builders/Hints.td"

class Shipped {
  // CMake reads this line too.
  int newestTestedMLIR = 23;
  // The project's own tests define this, so that a hint that doesn't match a
  // tested release is an error.
#ifdef MLIR_BUILDERS_STRICT_HINTS
  bit isStrict = true;
#else
  bit isStrict = false;
#endif
}

// Tests for an op or a field that arrived on the way to `release`. After that
// release it always holds, so that the hints get a warning if MLIR changes again.
class Since<int release, string op, string name = ""> : IfOpHas<op, name> {
  int firstRelease = release;
}

class HintsFor<string name, list<BuilderHint> hintList>
    : OpHintsByName<name, hintList>, Shipped;

// Hints for an op that has this field. With an empty name, the op need only exist.
class HintsIf<string op, string name, list<BuilderHint> hintList> : HintsFor<op, hintList> {
  let conditions = [IfOpHas<op, name>];
}

class HintsSince<int release, string op, string name, list<BuilderHint> hintList>
    : HintsFor<op, hintList> {
  let conditions = [Since<release, op, name>];
}

class DescribesSince<int release, string op, string name, list<string> described = []>
    : HintsSince<release, op, name, [DescribesHint<name, described>]>;

class HintsForClass<string name, list<BuilderHint> hintList,
                    list<string> exceptOpNames = []>
    : OpClassHints<name, hintList, [], exceptOpNames>, Shipped;

class HintsForTrait<string dialect, string trait, list<BuilderHint> hintList>
    : TraitHintsByName<dialect, trait, hintList>, Shipped;

class HintsForSubclass<string name, string baseOp, list<BuilderHint> hintList>
    : SubclassHintsByName<name, baseOp, hintList>, Shipped;

// Keeps a field's former name as a deprecated setter, once MLIR has renamed it.
class RenamedIn<string op, string from, string to>
    : HintsFor<op, [FormerNameHint<to, from>]> {
  let conditions = [IfOpHas<op, to>, IfOpLacks<op, from>];
}

// The next two hints are ignored while the old op is still defined.
class Succeeded<string removed, string successor, string advice = "">
    : SuccessorHint<removed, successor, advice>, Shipped;

class RenamedOp<string former, string current>
    : RenamedOpHint<former, current>, Shipped;

#endif // MLIR_BUILDERS_SHIPPEDHINTS_TD
