// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Looks up and describes a target's tiles.

#include "Target.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlir::builders::detail {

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

std::string Target::describeTiles() const {
  if (tiles.empty())
    return name + " offers no matrix tiles";
  return name + " offers " +
         llvm::join(llvm::map_range(tiles, std::mem_fn(&Tile::str)), "; ");
}

} // namespace mlir::builders::detail
