// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// linalg.unpack and linalg.pack with dynamic sizes, run on the CPU. The program
// prints the functions or, given them as a library, calls them.

// clang-format off
// RUN: rm -rf %t && %build-cxx %s -o %t.exe
// RUN: %t.exe > %t.mlir && FileCheck %s < %t.mlir
// RUN: mlir-builder-opt %t.mlir --lower-to-llvm=output-dir=%t -o /dev/null
// RUN: llc -O1 -filetype=obj -relocation-model=pic %t/host.ll -o %t/host.o
// RUN: %link-shared %t/host.o -o %t/host.so
// RUN: %t.exe %t/host.so | FileCheck %s --check-prefix=RESULT

// CHECK-LABEL: func @unpack(
// CHECK:       linalg.unpack %arg0 outer_dims_perm = [2, 0, 1] inner_dims_pos = [2, 1] inner_tiles = [%{{.*}}, 8] into %arg1
// CHECK-SAME:    tensor<?x?x?x?x8xf64> -> tensor<?x?x?xf64>
// CHECK-LABEL: func @pack(
// CHECK:       linalg.pack %arg0 {{.*}} inner_tiles = [4, 8] into %arg1
// CHECK-SAME:    tensor<?x?x?xf64> -> tensor<?x?x?x4x8xf64>

// RESULT-COUNT-4: unpack with a tile of 3: right; pack: right; then unpack: right
// clang-format on

#include "Inputs/KernelTest.h"
#include "mlir-builders/Linalg.h"
#include "mlir-builders/Tensor.h"
#include "mlir/ExecutionEngine/CRunnerUtils.h"
#include "llvm/Support/DynamicLibrary.h"

using namespace mlir;
using namespace kernels;
using Test = builders::TestModule<arith::ArithDialect, func::FuncDialect,
                                  linalg::LinalgDialect, tensor::TensorDialect>;

static int printFunctions(Test &test) {
  OpBuilder &b = test.getBuilder();
  constexpr int64_t any = ShapedType::kDynamic;
  Type f64 = b.getF64Type();
  Type plain = RankedTensorType::get({any, any, any}, f64);
  Type anyTiles = RankedTensorType::get({any, any, any, any, 8}, f64);
  Type fixedTiles = RankedTensorType::get({any, any, any, 4, 8}, f64);

  make<func::FuncOp>(b, test.getLoc())
      .symName("unpack")
      .functionType(b.getFunctionType({anyTiles, plain}, plain))
      .body([](OpBuilder &b, Location loc, ValueRange in) {
        Value tile = make<tensor::DimOp>(b, loc).source(in[0]).index(3).build();
        Value result = make<linalg::UnPackOp>(b, loc)
                           .source(in[0])
                           .dest(in[1])
                           .innerDimsPos({2, 1})
                           .mixedInnerTiles({tile, 8})
                           .outerDimsPerm({2, 0, 1})
                           .build()
                           .getResult();
        make<func::ReturnOp>(b, loc).operands({result}).build();
      })
      .build();
  make<func::FuncOp>(b, test.getLoc())
      .symName("pack")
      .functionType(b.getFunctionType({plain, fixedTiles}, fixedTiles))
      .body([&](OpBuilder &b, Location loc, ValueRange in) {
        Value result = make<linalg::PackOp>(b, loc)
                           .source(in[0])
                           .dest(in[1])
                           .paddingValue(makeZero(b, loc, f64))
                           .innerDimsPos({2, 1})
                           .mixedInnerTiles({4, 8})
                           .outerDimsPerm({2, 0, 1})
                           .build()
                           .getResult();
        make<func::ReturnOp>(b, loc).operands({result}).build();
      })
      .build();
  return test.verifyAndPrint();
}

template <int Rank>
static StridedMemRefType<double, Rank> describe(Array &array) {
  StridedMemRefType<double, Rank> memref{};
  memref.basePtr = memref.data = array.values.data();
  int64_t stride = 1;
  for (int i = Rank - 1; i >= 0; stride *= array.shape[i--]) {
    memref.sizes[i] = array.shape[i];
    memref.strides[i] = stride;
  }
  return memref;
}

template <int FromRank, int ToRank>
static Array call(const std::string &name, Array source,
                  ArrayRef<int64_t> shape) {
  using From = StridedMemRefType<double, FromRank>;
  using To = StridedMemRefType<double, ToRank>;
  auto function = reinterpret_cast<void (*)(To *, From *, To *)>(
      llvm::sys::DynamicLibrary::SearchForAddressOfSymbol("_mlir_ciface_" +
                                                          name));
  Array dest(source.element, shape, /*fill=*/-99);
  From from = describe<FromRank>(source);
  To into = describe<ToRank>(dest), result{};
  function(&result, &from, &into);

  Array copy(source.element, ArrayRef(result.sizes));
  std::copy_n(result.data + result.offset, copy.values.size(),
              copy.values.begin());
  std::free(result.basePtr);
  return copy;
}

static StringRef judge(const Array &got, const Array &expected) {
  return got.shape == expected.shape && got.values == expected.values ? "right"
                                                                      : "wrong";
}

int main(int argc, char **argv) {
  Test test;
  if (argc == 1)
    return printFunctions(test);
  if (llvm::sys::DynamicLibrary::LoadLibraryPermanently(argv[1]))
    return 1;

  const int64_t shapes[][3] = {{5, 13, 10}, {2, 16, 12}, {1, 1, 1}, {3, 7, 29}};
  for (ArrayRef<int64_t> shape : shapes) {
    Array plain = makeDistinct(test.getBuilder().getF64Type(), shape);
    Array expected = pack(plain, 4, 8, 0);
    Array unpacked = call<5, 3>("unpack", pack(plain, 3, 8, 0), shape);
    Array packed = call<3, 5>("pack", plain, expected.shape);
    llvm::outs() << "unpack with a tile of 3: " << judge(unpacked, plain)
                 << "; pack: " << judge(packed, expected) << "; then unpack: "
                 << judge(call<5, 3>("unpack", packed, shape), plain) << "\n";
  }
  return 0;
}
