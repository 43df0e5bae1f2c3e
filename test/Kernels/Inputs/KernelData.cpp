// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Seeded inputs, CPU references, and the files that mlir-builder-run reads.

#include "KernelData.h"
#include "mlir/AsmParser/AsmParser.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InterleavedRange.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"

#include <numeric>
#include <random>

using namespace mlir;

namespace kernels {

static const llvm::ExitOnError exitOnError("error: ");

static std::mt19937 &getGenerator() {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): runs must repeat.
  static std::mt19937 generator(2024);
  return generator;
}

static size_t getOffset(ArrayRef<int64_t> shape, ArrayRef<int64_t> position) {
  size_t offset = 0;
  for (auto [extent, index] : llvm::zip_equal(shape, position))
    offset = offset * extent + index;
  return offset;
}

Array::Array(Type element, ArrayRef<int64_t> shape, double fill)
    : element(element), shape(shape),
      values(ShapedType::getNumElements(shape), fill) {}

double &Array::at(ArrayRef<int64_t> position) {
  return values.at(getOffset(shape, position));
}

double Array::at(ArrayRef<int64_t> position) const {
  return values.at(getOffset(shape, position));
}

Type Array::getStoredType() const {
  if (!element.isInteger())
    return element;
  return IntegerType::get(element.getContext(),
                          element.getIntOrFloatBitWidth());
}

MemRefType Array::getMemRefType() const {
  return MemRefType::get(shape, getStoredType());
}

RankedTensorType Array::getTensorType() const {
  return RankedTensorType::get(shape, getStoredType());
}

Array makeRandom(Type element, ArrayRef<int64_t> shape) {
  Array array(element, shape);
  for (double &value : array.values) {
    if (element.isInteger())
      value = double(getGenerator()() % 256) -
              (element.isSignedInteger() ? 128 : 0);
    else
      value = (double(getGenerator()() % 9) - 4) / 4;
  }
  return array;
}

Array makeDistinct(Type element, ArrayRef<int64_t> shape) {
  Array array(element, shape);
  std::iota(array.values.begin(), array.values.end(), -10);
  llvm::shuffle(array.values.begin(), array.values.end(), getGenerator());
  return array;
}

Array transpose(const Array &matrix) {
  Array result(matrix.element, {matrix.shape[1], matrix.shape[0]});
  for (int64_t i = 0; i < matrix.shape[0]; ++i)
    for (int64_t j = 0; j < matrix.shape[1]; ++j)
      result.at({j, i}) = matrix.at({i, j});
  return result;
}

Array multiplyAdd(const Array &a, const Array &b, const Array &c) {
  Array result = c;
  for (int64_t i = 0; i < c.shape[0]; ++i)
    for (int64_t j = 0; j < c.shape[1]; ++j)
      for (int64_t k = 0; k < a.shape[1]; ++k)
        result.at({i, j}) += a.at({i, k}) * b.at({k, j});
  return result;
}

Array pack(const Array &plain, int64_t firstTile, int64_t secondTile,
           double padding) {
  Array packed(plain.element,
               {llvm::divideCeilSigned(plain.shape[2], firstTile),
                plain.shape[0],
                llvm::divideCeilSigned(plain.shape[1], secondTile), firstTile,
                secondTile},
               padding);
  for (int64_t i = 0; i < plain.shape[0]; ++i)
    for (int64_t j = 0; j < plain.shape[1]; ++j)
      for (int64_t k = 0; k < plain.shape[2]; ++k)
        packed.at({k / firstTile, i, j / secondTile, k % firstTile,
                   j % secondTile}) = plain.at({i, j, k});
  return packed;
}

std::string Tile::getName() const {
  return llvm::formatv("{0}x{1}x{2}_{3}_{4}_{5}{6}", m, n, k, a, b, c,
                       saturates ? "_saturating" : "");
}

