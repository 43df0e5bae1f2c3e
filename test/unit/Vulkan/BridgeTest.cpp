// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Tests the way from Vulkan's rows and profiles to MLIR, and back.

#include "mlir-builders/Vulkan/Bridge.h"
#include "Helpers.h"

#include "mlir-builders/SPIRV.h"
#include "mlir/AsmParser/AsmParser.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlir::builders::vulkan::test {
namespace {

struct VulkanBridge : testing::Test {
  Type type(StringRef name) { return parseType(name, &context); }

  template <typename T>
  static std::string print(const MatrixTypes<T> &types) {
    return llvm::formatv("{0}\n{1}\n{2}\n{3}", Type(types.a), Type(types.b),
                         Type(types.c), Type(types.result));
  }

  Matmul matmul(int64_t m, int64_t n, int64_t k, StringRef input,
                StringRef accumulator) {
    return {m, n, k, type(input), type(input), type(accumulator)};
  }

  /// The chosen row, or the error.
  std::string choose(const Matmul &wanted) {
    llvm::Expected<Row> chosen = chooseRow(device, wanted);
    return chosen ? describe(*chosen) : toString(chosen.takeError());
  }

  MLIRContext context{MLIRContext::Threading::DISABLED};
  DeviceProfile device = profileOf(
      {row(16, 8, 8, f16, f32), row(16, 8, 16, f16, f32),
       row(8, 16, 16, f16, f32), row(16, 16, 16, f16, f32),
       row(8, 8, 8, futureType, f32), row(8, 8, 32, ui8, ui32),
       row(8, 8, 32, si8, si32),
       from(row(16, 16, 32, si8, si32)).saturatingAccumulation().build(),
       from(row(64, 64, 64, f16, f32)).scope(VK_SCOPE_WORKGROUP_KHR).build()});
};

TEST_F(VulkanBridge, ComponentTypes) {
  const std::pair<VkComponentTypeKHR, StringRef> pairs[] = {
      {f16, "f16"},
      {f32, "f32"},
      {VK_COMPONENT_TYPE_FLOAT64_KHR, "f64"},
      {si8, "si8"},
      {VK_COMPONENT_TYPE_SINT16_KHR, "si16"},
      {si32, "si32"},
      {VK_COMPONENT_TYPE_SINT64_KHR, "si64"},
      {ui8, "ui8"},
      {VK_COMPONENT_TYPE_UINT16_KHR, "ui16"},
      {ui32, "ui32"},
      {VK_COMPONENT_TYPE_UINT64_KHR, "ui64"},
#ifdef VK_KHR_shader_bfloat16
      {VK_COMPONENT_TYPE_BFLOAT16_KHR, "bf16"},
#endif
#ifdef VK_EXT_shader_float8
      {VK_COMPONENT_TYPE_FLOAT8_E4M3_EXT, "f8E4M3FN"},
      {VK_COMPONENT_TYPE_FLOAT8_E5M2_EXT, "f8E5M2"},
#endif
  };
  for (auto [component, name] : pairs) {
    EXPECT_EQ(valueOf(toElementType(&context, component)), type(name));
    EXPECT_EQ(valueOf(toComponentType(type(name))), component);
  }
  EXPECT_EQ(errorOf(toComponentType(type("i8"))),
            "Vulkan's integers have a sign: use si8 or ui8, not i8");
  EXPECT_EQ(errorOf(toComponentType(type("tf32"))),
            "Vulkan has no component type for tf32");
}

TEST_F(VulkanBridge, ARowSurvivesTheAttribute) {
  auto mixed = from(row(16, 8, 32, si8, si32)).bType(ui8).resultType(ui32);
  mixed.saturatingAccumulation();
  EXPECT_EQ(
      llvm::formatv("{0}", Attribute(valueOf(toAttr(&context, mixed.build()))))
          .str(),
      "#spirv.coop_matrix_props_khr<m_size = 16, n_size = 8, k_size = 32, "
      "a_type = si8, b_type = ui8, c_type = si32, result_type = ui32, acc_sat "
      "= true, scope = <Subgroup>>");
  for (VkScopeKHR scope : {VK_SCOPE_DEVICE_KHR, VK_SCOPE_WORKGROUP_KHR,
                           VK_SCOPE_SUBGROUP_KHR, VK_SCOPE_QUEUE_FAMILY_KHR}) {
    for (bool saturating : {false, true}) {
      Row start = mixed.scope(scope).saturatingAccumulation(saturating).build();
      auto attr = valueOf(toAttr(&context, start));
      // Vulkan took its numbers from SPIR-V.
      EXPECT_EQ(uint32_t(attr.getScope().getValue()), uint32_t(scope));
      EXPECT_EQ(members(valueOf(fromAttr(attr))), members(start));
    }
  }
}

TEST_F(VulkanBridge, AnAttributeThatVulkanCannotExpress) {
  valueOf(toAttr(&context, row(8, 8, 8, f16, f16)));
  auto attr = [&](StringRef cType, spirv::Scope scope) {
    return spirv::CooperativeMatrixPropertiesKHRAttr::get(
        &context, 8, 8, 8, type("si8"), type("si8"), type(cType), type("si32"),
        false, spirv::ScopeAttr::get(&context, scope));
  };
  EXPECT_CONTAINS(errorOf(fromAttr(attr("i32", spirv::Scope::Subgroup))),
                  "cType: Vulkan's integers have a sign");
  EXPECT_CONTAINS(errorOf(fromAttr(attr("si32", spirv::Scope::Invocation))),
                  "no cooperative-matrix scope for Invocation");
}

TEST_F(VulkanBridge, MatrixTypesOfANonSquareRow) {
  Row tile = from(row(16, 8, 32, si8, si32)).bType(ui8).build();
  EXPECT_EQ(print(valueOf(toMMATypes(&context, tile))),
            "!gpu.mma_matrix<16x32xsi8, \"AOp\">\n"
            "!gpu.mma_matrix<32x8xui8, \"BOp\">\n"
            "!gpu.mma_matrix<16x8xi32, \"COp\">\n"
            "!gpu.mma_matrix<16x8xi32, \"COp\">");
  tile = from(tile).resultType(ui32).scope(VK_SCOPE_WORKGROUP_KHR).build();
  EXPECT_EQ(print(valueOf(toCooperativeMatrixTypes(&context, tile))),
            "!spirv.coopmatrix<16x32xsi8, Workgroup, MatrixA>\n"
            "!spirv.coopmatrix<32x8xui8, Workgroup, MatrixB>\n"
            "!spirv.coopmatrix<16x8xsi32, Workgroup, MatrixAcc>\n"
            "!spirv.coopmatrix<16x8xui32, Workgroup, MatrixAcc>");
}

TEST_F(VulkanBridge, WhatMLIRCannotExpressIsNamed) {
  Row tile = row(8, 8, 8, f16, f32);
  EXPECT_CONTAINS(
      errorOf(toAttr(&context, from(tile).cType(futureType).build())),
      "no type for the component type unknown(1000999000)");
  EXPECT_CONTAINS(
      errorOf(toAttr(&context, from(tile).scope(VkScopeKHR(9)).build())),
      "no scope for unknown(9)");
  EXPECT_CONTAINS(errorOf(toMMATypes(
                      &context, from(tile).scope(VK_SCOPE_DEVICE_KHR).build())),
                  "has the subgroup as its scope");
  EXPECT_CONTAINS(
      errorOf(toMMATypes(&context,
                         row(8, 8, 8, VK_COMPONENT_TYPE_SINT16_KHR, si32))),
      "!gpu.mma_matrix cannot hold si16");
  EXPECT_CONTAINS(errorOf(toMMATypes(&context, blank<Row>())),
                  "one of its sizes is 0");
#ifdef VK_NV_cooperative_vector
  EXPECT_CONTAINS(
      errorOf(toElementType(&context, VK_COMPONENT_TYPE_SINT8_PACKED_NV)),
      "VK_COMPONENT_TYPE_SINT8_PACKED_NV");
#endif
#if defined(VK_EXT_shader_float8) && LLVM_VERSION_MAJOR <= 22
  EXPECT_CONTAINS(
      errorOf(toCooperativeMatrixTypes(
          &context, row(8, 8, 8, VK_COMPONENT_TYPE_FLOAT8_E5M2_EXT, f32))),
      "!spirv.coopmatrix cannot hold f8E5M2");
#endif
}

TEST_F(VulkanBridge, TargetEnv) {
  DeviceProfile profile = profileOf({row(16, 8, 8, f16, f32)});
  profile.vendorID = 0x1002;
  profile.deviceID = 7;
  profile.deviceType = VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU;
  profile.subgroupSize = profile.maxSubgroupSize = 64;
  profile.minSubgroupSize = 32;
  profile.maxComputeSharedMemorySize = UINT32_MAX;
  profile.maxComputeWorkGroupSize = {3, 2, 1};
  profile.subgroupOperations |= VK_SUBGROUP_FEATURE_SHUFFLE_BIT;
  profile.features.storageBuffer16BitAccess = true;
  profile.features.vulkanMemoryModel = true;
  Attribute env = valueOf(toTargetEnv(&context, profile));
  EXPECT_EQ(env, parseAttribute(R"(#spirv.target_env<
    #spirv.vce<v1.6,
      [Shader, StorageBuffer16BitAccess, VulkanMemoryModel,
       CooperativeMatrixKHR, GroupNonUniform, GroupNonUniformShuffle],
      [SPV_KHR_storage_buffer_storage_class, SPV_KHR_16bit_storage,
       SPV_KHR_vulkan_memory_model, SPV_KHR_cooperative_matrix]>,
    api=Vulkan, AMD:DiscreteGPU:7,
    #spirv.resource_limits<max_compute_shared_memory_size = 2147483647,
      max_compute_workgroup_size = [3 : i32, 2 : i32, 1 : i32],
      subgroup_size = 64, min_subgroup_size = 32, max_subgroup_size = 64,
      cooperative_matrix_properties_khr = [#spirv.coop_matrix_props_khr<
        m_size = 16, n_size = 8, k_size = 8, a_type = f16, b_type = f16,
        c_type = f32, result_type = f32, acc_sat = false,
        scope = <Subgroup>>]>>)",
                                &context));

