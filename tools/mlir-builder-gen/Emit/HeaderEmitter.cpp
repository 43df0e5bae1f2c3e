// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Puts a dialect's generated C++ together. It has three parts:
//
// - The light part has the ops' builders, and needs no header of the dialect.
// - The full part adds `create`, and the builders of attributes and types.
// - The source part has the tables, hints and conversions that the engine runs.
//
// They go either into three files, or one after another into a single header.

#include "Emit/CppText.h"
#include "Emit/Creator.h"
#include "Emit/Emitters.h"
#include "Emit/Parts.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace mlir::builders::gen {

std::string editionScope(const BuiltClass &built) {
  return generatedNamespace(built) + "::" + kEditionNamespace.str();
}

std::string editionAlias(const Dialect &dialect) {
  return "ops_" + StringRef(uniqueName(dialect)).lower();
}

static std::string textOf(function_ref<void(raw_ostream &)> emit) {
  std::string text;
  raw_string_ostream os(text);
  emit(os);
  return text;
}

/// The edition is a hash of the code without its comments, so that -omit-prose
/// doesn't change it.
static uint64_t hashOfCode(StringRef text, uint64_t hash = 0) {
  for (StringRef line : split(text, '\n'))
    if (!line.ltrim().starts_with("///"))
      hash = hash * 31 + xxh3_64bits(line);
  return hash;
}

/// A dialect may have several headers, and each has builders for all its
/// attributes and types. So each of those gets an include guard of its own,
/// whose value is the hash of its code.
static void emitOnce(StringRef kind, const Definition &definition,
                     function_ref<void(StringRef, raw_ostream &)> emit,
                     raw_ostream &os) {
  std::string edition =
      formatv("MLIR_BUILDERS_{0}_{1}_{2:X-8}", kind, definition.className,
              static_cast<uint32_t>(xxh3_64bits(definition.cppNamespace)));
  std::string text = textOf([&](raw_ostream &out) { emit(edition, out); });
  os << formatv("\n#ifndef {0}\n#define {0} {1:x}\n{2}#endif // {0}\n", edition,
                hashOfCode(text), text);
}

static void emitAttributeOrType(const Definition &definition, bool withProse,
                                raw_ostream &os) {
  os << "\n//===--- " << definition.className << " ---===//\n";
  emitOnce(
      "MAKE", definition,
      [&](StringRef edition, raw_ostream &text) {
        emitDefinition(definition, edition, withProse, text);
      },
      os);
  if (definition.canBeCreated())
    emitOnce(
        "CREATE", definition,
        [&](StringRef edition, raw_ostream &text) {
          emitCreator(definition, edition, text);
        },
        os);
}

static void emitLightPart(const Dialect &dialect, const Codecs &codecs,
                          ParameterTypes &types, bool withProse,
                          raw_ostream &os) {
  emitNamespaces(dialect, os);
  std::set<std::string> scopes;
  for (const Op &op : dialect.ops)
    if (scopes.insert(generatedNamespace(op)).second)
      os << formatv(
          "namespace {0} {{\nnamespace {1} {{}\nnamespace {2} = {1};\n}\n",
          generatedNamespace(op), kEditionNamespace, editionAlias(dialect));
  codecs.emitDeclarations(os);
  if (dialect.ops.empty())
    return;
  os << "\nMLIR_BUILDERS_DETAIL_BEGIN_INLINED\n";
  for (const Op &op : dialect.ops)
    emitBuilder(op, types, withProse, os);
  os << "\nMLIR_BUILDERS_DETAIL_END_INLINED\n";
}

static void emitFullPart(const Dialect &dialect, const ParameterTypes &types,
                         StringRef macro, bool withProse, raw_ostream &os) {
  types.emitDeferredTypes(os);
  for (const Op &op : dialect.ops) {
    if (op.overloads.empty())
      continue;
    os << "\n//===--- " << op.className << " ---===//\n";
    emitCreator(op, macro, os);
  }
  for (const Definition &definition : dialect.definitions)
    emitAttributeOrType(definition, withProse, os);
}

static void emitSourcePart(const Dialect &dialect, const Codecs &codecs,
                           raw_ostream &os) {
  codecs.emitDefinitions(os);
  for (const Op &op : dialect.ops)
    emitTables(op, codecs, os);
}

static void emitInstantiations(const Dialect &dialect, const Codecs &codecs,
                               raw_ostream &os) {
  codecs.emitInstantiations(os);
  os << "\n";
  for (const Op &op : dialect.ops)
    os << formatv("template const mlir::builders::detail::OpInfo "
                  "{0}::{1}Spec::kInfo<{2}>;\n",
                  editionScope(op), op.className, op.qualifiedClassName());
}

