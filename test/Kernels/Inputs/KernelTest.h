// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the kernel tests share. Each is run as `PROGRAM FOLDER PROFILE [FAULT]`:
// it builds its kernels for that device, with the named fault if any, prints
// them, and leaves in FOLDER what kernels.py needs.

#ifndef MLIR_BUILDERS_TEST_KERNELS_KERNELTEST_H
#define MLIR_BUILDERS_TEST_KERNELS_KERNELTEST_H

#include "KernelData.h"
#include "mlir-builders/Arith.h"
#include "mlir-builders/Func.h"
#include "mlir-builders/GPU.h"
#include "mlir-builders/Testing/TestModule.h"

namespace kernels {

using mlir::builders::make;
using BodyFn = llvm::function_ref<void(mlir::OpBuilder &, mlir::Location,
                                       mlir::ValueRange)>;

inline mlir::Value makeIndex(mlir::OpBuilder &b, mlir::Location loc,
                             int64_t value) {
  return make<mlir::arith::ConstantIndexOp>(b, loc).value(value).build();
}

inline mlir::Value makeZero(mlir::OpBuilder &b, mlir::Location loc,
                            mlir::Type type) {
  return make<mlir::arith::ConstantOp>(b, loc)
      .value(b.getZeroAttr(type))
      .build();
}

template <typename... Dialects>
class KernelTest
    : public mlir::builders::TestModule<mlir::arith::ArithDialect,
                                        mlir::func::FuncDialect,
                                        mlir::gpu::GPUDialect, Dialects...> {
public:
  KernelTest(int argc, char **argv) {
    if (argc < 3)
      llvm::reportFatalUsageError("usage: PROGRAM FOLDER PROFILE [FAULT]");
    folder = argv[1];
    device = readDevice(this->getContext(), argv[2]);
    fault = argc > 3 ? argv[3] : "";
  }

  const Device &getDevice() const { return device; }
  bool hasFault(llvm::StringRef name) const { return fault == name; }

  /// Says what the module `name` must compute.
  void expect(const llvm::Twine &name, llvm::ArrayRef<Array> inputs,
              llvm::ArrayRef<Array> results,
              llvm::ArrayRef<int64_t> grid = {}) {
    writeRun(folder, name, inputs, results, grid);
  }

  /// Adds a `gpu.module` with one kernel, which takes the inputs and then the
  /// results. `body` leaves out the return.
  void addKernel(const std::string &name, llvm::ArrayRef<Array> inputs,
                 llvm::ArrayRef<Array> results, llvm::ArrayRef<int64_t> grid,
                 BodyFn body) {
    using namespace mlir;
    expect(name, inputs, results, grid);
    SmallVector<Type> types;
    for (const Array &array : llvm::concat<const Array>(inputs, results))
      types.push_back(array.getMemRefType());
    make<gpu::GPUModuleOp>(this->getBuilder(), this->getLoc())
        .symName(name)
        .bodyRegion([&](OpBuilder &b, Location loc, ValueRange) {
          make<gpu::GPUFuncOp>(b, loc)
              .symName(name)
              .functionType(b.getFunctionType(types, {}))
              .kernel()
              .body([&](OpBuilder &b, Location loc, ValueRange buffers) {
                body(b, loc, buffers);
                make<gpu::ReturnOp>(b, loc).build();
              })
              .build();
        })
        .build();
  }

  /// Adds a function on tensors, for the lowering to make kernels of.
  void addFunction(const std::string &name, llvm::ArrayRef<Array> inputs,
                   llvm::ArrayRef<Array> results, BodyFn body) {
    expect(name + "_kernels", inputs, results);
    auto typesOf = [](llvm::ArrayRef<Array> arrays) {
      return llvm::map_to_vector(arrays, [](const Array &array) -> mlir::Type {
        return array.getTensorType();
      });
    };
    mlir::OpBuilder &b = this->getBuilder();
    make<mlir::func::FuncOp>(b, this->getLoc())
        .symName(name)
        .functionType(b.getFunctionType(typesOf(inputs), typesOf(results)))
        .body(body)
        .build();
  }

  /// Returns the exit status for `main`.
  [[nodiscard]] int finish() {
    int status = this->verifyAndPrint(mlir::OpPrintingFlags().useLocalScope());
    if (status == 0)
      writeModule(folder, this->getModule());
    return status;
  }

private:
  std::string folder, fault;
  Device device;
};

} // namespace kernels

#endif // MLIR_BUILDERS_TEST_KERNELS_KERNELTEST_H