Tile Device::getTile(Type input, Type sum) const {
  for (const Tile &tile : tiles)
    if (tile.a == input && tile.b == input && tile.c == sum && !tile.saturates)
      return tile;
  llvm::reportFatalUsageError(
      llvm::formatv("the device has no tile for {0} and {1}", input, sum));
}

Device readDevice(MLIRContext *context, StringRef profile) {
  auto file =
      exitOnError(errorOrToExpected(llvm::MemoryBuffer::getFile(profile)));
  llvm::json::Value json = exitOnError(llvm::json::parse(file->getBuffer()));
  const llvm::json::Object &root = *json.getAsObject();

  Device device{root.getInteger("subgroupSize").value(), {}};
  for (const llvm::json::Value &entry : *root.getArray("cooperativeMatrices")) {
    const llvm::json::Object &row = *entry.getAsObject();
    auto typeOf = [&](StringRef field) {
      StringRef name = row.getString(field).value_or("");
      return llvm::is_contained(
                 {"f16", "f32", "f64", "si8", "ui8", "si32", "ui32"}, name)
                 ? parseType(name, context)
                 : Type();
    };
    Tile tile{row.getInteger("mSize").value(),
              row.getInteger("nSize").value(),
              row.getInteger("kSize").value(),
              typeOf("aType"),
              typeOf("bType"),
              typeOf("cType"),
              row.getBoolean("saturatingAccumulation").value()};
    if (tile.a && tile.b && tile.c && tile.c == typeOf("resultType") &&
        row.getString("scope") == "Subgroup")
      device.tiles.push_back(tile);
    else
      llvm::errs() << "note: MLIR's matrix ops can't use " << entry << "\n";
  }
  return device;
}

static void writeFile(StringRef folder, const Twine &name,
                      function_ref<void(raw_ostream &)> write) {
  exitOnError(
      llvm::errorCodeToError(llvm::sys::fs::create_directories(folder)));
  exitOnError(
      llvm::writeToOutput((folder + "/" + name).str(), [&](raw_ostream &os) {
        write(os);
        return llvm::Error::success();
      }));
}

static void writeBytes(const Array &array, raw_ostream &os) {
  for (double value : array.values) {
    uint64_t bits = int64_t(value);
    if (auto type = dyn_cast<FloatType>(array.element)) {
      APFloat number(value);
      bool isInexact = false;
      number.convert(type.getFloatSemantics(), APFloat::rmNearestTiesToEven,
                     &isInexact);
      bits = number.bitcastToAPInt().getZExtValue();
    }
    for (unsigned bit = 0; bit < array.element.getIntOrFloatBitWidth();
         bit += 8)
      os << char(bits >> bit);
  }
}

void writeRun(StringRef folder, const Twine &name, ArrayRef<Array> inputs,
              ArrayRef<Array> results, ArrayRef<int64_t> grid) {
  auto store = [&](const Twine &suffix, const Array &array) {
    std::string file = (name + "." + suffix).str();
    writeFile(folder, file, [&](raw_ostream &os) { writeBytes(array, os); });
    return file;
  };
  writeFile(folder, name + ".run", [&](raw_ostream &os) {
    unsigned index = 0;
    for (const Array &after : llvm::concat<const Array>(inputs, results)) {
      Array before = after;
      if (index >= inputs.size())
        for (double &value : before.values)
          value += 77;
      os << "--buffer=" << store(Twine(index) + ".before", before)
         << " --expect=" << index << ":" << after.element << ":"
         << store(Twine(index) + ".after", after) << "\n";
      ++index;
    }
    if (!grid.empty())
      os << "--grid=" << llvm::interleaved(grid, ",") << "\n";
  });
}

void writeModule(StringRef folder, ModuleOp module) {
  writeFile(folder, "kernels.mlir", [&](raw_ostream &os) {
    module.print(os, OpPrintingFlags().enableDebugInfo());
  });
}

} // namespace kernels
