// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads typed values out of JSON, with errors that name the field and quote its
// value. All the formats of device profiles are read through this.
//
// json::ObjectMapper is not used because its messages must be string literals,
// so it can't quote a value, list the choices or suggest a name.

#ifndef MLIR_BUILDERS_LIB_VULKAN_FIELD_H
#define MLIR_BUILDERS_LIB_VULKAN_FIELD_H

#include "Names.h"

#include "llvm/Support/JSON.h"

namespace mlir::builders::vulkan {

/// A JSON value, which may be absent, and the path that names it in a message.
///
/// The first error is stored in `fault`. Reading then continues with empty
/// values, so callers need to check only once, at the end.
class Field {
public:
  Field(const llvm::json::Value *value, std::string path, std::string &fault)
      : value(value), path(std::move(path)), fault(&fault) {}

  bool exists() const { return value != nullptr; }
  bool is(llvm::json::Value::Kind kind) const {
    return value && value->kind() == kind;
  }
  bool hasSameValueAs(const Field &other) const {
    return *value == *other.value;
  }
  llvm::StringRef getPath() const { return path; }

  /// Checks that this is an object with all of `names`, and with no other
  /// fields than those and `optional`.
  void requireFields(llvm::ArrayRef<llvm::StringRef> names,
                     llvm::ArrayRef<llvm::StringRef> optional = {}) const;

  Field operator[](llvm::StringRef name) const;
  /// The names of an object's fields, sorted.
  std::vector<llvm::StringRef> keys() const;
  std::vector<Field> elements() const;

  uint32_t number(uint32_t most = UINT32_MAX) const;
  std::array<uint32_t, 3> triple() const;
  bool boolean() const;
  llvm::StringRef string() const;
  /// Reads a string such as "1.3.280", and packs it as Vulkan does.
  uint32_t apiVersion() const;
  /// Reads a name in `table`, or the number of an enumerant.
  int32_t enumerant(llvm::ArrayRef<Enumerant> table) const;

  /// Fails with "'<path>' is <value>, but must be <expected>".
  void mustBe(const llvm::Twine &expected) const;
  void fail(const llvm::Twine &message) const;

private:
  const llvm::json::Value *value;
  std::string path;
  std::string *fault;
};

/// " (did you mean 'x'?)" if one of `names` is close to `name`, or else "".
std::string suggest(llvm::StringRef name,
                    llvm::ArrayRef<llvm::StringRef> names);

/// A JSON string must be valid UTF-8, but a device's name may not be.
inline llvm::json::Value toJSONString(llvm::StringRef text) {
  return llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text);
}

} // namespace mlir::builders::vulkan

#endif // MLIR_BUILDERS_LIB_VULKAN_FIELD_H
