// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Implements the tensor-core instructions wmma.load, wmma.store and wmma.mma.
// Fragment.h says how a matrix is spread over a warp's registers.

#include "Simulator/Checks/Bounds.h"
#include "Simulator/Checks/Reports.h"
#include "Simulator/Instructions/FloatFormat.h"
#include "Simulator/Instructions/Fragment.h"
#include "Simulator/Instructions/Opcodes.h"

using namespace llvm;

namespace mlir::builders::simulator {

static TileShape takeShape(Decoder &d) {
  StringRef name = d.takeOne("m16n16k16 m32n8k16 m8n32k16 m8n8k4");
  if (name == "m8n8k4")
    return {8, 8, 4};
  if (name == "m16n16k16")
    return {16, 16, 16};
  return name == "m32n8k16" ? TileShape{32, 8, 16} : TileShape{8, 32, 16};
}

static bool takeLayout(Decoder &d) { return d.takeOne("row col") == "row"; }

static void takeFragment(Decoder &d, const Fragment &fragment, bool isResult) {
  for (const Operand &operand : d.takeVector(fragment.getNumRegisters()))
    if (isResult)
      d.addResult(operand, fragment.getRegisterType());
    else
      d.addSource(operand, fragment.getRegisterType());
}

/// Calls `fn(place, index)` for each element of the tile in memory, and returns
/// false after reporting a bug. The stride is the last source.
static bool forEachElement(Warp &warp, const Instruction &self,
                           const Fragment &fragment,
                           function_ref<void(const Place &, unsigned)> fn) {
  Locator locator(warp, self);
  const uint64_t *strides = warp[self.sources.back()];
  uint64_t address = locator.getAddress(0);
  uint32_t stride = strides[0];
  auto fail = [&](const Twine &text) {
    reportBug(warp, self,
              "invalid matrix access: the warp of " + describeThread(warp, 0) +
                  " " + text);
    return false;
  };
  for (unsigned lane = 1; lane < warpSize; ++lane)
    if (locator.getAddress(lane) != address ||
        uint32_t(strides[lane]) != stride)
      return fail("gives different addresses or strides in lanes 0 and " +
                  Twine(lane));

  bool byRows = fragment.isRowMajor;
  unsigned numLines = byRows ? fragment.numRows : fragment.numColumns;
  unsigned length = byRows ? fragment.numColumns : fragment.numRows;
  unsigned elementBytes = fragment.element.getNumBytes();
  if (stride < length)
    return fail(formatv("uses a stride of {0}, and PTX leaves a stride below "
                        "the tile's {1} elements undefined",
                        stride, length));
  // PTX requires each row or column to be aligned to the size of a lane's
  // fragment. CUDA's guide requires only 32 bytes for the start and 16 for the
  // stride. Accept an access that satisfies either rule.
  unsigned startAlignment = std::min(fragment.getNumBytesPerLane(), 32U);
  unsigned lineAlignment = std::min(fragment.getNumBytesPerLane(), 16U);
  uint64_t strideBytes = uint64_t(stride) * elementBytes;
  if (strideBytes % lineAlignment != 0)
    return fail(formatv("uses a stride of {0} bytes, which is not a multiple "
                        "of {1}",
                        strideBytes, lineAlignment));

  for (unsigned line = 0; line < numLines; ++line) {
    Place place =
        locator.locate(0, address + line * strideBytes, length * elementBytes,
                       line == 0 ? startAlignment : lineAlignment);
    if (!place)
      return false;
    if (place.allocation->space != Space::Global &&
        place.allocation->space != Space::Shared)
      return fail("uses " + place.allocation->name +
                  ", but wmma needs global or shared memory");
    if (!self.access.writes)
      checkRaces(warp, self, allLanes, place, length * elementBytes);
    for (unsigned i = 0; i < length; ++i)
      fn(place + uint64_t(i) * elementBytes,
         byRows ? line * length + i : i * numLines + line);
  }
  return true;
}

static void loadTile(Warp &warp, const Instruction &self,
                     const Fragment &fragment) {
  unsigned size = fragment.element.getNumBytes();
  Tile tile;
  auto loadElement = [&](const Place &place, unsigned index) {
    if (!place.isInitialized(size))
      reportUndefined(
          warp,
          {&self, warp.getThread(0), place.allocation, size, place.offset},
          self);
    tile[index] = 0;
    std::memcpy(&tile[index], place.getBytes(), size);
  };
  if (forEachElement(warp, self, fragment, loadElement))
    fragment.scatter(warp, self.results.data(), tile);
}

static void storeTile(Warp &warp, const Instruction &self,
                      const Fragment &fragment) {
  unsigned size = fragment.element.getNumBytes();
  Tile tile;
  fragment.gather(warp, &self.sources[1], tile);
  forEachElement(warp, self, fragment, [&](const Place &place, unsigned index) {
    checkRaces(warp, self, allLanes, place, size,
               std::memcmp(place.getBytes(), &tile[index], size) == 0);
    std::memcpy(place.getBytes(), &tile[index], size);
    place.markWritten(size);
  });
}

static void decodeMatrixAccess(Decoder &d, bool isStore) {
  char role = d.takeOne(isStore ? "d" : "a b c")[0];
  role = std::min(role, 'c');
  bool isRowMajor = takeLayout(d);
  TileShape shape = takeShape(d);
  StringRef choices = role == 'c' ? "f16 f32 s32" : "f16 bf16 s8 u8";
  Fragment fragment(role, shape, d.takeType(shape.k == 4 ? "f64" : choices),
                    isRowMajor, d.symbols.program.closures);
  MemoryAccess &access = d.instruction.access;
  access.space = d.takeSpace();
  access.reads = !isStore;
  access.writes = isStore;
  access.elementBytes = fragment.element.getNumBytes();
  if (isStore)
    d.takeAddress();
  takeFragment(d, fragment, /*isResult=*/!isStore);
  if (!isStore)
    d.takeAddress();
  if (d.hasOperand())
    d.takeSource(types::u32);
  else
    d.instruction.sources.push_back(d.symbols.getConstant(
        isRowMajor ? fragment.numColumns : fragment.numRows));
  d.instruction.cost = 80;
  d.execute([=](Warp &warp, const Instruction &self, LaneMask) {
    (isStore ? storeTile : loadTile)(warp, self, fragment);
  });
}

using Numbers = std::array<double, maxTileElements>;

/// Reads the fragment whose registers start at `next`, and moves past them.
static bool readNumbers(Warp &warp, const Fragment &fragment,
                        const Register *&next, Numbers &numbers) {
  Tile tile;
  if (!fragment.gather(warp, next, tile))
    return false;
  next += fragment.getNumRegisters();
  FloatFormat format{fragment.element};
  for (unsigned i = 0; i < fragment.numRows * fragment.numColumns; ++i)
    numbers[i] = format.type.isFloat()
                     ? format.read(tile[i])
                     : double(int64_t(format.type.extend(tile[i])));
  return true;
}

/// PTX leaves the order and the precision of the sum open. This sums in double,
/// which is exact for the integer types, and rounds once.
static void multiplyTiles(Warp &warp, const Instruction &self,
                          const std::array<Fragment, 4> &fragments,
                          bool saturates) {
  std::array<Numbers, 3> inputs;
  const Register *next = self.sources.data();
  for (auto [fragment, numbers] : zip(fragments, inputs))
    if (!readNumbers(warp, fragment, next, numbers))
      return reportBug(
          warp, self,
          "invalid matrix fragment: the warp of " + describeThread(warp, 0) +
              " multiplies a fragment whose copies of one element differ; the "
              "kernel depends on the layout of a fragment, which is "
              "unspecified, or loaded it with another layout or shape");

  auto &[a, b, sums] = inputs;
  const Fragment &result = fragments[3];
  unsigned n = result.numColumns, depth = fragments[0].numColumns;
  FloatFormat format{result.element};
  for (unsigned row = 0; row < result.numRows; ++row)
    for (unsigned k = 0; k < depth; ++k)
      for (unsigned column = 0; column < n; ++column) {
        double x = a[row * depth + k], y = b[k * n + column];
        double &sum = sums[row * n + column];
        sum = format.type.bits == 64 ? std::fma(x, y, sum) : sum + x * y;
      }
  Tile tile;
  for (unsigned i = 0; i < result.numRows * n; ++i)
    if (format.type.isFloat())
      tile[i] = format.write(sums[i]);
    else
      tile[i] =
          int64_t(saturates ? std::clamp<double>(sums[i], INT32_MIN, INT32_MAX)
                            : sums[i]);
  result.scatter(warp, self.results.data(), tile);
}

static void decodeMatrixMultiply(Decoder &d) {
  bool isARowMajor = takeLayout(d), isBRowMajor = takeLayout(d);
  TileShape shape = takeShape(d);
  Type result = d.takeType(shape.k == 4 ? "f64" : "f16 f32 s32");
  // The forms for f16 inputs name only the result and the accumulator.
  Type input = types::f16, accumulator = result;
  if (count_if(d.statement.modifiers, Type::parse) == 2 && shape.k != 4 &&
      result.isFloat()) {
    accumulator = d.takeType("f16 f32");
  } else {
    StringRef choices = result.isFloat() ? "bf16" : "s8 u8";
    input = d.takeType(shape.k == 4 ? "f64" : choices);
    if (!(d.takeType(shape.k == 4 ? "f64" : choices) == input) ||
        !(d.takeType("f32 f64 s32") == result))
      d.fail("its types do not match");
  }
  bool saturates = !result.isFloat() && d.take("satfinite");
  if (shape.k == 4)
    d.take("rn");

  BumpPtrAllocator &allocator = d.symbols.program.closures;
  std::array<Fragment, 4> fragments = {
      Fragment('a', shape, input, isARowMajor, allocator),
      Fragment('b', shape, input, isBRowMajor, allocator),
      Fragment('c', shape, accumulator, true, allocator),
      Fragment('c', shape, result, true, allocator)};
  takeFragment(d, fragments[3], /*isResult=*/true);
  for (const Fragment &fragment : drop_end(fragments))
    takeFragment(d, fragment, /*isResult=*/false);
  d.instruction.cost = 250;
  d.execute([=](Warp &warp, const Instruction &self, LaneMask) {
    multiplyTiles(warp, self, fragments, saturates);
  });
}

static void decodeMatrix(Decoder &d) {
  StringRef kind = d.takeOne("load store mma");
  d.takeOne("sync");
  d.take("aligned");
  d.instruction.flow = Flow::SyncWarp;
  if (kind == "mma")
    decodeMatrixMultiply(d);
  else
    decodeMatrixAccess(d, kind == "store");
}

void addMatrixOpcodes(Opcodes &opcodes) { opcodes["wmma"] = decodeMatrix; }

} // namespace mlir::builders::simulator
