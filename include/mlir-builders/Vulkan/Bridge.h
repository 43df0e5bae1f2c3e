// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Converts Vulkan's device profiles and cooperative-matrix properties to MLIR
// types and attributes. A "row" is one `VkCooperativeMatrixPropertiesKHR`,
// which describes a matrix multiplication that a device supports.
//
// Each function loads the dialects that its result needs, so a pass that calls
// one must list them among its dependent dialects.

#ifndef MLIR_BUILDERS_VULKAN_BRIDGE_H
#define MLIR_BUILDERS_VULKAN_BRIDGE_H

#include "mlir-builders/Vulkan/DeviceProfile.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVAttributes.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVTypes.h"

namespace mlir::builders::vulkan {

/// Converts a Vulkan component type to an MLIR type. Integers keep their
/// signedness: VK_COMPONENT_TYPE_SINT8_KHR becomes `si8`.
llvm::Expected<Type> toElementType(MLIRContext *context,
                                   VkComponentTypeKHR type);

/// The inverse of `toElementType`. A signless integer is an error, because
/// Vulkan has no such type.
llvm::Expected<VkComponentTypeKHR> toComponentType(Type type);

llvm::Expected<spirv::CooperativeMatrixPropertiesKHRAttr>
toAttr(MLIRContext *context, const VkCooperativeMatrixPropertiesKHR &row);

llvm::Expected<VkCooperativeMatrixPropertiesKHR>
fromAttr(spirv::CooperativeMatrixPropertiesKHRAttr attr);

/// Returns a target environment with the device's SPIR-V version, capabilities,
/// extensions, limits and rows. A row that MLIR can't express is an error,
/// unless `onSkippedRow` is given. In that case the row is left out, and the
/// callback receives the reason.
llvm::Expected<spirv::TargetEnvAttr>
toTargetEnv(MLIRContext *context, const DeviceProfile &profile,
            llvm::function_ref<void(llvm::StringRef)> onSkippedRow = nullptr);

/// The types in `result = a * b + c`: MxK, KxN, MxN and MxN.
template <typename MatrixType>
struct MatrixTypes {
  MatrixType a, b, c, result;
};

/// Returns the GPU dialect's matrix types for `row`, which must have subgroup
/// scope. That dialect only keeps the signedness of A and B, so a 32-bit
/// integer accumulator becomes `i32`.
llvm::Expected<MatrixTypes<gpu::MMAMatrixType>>
toMMATypes(MLIRContext *context, const VkCooperativeMatrixPropertiesKHR &row);

llvm::Expected<MatrixTypes<spirv::CooperativeMatrixType>>
toCooperativeMatrixTypes(MLIRContext *context,
                         const VkCooperativeMatrixPropertiesKHR &row);

/// The `matrix_operands` of a spirv.KHR.CooperativeMatrixMulAdd that uses this
/// row: a flag for each signed type, and one if the row saturates. Returns null
/// if the row needs no flags, since the op then must not have the attribute.
spirv::CooperativeMatrixOperandsKHRAttr
toMatrixOperands(MLIRContext *context,
                 const VkCooperativeMatrixPropertiesKHR &row);

/// A matrix multiplication to find a row for.
struct Matmul {
  /// A dynamic size fits every tile.
  int64_t m = ShapedType::kDynamic;
  int64_t n = ShapedType::kDynamic;
  int64_t k = ShapedType::kDynamic;
  /// The element types. If A and B are integers, they must not be signless. A
  /// signless accumulator counts as signed if A or B is signed. If no row
  /// matches that, the opposite signedness is tried, provided that it gives the
  /// same bits. It doesn't with saturation, or if C and the result differ in
  /// width. A null `resultType` defaults to `cType`.
  Type aType = {}, bType = {}, cType = {}, resultType = {};
  bool saturatingAccumulation = false;
  VkScopeKHR scope = VK_SCOPE_SUBGROUP_KHR;
};

/// Chooses the row for `matmul`. A row matches if it has the right types and
/// its tile divides the problem's sizes. Returns the match with the largest
/// M*N*K, and on a tie the one that the device lists first. If no row matches,
/// the error lists the device's rows.
llvm::Expected<VkCooperativeMatrixPropertiesKHR>
chooseRow(const DeviceProfile &profile, const Matmul &matmul);

} // namespace mlir::builders::vulkan

#endif // MLIR_BUILDERS_VULKAN_BRIDGE_H
