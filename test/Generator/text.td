// Text from a .td stays text: what the preprocessor leaves of the header is the
// same with and without prose, and it warns of nothing.
// RUN: rm -rf %t && mkdir -p %t/llvm/Config %t/mlir-builders/detail/Engine
// RUN: echo '#define LLVM_VERSION_MAJOR %mlir_version' > %t/llvm/Config/llvm-config.h
// RUN: touch %t/mlir-builders/Builders.h %t/mlir-builders/detail/Engine/Tables.h
// RUN: %python -c "import sys; sys.stdout.buffer.write(open(sys.argv[1], 'rb').read() \
// RUN:   .replace(b'<' + b'bytes>', b'\xff \xe2\x80\xae \x0c \x1a \rint injected;'))" %s > %t/toy.td
// RUN: %generate %t/toy.td -o %t/prose.h
// RUN: %generate %t/toy.td -omit-prose -o %t/plain.h
// RUN: %preprocess -trigraphs -I %t %t/prose.h -o %t/prose.i
// RUN: %preprocess -trigraphs -I %t %t/plain.h -o %t/plain.i
// RUN: grep . %t/prose.i > %t/code && grep . %t/plain.i | diff - %t/code
// RUN: FileCheck %s < %t/prose.h
// RUN: FileCheck %s --check-prefix=CODE --implicit-check-not=injected < %t/prose.i

include "Toy.td"

def Awkward : Type<CPred<"true">, "a type\nint injected; \\">;

// CHECK: /// a summary */ in größe
// CHECK: /// ends in a backslash \ .
// CODE: struct {{.*}} ABuilder
// CODE: describe("toy.a\"\\\n?\?/"
def A : ToyOp<"a\"\\\n??/", (ins Arg<Awkward, "a field \\">:$x)> {
  let summary = "a summary */ in größe\nint injected;";
  let description = [{
    ends in a trigraph ??/
    #error <bytes>
    ends in a backslash \
  }];
}
