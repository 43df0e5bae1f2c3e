// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Names the codecs of a group of ops, each distinct one once.

#ifndef MLIR_BUILDER_GEN_EMIT_CODECTABLE_H
#define MLIR_BUILDER_GEN_EMIT_CODECTABLE_H

#include "Model/Model.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/raw_ostream.h"

namespace mlir::builder_gen {

class CodecTable {
public:
  explicit CodecTable(llvm::ArrayRef<const Op *> ops);

  void emitDefinitions(llvm::raw_ostream &os) const;

  /// Instantiates each conversion, which otherwise compiles only when used.
  void emitInstantiations(llvm::raw_ostream &os) const;

  /// The type of the parameter of a setter that takes what `codec` does.
  std::string parameterType(const Codec &codec, bool emptyIsUnset) const;

private:
  void add(const Codec &codec);

  struct Entry {
    std::string name;
    const Codec *codec;
  };
  std::vector<Entry> entries;
  llvm::StringMap<size_t> entryByContent;
  llvm::StringMap<unsigned> usesOfName;
};

} // namespace mlir::builder_gen

#endif // MLIR_BUILDER_GEN_EMIT_CODECTABLE_H
