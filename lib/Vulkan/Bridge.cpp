// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The bridge from Vulkan to MLIR. It converts a device profile to a
// `#spirv.target_env`, converts rows to MLIR's types and attributes, and
// chooses the row for a matmul. A "row" is one
// VkCooperativeMatrixPropertiesKHR: a combination of tile sizes and element
// types that the device can multiply.

#include "mlir-builders/Vulkan/Bridge.h"
#include "Names.h"

#include "mlir-builders/SPIRV.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVDialect.h"
#include "mlir/IR/Builders.h"
#include "llvm/Support/FormatVariadic.h"

using llvm::createStringError;
using llvm::Error;
using llvm::Expected;
using llvm::formatv;

namespace mlir::builders::vulkan {

using Row = VkCooperativeMatrixPropertiesKHR;

static Error rowError(const Row &row, const Twine &cause) {
  return createStringError("cannot express the row '" + describe(row) +
                           "': " + cause);
}

static std::string typeName(Type type) {
  return type ? formatv("{0}", type).str() : "a null type";
}

/// The generated table must work with any MLIR version, so it holds type names,
/// which are parsed here.
Expected<Type> toElementType(MLIRContext *context, VkComponentTypeKHR type) {
  const Enumerant *enumerant = findValue(componentTypes, type);
  if (enumerant && *enumerant->mlirName)
    if (Type parsed = parseType(enumerant->mlirName, context))
      return parsed;
  return createStringError("MLIR has no type for the component type " +
                           nameOf(componentTypes, type));
}

Expected<VkComponentTypeKHR> toComponentType(Type type) {
  std::string name = typeName(type);
  if (const Enumerant *enumerant = findName(componentTypes, name))
    return VkComponentTypeKHR(enumerant->value);
  if (findName(componentTypes, "s" + name))
    return createStringError(formatv(
        "Vulkan's integers have a sign: use s{0} or u{0}, not {0}", name));
  return createStringError("Vulkan has no component type for " + name);
}

namespace {
struct RowInMLIR {
  MatrixTypes<Type> elements;
  spirv::Scope scope;
};
} // namespace

static Expected<RowInMLIR> translate(MLIRContext *context, const Row &row) {
  if (!row.MSize || !row.NSize || !row.KSize)
    return rowError(row, "one of its sizes is 0");
  SmallVector<Type, 4> types;
  for (auto component : {row.AType, row.BType, row.CType, row.ResultType}) {
    Expected<Type> type = toElementType(context, component);
    if (!type)
      return rowError(row, toString(type.takeError()));
    types.push_back(*type);
  }
  std::string scopeName = nameOf(scopes, row.scope);
  std::optional<spirv::Scope> scope = spirv::symbolizeScope(scopeName);
  if (!scope)
    return rowError(row, "MLIR has no scope for " + scopeName);
  return RowInMLIR{{types[0], types[1], types[2], types[3]}, *scope};
}

Expected<spirv::CooperativeMatrixPropertiesKHRAttr> toAttr(MLIRContext *context,
                                                           const Row &row) {
  context->getOrLoadDialect<spirv::SPIRVDialect>();
  Expected<RowInMLIR> translated = translate(context, row);
  if (!translated)
    return translated.takeError();
  auto [a, b, c, result] = translated->elements;
  return builders::make<spirv::CooperativeMatrixPropertiesKHRAttr>(context)
      .mSize(row.MSize)
      .nSize(row.NSize)
      .kSize(row.KSize)
      .aType(a)
      .bType(b)
      .cType(c)
      .resultType(result)
      .accSat(row.saturatingAccumulation != VK_FALSE)
      .scope(translated->scope)
      .build();
}

/// A row with these types; its other members are zero.
static Expected<Row> rowOfTypes(const MatrixTypes<Type> &types) {
  Row row = blank<Row>();
  for (auto [member, type, name] :
       {std::tuple(&row.AType, types.a, "aType"),
        std::tuple(&row.BType, types.b, "bType"),
        std::tuple(&row.CType, types.c, "cType"),
        std::tuple(&row.ResultType, types.result, "resultType")}) {
    Expected<VkComponentTypeKHR> component = toComponentType(type);
    if (!component)
      return createStringError(name + (": " + toString(component.takeError())));
    *member = *component;
  }
  return row;
}

Expected<Row> fromAttr(spirv::CooperativeMatrixPropertiesKHRAttr attr) {
  if (!attr)
    return createStringError("the attribute is null");
  Expected<Row> row = rowOfTypes({attr.getAType(), attr.getBType(),
                                  attr.getCType(), attr.getResultType()});
  if (!row)
    return row;
  StringRef scopeName = spirv::stringifyScope(attr.getScope().getValue());
  const Enumerant *scope = findName(scopes, scopeName);
  if (!scope)
    return createStringError("Vulkan has no cooperative-matrix scope for " +
                             scopeName);
  return from(*row)
      .mSize(attr.getMSize())
      .nSize(attr.getNSize())
      .kSize(attr.getKSize())
      .saturatingAccumulation(attr.getAccSat())
      .scope(VkScopeKHR(scope->value))
      .build();
}

Expected<MatrixTypes<gpu::MMAMatrixType>> toMMATypes(MLIRContext *context,
                                                     const Row &row) {
  context->getOrLoadDialect<gpu::GPUDialect>();
  Expected<RowInMLIR> translated = translate(context, row);
  if (!translated)
    return translated.takeError();
  if (translated->scope != spirv::Scope::Subgroup)
    return rowError(row, "a !gpu.mma_matrix has the subgroup as its scope");
  auto [a, b, c, result] = translated->elements;
  for (Type element : {a, b, c, result})
    if (!gpu::MMAMatrixType::isValidElementType(element))
      return rowError(row,
                      "a !gpu.mma_matrix cannot hold " + typeName(element));

  auto accumulator = [&](Type element) {
    if (element.isInteger(32))
      element = IntegerType::get(context, 32);
    return gpu::MMAMatrixType::get({row.MSize, row.NSize}, element, "COp");
  };
  return MatrixTypes<gpu::MMAMatrixType>{
      gpu::MMAMatrixType::get({row.MSize, row.KSize}, a, "AOp"),
      gpu::MMAMatrixType::get({row.KSize, row.NSize}, b, "BOp"), accumulator(c),
      accumulator(result)};
}

Expected<MatrixTypes<spirv::CooperativeMatrixType>>
toCooperativeMatrixTypes(MLIRContext *context, const Row &row) {
  context->getOrLoadDialect<spirv::SPIRVDialect>();
  Expected<RowInMLIR> translated = translate(context, row);
  if (!translated)
    return translated.takeError();
  auto [a, b, c, result] = translated->elements;
  for (Type element : {a, b, c, result})
    if (!isa<spirv::ScalarType>(element))
      return rowError(row,
                      "a !spirv.coopmatrix cannot hold " + typeName(element));

  using Use = spirv::CooperativeMatrixUseKHR;
  auto matrix = [&](Type element, uint32_t rows, uint32_t columns, Use use) {
    return spirv::CooperativeMatrixType::get(element, rows, columns,
                                             translated->scope, use);
  };
  return MatrixTypes<spirv::CooperativeMatrixType>{
      matrix(a, row.MSize, row.KSize, Use::MatrixA),
      matrix(b, row.KSize, row.NSize, Use::MatrixB),
      matrix(c, row.MSize, row.NSize, Use::MatrixAcc),
      matrix(result, row.MSize, row.NSize, Use::MatrixAcc)};
}

spirv::CooperativeMatrixOperandsKHRAttr toMatrixOperands(MLIRContext *context,
                                                         const Row &row) {
  using Flags = spirv::CooperativeMatrixOperandsKHR;
  Flags flags = row.saturatingAccumulation ? Flags::AccSat : Flags::None;
  for (auto [type, flag] : {std::pair(row.AType, Flags::ASigned),
                            std::pair(row.BType, Flags::BSigned),
                            std::pair(row.CType, Flags::CSigned),
                            std::pair(row.ResultType, Flags::ResultSigned)})
    if (llvm::is_contained(
            {VK_COMPONENT_TYPE_SINT8_KHR, VK_COMPONENT_TYPE_SINT16_KHR,
             VK_COMPONENT_TYPE_SINT32_KHR, VK_COMPONENT_TYPE_SINT64_KHR},
            type))
      flags = flags | flag;
  if (flags == Flags::None)
    return {};
  context->getOrLoadDialect<spirv::SPIRVDialect>();
  return spirv::CooperativeMatrixOperandsKHRAttr::get(context, flags);
}

/// Capabilities and extensions are looked up by name, because older MLIR
/// versions lack some of the enumerators.
static spirv::VerCapExtAttr toVerCapExt(MLIRContext *context,
                                        const DeviceProfile &profile) {
  SmallVector<spirv::Capability> capabilities = {spirv::Capability::Shader};
  SmallVector<spirv::Extension> extensions = {
      spirv::Extension::SPV_KHR_storage_buffer_storage_class};
  auto add = [&](bool present, StringRef capabilityName,
                 StringRef extensionName = "") {
    auto capability = spirv::symbolizeCapability(capabilityName);
    if (!present || !capability)
      return;
    capabilities.push_back(*capability);
    auto extension = spirv::symbolizeExtension(extensionName);
    if (extension && !llvm::is_contained(extensions, *extension))
      extensions.push_back(*extension);
  };

  const DeviceFeatures &has = profile.features;
  add(has.shaderFloat16, "Float16");
  add(has.shaderFloat64, "Float64");
  add(has.shaderInt8, "Int8");
  add(has.shaderInt16, "Int16");
  add(has.shaderInt64, "Int64");
  add(has.storageBuffer8BitAccess, "StorageBuffer8BitAccess",
      "SPV_KHR_8bit_storage");
  add(has.storageBuffer16BitAccess, "StorageBuffer16BitAccess",
      "SPV_KHR_16bit_storage");
  add(has.vulkanMemoryModel, "VulkanMemoryModel",
      "SPV_KHR_vulkan_memory_model");
  add(has.vulkanMemoryModelDeviceScope, "VulkanMemoryModelDeviceScope",
      "SPV_KHR_vulkan_memory_model");
  add(has.cooperativeMatrix, "CooperativeMatrixKHR",
      "SPV_KHR_cooperative_matrix");
  add(has.shaderBFloat16Type, "BFloat16TypeKHR", "SPV_KHR_bfloat16");
  add(has.shaderBFloat16CooperativeMatrix, "BFloat16CooperativeMatrixKHR",
      "SPV_KHR_bfloat16");
  add(has.shaderSignedZeroInfNanPreserveFloat16 ||
          has.shaderSignedZeroInfNanPreserveFloat32 ||
          has.shaderSignedZeroInfNanPreserveFloat64,
      "SignedZeroInfNanPreserve", "SPV_KHR_float_controls");

  VkSubgroupFeatureFlags operations = profile.subgroupOperations;
  add(operations & VK_SUBGROUP_FEATURE_BASIC_BIT, "GroupNonUniform");
  add(operations & VK_SUBGROUP_FEATURE_VOTE_BIT, "GroupNonUniformVote");
  add(operations & VK_SUBGROUP_FEATURE_ARITHMETIC_BIT,
      "GroupNonUniformArithmetic");
  add(operations & VK_SUBGROUP_FEATURE_BALLOT_BIT, "GroupNonUniformBallot");
  add(operations & VK_SUBGROUP_FEATURE_SHUFFLE_BIT, "GroupNonUniformShuffle");
  add(operations & VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT,
      "GroupNonUniformShuffleRelative");
  add(operations & VK_SUBGROUP_FEATURE_CLUSTERED_BIT,
      "GroupNonUniformClustered");
  add(operations & VK_SUBGROUP_FEATURE_QUAD_BIT, "GroupNonUniformQuad");

  spirv::Version version = spirv::Version::V_1_3;
  if (profile.apiVersion >= VK_API_VERSION_1_3)
    version = spirv::Version::V_1_6;
  else if (profile.apiVersion >= VK_API_VERSION_1_2)
    version = spirv::Version::V_1_5;
  return spirv::VerCapExtAttr::get(version, capabilities, extensions, context);
}

static spirv::Vendor toVendor(uint32_t pciVendorID) {
  switch (pciVendorID) {
  case 0x1002:
    return spirv::Vendor::AMD;
  case 0x1010:
    return spirv::Vendor::Imagination;
  case 0x106B:
    return spirv::Vendor::Apple;
  case 0x10DE:
    return spirv::Vendor::NVIDIA;
  case 0x13B5:
    return spirv::Vendor::ARM;
  case 0x1AE0:
    return spirv::Vendor::SwiftShader;
  case 0x5143:
    return spirv::Vendor::Qualcomm;
  case 0x8086:
    return spirv::Vendor::Intel;
  default:
    return spirv::Vendor::Unknown;
  }
}

static spirv::DeviceType toDeviceType(VkPhysicalDeviceType type) {
  switch (type) {
  case VK_PHYSICAL_DEVICE_TYPE_CPU:
    return spirv::DeviceType::CPU;
  case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU:
    return spirv::DeviceType::DiscreteGPU;
  case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU:
    return spirv::DeviceType::IntegratedGPU;
  default:
    return spirv::DeviceType::Other;
  }
}

Expected<spirv::TargetEnvAttr>
toTargetEnv(MLIRContext *context, const DeviceProfile &profile,
            function_ref<void(StringRef)> onSkippedRow) {
  if (Error error = verifyProfile(profile))
    return error;
  context->getOrLoadDialect<spirv::SPIRVDialect>();
  SmallVector<Attribute> rows;
  for (const Row &row : profile.cooperativeMatrices) {
    auto attr = toAttr(context, row);
    if (attr)
      rows.push_back(*attr);
    else if (onSkippedRow)
      onSkippedRow(toString(attr.takeError()));
    else
      return attr.takeError();
  }

  // MLIR stores the limits as ints, so clamp them. A lower limit is always
  // safe.
  auto limit = [](uint32_t value) -> int {
    return std::min<uint32_t>(value, INT32_MAX);
  };
  auto unlessZero = [](uint32_t size) {
    return size ? std::optional<int>(size) : std::nullopt;
  };
  mlir::Builder builder(context);
  auto [x, y, z] = profile.maxComputeWorkGroupSize;
  auto limits = spirv::ResourceLimitsAttr::get(
      context, limit(profile.maxComputeSharedMemorySize),
      limit(profile.maxComputeWorkGroupInvocations),
      builder.getI32ArrayAttr({limit(x), limit(y), limit(z)}),
      profile.subgroupSize, unlessZero(profile.minSubgroupSize),
      unlessZero(profile.maxSubgroupSize),
      rows.empty() ? ArrayAttr() : builder.getArrayAttr(rows), ArrayAttr());

  // MLIR prints a device's type and ID only after a known vendor. Without one,
  // leave them out, since they would not survive printing and parsing.
  spirv::Vendor vendor = toVendor(profile.vendorID);
  if (vendor == spirv::Vendor::Unknown)
    return spirv::TargetEnvAttr::get(toVerCapExt(context, profile), limits,
                                     spirv::ClientAPI::Vulkan);
  return spirv::TargetEnvAttr::get(
      toVerCapExt(context, profile), limits, spirv::ClientAPI::Vulkan, vendor,
      toDeviceType(profile.deviceType), profile.deviceID);
}

/// The types to look for, in order of preference. There are two candidates if
/// the accumulator is signless and its sign can't change the result.
static SmallVector<MatrixTypes<Type>, 2>
getCandidateTypes(const Matmul &matmul) {
  Type c = matmul.cType, result = matmul.resultType ? matmul.resultType : c;
  auto isSignless = [](Type type) { return type && type.isSignlessInteger(); };
  auto withSign = [&](bool isSigned) {
    auto apply = [&](Type type) -> Type {
      if (!isSignless(type))
        return type;
      return IntegerType::get(type.getContext(), type.getIntOrFloatBitWidth(),
                              isSigned ? IntegerType::Signed
                                       : IntegerType::Unsigned);
    };
    return MatrixTypes<Type>{matmul.aType, matmul.bType, apply(c),
                             apply(result)};
  };
  auto isUnsigned = [](Type type) { return type && type.isUnsignedInteger(); };
  bool isSigned = !isUnsigned(matmul.aType) || !isUnsigned(matmul.bType);
  // A sum that wraps around has the same bits with either sign.
  if (isSignless(c) && c == result && !matmul.saturatingAccumulation)
    return {withSign(isSigned), withSign(!isSigned)};
  return {withSign(isSigned)};
}

static auto allButSizes(const Row &row) {
  return std::tuple(row.AType, row.BType, row.CType, row.ResultType,
                    row.saturatingAccumulation != VK_FALSE, row.scope);
}

static uint64_t volume(const Row &row) {
  return uint64_t(row.MSize) * row.NSize * row.KSize;
}

Expected<Row> chooseRow(const DeviceProfile &profile, const Matmul &matmul) {
  if (Error error = verifyProfile(profile))
    return error;
  SmallVector<MatrixTypes<Type>, 2> candidates = getCandidateTypes(matmul);
  const MatrixTypes<Type> &types = candidates.front();
  auto noRow = [&](const Twine &cause) {
    auto size = [](int64_t n) {
      return ShapedType::isDynamic(n) ? "?" : std::to_string(n);
    };
    return createStringError(formatv(
        "no cooperative matrix fits {0}x{1}x{2} {3} * {4} + {5} -> {6}, "
        "{7}{8}: {9}; {10}",
        size(matmul.m), size(matmul.n), size(matmul.k), typeName(types.a),
        typeName(types.b), typeName(types.c), typeName(types.result),
        nameOf(scopes, matmul.scope),
        matmul.saturatingAccumulation ? ", saturating" : "", cause.str(),
        describeRows(profile)));
  };
  for (int64_t size : {matmul.m, matmul.n, matmul.k})
    if (size <= 0 && !ShapedType::isDynamic(size))
      return noRow("a size must be positive or dynamic");

  auto divides = [](uint32_t tile, int64_t size) {
    return ShapedType::isDynamic(size) || size % tile == 0;
  };
  bool typesFit = false;
  for (const MatrixTypes<Type> &candidate : candidates) {
    Expected<Row> wanted = rowOfTypes(candidate);
    if (!wanted)
      return noRow(toString(wanted.takeError()));
    wanted->saturatingAccumulation = matmul.saturatingAccumulation;
    wanted->scope = matmul.scope;

    const Row *best = nullptr;
    for (const Row &row : profile.cooperativeMatrices) {
      if (allButSizes(row) != allButSizes(*wanted))
        continue;
      typesFit = true;
      if (divides(row.MSize, matmul.m) && divides(row.NSize, matmul.n) &&
          divides(row.KSize, matmul.k) &&
          (!best || volume(row) > volume(*best)))
        best = &row;
    }
    if (best)
      return *best;
  }
  if (typesFit)
    return noRow("no tile of these types divides the sizes");
  if (profile.cooperativeMatrices.empty())
    return noRow("there are no rows to choose from");
  bool needsSign =
      matmul.saturatingAccumulation && matmul.cType.isSignlessInteger();
  return noRow(Twine("no row has these types, scope and saturation") +
               (needsSign
                    ? " (the accumulator's sign decides where it saturates, so "
                      "give it the sign of the row that you want)"
                    : ""));
}

} // namespace mlir::builders::vulkan
