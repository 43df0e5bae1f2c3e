// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// --lower-to-spirv.

#include "../Support/SubgroupSizeNote.h"
#include "Scalar.h"
#include "Stages.h"
#include "mlir-builders/GPU.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVOps.h"
#include "mlir/Dialect/SPIRV/IR/TargetAndABI.h"
#include "mlir/Dialect/SPIRV/Transforms/Passes.h"
#include "mlir/Target/SPIRV/SPIRVBinaryUtils.h"
#include "mlir/Target/SPIRV/Serialization.h"

#ifdef MLIR_BUILDERS_HAVE_VULKAN
#include "mlir-builders/Vulkan/Bridge.h"
#endif

namespace mlir::builders::detail {

using spirv::Capability;
using MulAdd = spirv::KHRCooperativeMatrixMulAddOp;
using MulAddFlags = spirv::CooperativeMatrixOperandsKHR;

namespace {
/// What a profile says beyond a `spirv.target_env`.
struct DeviceDetails {
  std::string name = "the device";
  bool hasExtendedSubgroupTypes = true;
};
} // namespace

/// Makes the profile the module's target.
static FailureOr<DeviceDetails> attachProfile(ModuleOp module, StringRef path) {
  Location loc = UnknownLoc::get(module.getContext());
#ifdef MLIR_BUILDERS_HAVE_VULKAN
  llvm::Expected<vulkan::DeviceProfile> profile = vulkan::readProfile(path);
  if (!profile)
    return emitError(loc, toString(profile.takeError()));
  // No kernel can ask for a row that MLIR can't express.
  llvm::Expected<spirv::TargetEnvAttr> target =
      vulkan::toTargetEnv(module.getContext(), *profile, [](StringRef) {});
  if (!target)
    return emitError(loc) << path << ": " << toString(target.takeError());
  module->setAttr(spirv::getTargetEnvAttrName(), *target);
  return DeviceDetails{profile->name,
                       profile->features.shaderSubgroupExtendedTypes};
#else
  return emitError(loc) << "can't read the profile '" << path
                        << "': this was built without Vulkan; give the module "
                           "a 'spirv.target_env' instead";
#endif
}

static Target describeDevice(const DeviceDetails &details,
                             spirv::TargetEnvAttr device) {
  spirv::ResourceLimitsAttr limits = device.getResourceLimits();
  Target target{Target::Kind::Vulkan,
                details.name,
                limits.getSubgroupSize(),
                limits.getMaxComputeWorkgroupInvocations(),
                {1, 1, 1},
                {}};
  target.device = device;
  target.maxWorkgroupMemory = limits.getMaxComputeSharedMemorySize();
  target.indexWidth = target.allows(Capability::Int64) ? 64 : 32;
  target.hasExtendedSubgroupTypes = details.hasExtendedSubgroupTypes;
  for (auto [extent, limit] :
       llvm::zip(target.maxBlockSize, limits.getMaxComputeWorkgroupSize()))
    if (auto number = dyn_cast<IntegerAttr>(limit))
      extent = number.getValue().getSExtValue();
  if (ArrayAttr rows = limits.getCooperativeMatrixPropertiesKhr())
    for (Attribute entry : rows)
      if (auto row = dyn_cast<spirv::CooperativeMatrixPropertiesKHRAttr>(entry))
        if (row.getScope().getValue() == spirv::Scope::Subgroup &&
            row.getCType() == row.getResultType())
          (row.getAccSat() ? target.saturatingTiles : target.tiles)
              .push_back({row.getMSize(), row.getNSize(), row.getKSize(),
                          row.getAType(), row.getBType(), row.getCType()});
  return target;
}

static Tile getTile(MulAdd op) {
  auto a = cast<spirv::CooperativeMatrixType>(op.getA().getType());
  auto b = cast<spirv::CooperativeMatrixType>(op.getB().getType());
  auto c = cast<spirv::CooperativeMatrixType>(op.getC().getType());
  return {a.getRows(),        b.getColumns(),     a.getColumns(),
          a.getElementType(), b.getElementType(), c.getElementType()};
}

/// SPIR-V ignores the sign of an integer type: only these flags count.
static MulAddFlags getSignFlags(const Tile &tile) {
  MulAddFlags flags = MulAddFlags::None;
  if (tile.a.isSignedInteger())
    flags = flags | MulAddFlags::ASigned;
  if (tile.b.isSignedInteger())
    flags = flags | MulAddFlags::BSigned;
  if (tile.c.isSignedInteger())
    flags = flags | MulAddFlags::CSigned | MulAddFlags::ResultSigned;
  return flags;
}

static LogicalResult checkMulAdd(MulAdd op, Target target) {
  MulAddFlags flags = op.getMatrixOperands().value_or(MulAddFlags::None);
  if (bitEnumContainsAll(flags, MulAddFlags::AccSat)) {
    target.tiles = target.saturatingTiles;
    target.name += ", with saturation,";
    flags = bitEnumClear(flags, MulAddFlags::AccSat);
  }
  if (cast<spirv::CooperativeMatrixType>(op.getType()).getScope() !=
      spirv::Scope::Subgroup)
    return op.emitOpError("has a scope that can't be checked; use Subgroup");

  Tile tile = getTile(op);
  auto applyFlag = [&](Type &type, MulAddFlags flag) {
    if (type.isSignlessInteger())
      type = IntegerType::get(op.getContext(), type.getIntOrFloatBitWidth(),
                              bitEnumContainsAll(flags, flag)
                                  ? IntegerType::Signed
                                  : IntegerType::Unsigned);
  };
  applyFlag(tile.a, MulAddFlags::ASigned);
  applyFlag(tile.b, MulAddFlags::BSigned);
  applyFlag(tile.c, MulAddFlags::CSigned);
  if (flags != getSignFlags(tile))
    return op.emitOpError("has the matrix operands <")
           << stringifyEnum(flags) << ">, but " << tile.str() << " needs <"
           << stringifyEnum(getSignFlags(tile))
           << ">: SPIR-V takes signs from them alone";
  if (!target.findTile(tile))
    return op.emitOpError("needs the tile ")
           << tile.str() << ", but " << target.describeTiles();
  return success();
}

static LogicalResult checkMatrix(Operation *op, const Target &target) {
  for (Type result : op->getResultTypes())
    if (auto type = dyn_cast<spirv::CooperativeMatrixType>(result))
      if (!target.offersMatrix(unsigned(type.getUse()), type.getShape(),
                               type.getElementType()))
        return op->emitOpError("makes a ")
               << type
               << ", which is part of no tile: " << target.describeTiles();
  return success();
}

static bool usesMatrices(Operation *root) {
  return root
      ->walk([](Operation *op) {
        return llvm::any_of(op->getResultTypes(),
                            llvm::IsaPred<spirv::CooperativeMatrixType>)
                   ? WalkResult::interrupt()
                   : WalkResult::advance();
      })
      .wasInterrupted();
}

static LogicalResult checkSubgroupOp(Operation *op, const Target &target) {
  StringRef name = op->getName().stripDialect();
  if (!name.starts_with("GroupNonUniform") || op->getNumResults() != 1)
    return success();
  Type type = getElementTypeOrSelf(op->getResult(0));
  if (!target.hasExtendedSubgroupTypes && !type.isInteger(1) &&
      !type.isInteger(32) && !type.isF32() && !type.isF64())
    return op->emitOpError("works on ")
           << type << ", but " << target.name
           << " lacks shaderSubgroupExtendedTypes; use a type of 32 bits";
  auto kind = op->getAttrOfType<spirv::GroupOperationAttr>("group_operation");
  if (kind && kind.getValue() == spirv::GroupOperation::ClusteredReduce)
    if (int64_t size =
            getConstantIntValue(op->getOperands().back()).value_or(0);
        size > target.subgroupSize)
      return op->emitOpError("has a cluster of ")
             << size << " lanes, but a subgroup of " << target.name << " has "
             << target.subgroupSize;
  return success();
}

/// The size of a type in workgroup memory, without padding.
static int64_t countWorkgroupBytes(Type type) {
  if (auto structure = dyn_cast<spirv::StructType>(type))
    return llvm::sum_of(
        llvm::map_range(structure.getElementTypes(), countWorkgroupBytes));
  if (auto composite = dyn_cast<spirv::CompositeType>(type))
    return composite.hasCompileTimeKnownNumElements()
               ? composite.getNumElements() *
                     countWorkgroupBytes(composite.getElementType(0))
               : 0;
  // Vulkan counts a boolean as 32 bits.
  return type.isIntOrFloat() && !type.isInteger(1)
             ? type.getIntOrFloatBitWidth() / 8
             : 4;
}

static LogicalResult checkWorkgroupMemory(spirv::FuncOp function,
                                          const Target &target) {
  int64_t bytes = 0;
  DenseSet<StringRef> seen;
  function.walk([&](spirv::AddressOfOp use) {
    auto pointer = cast<spirv::PointerType>(use.getType());
    if (pointer.getStorageClass() == spirv::StorageClass::Workgroup &&
        seen.insert(use.getVariable()).second)
      bytes += countWorkgroupBytes(pointer.getPointeeType());
  });
  return checkWorkgroupBytes(function, bytes, target);
}

static LogicalResult checkModule(spirv::ModuleOp module, const Target &target) {
  bool sound = true;
  module.walk([&](MulAdd op) { sound &= succeeded(checkMulAdd(op, target)); });
  if (sound)
    module.walk(
        [&](Operation *op) { sound &= succeeded(checkMatrix(op, target)); });
  module.walk(
      [&](Operation *op) { sound &= succeeded(checkSubgroupOp(op, target)); });
  for (auto function : module.getOps<spirv::FuncOp>())
    sound &= succeeded(checkWorkgroupMemory(function, target));
  if (module.getOps<spirv::EntryPointOp>().empty())
    return module.emitOpError("has no entry point; give a function "
                              "'spirv.entry_point_abi'");
  for (auto mode : module.getOps<spirv::ExecutionModeOp>()) {
    if (mode.getExecutionMode() != spirv::ExecutionMode::LocalSize)
      continue;
    auto size = llvm::map_to_vector(mode.getValues(), [](Attribute extent) {
      return int32_t(cast<IntegerAttr>(extent).getInt());
    });
    Operation *function = module.lookupSymbol(mode.getFn());
    std::string fault =
        findBlockSizeFault(size, function && usesMatrices(function), target);
    if (!fault.empty())
      return (function ? function : mode)->emitOpError(fault);
    // Vulkan asks this of every kernel of a module that has matrices.
    if (size[0] % target.subgroupSize != 0 && usesMatrices(module))
      return (function ? function : mode)->emitOpError("has blocks that are ")
             << size[0] << " threads wide, but in a module with matrices "
             << target.name << " needs x alone to be a multiple of "
             << target.subgroupSize
             << (function && usesMatrices(function)
                     ? ""
                     : "; give this kernel a module of its own");
  }
  return success(sound);
}

/// MLIR can deduce too low a version, and overlooks what built-in variables
/// need.
static LogicalResult completeRequirements(spirv::ModuleOp module,
                                          spirv::TargetEnvAttr device,
                                          const Target &target) {
  spirv::VerCapExtAttr deduced = *module.getVceTriple();
  SetVector<Capability> capabilities(llvm::from_range,
                                     deduced.getCapabilities());
  for (auto variable : module.getOps<spirv::GlobalVariableOp>()) {
    auto builtIn = spirv::symbolizeBuiltIn(variable.getBuiltIn().value_or(""));
    auto anyOf = builtIn ? spirv::getCapabilities(*builtIn) : std::nullopt;
    if (!anyOf)
      continue;
    std::optional<Capability> offered = spirv::TargetEnv(device).allows(*anyOf);
    if (!offered)
      return emitError(variable.getLoc())
             << target.name << " has no capability that gives "
             << *variable.getBuiltIn();
    capabilities.insert(*offered);
  }
  module.setVceTripleAttr(spirv::VerCapExtAttr::get(
      device.getVersion(), capabilities.getArrayRef(),
      llvm::to_vector(deduced.getExtensions()), module.getContext()));
  return success();
}

/// MLIR has no OpArrayLength. So each is serialized as an OpConvertPtrToU,
/// which has the same operands but for the last and which Vulkan's logical
/// addressing doesn't allow, and is then put right.
static LogicalResult serializeWithLengths(spirv::ModuleOp module,
                                          SmallVectorImpl<uint32_t> &words) {
  auto lengths = collect<spirv::UndefOp>(module);
  llvm::erase_if(lengths,
                 [](Operation *op) { return !op->hasAttr(lengthMark); });
  for (spirv::UndefOp length : lengths) {
    ImplicitLocOpBuilder b(length.getLoc(), length);
    // This is the name that MLIR gives an argument's variable.
    auto buffer = module.lookupSymbol<spirv::GlobalVariableOp>(
        (length->getParentOfType<spirv::FuncOp>().getName() + "_arg_" +
         Twine(length->getAttrOfType<IntegerAttr>(lengthMark).getInt()))
            .str());
    Value pointer = spirv::AddressOfOp::create(b, buffer);
    replace(
        length,
        spirv::ConvertPtrToUOp::create(b, b.getI32Type(), pointer).getResult());
  }
  if (failed(spirv::serialize(module, words)))
    return failure();

  constexpr uint32_t opArrayLength = 68;
  for (size_t at = spirv::kHeaderWordCount;
       at < words.size() && !lengths.empty(); at += words[at] >> 16)
    if (words[at] ==
        spirv::getPrefixedOpcode(4, spirv::Opcode::OpConvertPtrToU)) {
      words[at] = 5 << 16 | opArrayLength;
      words.insert(words.begin() + at + 4, /*member=*/0);
    }
  return success();
}

/// Checks and serializes a `spirv.module`, and replaces it by a `gpu.binary`.
static LogicalResult finishModule(Lowering &lowering, spirv::ModuleOp module,
                                  StringRef name, spirv::TargetEnvAttr device,
                                  const Target &target) {
  module->setAttr(spirv::getTargetEnvAttrName(), device);
  if (usesMatrices(module))
    adoptVulkanMemoryModel(module);
  if (failed(
          lowering.run(module, spirv::createSPIRVLowerABIAttributesPass())) ||
      failed(checkModule(module, target)) ||
      failed(lowering.run(module, spirv::createSPIRVUpdateVCEPass())) ||
      failed(completeRequirements(module, device, target)))
    return failure();

  makeBuffersCoherent(module);
  SmallVector<uint32_t> words;
  if (failed(serializeWithLengths(module, words)))
    return failure();
  addSubgroupSizeNote(words, target.subgroupSize);
  StringRef bytes(reinterpret_cast<const char *>(words.data()),
                  words.size_in_bytes());
  if (failed(lowering.addFile(module.getLoc(), name, "spv", bytes)))
    return failure();

  OpBuilder b(module);
  Attribute object = gpu::ObjectAttr::get(
      device, gpu::CompilationTarget::Binary, b.getStringAttr(bytes));
  builders::create<gpu::BinaryOp>(b, module.getLoc())
      .name(name)
      .offloadingHandler(Attribute())
      .objects(ArrayRef(object))
      .build();
  module.erase();
  return success();
}

LogicalResult lowerToSPIRV(Lowering &lowering, StringRef profile) {
  ModuleOp module = lowering.getModule();
  FailureOr<DeviceDetails> details = DeviceDetails();
  if (!profile.empty())
    details = attachProfile(module, profile);
  if (failed(details))
    return failure();
  auto device = module->getAttrOfType<spirv::TargetEnvAttr>(
      spirv::getTargetEnvAttrName());
  if (!device)
    return emitError(module.getLoc(),
                     "no device to lower for: pass profile=FILE, as written by "
                     "'mlir-builder-run --dump-profile', or give the module a "
                     "'spirv.target_env'");
  Target target = describeDevice(*details, device);
  if (failed(prepareKernels(lowering, target)))
    return failure();

  auto given = llvm::to_vector(module.getOps<spirv::ModuleOp>());
  auto kernelModules = llvm::to_vector(module.getOps<gpu::GPUModuleOp>());
  if (given.empty() && kernelModules.empty())
    return emitError(module.getLoc(), noKernelMessage);
  for (spirv::ModuleOp op : given)
    if (failed(finishModule(lowering, op,
                            op.getName().value_or("kernels").str(), device,
                            target)))
      return failure();

  for (gpu::GPUModuleOp kernels : kernelModules) {
    FailureOr<spirv::ModuleOp> converted = convertToSPIRV(kernels, target);
    if (failed(converted))
      return failure();
    // MLIR's conversion drops the signs of integer matrices.
    converted->walk([&](MulAdd op) {
      const Tile *tile = target.findTile(getTile(op));
      if (tile && getSignFlags(*tile) != MulAddFlags::None)
        op.setMatrixOperands(getSignFlags(*tile));
    });
    if (failed(finishModule(lowering, *converted, kernels.getName(), device,
                            target)))
      return failure();
    kernels.erase();
  }
  return success();
}

} // namespace mlir::builders::detail
