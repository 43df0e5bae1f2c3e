// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The stages that record on the module which chip or device it is lowered for,
// and the function with which later stages read that back as a `Target`.

#include "Stage.h"

#ifdef MLIR_BUILDERS_HAVE_VULKAN
#include "mlir-builders/Vulkan/Bridge.h"
#endif

namespace mlir::builders::lowering {

namespace {
struct Chip {
  StringLiteral name;
  /// The PTX version to request. LLVM's default version is too old for all of
  /// the chips below, and LLVM aborts in that case.
  StringLiteral features;
};
} // namespace

/// The chips that both LLVM 22 and CUDA 13 support.
constexpr Chip chips[] = {
    {"sm_75", "+ptx80"},   {"sm_80", "+ptx80"},   {"sm_86", "+ptx80"},
    {"sm_87", "+ptx80"},   {"sm_88", "+ptx90"},   {"sm_89", "+ptx80"},
    {"sm_90", "+ptx80"},   {"sm_90a", "+ptx80"},  {"sm_100", "+ptx86"},
    {"sm_100a", "+ptx86"}, {"sm_100f", "+ptx88"}, {"sm_103", "+ptx88"},
    {"sm_103a", "+ptx88"}, {"sm_103f", "+ptx88"}, {"sm_110", "+ptx90"},
    {"sm_110a", "+ptx90"}, {"sm_110f", "+ptx90"}, {"sm_120", "+ptx87"},
    {"sm_120a", "+ptx87"}, {"sm_120f", "+ptx88"}, {"sm_121", "+ptx88"},
    {"sm_121a", "+ptx88"}, {"sm_121f", "+ptx88"}};

/// Returns the chip's limits and matrix tiles. The tiles are those of `wmma`,
/// with two exceptions: the tile that rounds f32 to tf32, and the non-square
/// tiles of 8-bit integers, whose loads crash MLIR's translation to LLVM IR.
static Target describeChip(Builder b, const Chip &chip) {
  Target target{
      Target::Kind::PTX, chip.name.str(), 32, 1024, {1024, 1024, 64}, {}};
  target.features = chip.features;
  Type f16 = b.getF16Type(), f32 = b.getF32Type(), f64 = b.getF64Type();
  Type si8 = b.getIntegerType(8, true), ui8 = b.getIntegerType(8, false);
  Type si32 = b.getIntegerType(32, true);
  for (auto [m, n] : {std::pair(16, 16), std::pair(32, 8), std::pair(8, 32)})
    for (Type sum : {f16, f32})
      target.tiles.push_back({m, n, 16, f16, f16, sum});
  for (Type byte : {si8, ui8})
    target.tiles.push_back({16, 16, 16, byte, byte, si32});
  if (chip.name != "sm_75")
    target.tiles.push_back({8, 8, 4, f64, f64, f64});
  target.hasClusters =
      !chip.name.starts_with("sm_7") && !chip.name.starts_with("sm_8");
  // A kernel that uses more than this has to request it at each launch.
  target.maxWorkgroupMemory = int64_t(48) * 1024;
  return target;
}

static Target describeDevice(DictionaryAttr details,
                             spirv::TargetEnvAttr device) {
  spirv::ResourceLimitsAttr limits = device.getResourceLimits();
  Target target{Target::Kind::Vulkan,
                "the device",
                limits.getSubgroupSize(),
                limits.getMaxComputeWorkgroupInvocations(),
                {1, 1, 1},
                {}};
  target.device = device;
  target.maxWorkgroupMemory = limits.getMaxComputeSharedMemorySize();
  target.indexWidth = target.allows(spirv::Capability::Int64) ? 64 : 32;
  if (auto name = details ? details.getAs<StringAttr>("name") : nullptr)
    target.name = name.str();
  if (auto why = details ? details.getAs<StringAttr>("missing_rows") : nullptr)
    target.missingRows = why.str();
  if (auto has = details ? details.getAs<BoolAttr>("extended_subgroup_types")
                         : nullptr)
    target.hasExtendedSubgroupTypes = has.getValue();
  // A `spirv.target_env` doesn't say for which float widths the device
  // preserves special values. Without a profile, assume only 32 bits.
  if (auto widths =
          details ? details.getAs<DenseI32ArrayAttr>("special_value_widths")
                  : nullptr)
    llvm::append_range(target.specialValueWidths, widths.asArrayRef());
  else if (target.allows(spirv::Capability::SignedZeroInfNanPreserve))
    target.specialValueWidths = {32};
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

FailureOr<Target> lookupTarget(ModuleOp module) {
  if (auto name = module->getAttrOfType<StringAttr>(chipMark)) {
    for (const Chip &chip : chips)
      if (chip.name == name.strref())
        return describeChip(Builder(module), chip);
    return emitError(UnknownLoc::get(module.getContext()))
           << "unknown chip '" << name.strref() << "'; use one of "
           << llvm::join(llvm::map_range(chips, std::mem_fn(&Chip::name)),
                         ", ");
  }
  if (auto device = module->getAttrOfType<spirv::TargetEnvAttr>(
          spirv::getTargetEnvAttrName()))
    return describeDevice(module->getAttrOfType<DictionaryAttr>(deviceMark),
                          device);
  return emitError(
      module.getLoc(),
      "no device to lower for: pass profile=NAME_OR_FILE, or give the module a "
      "'spirv.target_env'; 'mlir-builder-run --list-profiles' prints the "
      "names, and '--dump-profile' writes a file");
}

#define GEN_PASS_DEF_ATTACHCHIP
#include "Passes.h.inc"

struct AttachChip : Stage<impl::AttachChipBase<AttachChip>> {
  using Stage::Stage;
  LogicalResult runOnModule(ModuleOp module) override {
    module->setAttr(chipMark, StringAttr::get(&getContext(), chip));
    if (failed(lookupTarget(module)))
      return failure();
    for (Operation &op : module.getOps())
      if (op.getName().getDialectNamespace() == "spirv")
        return op.emitOpError("has no lowering to PTX");
    return success();
  }
};

/// Reads the device profile at `path`, and records it as the module's target.
static LogicalResult attachProfile(ModuleOp module, StringRef path) {
  Location loc = UnknownLoc::get(module.getContext());
#ifdef MLIR_BUILDERS_HAVE_VULKAN
  llvm::Expected<vulkan::DeviceProfile> profile = vulkan::readProfile(path);
  if (!profile)
    return emitError(loc, toString(profile.takeError()));
  // Ignore the matrix configurations that MLIR can't express, since no kernel
  // can ask for one.
  llvm::Expected<spirv::TargetEnvAttr> target =
      vulkan::toTargetEnv(module.getContext(), *profile, [](StringRef) {});
  if (!target)
    return emitError(loc) << path << ": " << toString(target.takeError());
  module->setAttr(spirv::getTargetEnvAttrName(), *target);
  Builder b(module);
  const vulkan::DeviceFeatures &has = profile->features;
  SmallVector<int32_t> widths;
  for (auto [width, isKept] :
       {std::pair(16, has.shaderSignedZeroInfNanPreserveFloat16),
        std::pair(32, has.shaderSignedZeroInfNanPreserveFloat32),
        std::pair(64, has.shaderSignedZeroInfNanPreserveFloat64)})
    if (isKept)
      widths.push_back(width);
  NamedAttrList details;
  details.set("name", b.getStringAttr(profile->name));
  if (profile->cooperativeMatrices.empty())
    details.set("missing_rows",
                b.getStringAttr(vulkan::describeRows(*profile)));
  details.set("extended_subgroup_types",
              b.getBoolAttr(has.shaderSubgroupExtendedTypes));
  details.set("special_value_widths", b.getDenseI32ArrayAttr(widths));
  module->setAttr(deviceMark, details.getDictionary(b.getContext()));
  return success();
#else
  return emitError(loc) << "can't read the profile '" << path
                        << "': this was built without Vulkan; give the module "
                           "a 'spirv.target_env' instead";
#endif
}

#define GEN_PASS_DEF_ATTACHDEVICE
#include "Passes.h.inc"

struct AttachDevice : Stage<impl::AttachDeviceBase<AttachDevice>> {
  using Stage::Stage;
  LogicalResult runOnModule(ModuleOp module) override {
    module->removeAttr(chipMark);
    if (!profile.empty() && failed(attachProfile(module, profile)))
      return failure();
    return lookupTarget(module);
  }
};

} // namespace mlir::builders::lowering