  profile.apiVersion = VK_API_VERSION_1_2;
  profile.vendorID = VK_VENDOR_ID_MESA;
  spirv::TargetEnvAttr older = valueOf(toTargetEnv(&context, profile));
  EXPECT_EQ(older.getVersion(), spirv::Version::V_1_5);
  EXPECT_EQ(
      parseAttribute(llvm::formatv("{0}", Attribute(older)).str(), &context),
      older);
  EXPECT_CONTAINS(errorOf(toTargetEnv(&context, {})), "'name' is empty");
}

TEST_F(VulkanBridge, TargetEnvDropsARowOnlyIfAsked) {
  std::string error = errorOf(toTargetEnv(&context, device));
  EXPECT_CONTAINS(error, "unknown(1000999000)");
  std::vector<std::string> skipped;
  auto env = valueOf(toTargetEnv(
      &context, device, [&](StringRef why) { skipped.push_back(why.str()); }));
  EXPECT_EQ(skipped, std::vector{error});
  EXPECT_EQ(env.getResourceLimits().getCooperativeMatrixPropertiesKhr().size(),
            device.cooperativeMatrices.size() - 1);
}

TEST_F(VulkanBridge, ChoosesTheLargestTileThatDivides) {
  auto tileFor = [&](int64_t m, int64_t n, int64_t k) {
    return StringRef(choose(matmul(m, n, k, "f16", "f32")))
        .split(' ')
        .first.str();
  };
  EXPECT_EQ(tileFor(64, 64, 64), "16x16x16");
  EXPECT_EQ(tileFor(32, 24, 48), "16x8x16");
  EXPECT_EQ(tileFor(24, 32, 48), "8x16x16");
  EXPECT_EQ(tileFor(32, 32, 24), "16x8x8");
  EXPECT_EQ(tileFor(ShapedType::kDynamic, 8, ShapedType::kDynamic), "16x8x16");
  device.cooperativeMatrices.erase(device.cooperativeMatrices.begin() + 3);
  EXPECT_EQ(tileFor(64, 64, 64), "16x8x16") << "the first among equals";
}

