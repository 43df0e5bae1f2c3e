// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Produces the output of --emit-builder-code. It runs the translator, the
// layout and the printer, and adds the includes and the code that sets up the
// context. With `test=true` it also adds `main`, a RUN line and CHECK lines.

#include "EmitCode/Outputs.h"
#include "EmitCode/Printer.h"
#include "EmitCode/Translator.h"
#include "Support/CppSyntax.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlir::builders::emit {

static constexpr const char *kModuleStart = R"(  OpBuilder b(&context);
  Location loc = b.getUnknownLoc();
  OwningOpRef<ModuleOp> module = ModuleOp::create(loc);
  b.setInsertionPointToEnd(module->getBody());

)";

/// {0}: the name of the struct.
static constexpr const char *kPartsHead = R"(namespace {{

// The code is in parts, since compilers are slow on long and deep functions.
struct {0} {{
  {0}(OpBuilder &b, Location loc, OwningOpRef<ModuleOp> &module)
      : b(b), loc(loc), module(module) {{}

  OpBuilder &b;
  Location loc;
  OwningOpRef<ModuleOp> &module;
)";

/// {0}: the function that builds the module.
static constexpr const char *kMain = R"(
int main() {{
  MLIRContext context;
  OwningOpRef<ModuleOp> module = {0}(context);
  if (failed(verify(*module)))
    return 1;
  module->print(llvm::outs());
  return 0;
}
)";

static bool isInParts(const Program &program) {
  return program.functions.size() > 1 ||
         llvm::any_of(program.variables,
                      [](const Variable &each) { return each.isShared; });
}

static void printParts(const Program &program, StringRef name, Printer &printer,
                       raw_ostream &os) {
  os << llvm::formatv(kPartsHead, name);
  for (const Function &function : program.functions)
    printer.declare(function.id);
  for (auto [id, variable] : llvm::enumerate(program.variables))
    if (variable.isShared && !variable.isWrittenInPlace)
      os << "  " << printer.declaration(id) << ";\n";
  os << '\n';
  for (const Function &function : program.functions)
    os << "  LLVM_ATTRIBUTE_NOINLINE void " << printer.nameOf(function.id)
       << "();\n";
  os << "};\n\n} // namespace\n\n";
  for (const Function &function : program.functions) {
    os << "void " << name << "::" << printer.nameOf(function.id) << "() {\n";
    printer.printFunction(function);
    os << "}\n\n";
  }
}

static std::string printCode(Translator &translator,
                             ArrayRef<std::string> preparation,
                             StringRef function) {
  std::string text;
  llvm::raw_string_ostream os(text);
  for (const std::string &header : translator.imports.headers)
    os << "#include \"" << header << "\"\n";
  os << "\nusing namespace mlir;\n"
     << (translator.imports.usesMake ? "using builders::make;\n\n" : "\n");

  const Program &program = translator.program;
  Printer printer(program, os);
  std::string parts = support::capitalized(function) + "Parts";
  bool hasParts = isInParts(program);
  if (hasParts)
    printParts(program, parts, printer, os);
  os << "OwningOpRef<ModuleOp> " << function << "(MLIRContext &context) {\n";
  for (StringRef statement : preparation) {
    if (statement.starts_with("//"))
      os << "  " << statement << '\n';
    else
      printer.printLines(statement, 2, 6);
  }
  os << kModuleStart;
  if (hasParts)
    os << "  std::make_unique<" << parts << ">(b, loc, module)->"
       << printer.nameOf(program.functions.front().id) << "();\n";
  else
    printer.printFunction(program.functions.front());
  os << "  return module;\n}\n";
  return text;
}

/// Prints a FileCheck directive that matches `line`. Characters that are unsafe
/// in a C++ comment, such as a trailing backslash, become wildcards.
static void printCheck(StringRef directive, StringRef line, raw_ostream &os) {
  auto isHazard = [](char c) { return !llvm::isPrint(c) && c != '\t'; };
  os << "// " << directive;
  if (llvm::none_of(line, isHazard) && !line.ends_with("\\") &&
      !line.ends_with("?\?/")) {
    bool looksLikePattern = line.contains("{{") || line.contains("[[");
    os << (looksLikePattern ? "{LITERAL}: " : ": ") << line << '\n';
    return;
  }
  os << ": ";
  for (char c : line) {
    if (isHazard(c) || StringRef("{[\\?").contains(c))
      os << "{{.}}";
    else
      os << c;
  }
  os << '\n';
}

static std::string printTest(ModuleOp module, StringRef code,
                             const SourceOptions &options) {
  // Print the IR as the test will, ignoring this program's printing flags.
  std::string printed;
  llvm::raw_string_ostream printedStream(printed);
  module.print(printedStream, OpPrintingFlags()
                                  .enableDebugInfo(false)
                                  .printGenericOpForm(false)
                                  .elideLargeElementsAttrs(INT64_MAX));
  // Choose a prefix that occurs in neither the code nor the IR. The "END." line
  // below stops lit from finding directives in them.
  std::string prefix = "CHECK";
  for (unsigned number = 2;
       code.contains(prefix) || StringRef(printed).contains(prefix); ++number)
    prefix = "CHECK" + std::to_string(number);

  std::string text;
  llvm::raw_string_ostream os(text);
  os << "// RUN: %build-" << options.harness
     << " %s -o %t && %t | FileCheck %s --match-full-lines"
     << (prefix == "CHECK" ? "" : " --check-prefix=" + prefix)
     << "\n// END.\n\n"
     << code << llvm::formatv(kMain, options.function) << '\n';
  std::string directive = prefix;
  for (StringRef line : llvm::split(printed, '\n')) {
    bool isBlank = line.trim().empty();
    if (!isBlank)
      printCheck(directive, line.rtrim(), os);
    directive = isBlank ? prefix : prefix + "-NEXT";
  }
  return text;
}

FailureOr<std::string> writeSourceFile(ModuleOp module,
                                       const SourceOptions &options,
                                       std::map<std::string, size_t> &counts) {
  Translator translator(module.getContext());
  if (failed(translator.translateModule(module)))
    return failure();
  layOut(translator.program, /*maySplit=*/true);
  counts = std::move(translator.counts);
  for (const Variable &variable : translator.program.variables)
    if (variable.role != Variable::Local && variable.numUses)
      ++counts[variable.reportedAs.empty() ? "constants" : variable.reportedAs];

  Imports &imports = translator.imports;
  auto preparation = imports.prepareContext();
  if (!preparation)
    return emitError(module.getLoc(), toString(preparation.takeError()));
  imports.include("mlir/IR/Builders.h");
  imports.include("mlir/IR/BuiltinOps.h");
  if (options.isTest)
    imports.include("mlir/IR/Verifier.h");
  std::string code = printCode(translator, *preparation, options.function);
  return options.isTest ? printTest(module, code, options) : code;
}

} // namespace mlir::builders::emit
