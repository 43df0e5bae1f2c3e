// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Parses the files of examples. Each is a JSON object that maps the name of a
// C++ class to an object with the keys "ir" and "code".

#include "Driver/Examples.h"

#include "Driver/Outputs.h"
#include "Support/ByteOrderMark.h"
#include "Support/JSONNesting.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace mlir::builders::support;

namespace mlir::builders::gen {

static Error addExamples(StringRef path, Examples &examples) {
  auto file = MemoryBuffer::getFile(path);
  if (!file)
    return errorCodeToError(file.getError());
  std::optional<std::string> text = decodeText((*file)->getBuffer());
  if (!text || measureJSONNesting(*text).deepest > kMaxJSONDepth)
    return createStringError("it is damaged, or nests too deeply");
  Expected<json::Value> root = json::parse(*text);
  if (!root)
    return root.takeError();
  if (!root->getAsObject())
    return createStringError("it is not a JSON object");
  for (const auto &[className, value] : *root->getAsObject()) {
    Example example;
    json::Path::Root where(className);
    json::ObjectMapper mapper(value, where);
    if (!mapper || !mapper.map("ir", example.ir) ||
        !mapper.map("code", example.code))
      return where.getError();
    auto [entry, isNew] = examples.try_emplace(className, example);
    if (example.code.size() < entry->second.code.size())
      entry->second = example;
  }
  return Error::success();
}

Examples readExamples(ArrayRef<std::string> paths) {
  Examples examples;
  for (const std::string &path : paths) {
    addInput(path);
    if (Error error = addExamples(path, examples))
      PrintFatalError("cannot read the examples in '" + path +
                      "': " + toString(std::move(error)));
  }
  return examples;
}

} // namespace mlir::builders::gen
