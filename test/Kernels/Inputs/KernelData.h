// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Seeded inputs, CPU references, and the files that mlir-builder-run reads.

#ifndef MLIR_BUILDERS_TEST_KERNELS_KERNELDATA_H
#define MLIR_BUILDERS_TEST_KERNELS_KERNELDATA_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/BuiltinTypes.h"

#include <string>
#include <vector>

namespace kernels {

/// Numbers in row-major order. An integer `element` has a sign.
struct Array {
  Array(mlir::Type element, llvm::ArrayRef<int64_t> shape, double fill = 0);

  double &at(llvm::ArrayRef<int64_t> position);
  double at(llvm::ArrayRef<int64_t> position) const;

  /// `element` as memrefs and tensors have it: without the sign.
  mlir::Type getStoredType() const;
  mlir::MemRefType getMemRefType() const;
  mlir::RankedTensorType getTensorType() const;

  mlir::Type element;
  llvm::SmallVector<int64_t> shape;
  std::vector<double> values;
};

/// Bytes cover their whole range. Floats are quarters from -1 to 1, so that a
/// matmul is exact even in f16, in any order, and needs no tolerance.
Array makeRandom(mlir::Type element, llvm::ArrayRef<int64_t> shape);
/// No two values are equal, so that one out of place shows.
Array makeDistinct(mlir::Type element, llvm::ArrayRef<int64_t> shape);

Array transpose(const Array &matrix);
Array multiplyAdd(const Array &a, const Array &b, const Array &c);

/// Packs rank 3 with `inner_dims_pos = [2, 1]`, `outer_dims_perm = [2, 0, 1]`
/// and the two given `inner_tiles`.
Array pack(const Array &plain, int64_t firstTile, int64_t secondTile,
           double padding);

/// A row of a device's table.
struct Tile {
  int64_t m, n, k;
  mlir::Type a, b, c;
  bool saturates;

  /// As "16x16x16_f16_f16_f32".
  std::string getName() const;
};

struct Device {
  /// The first tile with these types, or the end of the program.
  Tile getTile(mlir::Type input, mlir::Type sum) const;

  int64_t subgroupSize;
  std::vector<Tile> tiles;
};

/// Keeps the rows of subgroup scope whose types MLIR's matrix ops take.
Device readDevice(mlir::MLIRContext *context, llvm::StringRef profile);

/// Writes `<name>.run` and its buffers. The kernel takes `inputs`, which must
/// not change, and then `results`, which start out wrong.
void writeRun(llvm::StringRef folder, const llvm::Twine &name,
              llvm::ArrayRef<Array> inputs, llvm::ArrayRef<Array> results,
              llvm::ArrayRef<int64_t> grid = {});

/// Writes `kernels.mlir`, with locations.
void writeModule(llvm::StringRef folder, mlir::ModuleOp module);

} // namespace kernels

#endif // MLIR_BUILDERS_TEST_KERNELS_KERNELDATA_H
