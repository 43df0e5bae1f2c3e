// The code for each kind of builtin constant has the #includes that it needs. Each is in a module of its
// own, on an unregistered op, so that no other header can supply what is missing.

// REQUIRES: mlir-22-or-later
// RUN: %compile-alone %s -- %alone | grep -x 'modules compiled 19'

"a.op"() {a = unit} : () -> ()
// -----
"a.op"() {a = 1 : i128} : () -> ()
// -----
"a.op"() {a = 0x7F800000 : f32} : () -> ()
// -----
"a.op"() {a = "text" : i8} : () -> ()
// -----
"a.op"() {a = @a::@b} : () -> ()
// -----
"a.op"() {a = {b = [1, 2]}} : () -> ()
// -----
"a.op"() {a = array<f16: 1.0>} : () -> ()
// -----
"a.op"() {a = dense<[1, 2]> : tensor<2xi4>} : () -> ()
// -----
"a.op"() {a = sparse<[[0]], [5]> : tensor<2xi32>} : () -> ()
// -----
"a.op"() {a = dense_resource<blob> : tensor<1xi32>} : () -> ()
{-# dialect_resources: { builtin: { blob: "0x0400000001000000" } } #-}
// -----
"a.op"() {a = affine_map<(i)[n] -> (i + n)>} : () -> ()
// -----
"a.op"() {a = affine_set<(i) : (i >= 0)>} : () -> ()
// -----
"a.op"() {a = affine_set<() : ()>} : () -> ()
// -----
"a.op"() {a = memref<?xf32, strided<[?], offset: ?>>} : () -> ()
// -----
"a.op"() {a = tuple<complex<f8E5M2>, () -> ()>} : () -> ()
// -----
"a.op"() {a = distinct[0]<>} : () -> ()
// -----
"a.op"() {a = #other.attribute<1>} : () -> ()
// -----
"a.op"() {a = !other.type} : () -> ()
// -----
"a.op"() {a = loc(callsite("f":1 at fused["g":2:3, "h"]))} : () -> ()