TEST_F(VulkanBridge, ChoosesBySignSaturationAndScope) {
  EXPECT_EQ(choose(matmul(64, 64, 64, "ui8", "i32")),
            "8x8x32 ui8 * ui8 + ui32 -> ui32, Subgroup");
  Matmul wanted = matmul(64, 64, 64, "si8", "i32");
  EXPECT_EQ(choose(wanted), "8x8x32 si8 * si8 + si32 -> si32, Subgroup");
  wanted.saturatingAccumulation = true;
  EXPECT_EQ(choose(wanted),
            "16x16x32 si8 * si8 + si32 -> si32, Subgroup, saturating");
  wanted = matmul(64, 64, 64, "f16", "f32");
  wanted.scope = VK_SCOPE_WORKGROUP_KHR;
  EXPECT_EQ(choose(wanted), "64x64x64 f16 * f16 + f32 -> f32, Workgroup");
  wanted.resultType = type("f16");
  EXPECT_CONTAINS(choose(wanted), "no row has these types");
}

TEST_F(VulkanBridge, ASignlessAccumulatorTakesEitherSign) {
  device = profileOf(
      {row(16, 16, 16, ui8, si32), row(8, 8, 8, si8, ui32),
       from(row(16, 16, 16, ui8, si32)).saturatingAccumulation().build()});
  Matmul wanted = matmul(64, 64, 64, "ui8", "i32");
  EXPECT_EQ(choose(wanted), "16x16x16 ui8 * ui8 + si32 -> si32, Subgroup");
  EXPECT_EQ(choose(matmul(8, 8, 8, "si8", "i32")),
            "8x8x8 si8 * si8 + ui32 -> ui32, Subgroup");
  EXPECT_CONTAINS(choose(matmul(64, 64, 64, "ui8", "ui32")),
                  "no row has these types");

  // The operands' own sign is preferred, even over a larger tile.
  device.cooperativeMatrices.push_back(row(8, 8, 8, ui8, ui32));
  EXPECT_EQ(choose(wanted), "8x8x8 ui8 * ui8 + ui32 -> ui32, Subgroup");

  wanted.saturatingAccumulation = true;
  EXPECT_CONTAINS(choose(wanted), "sign decides where it saturates");
  wanted.cType = type("si32");
  EXPECT_EQ(choose(wanted),
            "16x16x16 ui8 * ui8 + si32 -> si32, Subgroup, saturating");
}

