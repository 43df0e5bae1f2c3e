// Made again with its builder, each op comes out as it went in.

// RUN: audio-opt %s --mlir-print-op-generic -o %t.before
// RUN: audio-opt %s --mlir-print-op-generic -o %t.after --rebuild-with-builders --rebuild-report \
// RUN:   2>&1 | FileCheck %s --implicit-check-not="no-builder audio"
// RUN: diff %t.before %t.after

// So does the module, from the C++ that is written for it.

// RUN: audio-opt %s -o %t.ir --emit-builder-code="file=%t.cpp test=true harness=audio"
// RUN: %build-audio %t.cpp -o %t && %t | FileCheck %t.cpp --match-full-lines
// RUN: grep -F '.samples(16).gain(0.5)' %t.cpp

// CHECK: rebuilt audio.delay 2
// CHECK: rebuilt audio.mix 1
// CHECK: rebuilt audio.yield 1

%dry = builtin.unrealized_conversion_cast to tensor<64xf32>
%late = audio.delay %dry by 8 : tensor<64xf32> -> tensor<72xf32>
%quiet = audio.delay %dry by 16 gain 0.5 : tensor<64xf32> -> tensor<64xf32>
%mixed = audio.mix clip %quiet, %late : tensor<64xf32>, tensor<72xf32> -> tensor<64xf32> {
^bb0(%first: f32, %second: f32):
  audio.yield %second : f32
}
