// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Each named Linalg op, made from just its operands, is what the parser makes.

// REQUIRES: mlir-22-or-later
// RUN: %build-cxx %s -o %t && cat %named_linalg > %t.mlir
// RUN: %t %t.mlir | FileCheck %s

// The other 5 structured ops have no inputs and outputs, or no body.
// CHECK: {{[6-9][0-9] of [0-9]+}} named ops are as parsed

#include "mlir-builders/Func.h"
#include "mlir-builders/Linalg.h"
#include "mlir-builders/Testing/TestModule.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;

static std::string genericText(Operation *op) {
  std::string text;
  llvm::raw_string_ostream os(text);
  op->print(os, OpPrintingFlags().printGenericOpForm());
  return text;
}

template <typename Op>
constexpr bool needsMaps = std::is_same_v<Op, linalg::ContractOp>;
#if LLVM_VERSION_MAJOR >= 24
template <>
constexpr bool needsMaps<linalg::ScaledContractOp> = true;
#endif

template <typename Op>
static Operation *fromOperands(Operation *parsed) {
  auto op = cast<Op>(parsed);
  OpBuilder b(op);
  auto builder = builders::make<Op>(b, op.getLoc())
                     .inputs(op.getInputs())
                     .outputs(op.getOutputs());
  if constexpr (needsMaps<Op>)
    return builder.indexingMaps(op.getIndexingMaps()).build();
  else if constexpr (std::is_same_v<Op, linalg::ElementwiseOp>)
    return builder.kind(op.getKind()).build();
  else
    return std::move(builder).build();
}

using Makers = llvm::StringMap<Operation *(*)(Operation *)>;

template <typename Op>
static void addIfNamed(Makers &makers) {
  if constexpr (!llvm::is_one_of<Op, linalg::GenericOp, linalg::MapOp,
                                 linalg::ReduceOp, linalg::TransposeOp,
                                 linalg::BroadcastOp>::value)
    makers[Op::getOperationName()] = fromOperands<Op>;
}

template <typename... Ops>
static Makers makersOf() {
  Makers makers;
  (addIfNamed<Ops>(makers), ...);
  return makers;
}

int main(int, char **argv) {
  builders::TestModule<func::FuncDialect, linalg::LinalgDialect> test;
  // Verifying would add a cache to the parsed ops.
  OwningOpRef<ModuleOp> module = parseSourceFile<ModuleOp>(
      argv[1], ParserConfig(test.getContext(), /*verifyAfterParse=*/false));
  if (!module)
    return 1;

  Makers makers = makersOf<
#define GET_OP_LIST
#include "mlir/Dialect/Linalg/IR/LinalgStructuredOps.cpp.inc"
      >();
  llvm::StringSet<> same;
  for (auto function : module->getOps<func::FuncOp>()) {
    for (Operation &parsed : llvm::make_early_inc_range(function.front())) {
      StringRef name = parsed.getName().getStringRef();
      if (!makers.contains(name))
        continue;
      std::string expected = genericText(function);
      Operation *made = makers[name](&parsed);
      parsed.replaceAllUsesWith(made);
      parsed.erase();
      if (genericText(function) != expected) {
        llvm::errs() << "parsed:\n"
                     << expected << "\nmade:\n"
                     << genericText(function) << "\n";
        return 1;
      }
      same.insert(name);
    }
  }
  llvm::outs() << same.size() << " of " << makers.size()
               << " named ops are as parsed\n";
  return same.size() != makers.size() || failed(verify(*module));
}
