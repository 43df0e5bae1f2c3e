// The report counts each op once, those inside an op without a builder too.

// DEFINE: %{opt} = mlir-builder-opt %s --allow-unregistered-dialect -o %t
// RUN: %{opt} --rebuild-with-builders --rebuild-report 2> %t.report
// RUN: FileCheck %s --match-full-lines --implicit-check-not={{.}} < %t.report
// RUN: %{opt} --rebuild-with-builders=minimal --rebuild-report 2> %t.report
// RUN: FileCheck %s --match-full-lines --implicit-check-not={{.}} \
// RUN:   --check-prefixes=MINIMAL,CHECK < %t.report
// RUN: %{opt} --rebuild-with-builders 2>&1 | count 0

// MINIMAL: kept tensor.extract_slice result 1
// CHECK: no-builder unknown.wrapper 1
// CHECK: rebuilt func.func 1
// CHECK: rebuilt func.return 1
// CHECK: rebuilt tensor.extract_slice 2
func.func @slices(%t: tensor<4x4xf32>) {
  "unknown.wrapper"() ({
    %inferred = tensor.extract_slice %t[0, 0] [1, 4] [1, 1] : tensor<4x4xf32> to tensor<1x4xf32>
    %reduced = tensor.extract_slice %t[0, 0] [1, 4] [1, 1] : tensor<4x4xf32> to tensor<4xf32>
  }) : () -> ()
  return
}
