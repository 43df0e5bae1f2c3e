// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Releases a driver's objects in the reverse order of their making.

#ifndef MLIR_BUILDER_RUN_CLEANUP_H
#define MLIR_BUILDER_RUN_CLEANUP_H

#include <functional>
#include <vector>

namespace mlir::builders::run {

class Cleanup {
public:
  Cleanup() = default;
  Cleanup(const Cleanup &) = delete;
  Cleanup &operator=(const Cleanup &) = delete;
  ~Cleanup() {
    for (; !steps.empty(); steps.pop_back())
      steps.back()();
  }

  /// Calls `function(args...)` when this is destroyed.
  template <typename Function, typename... Args>
  void add(Function function, Args... args) {
    steps.emplace_back([=] { function(args...); });
  }

private:
  std::vector<std::function<void()>> steps;
};

} // namespace mlir::builders::run

#endif // MLIR_BUILDER_RUN_CLEANUP_H
