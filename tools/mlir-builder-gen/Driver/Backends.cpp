// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Registers the -gen-* backends that read ODS, and their options. Each backend
// reads the model of one dialect, and passes it to an emitter.

#include "Driver/Examples.h"
#include "Driver/Outputs.h"
#include "Emit/Emitters.h"
#include "Manifest/Manifest.h"
#include "Records/Compat.h"
#include "Records/Readers.h"
#include "Support/WriteFile.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/TableGen/Error.h"
#include "llvm/TableGen/TableGenBackend.h"

using namespace llvm;
using namespace mlir::builders::gen;

static cl::opt<std::string>
    dialectName("dialect", cl::value_desc("name"),
                cl::desc("The dialect to generate for, if there are several"));

static cl::list<std::string>
    opHeaders("op-header", cl::value_desc("header"),
              cl::desc("A header that declares the ops, to be included"));

static cl::opt<std::string>
    buildersHeader("builders-header", cl::value_desc("header"),
                   cl::desc("The include path of the builders' header, to "
                            "record in a manifest or in the rebuilders"));

static cl::opt<std::string> lightOutput(
    "light-output", cl::value_desc("file"),
    cl::desc("With -gen-builders: write a light header here, and the tables "
             "to a .gen.cpp file beside the output"));

static cl::list<std::string> exampleFiles(
    "examples", cl::value_desc("file"),
    cl::desc("With -gen-builder-docs: an output of --emit-builder-examples"));

static cl::opt<bool>
    omitProse("omit-prose",
              cl::desc("Leave ODS's summaries and descriptions out"));

static cl::opt<bool> noBypassWarning(
    "no-warn-on-bypassed-builders",
    cl::desc("Don't warn about ops that only have hand-written builders"));

static void checkHeaderName(StringRef header) {
  if (header.empty() || header.find_first_of("\"\n\r") != StringRef::npos)
    PrintFatalError("the header name '" + header + "' can't be included");
}

static const Dialect &read(const RecordKeeper &records) {
  // TableGen runs the backend even after an `assert` in the input has failed.
  if (ErrorsPrinted)
    PrintFatalError("the input has errors, so nothing was generated");
  // The process is about to end, and freeing a large model is slow.
  Dialect &dialect = *new Dialect(readDialect(records, dialectName));
  BuryPointer(&dialect);
  for (const std::string &header : opHeaders)
    if (!is_contained(dialect.headers, header))
      dialect.headers.push_back(header);
  for (StringRef header : dialect.headers)
    checkHeaderName(header);
  return dialect;
}

static void warnOfBypassedBuilders(const Dialect &dialect) {
  auto ops = make_filter_range(
      dialect.ops, [](const Op &op) { return op.bypassesBuilders; });
  if (noBypassWarning || ops.begin() == ops.end())
    return;
  PrintWarning(
      ops.begin()->loc.take_back(),
      "builders::make doesn't run hand-written builders, and these ops have no "
      "others: " +
          join(to_vector(map_range(ops, [](const Op &op) { return op.name; })),
               ", ") +
          ". Use builders::create for them. To silence this warning, give each "
          "op a hint (an empty OpHints is enough) or pass "
          "-no-warn-on-bypassed-builders");
}

/// Returns the relative path with which the file `from` includes the file `to`.
static std::string includeBetween(const std::filesystem::path &from,
                                  const std::filesystem::path &to) {
  std::error_code error;
  std::string path =
      absolute(to, error)
          .lexically_normal()
          .lexically_relative(
              absolute(from, error).lexically_normal().parent_path())
          .generic_string();
  checkHeaderName(path);
  return path;
}

static void generateBuilders(BackendRecords &records, raw_ostream &) {
  const Dialect &dialect = read(records);
  // Only this backend prints the warnings, so that a build shows them once.
  for (const Warning &warning : dialect.warnings)
    PrintWarning(warning.loc.take_front(), warning.text);
  warnOfBypassedBuilders(dialect);
  const std::string &output = outputPath();
  bool isFile =
      output != "-" && mlir::builders::support::findReplaceable(output);
  std::optional<SplitIncludes> split;
  std::filesystem::path source = output;
  source.replace_extension(".gen.cpp");
  if (!lightOutput.empty()) {
    if (!isFile)
      PrintFatalError("-light-output needs -o to name a regular file");
    split = {includeBetween(source, output),
             includeBetween(output, lightOutput.getValue()),
             includeBetween(output, source)};
  }
  BuilderFiles files = emitBuilders(dialect, !omitProse, split);
  generatedText() << files.header;
  if (split) {
    addOutput(lightOutput, std::move(files.light));
    addOutput(source.string(), std::move(files.source));
  }
  if (isFile)
    addOutput(output + mlir::builders::manifest::kSuffixOfHeader.str(),
              manifestOf(dialect, buildersHeader, /*describesHeader=*/true));
}

static void generateDocs(BackendRecords &records, raw_ostream &) {
  emitDocs(read(records), !omitProse, readExamples(exampleFiles),
           generatedText());
}

static void generateManifest(BackendRecords &records, raw_ostream &) {
  generatedText() << manifestOf(read(records), buildersHeader,
                                /*describesHeader=*/false);
}

static void generateRebuilders(BackendRecords &records, raw_ostream &) {
  const Dialect &dialect = read(records);
  emitRebuilders(dialect, generatedText());
  if (buildersHeader.empty())
    return;
  checkHeaderName(buildersHeader);
  emitSyntax(dialect, readVocabulary(records, dialect), buildersHeader,
             generatedText());
}

static const TableGen::Emitter::Opt backends[] = {
    {"gen-builders", generateBuilders, "Generate a header of op builders"},
    {"gen-builder-docs", generateDocs, "Generate a Markdown reference"},
    {"gen-manifest", generateManifest,
     "Generate JSON with every op, setter, type and default"},
    {"gen-rebuilders", generateRebuilders,
     "Generate a dialect's part of the rebuild pass"},
};
