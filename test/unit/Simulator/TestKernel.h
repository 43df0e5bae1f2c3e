// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Wraps a few lines of PTX in a kernel, and runs it on the simulator.

#ifndef MLIR_BUILDERS_TEST_SIMULATOR_TESTKERNEL_H
#define MLIR_BUILDERS_TEST_SIMULATOR_TESTKERNEL_H

#include "Simulator/Simulator.h"

#include "llvm/Support/raw_ostream.h"
#include "gtest/gtest.h"

#include <numeric>

namespace mlir::builders::simulator {

struct Outcome {
  std::optional<Problem> problem;
  std::string message, printed;
  std::vector<uint32_t> out;
  llvm::BitVector written;
  Statistics statistics;

  testing::AssertionResult passes() const {
    return problem ? testing::AssertionFailure() << message
                   : testing::AssertionSuccess();
  }
  testing::AssertionResult has(Problem expected, llvm::StringRef text) const {
    if (problem == expected && llvm::StringRef(message).contains(text))
      return testing::AssertionSuccess();
    return testing::AssertionFailure() << (problem ? message : "it passes");
  }
  testing::AssertionResult hasBug(llvm::StringRef text) const {
    return has(Problem::Bug, text);
  }
};

/// The body can use:
///   %in, %out     two buffers of `size` words; in[i] is i, and out[i] is 0
///   tile, own     256 words of shared memory, and 4 of local memory
///   %t, %b, %g    the thread's and the block's index, and the global one
///   %myIn, %myOut, %myTile   the addresses of in[%g], out[%g] and tile[%t]
///   %first        whether %t is 0
///   %p<8>, %h<8>, %r<32>, %d<8>   registers of 1, 16, 32 and 64 bits
struct TestKernel {
  TestKernel(std::string body, uint32_t numThreads = 1, uint32_t numBlocks = 1)
      : body(std::move(body)),
        launches{{"k", {numBlocks, 1, 1}, {numThreads, 1, 1}}} {}

  std::string getPtx() const {
    return ".version 8.0\n.target sm_90\n.address_size 64\n" + prefix +
           ".entry k(.param .u64 in, .param .u64 out) " + directives + R"({
      .reg .pred %p<8>, %first; .reg .b16 %h<8>; .reg .b32 %r<32>, %t, %b, %g;
      .reg .b64 %d<8>, %in, %out, %myIn, %myOut, %myTile;
      .shared .align 32 .b32 tile[256]; .local .align 4 .b32 own[4];
      ld.param.u64 %in, [in]; ld.param.u64 %out, [out];
      mov.u32 %t, %tid.x; mov.u32 %b, %ctaid.x; setp.eq.u32 %first, %t, 0;
      mad.lo.u32 %g, %b, %ntid.x, %t; mov.u64 %myTile, tile;
      mad.wide.u32 %myIn, %g, 4, %in; mad.wide.u32 %myOut, %g, 4, %out;
      mad.wide.u32 %myTile, %t, 4, %myTile;
)" + body + "\n}\n";
  }

  Outcome run() const { return runPtx(getPtx()); }

  Outcome runPtx(llvm::StringRef ptx) const {
    Outcome outcome;
    std::vector<uint32_t> input = in;
    if (input.empty()) {
      input.resize(size);
      std::iota(input.begin(), input.end(), 0);
    }
    outcome.out.resize(size);
    std::vector<Argument> arguments = {Argument(), out};
    arguments[0].bytes = {reinterpret_cast<char *>(input.data()),
                          input.size() * 4};
    arguments[1].bytes = {reinterpret_cast<char *>(outcome.out.data()),
                          size * 4};
    llvm::raw_string_ostream os(outcome.printed);
    Options withOutput = options;
    withOutput.output = &os;
    llvm::handleAllErrors(simulate(ptx, launches, arguments, withOutput)
                              .moveInto(outcome.statistics),
                          [&](const SimulationError &error) {
                            outcome.problem = error.problem;
                            outcome.message = error.message();
                          });
    outcome.written = arguments[1].written;
    return outcome;
  }

  std::string body, prefix, directives;
  std::vector<Launch> launches;
  size_t size = 256;
  /// If given, the contents of the first buffer.
  std::vector<uint32_t> in;
  /// How the second buffer is described.
  Argument out;
  Options options;
};

inline Outcome run(std::string body, uint32_t numThreads = 1,
                   uint32_t numBlocks = 1) {
  return TestKernel(std::move(body), numThreads, numBlocks).run();
}

} // namespace mlir::builders::simulator

#endif // MLIR_BUILDERS_TEST_SIMULATOR_TESTKERNEL_H
