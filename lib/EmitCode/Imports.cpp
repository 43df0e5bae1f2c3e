// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements `Imports`. To find out which dialects and extensions the emitted
// code must load, it loads them into a fresh context and sees what is missing.

#include "EmitCode/Imports.h"

#include "EmitCode/Text.h"

namespace mlir::builders::emit {

void Imports::include(const DialectSyntax &header) {
  include(header.header);
  const DialectSyntax *&loader = named[header.name];
  if (!loader || !loader->load)
    loader = &header;
}

void Imports::need(OperationName name) {
  if (name.isRegistered())
    ops.insert(name);
  else
    allowsUnregistered = true;
  if (Dialect *dialect = name.getDialect())
    need(*dialect);
}

void Imports::addExtensions(MLIRContext &fresh,
                            std::vector<std::string> &statements) {
  std::set<std::string> calls, notes;
  for (OperationName name : ops) {
    if (RegisteredOperationName::lookup(name.getStringRef(), &fresh))
      continue;
    const DialectSyntax *dialect =
        Catalog::get().dialects.lookup(name.getDialectNamespace());
    if (dialect && dialect->registerExtensions) {
      include(dialect->extensionsHeader);
      calls.insert(std::string(dialect->registerExtensions) + "(registry);");
    } else {
      notes.insert("// The caller must register the extensions of " +
                   bytesLiteral(name.getDialectNamespace()) + ".");
    }
  }
  llvm::append_range(statements, notes);
  if (calls.empty())
    return;
  statements.emplace_back("DialectRegistry registry;");
  llvm::append_range(statements, calls);
  statements.emplace_back("context.appendDialectRegistry(registry);");
}

llvm::Expected<std::vector<std::string>> Imports::prepareContext() {
  // Loading a dialect into this context shows which others it loads too.
  MLIRContext fresh(MLIRContext::Threading::DISABLED);
  SmallVector<std::string> classes;
  auto load = [&](const DialectSyntax &dialect) {
    if (!dialect.load || StringRef(dialect.name) == "builtin")
      return;
    dialect.load(fresh);
    include(dialect.header);
    classes.push_back(shortClassName(dialect.className).str());
  };
  for (auto [name, dialect] : named) {
    load(*dialect);
    needed.insert(name);
  }
  for (StringRef name : needed)
    if (const DialectSyntax *dialect = Catalog::get().dialects.lookup(name))
      if (!fresh.getLoadedDialect(name))
        load(*dialect);

  for (StringRef name : needed) {
    if (fresh.getLoadedDialect(name))
      continue;
    const DialectSyntax *dialect = Catalog::get().dialects.lookup(name);
    return llvm::createStringError(
        "the generated code would be unable to load the '" + name +
        "' dialect: " +
        (dialect ? Twine(dialect->header) + " doesn't define " +
                       dialect->className + ", so add its header to OP_HEADERS"
                 : Twine("its builders are not linked into this program, so "
                         "add them to target_mlir_rebuilders()")));
  }

  std::vector<std::string> statements;
  addExtensions(fresh, statements);
  if (!classes.empty())
    statements.push_back("context.loadDialect<" + llvm::join(classes, ", ") +
                         ">();");
  if (allowsUnregistered)
    statements.emplace_back("context.allowUnregisteredDialects();");
  return statements;
}

} // namespace mlir::builders::emit
