// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Parses the files of examples. Each is a JSON object that maps the name of a
// C++ class to an object with the keys "ir" and "code".

#include "Driver/Examples.h"

#include "Driver/Outputs.h"
#include "Manifest/Manifest.h"
#include "Support/ParseJSON.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;

namespace mlir::builders::gen {

static Error addExamples(StringRef path, Examples &examples) {
  Expected<std::string> text = manifest::readText(path);
  if (!text)
    return text.takeError();
  Expected<json::Value> root = support::parseJSON(*text);
  if (!root)
    return manifest::errorIn(path, toString(root.takeError()));
  if (!root->getAsObject())
    return manifest::errorIn(path, "is not a JSON object");
  for (const auto &[className, value] : *root->getAsObject()) {
    Example example;
    json::Path::Root where(className);
    json::ObjectMapper mapper(value, where);
    if (!mapper || !mapper.map("ir", example.ir) ||
        !mapper.map("code", example.code))
      return manifest::errorIn(path, toString(where.getError()));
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
      PrintFatalError("cannot read the examples: " +
                      toString(std::move(error)));
  }
  return examples;
}

} // namespace mlir::builders::gen
