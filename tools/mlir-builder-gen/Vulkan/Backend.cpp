// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Registers -gen-vulkan-builders, which generates builders for Vulkan's
// structs. It has the same three stages as the backends for ops: Registry.h and
// Hints.h read the inputs, Model.h combines them, and Emitter.h prints the
// header.

#ifdef MLIR_BUILDERS_HAVE_PUGIXML
#include "Driver/Outputs.h"
#include "Emitter.h"
#include "Hints.h"
#include "Registry.h"
#endif

#include "llvm/Support/CommandLine.h"
#include "llvm/TableGen/Error.h"
#include "llvm/TableGen/TableGenBackend.h"

using namespace llvm;

static cl::opt<std::string>
    registryPath("vk-registry", cl::value_desc("vk.xml"),
                 cl::desc("The Vulkan registry, for -gen-vulkan-builders"));

#ifdef MLIR_BUILDERS_HAVE_PUGIXML
static void generate(const RecordKeeper &records) {
  using namespace mlir::builders::gen;
  using namespace mlir::builders::gen::vulkan;
  if (registryPath.empty())
    PrintFatalError("-gen-vulkan-builders needs -vk-registry=<path of vk.xml>");
  Expected<Registry> registry = readRegistry(registryPath);
  if (!registry)
    PrintFatalError(toString(registry.takeError()));
  addInput(registryPath);
  emitHeader(buildModel(*registry, readHints(records)), generatedText());
}
#else
static void generate(const RecordKeeper &) {
  PrintFatalError("this mlir-builder-gen was built without pugixml, which "
                  "-gen-vulkan-builders needs; install libpugixml-dev and "
                  "build again with -DMLIR_BUILDERS_ENABLE_VULKAN=ON");
}
#endif

// The lambda is generic because `records` is only const since LLVM 20. It is a
// variable because some versions of `Opt` only keep a reference to it.
static const auto callback = [](auto &records, raw_ostream &) {
  generate(records);
};

static TableGen::Emitter::Opt
    option("gen-vulkan-builders", TableGen::Emitter::FnT(callback),
           "Generate builders for structs of the Vulkan registry");
