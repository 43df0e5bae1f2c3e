// The tables for --emit-builder-code, from the records that only they read.

// RUN: mlir-builder-gen -gen-rebuilders -builders-header=Toy.h %s | FileCheck %s
// RUN: mlir-builder-gen -gen-rebuilders %s | not grep Syntax
// RUN: not mlir-builder-gen -gen-rebuilders -builders-header=Toy.h -DMISTAKE %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=MISTAKE

include "mlir-builders/Hints.td"

def Toy_Dialect : Dialect { let name = "toy"; let cppNamespace = "::toy"; }
def Toy_PlayOp : Op<Toy_Dialect, "play">;

// CHECK: return OdsClass::get(odsOld.getContext(), odsOld.getSize()) == odsOld;
def : GettableClass<"toy", "BoxType", ["getContext", "getSize"]>;

// CHECK: kDialect = {"toy", "Toy.h", "::toy::ToyDialect", {{.*}}, "ToyExtras.h", "toy::registerExtras"};
def : DialectExtensions<"toy", "toy::registerExtras", "ToyExtras.h">;

#ifdef MISTAKE
// MISTAKE: tables.td:[[@LINE+1]]:1: error: the class 'BallType' and its getters must be C++ identifiers
def : GettableClass<"toy", "BallType", ["getSize()"]>;
#endif
