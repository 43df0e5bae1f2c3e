// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The fixture of the builders' tests.

#include "Fixture.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "gtest/gtest-spi.h"

namespace mlir::builders::test {

void loadCoreDialects(MLIRContext &context) {
  context.loadDialect<arith::ArithDialect, func::FuncDialect, gpu::GPUDialect,
                      linalg::LinalgDialect, memref::MemRefDialect,
                      scf::SCFDialect, spirv::SPIRVDialect,
                      tensor::TensorDialect, vector::VectorDialect>();
}

LogicalResult applyGreedily(Operation *root, RewritePatternSet patterns,
                            const GreedyOptions &options) {
  GreedyRewriteConfig config;
#if LLVM_VERSION_MAJOR >= 22
  config.setListener(options.listener).enableFolding(options.folds);
  if (options.stopsAfterOneRewrite)
    config.setMaxIterations(1).setMaxNumRewrites(1);
  return applyPatternsGreedily(root, std::move(patterns), config);
#else
  config.listener = options.listener;
  if (options.stopsAfterOneRewrite)
    config.maxIterations = config.maxNumRewrites = 1;
  return applyPatternsAndFoldGreedily(root, std::move(patterns), config);
#endif
}

std::string genericText(Operation *op) {
  std::string text;
  llvm::raw_string_ostream os(text);
  op->print(os, OpPrintingFlags().printGenericOpForm().useLocalScope());
  return text;
}

std::string opNames(Block &block) {
  SmallVector<StringRef> names;
  for (Operation &op : block)
    names.push_back(op.getName().getStringRef());
  return llvm::join(names, " ");
}

BuilderTest::BuilderTest() {
  loadCoreDialects(context);
  context.getDiagEngine().registerHandler([this](Diagnostic &diagnostic) {
    diagnostics += diagnostic.str() + "\n";
  });
  b.setInsertionPointToEnd(module->getBody());
  body =
      create<func::FuncOp>("host", b.getFunctionType({}, {})).addEntryBlock();
  b.setInsertionPointToEnd(body);
}

template <typename T>
static T parsedOrDie(T parsed, StringRef text, StringRef diagnostics) {
  if (!parsed)
    llvm::report_fatal_error("cannot parse " + text + "\n" + diagnostics);
  return parsed;
}

Type BuilderTest::type(StringRef text) {
  return parsedOrDie(parseType(text, &context), text, diagnostics);
}

Attribute BuilderTest::attribute(StringRef text) {
  return parsedOrDie(parseAttribute(text, &context), text, diagnostics);
}

AffineMap BuilderTest::map(StringRef text) {
  return cast<AffineMapAttr>(attribute(("affine_map<" + text + ">").str()))
      .getValue();
}

Value BuilderTest::value(StringRef typeText) {
  return body->addArgument(type(typeText), loc);
}

Operation *BuilderTest::parse(StringRef text) {
  std::string source;
  llvm::raw_string_ostream os(source);
  os << "func.func @parsed(";
  llvm::interleaveComma(body->getArguments(), os, [&](BlockArgument argument) {
    os << "%a" << argument.getArgNumber() << ": " << argument.getType();
  });
  os << ") {\n" << text << "\nreturn }";
  OwningOpRef<Operation *> function = parseSourceString(
      source, ParserConfig(&context, /*verifyAfterParse=*/false));
  Block &parsed =
      parsedOrDie(*function, text, diagnostics)->getRegion(0).front();
  ValueRange arguments = body->getArguments();
  for (BlockArgument argument : parsed.getArguments())
    argument.replaceAllUsesWith(arguments[argument.getArgNumber()]);
  parsed.back().erase();
  Operation *last = &parsed.back();
  b.getBlock()->getOperations().splice(b.getInsertionPoint(),
                                       parsed.getOperations());
  return last;
}

/// The module's text with what `insert` adds, which is then removed again.
std::string BuilderTest::textAfter(function_ref<void()> insert) {
  OpBuilder::InsertionGuard guard(b);
  Block *block = b.getBlock();
  llvm::SmallPtrSet<Operation *, 8> older;
  for (Operation &op : *block)
    older.insert(&op);
  insert();
  // Verifying a Linalg op adds a cache to it, so the text comes first.
  std::string text = genericText(*module);
  EXPECT_GT(block->getOperations().size(), older.size()) << "nothing was built";
  for (Operation &op : llvm::make_early_inc_range(llvm::reverse(*block))) {
    if (older.contains(&op))
      continue;
    EXPECT_TRUE(succeeded(verify(&op))) << diagnostics << text;
    op.erase();
  }
  return text;
}

void BuilderTest::expectSameIR(function_ref<void()> ours,
                               function_ref<void()> theirs, const char *file,
                               int line) {
  ::testing::ScopedTrace trace(file, line, "compared here");
  std::string built = textAfter(ours);
  std::string expected = textAfter(theirs);
  EXPECT_EQ(built, expected);
}

void BuilderTest::expectRefused(function_ref<bool()> tryBuild,
                                StringRef message, const char *file, int line) {
  ::testing::ScopedTrace trace(file, line, "tried here");
  std::string before = genericText(*module);
  diagnostics.clear();
  EXPECT_FALSE(tryBuild());
  EXPECT_TRUE(StringRef(diagnostics).contains(message)) << diagnostics;
  EXPECT_EQ(genericText(*module), before);
}

TEST_F(BuilderTest, ComparisonSeesADifferentAttribute) {
  EXPECT_NONFATAL_FAILURE(EXPECT_SAME_IR(parse("arith.constant 1 : i32"),
                                         parse("arith.constant 2 : i32")),
                          "value = 2");
}

} // namespace mlir::builders::test
