// A successor hint that can't be right is an error, or a warning if it is ours and may be stale.

// RUN: not mlir-builder-gen -gen-manifest %s -DKEPT 2>&1 | FileCheck %s --check-prefix=KEPT
// RUN: not mlir-builder-gen -gen-manifest %s -DTYPO 2>&1 | FileCheck %s --check-prefix=TYPO
// RUN: not mlir-builder-gen -gen-manifest %s -DEMPTY 2>&1 | FileCheck %s --check-prefix=EMPTY
// RUN: mlir-builder-gen -gen-builders %s -DSTALE -o %t.h 2>&1 | FileCheck %s --check-prefix=STALE
// RUN: mlir-builder-gen -gen-manifest %s | FileCheck %s --implicit-check-not=box.

include "ShippedHints.td"

def Toy : Dialect { let name = "toy"; let cppNamespace = "::toy"; }
def Toy_AddOp : Op<Toy, "add">;

// CHECK: {"removed": "old.add", "successor": "toy.add", "renamed": true},
// CHECK: {"removed": "toy.sum", "successor": "toy.add", "advice": "say \"twice\""}
def : SuccessorHint<"toy.sum", "toy.add", "say \"twice\"">;
def : RenamedOpHint<"old.add", "toy.add">;
def : SuccessorHint<"box.put", "box.store">;

#ifdef KEPT
// KEPT: [[@LINE+1]]:1: error: a hint names a successor of 'toy.add', which is still defined
def : SuccessorHint<"toy.add", "box.add">;
#endif
#ifdef TYPO
// TYPO: error: a hint names the successor 'toy.ad', which is not defined
def : SuccessorHint<"toy.plus", "toy.ad">;
#endif
#ifdef EMPTY
// EMPTY: error: a successor hint needs the names of two ops
def : SuccessorHint<"toy.plus", "">;
#endif
#ifdef STALE
// STALE: warning: skipping this hint{{.*}}'toy.ad'
def : Succeeded<"toy.plus", "toy.ad">;
#endif