/// The includes of the ops' own headers, or else of those that only hints need.
static std::string includesOf(const Dialect &dialect, bool forHints) {
  std::string text;
  for (const std::string &header : dialect.headers)
    if (StringRef(header).starts_with("mlir-builders/Hints/") == forHints)
      text += "#include \"" + header + "\"\n";
  if (forHints)
    text += "#include \"mlir-builders/detail/Engine/Tables.h\"\n";
  return text;
}

/// {0}: what the file is. {1}: the dialect, quoted. {2}: MLIR's major version.
static constexpr const char *kBanner =
    R"(// {0} for the {1} dialect of MLIR {2}.
// Generated by mlir-builder-gen. Do not edit.
)";

/// {0}: MLIR's major version. {1}: the macro for the edition. {2}: the edition.
/// {3}: the error for another one. {4}: the macro that guards this file.
static constexpr const char *kGuard = R"(
#include "llvm/Config/llvm-config.h"

// The edition is a hash of the generated code. Headers for the same ops share the macro.
#if LLVM_VERSION_MAJOR != {0}
#error "These builders were generated for MLIR {0}. Regenerate them with an mlir-builder-gen that was built with the MLIR in use."
#elif defined({1}) && {1} != {2:x}
#error {3}
#elif !defined({4})
#define {4} {2:x}

#include "mlir-builders/Builders.h"
)";

/// {0}: the macro that guards the full header.
static constexpr const char *kNeedsRuntime = R"(
#if !defined(MLIR_BUILDERS_USE_RUNTIME) && !defined({0})
#error "A light header needs the compiled builders: link MLIRBuilders::Runtime, or include the full header."
#endif
)";

BuilderFiles emitBuilders(const Dialect &dialect, bool withProse,
                          const std::optional<SplitIncludes> &split) {
  std::string macro = "MLIR_BUILDERS_EDITION_" + uniqueName(dialect);
  std::string fullMacro = "MLIR_BUILDERS_FULL_" + uniqueName(dialect);
  Codecs codecs(dialect);
  ParameterTypes types(dialect, codecs, /*isLight=*/split.has_value());
  std::string light = textOf([&](raw_ostream &os) {
    emitLightPart(dialect, codecs, types, withProse, os);
  });
  std::string full = textOf([&](raw_ostream &os) {
    emitFullPart(dialect, types, macro, withProse, os);
  });
  std::string source =
      includesOf(dialect, /*forHints=*/true) +
      textOf([&](raw_ostream &os) { emitSourcePart(dialect, codecs, os); });
  uint64_t edition = hashOfCode(source, hashOfCode(full, hashOfCode(light)));

  auto banner = [&](StringRef what) {
    return formatv(kBanner, what, stringLiteral(dialect.name),
                   dialect.mlirVersion)
        .str();
  };
  auto guarded = [&](StringRef what, StringRef guard, const std::string &body) {
    return banner(what) +
           formatv(
               kGuard, dialect.mlirVersion, macro, edition,
               messageLiteral("This file includes two different headers of "
                              "builders for the '" +
                              dialect.name +
                              "' dialect. Use one; the manual's page on "
                              "hints says how to override the shipped ones."),
               guard)
               .str() +
           body + "\n#endif // " + guard.str() + "\n";
  };
  std::string opHeaders = includesOf(dialect, /*forHints=*/false);
  BuilderFiles files;
  if (!split) {
    files.header = guarded(
        "Builders", fullMacro,
        opHeaders +
            formatv("\n#ifndef {0}\n#define {0} {1:x}\n{2}\n#endif // {0}\n",
                    macro, edition, light)
                .str() +
            full + "\n//===--- The tables and the hints ---===//\n\n" + source);
  } else {
    files.light = guarded(
        "The light header of builders", macro,
        formatv(kNeedsRuntime, fullMacro).str() + textOf([&](raw_ostream &os) {
          types.emitForwardDeclarations(os);
        }) + light);
    files.header = guarded(
        "Builders", fullMacro,
        opHeaders + "\n// The ops' builders are in this header.\n#include \"" +
            split->light + "\"\n" + full +
            "\n#ifndef MLIR_BUILDERS_USE_RUNTIME\n#include \"" + split->source +
            "\"\n#endif\n");
    files.source = banner("The builders' tables and hints") +
                   "// With the runtime this file is compiled once. Without, "
                   "the header includes it.\n\n#include \"" +
                   split->header + "\"\n" + source +
                   "\n#ifdef MLIR_BUILDERS_USE_RUNTIME\n" +
                   textOf([&](raw_ostream &os) {
                     emitInstantiations(dialect, codecs, os);
                   }) +
                   "#endif\n";
  }

  std::string name = formatv("v{0:x-8}", static_cast<uint32_t>(edition));
  for (std::string *text : {&files.header, &files.light, &files.source})
    *text = join(llvm::split(*text, kEditionNamespace), name);
  return files;
}

} // namespace mlir::builders::gen