TEST_F(VulkanBridge, FromARowToAMulAdd) {
  using Flags = spirv::CooperativeMatrixOperandsKHR;
  OpBuilder b(&context);
  Location loc = b.getUnknownLoc();
  Block block;
  b.setInsertionPointToEnd(&block);
  auto operandsFor = [&](const Row &tile) {
    auto types = valueOf(toCooperativeMatrixTypes(&context, tile));
    return std::array<Value, 3>{block.addArgument(types.a, loc),
                                block.addArgument(types.b, loc),
                                block.addArgument(types.c, loc)};
  };
  auto mulAdd = [&](const Row &tile) {
    auto [lhs, rhs, sum] = operandsFor(tile);
    return make<spirv::KHRCooperativeMatrixMulAddOp>(b, loc).a(lhs).b(rhs).c(
        sum);
  };

  // These rows have floats, and each mix of signs, with and without saturation.
  for (const Row &tile :
       valueOf(getShippedProfile("amd-rdna3")).cooperativeMatrices) {
    SCOPED_TRACE(describe(tile));
    auto when = [](bool holds, Flags flags) {
      return holds ? flags : Flags::None;
    };
    Flags signs =
        when(tile.AType == si8, Flags::ASigned) |
        when(tile.BType == si8, Flags::BSigned) |
        when(tile.CType == si32, Flags::CSigned | Flags::ResultSigned);
    auto inferred = mulAdd(tile).tryBuild();
    auto given = mulAdd(tile)
                     .matrixOperands(toMatrixOperands(&context, tile))
                     .tryBuild();
    ASSERT_TRUE(succeeded(inferred) && succeeded(given));
    EXPECT_EQ(inferred->getMatrixOperands().value_or(Flags::None), signs);
    EXPECT_EQ(given->getMatrixOperands().value_or(Flags::None),
              signs | when(tile.saturatingAccumulation, Flags::AccSat));
  }

  // `from` infers the flags again if they were inferred, and otherwise keeps
  // them.
  Row bytes = row(8, 8, 8, si8, si32);
  Value unsignedA = operandsFor(row(8, 8, 8, ui8, si32))[0];
  EXPECT_EQ(
      from(b, mulAdd(bytes).build()).a(unsignedA).build().getMatrixOperands(),
      Flags::BSigned | Flags::CSigned | Flags::ResultSigned);
  EXPECT_EQ(from(b, mulAdd(bytes).matrixOperands(Flags::ASigned).build())
                .build()
                .getMatrixOperands(),
            Flags::ASigned);
  EXPECT_EQ(from(b, mulAdd(bytes).inferSignedness(false).build())
                .build()
                .getMatrixOperands(),
            std::nullopt);
}

