// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// NumPy's .npy format, versions 1 to 3.

#include "Npy.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace mlir::builders::run {

static constexpr StringLiteral magic = "\x93NUMPY";

/// Maps NumPy's type codes to MLIR's type names. The ml_dtypes package saves a
/// bf16 as "V2", which means two untyped bytes.
static constexpr std::pair<StringLiteral, StringLiteral> codes[] = {
    {"b1", "i1"},   {"i1", "i8"},  {"i2", "i16"},  {"i4", "i32"},
    {"i8", "i64"},  {"u1", "ui8"}, {"u2", "ui16"}, {"u4", "ui32"},
    {"u8", "ui64"}, {"f2", "f16"}, {"f4", "f32"},  {"f8", "f64"},
    {"V2", "bf16"}};

bool hasNpyName(StringRef path) { return path.ends_with_insensitive(".npy"); }

bool isNpy(StringRef path, StringRef contents) {
  return contents.starts_with(magic) || hasNpyName(path) ||
         path.ends_with_insensitive(".npz");
}

bool canReadAs(const ElementType &saved, const ElementType &wanted) {
  return saved.isStoredAs(wanted) ||
         (wanted.name == "bf16" && !saved.semantics && saved.numBits == 16);
}

/// Takes the header off `contents`, and returns its Python dictionary.
static Expected<StringRef> takeHeader(StringRef &contents) {
  if (contents.starts_with("PK"))
    return createStringError("it is an archive, as numpy.savez writes; save "
                             "each array with numpy.save");
  if (!contents.consume_front(magic))
    return createStringError("it is not a .npy file; write it "
                             "with numpy.save, or rename a file of raw values");
  if (contents.size() >= 6) {
    unsigned version = contents.bytes_begin()[0];
    if (version < 1 || version > 3)
      return createStringError("its format is version " + Twine(version) +
                               ", and only 1 to 3 are known");
    size_t length = version == 1
                        ? llvm::support::endian::read16le(contents.data() + 2)
                        : llvm::support::endian::read32le(contents.data() + 2);
    contents = contents.drop_front(version == 1 ? 4 : 6);
    if (length <= contents.size())
      return std::exchange(contents, contents.drop_front(length))
          .take_front(length);
  }
  return createStringError("it is truncated: it ends within its header");
}

/// The part of `key`'s value that the group in `pattern` matches.
static Expected<StringRef> findEntry(StringRef header, StringRef key,
                                     StringRef pattern) {
  SmallVector<StringRef> groups;
  Regex entry(
      ("['\"]" + key + "['\"][[:space:]]*:[[:space:]]*" + pattern).str());
  if (!entry.match(header, &groups))
    return createStringError("its header has no supported value for '" + key +
                             "'");
  return groups[1];
}

static Expected<ElementType> readElementType(StringRef descriptor) {
  for (auto [code, name] : codes)
    if (descriptor.ltrim("<>|=") == code)
      return parseElementType(name);
  return createStringError("its type '" + descriptor +
                           "' is not supported; use bool, int8 to int64, uint8 "
                           "to uint64 or float16 to float64");
}

static Expected<Shape> readShape(StringRef tuple) {
  Shape shape;
  // Python 2 wrote an 'L' after a long.
  if (StringRef list = tuple.trim().rtrim(','); !list.empty())
    for (StringRef extent : split(list, ','))
      if (extent.trim().rtrim('L').getAsInteger(10, shape.emplace_back()))
        return createStringError("its shape (" + tuple + ") is damaged");
  return shape;
}

static std::string toRowMajor(const ArrayType &type, StringRef bytes) {
  unsigned size = type.element.getNumBytes();
  std::string result;
  for (uint64_t i = 0, count = type.getNumElements(); i < count; ++i) {
    uint64_t rest = i, source = 0;
    for (uint64_t extent : reverse(type.shape)) {
      source = source * extent + rest % extent;
      rest /= extent;
    }
    result += bytes.substr(source * size, size);
  }
  return result;
}

Expected<Array> decodeNpy(StringRef contents) {
  StringRef header, descriptor, order, tuple;
  Array array;
  ArrayType &type = array.type;
  if (Error error = takeHeader(contents).moveInto(header))
    return error;
  if (Error error =
          findEntry(header, "descr", "['\"]([^'\"]*)").moveInto(descriptor))
    return error;
  if (Error error =
          findEntry(header, "fortran_order", "(True|False)").moveInto(order))
    return error;
  if (Error error = findEntry(header, "shape", "\\(([^)]*)\\)").moveInto(tuple))
    return error;
  if (Error error = readElementType(descriptor).moveInto(type.element))
    return error;
  if (Error error = readShape(tuple).moveInto(type.shape))
    return error;
  if (contents.size() != type.getNumBytes())
    return createStringError(
        formatv("its header says {0}, which is {1} bytes, and {2} follow",
                type.str(), type.getNumBytes(), contents.size()));

  array.bytes = order == "True" ? toRowMajor(type, contents) : contents.str();
  if (descriptor.starts_with(">"))
    for (auto at = array.bytes.begin(); at != array.bytes.end();
         at += type.element.getNumBytes())
      std::reverse(at, at + type.element.getNumBytes());
  return array;
}

static std::string describe(const ElementType &type) {
  char kind = type.name == "bf16" ? 'V'
              : type.semantics    ? 'f'
              : type.name == "i1" ? 'b'
              : type.isSigned     ? 'i'
                                  : 'u';
  return formatv("{0}{1}{2}", type.getNumBytes() == 1 ? '|' : '<', kind,
                 type.getNumBytes());
}

std::string encodeNpy(const ArrayType &type, StringRef bytes) {
  std::string header = "{'descr': '" + describe(type.element) +
                       "', 'fortran_order': False, 'shape': (" +
                       formatv("{0}", iterator_range(type.shape)).str() +
                       (type.shape.size() == 1 ? ",), }" : "), }");
  // The values start at a multiple of 64 bytes.
  std::string file = magic.str() + std::string("\1\0\0\0", 4);
  header.resize(alignTo(file.size() + header.size() + 1, 64) - file.size(),
                ' ');
  header.back() = '\n';
  llvm::support::endian::write16le(&file[file.size() - 2], header.size());
  file += header;

  const ElementType &element = type.element;
  if (element.numBits >= 8)
    return file += bytes;
  // The unused bits in a narrow integer's byte are arbitrary, but NumPy reads
  // the whole byte, so extend each value to 8 bits.
  for (size_t i = 0; i < bytes.size(); ++i) {
    APInt bits = loadElement(element, bytes, i);
    appendElement(element, element.isSigned ? bits.sext(8) : bits, file);
  }
  return file;
}

} // namespace mlir::builders::run
