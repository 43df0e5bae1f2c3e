// RUN: rm -rf %t
// RUN: mlir-builder-opt %s --lower-to-llvm=output-dir=%t --split-input-file --verify-diagnostics
// RUN: test ! -e %t

// MLIR converts a GPU op only if it waits on exactly one token.
func.func @survivor(%matrix: !gpu.sparse.spmat_handle) {
  // expected-error @+1 {{'gpu.destroy_sp_mat' op has no lowering to LLVM IR}}
  %done = gpu.destroy_sp_mat async [] %matrix
  return
}

// -----

func.func @dynamic_tile(%x: tensor<?xf32>, %into: tensor<?x?xf32>, %tile: index) -> tensor<?x?xf32> {
  // expected-error @+1 {{has a dynamic tile size, which MLIR can't lower}}
  %packed = linalg.pack %x inner_dims_pos = [0] inner_tiles = [%tile] into %into : tensor<?xf32> -> tensor<?x?xf32>
  return %packed : tensor<?x?xf32>
}