TEST_F(VulkanBridge, TargetEnvHasFloatControls) {
  DeviceProfile profile = profileOf({});
  auto printed = [&] {
    return llvm::formatv("{0}",
                         Attribute(valueOf(toTargetEnv(&context, profile))))
        .str();
  };
  EXPECT_EQ(printed().find("SignedZero"), std::string::npos);
  profile.features.shaderSignedZeroInfNanPreserveFloat32 = true;
  EXPECT_CONTAINS(printed(), "SignedZeroInfNanPreserve");
  EXPECT_CONTAINS(printed(), "SPV_KHR_float_controls");
}

TEST_F(VulkanBridge, WithoutRowsTheErrorSaysHowToGetThem) {
  device = profileOf({});
  EXPECT_CONTAINS(choose(matmul(8, 8, 8, "f16", "f32")),
                  "`vulkaninfo --show-all`");
}

TEST_F(VulkanBridge, WhenNoRowFitsTheErrorListsThem) {
  device = profileOf({row(16, 8, 8, f16, f32), row(8, 8, 32, si8, si32)});
  EXPECT_EQ(
      choose(matmul(8, 8, 8, "f16", "f32")),
      "no cooperative matrix fits 8x8x8 f16 * f16 + f32 -> f32, Subgroup: no "
      "tile of these types divides the sizes; 'Imagined GPU' offers (MxNxK):\n"
      "  16x8x8 f16 * f16 + f32 -> f32, Subgroup\n"
      "  8x8x32 si8 * si8 + si32 -> si32, Subgroup");
  EXPECT_CONTAINS(choose(matmul(8, 8, 32, "i8", "i32")),
                  "use si8 or ui8, not i8; 'Imagined GPU' offers");
  EXPECT_CONTAINS(choose(matmul(16, 0, 8, "f16", "f32")),
                  "a size must be positive");
  EXPECT_CONTAINS(choose({}), "?x?x? a null type");
  device.cooperativeMatrices[0].KSize = 0;
  EXPECT_CONTAINS(choose(matmul(16, 8, 8, "f16", "f32")), "kSize' is 0");
}

} // namespace
} // namespace mlir::builders::vulkan::test
