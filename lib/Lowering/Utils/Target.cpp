// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Answers questions about a target's matrix tiles and scalar types.

#include "Utils/Target.h"

namespace mlir::builders::lowering {

std::string Tile::str() const {
  return llvm::formatv("{0}x{1}x{2} {3} * {4} + {5}", m, n, k, a, b, c);
}

bool matchesElementType(Type wanted, Type offered) {
  return wanted == offered ||
         (wanted.isSignlessInteger() &&
          offered.isInteger(wanted.getIntOrFloatBitWidth()));
}

const Tile *Target::findTile(const Tile &wanted) const {
  const Tile *found = llvm::find_if(tiles, [&](const Tile &tile) {
    return tile.m == wanted.m && tile.n == wanted.n && tile.k == wanted.k &&
           tile.a == wanted.a && tile.b == wanted.b &&
           matchesElementType(wanted.c, tile.c);
  });
  return found == tiles.end() ? nullptr : found;
}

bool Target::offersMatrix(unsigned role, ArrayRef<int64_t> shape,
                          Type element) const {
  return llvm::any_of(
      llvm::concat<const Tile>(tiles, saturatingTiles), [&](const Tile &tile) {
        return shape[0] == (role == 1 ? tile.k : tile.m) &&
               shape[1] == (role == 0 ? tile.k : tile.n) &&
               matchesElementType(element,
                                  std::array{tile.a, tile.b, tile.c}[role]);
      });
}

bool Target::allows(spirv::Capability capability) const {
  if (!device)
    return false;
  return llvm::any_of(spirv::TargetEnvAttr(device).getCapabilities(),
                      [&](spirv::Capability offered) {
                        return offered == capability ||
                               llvm::is_contained(
                                   getRecursiveImpliedCapabilities(offered),
                                   capability);
                      });
}

bool Target::hasType(Type type) const {
  using spirv::Capability;
  // LLVM has integers of any width, but unusual widths are unsafe: it lays out
  // their constants with a different stride than it reads them with, and it
  // relies on the contents of their padding bits.
  if (kind == Kind::PTX && type.isInteger()) {
    unsigned width = type.getIntOrFloatBitWidth();
    return width == 1 || (width >= 8 && llvm::isPowerOf2_32(width));
  }
  if (kind == Kind::PTX)
    return isa<Float16Type, BFloat16Type, Float32Type, Float64Type>(type);
  return type.isInteger(1) || type.isInteger(32) || type.isF32() ||
         (type.isInteger(8) && allows(Capability::Int8)) ||
         (type.isInteger(16) && allows(Capability::Int16)) ||
         (type.isInteger(64) && allows(Capability::Int64)) ||
         (type.isF16() && allows(Capability::Float16)) ||
         (type.isF64() && allows(Capability::Float64));
}

int64_t Target::getStartAlignment(unsigned role, ArrayRef<int64_t> shape,
                                  Type element, bool isTransposed) const {
  int64_t bytes = element.getIntOrFloatBitWidth() / 8;
  if (kind == Kind::Vulkan)
    return getStrideAlignment(bytes * shape[isTransposed ? 0 : 1]);
  if (element.isF16() && role != 2)
    return 32;
  return shape[0] * shape[1] * bytes / subgroupSize;
}

std::string Target::describeTiles() const {
  if (!missingRows.empty())
    return missingRows;
  if (tiles.empty())
    return name + " offers no matrix tiles";
  return name + " offers " +
         llvm::join(llvm::map_range(tiles, std::mem_fn(&Tile::str)), "; ");
}

bool isEmulated(Type type, const Target &target) {
  return (type.isSignlessInteger() || isa<FloatType>(type)) &&
         !type.isInteger(1) && !target.hasType(type);
}

Type findInteger(MLIRContext *context, unsigned least, const Target &target) {
  for (unsigned width = 8; width <= IntegerType::kMaxWidth; width *= 2)
    if (Type type = IntegerType::get(context, width);
        width >= least && target.hasType(type))
      return type;
  return {};
}

Type getStoredType(Type type, const Target &target) {
  bool isBit = type.isInteger(1) && target.kind == Target::Kind::Vulkan;
  if (!isBit && !isEmulated(type, target))
    return type;
  Type integer =
      findInteger(type.getContext(), type.getIntOrFloatBitWidth(), target);
  return integer ? integer : type;
}

DenseElementsAttr getStoredElements(DenseElementsAttr elements,
                                    const Target &target) {
  Type type = elements.getElementType(), stored = getStoredType(type, target);
  if (stored == type)
    return elements;
  unsigned width = stored.getIntOrFloatBitWidth();
  if (isa<FloatType>(type))
    return elements.mapValues(stored, [&](const APFloat &value) {
      return value.bitcastToAPInt().zext(width);
    });
  return elements.mapValues(
      stored, [&](const APInt &value) { return value.zext(width); });
}

int64_t countBytes(Type type, const Target &target) {
  if (auto shaped = dyn_cast<ShapedType>(type)) {
    int64_t count = shaped.getNumElements();
    if (isa<VectorType>(type))
      count = int64_t(llvm::PowerOf2Ceil(count));
    return count * countBytes(shaped.getElementType(), target);
  }
  if (auto complex = dyn_cast<ComplexType>(type))
    return 2 * countBytes(complex.getElementType(), target);
  unsigned width = type.isIntOrFloat()
                       ? getStoredType(type, target).getIntOrFloatBitWidth()
                       : target.indexWidth;
  return int64_t(llvm::PowerOf2Ceil(llvm::divideCeil(width, 8)));
}

} // namespace mlir::builders::lowering
