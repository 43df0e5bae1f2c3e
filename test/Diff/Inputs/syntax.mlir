// A remark about toy.splat is no use of it.
func.func @toy.splat(%toy.splat: !toy.token) {
  // CHECK: toy.to_mem
  toy.to_mem
  "toy.to_mem"() : () -> ()
  // expected-error @+1 {{'toy.splat' op is wrong}}
  toy.splat
  // CHECK: toy.loop
  // CHECK-SAME: {{.*}}tile_size = 4
  // CHECK: toy.other {tile_size = 4 : i32}
  "toy.loop"() <{fast}> ({
    toy.other {tile_size = 4 : i32}
    mine.op {tile_size = 4 : i32}
  }) {nested = {tile_size = 1}, in = #mine<a = 1, tile_size = 2>, tile_size = 4 : i32} : () -> ()
  toy.cast %x
  toy.read %x a
  toy.to_memory {text = "toy.splat, in a string"}
}
