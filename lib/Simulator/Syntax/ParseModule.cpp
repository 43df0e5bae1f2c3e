// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Parses the top level of a PTX file: its variables and its functions' headers.

#include "Simulator/Syntax/Lexer.h"

using namespace llvm;

namespace mlir::builders::simulator {

Error Module::refuse(unsigned ptxLine, const Twine &text) const {
  return make_error<SimulationError>(
      Problem::CannotExecute,
      std::vector<Message>{{{name, ptxLine, 0}, text.str()}});
}

static std::vector<Variable> parseParameters(Lexer &lexer) {
  std::vector<Variable> parameters;
  if (!lexer.consume("(") || lexer.consume(")"))
    return parameters;
  do {
    Space space = lexer.consume(".reg") ? Space::Reg : Space::Param;
    if (space == Space::Param)
      lexer.expect(".param");
    parameters.push_back(parseParameter(lexer, space));
  } while (lexer.consume(","));
  lexer.expect(")");
  return parameters;
}

static Dim3 parseDimensions(Lexer &lexer) {
  Dim3 sizes = {1, 1, 1};
  for (uint32_t &size : sizes) {
    size = lexer.takeCount();
    if (size == 0)
      lexer.fail("a size must be at least 1");
    if (!lexer.consume(","))
      break;
  }
  return sizes;
}

static void skipPragma(Lexer &lexer) {
  do
    lexer.takeString();
  while (lexer.consume(","));
  lexer.expect(";");
}

static void parseFunction(Lexer &lexer, Module &module, bool isKernel) {
  Function function;
  function.isKernel = isKernel;
  function.ptxLine = lexer.getLine();
  if (!isKernel)
    function.results = parseParameters(lexer);
  function.name = lexer.takeName();
  function.parameters = parseParameters(lexer);
  while (lexer.atDirective()) {
    if (lexer.consume(".reqntid"))
      function.requiredBlock = parseDimensions(lexer);
    else if (lexer.consume(".maxntid"))
      function.maxBlock = parseDimensions(lexer);
    else if (lexer.consume(".reqnctapercluster"))
      function.cluster = parseDimensions(lexer);
    else if (lexer.consume(".minnctapersm") || lexer.consume(".maxnreg") ||
             lexer.consume(".maxclusterrank") || lexer.consume(".maxnctapersm"))
      lexer.takeCount();
    else if (lexer.consume(".pragma"))
      skipPragma(lexer);
    else if (!lexer.consume(".noreturn") && !lexer.consume(".explicitcluster"))
      lexer.failExpecting("a function's body");
  }

  Function &known = module.functions[function.name];
  if (!lexer.consume(";")) {
    if (!known.body.empty())
      return lexer.fail("'" + function.name + "' is defined twice");
    function.body = lexer.peek();
    function.bodyLine = lexer.getLine();
    lexer.skipBraces();
  }
  if (known.body.empty())
    known = std::move(function);
}

static void parseTopLevel(Lexer &lexer, Module &module) {
  if (lexer.consume(".target")) {
    do
      lexer.takeName();
    while (lexer.consume(","));
    return;
  }
  if (lexer.consume(".address_size"))
    return lexer.expect("64");
  if (lexer.consume(".pragma"))
    return skipPragma(lexer);
  if (lexer.consume(".section")) {
    lexer.take();
    return lexer.skipBraces();
  }
  if (lexer.consume(".file")) {
    std::string &path = module.files[lexer.takeCount()];
    path = lexer.takeString();
    // A directory may come first, and a time stamp and a size may follow.
    if (lexer.peek().starts_with("\""))
      path += "/" + lexer.takeString();
    while (lexer.consume(","))
      lexer.takeCount(UINT64_MAX);
    return;
  }

  bool isExtern = lexer.consume(".extern");
  if (!isExtern && !lexer.consume(".visible") && !lexer.consume(".weak"))
    lexer.consume(".common");
  if (lexer.peek() == ".entry" || lexer.peek() == ".func")
    return parseFunction(lexer, module, lexer.take() == ".entry");
  std::optional<Space> space = parseSpace(lexer.peek().substr(1));
  if (!lexer.atDirective() || (space != Space::Global &&
                               space != Space::Shared && space != Space::Const))
    return lexer.failExpecting("a function or a variable");
  lexer.take();
  for (Variable &variable : parseDeclaration(lexer, *space)) {
    variable.isExtern = isExtern;
    auto [known, isNew] = module.variables.insert({variable.name, variable});
    if (known->second.isExtern)
      known->second = variable;
    else if (!isNew && !isExtern)
      lexer.fail("'" + variable.name + "' is defined twice");
  }
}

Expected<Module> parseModule(StringRef ptx, StringRef name) {
  Module module;
  module.name = name;
  ptx.consume_front("\xEF\xBB\xBF");
  ptx = ptx.rtrim('\0');
  Lexer lexer(ptx, 1);
  lexer.expect(".version");
  lexer.takeLiteral();
  while (!lexer.atEnd())
    parseTopLevel(lexer, module);
  if (Error error = lexer.finish(module))
    return error;
  for (auto &[functionName, function] : module.functions)
    if (!function.body.empty())
      function.body = ptx.drop_front(function.body.data() - ptx.data());
  return module;
}

} // namespace mlir::builders::simulator
