// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The driver of create-benchmark, which compares the run time of builders with
// that of `Op::create`. For each case in Cases.cpp, it checks that all variants
// create the same IR, and then times them with Google Benchmark.

#include "Cases.h"

#include "benchmark/benchmark.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/Support/raw_ostream.h"

#include <ctime>

using namespace mlir;
using namespace mlir::builders::benchmarks;

static constexpr unsigned kBatchSize = 200;

static LLVM_ATTRIBUTE_NOINLINE void createBatch(const Create &create,
                                                OpBuilder &builder) {
  Location loc = builder.getUnknownLoc();
  for (unsigned i = 0; i != kBatchSize; ++i)
    benchmark::DoNotOptimize(create(builder, loc));
}

/// Returns the thread's CPU time, which is less noisy than wall-clock time.
static double cpuSeconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec + now.tv_nsec * 1e-9;
}

/// Times only the creation of the ops, and not their erasure.
static void measure(benchmark::State &state, const Create &create,
                    OpBuilder &builder) {
  while (state.KeepRunningBatch(kBatchSize)) {
    double start = cpuSeconds();
    createBatch(create, builder);
    state.SetIterationTime(cpuSeconds() - start);
    builder.getBlock()->clear();
  }
}

static std::string irOf(const Create &create, OpBuilder &builder) {
  std::string text;
  llvm::raw_string_ostream os(text);
  create(builder, builder.getUnknownLoc())
      ->print(os, OpPrintingFlags().printGenericOpForm());
  builder.getBlock()->clear();
  return text;
}

int main(int argc, char **argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv))
    return 2;

  MLIRContext context;
  OpBuilder builder(&context);
  OwningOpRef<ModuleOp> module = ModuleOp::create(builder.getUnknownLoc());
  builder.setInsertionPointToEnd(module->getBody());
  std::vector<Case> cases = makeCases(builder);
  builder.createBlock(&module->getBodyRegion(), module->getBodyRegion().end());

  for (const Case &measured : cases) {
    std::vector<std::pair<std::string, Create>> ways = {
        {"builder", measured.withBuilder}};
    for (const Create &create : measured.withCreate)
      ways.emplace_back("create" + std::to_string(ways.size()), create);

    std::string expected = irOf(measured.withBuilder, builder);
    for (const auto &[way, create] : ways) {
      std::string name = measured.name + "/" + way;
      if (std::string actual = irOf(create, builder); actual != expected) {
        llvm::errs() << name << " creates different IR from the builder:\n"
                     << actual << "\n"
                     << expected << "\n";
        return 1;
      }
      benchmark::RegisterBenchmark(name.c_str(), measure, create,
                                   std::ref(builder))
          ->UseManualTime();
    }
  }
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}
