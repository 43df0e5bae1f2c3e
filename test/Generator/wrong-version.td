// A header refuses another major version of MLIR, with that one error: it
// includes nothing more, and declares nothing.
// RUN: rm -rf %t && mkdir -p %t/llvm/Config
// RUN: echo '#define LLVM_VERSION_MAJOR 18' > %t/llvm/Config/llvm-config.h
// RUN: %generate %s -op-header=absent.h -o %t/toy.h
// RUN: not %preprocess -I %t %t/toy.h 2>&1 | FileCheck %s -DN=%mlir_version \
// RUN:   --implicit-check-not=error: --implicit-check-not=struct
// CHECK: error: {{.*}}These builders were generated for MLIR [[N]]. Regenerate them

include "Toy.td"

def A : ToyOp<"a">;
