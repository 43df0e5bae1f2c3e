// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Defines `Target`, which holds the limits, scalar types and matrix tiles of an
// NVIDIA chip or a Vulkan device. `lookupTarget` in AttachTarget.cpp builds it
// from the module's attributes, for each stage that needs it.

#ifndef MLIR_BUILDERS_LIB_LOWERING_UTILS_TARGET_H
#define MLIR_BUILDERS_LIB_LOWERING_UTILS_TARGET_H

#include "Dialects.h"

namespace mlir::builders::lowering {

/// The shape and element types of a multiply-add that a subgroup's matrix unit
/// can do: A (MxK) * B (KxN) + C (MxN).
struct Tile {
  int64_t m, n, k;
  Type a, b, c;

  /// Formats the tile like "16x16x16 f16 * f16 + f32".
  std::string str() const;
};

struct Target {
  enum class Kind { PTX, Vulkan };

  Kind kind = Kind::PTX;
  /// The name to use in diagnostics, such as "sm_80".
  std::string name;
  int64_t subgroupSize = 0;
  int64_t maxBlockThreads = 0;
  std::array<int64_t, 3> maxBlockSize = {};
  SmallVector<Tile> tiles;
  /// The tiles whose accumulation saturates. Only SPIR-V ops can request them.
  SmallVector<Tile> saturatingTiles = {};
  /// The most workgroup memory that a kernel may declare, in bytes.
  int64_t maxWorkgroupMemory = 0;
  unsigned indexWidth = 64;
  /// Whether Vulkan's subgroup ops accept types that are not 32 bits wide.
  bool hasExtendedSubgroupTypes = true;
  bool hasClusters = false;
  /// The widths of the floats whose NaNs, infinities and signed zeros a Vulkan
  /// device can be asked to preserve.
  SmallVector<int32_t> specialValueWidths = {};
  /// For PTX: the features to give LLVM, such as "+ptx80".
  StringRef features = {};
  /// Null for PTX.
  spirv::TargetEnvAttr device = {};
  /// If the device's profile lists no cooperative matrix configurations, a
  /// message that says why and how to get them.
  std::string missingRows = {};

  /// Whether the device has the capability, directly or by implication. Always
  /// false for PTX.
  bool allows(spirv::Capability capability) const;
  /// Whether the target computes in this integer or float type.
  bool hasType(Type type) const;

  /// The offered tile that `wanted` describes, if any. The GPU dialect's
  /// accumulators are signless, so a signless `c` matches either sign.
  const Tile *findTile(const Tile &wanted) const;

  /// Whether some tile has a matrix of this shape and element type as its
  /// operand `role`: 0 for A, 1 for B and 2 for C.
  bool offersMatrix(unsigned role, ArrayRef<int64_t> shape, Type element) const;

  /// Lists the tiles for the end of a diagnostic, as in "sm_80 offers 16x16x16
  /// f16 * f16 + f32; ...".
  std::string describeTiles() const;

  /// Returns the required alignment, in bytes, of the stride between a matrix's
  /// rows in memory.
  int64_t getStrideAlignment(int64_t rowBytes) const {
    return kind == Kind::Vulkan ? std::min<int64_t>(16, rowBytes) : 16;
  }

  /// Returns the required alignment, in bytes, of the address of a matrix that
  /// is operand `role`. On PTX this is the size of a thread's fragment.
  int64_t getStartAlignment(unsigned role, ArrayRef<int64_t> shape,
                            Type element, bool isTransposed) const;

  /// Returns the alignment of each buffer in workgroup memory, in bytes.
  int64_t getWorkgroupAlignment() const { return kind == Kind::PTX ? 32 : 4; }
};

/// Whether the types are equal, or `wanted` is a signless integer as wide as
/// `offered`.
bool matchesElementType(Type wanted, Type offered);

/// Whether this is an integer or float type that the target lacks.
bool isEmulated(Type type, const Target &target);
/// Returns the target's narrowest integer type that has at least `least` bits,
/// or null if there is none.
Type findInteger(MLIRContext *context, unsigned least, const Target &target);
/// The type that holds a scalar in memory, once missing types are emulated.
Type getStoredType(Type type, const Target &target);
DenseElementsAttr getStoredElements(DenseElementsAttr elements,
                                    const Target &target);
/// The size of a value, or of a memref's contents, on the target.
int64_t countBytes(Type type, const Target &target);

} // namespace mlir::builders::lowering

#endif // MLIR_BUILDERS_LIB_LOWERING_UTILS_TARGET_H
