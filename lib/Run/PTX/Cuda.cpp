// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs PTX through the CUDA driver. The few functions needed are declared here,
// so building takes no CUDA toolkit.

#include "Backend.h"

#include "llvm/Support/DynamicLibrary.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace mlir::builders::run {
namespace {

using DevicePointer = uint64_t;
constexpr int errorNoDevice = 100;
constexpr int attributeMajorVersion = 75, attributeMinorVersion = 76;
constexpr int jitErrorLog = 5, jitErrorLogSize = 6;

/// Releases the driver's objects in the reverse order of their creation.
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

class Driver;

/// A function loaded from the driver. If a call fails, the error names the
/// function.
template <typename... Parameters>
class Function {
public:
  Function(Driver &driver, const char *name);
  Error operator()(Parameters... arguments) const;

  int (*address)(Parameters...) = nullptr;

private:
  const Driver &driver;
  const char *name;
};

class Driver {
public:
  Driver() = default;
  Driver(const Driver &) = delete;
  Driver &operator=(const Driver &) = delete;

  /// Initializes the driver, and describes its devices.
  Expected<std::vector<Device>> open();
  Error toError(StringRef call, int result) const;

  // These two members must come first, because the constructors of the
  // functions below use them.
  std::string loadError;
  sys::DynamicLibrary library =
      sys::DynamicLibrary::getPermanentLibrary("libcuda.so.1", &loadError);

  Function<int, const char **> getErrorName{*this, "cuGetErrorName"};
  Function<unsigned> init{*this, "cuInit"};
  Function<int *> countDevices{*this, "cuDeviceGetCount"};
  Function<int *, int> getDevice{*this, "cuDeviceGet"};
  Function<char *, int, int> getName{*this, "cuDeviceGetName"};
  Function<int *, int, int> getAttribute{*this, "cuDeviceGetAttribute"};
  Function<void **, int> retainContext{*this, "cuDevicePrimaryCtxRetain"};
  Function<int> releaseContext{*this, "cuDevicePrimaryCtxRelease_v2"};
  Function<void *> setContext{*this, "cuCtxSetCurrent"};
  Function<> synchronize{*this, "cuCtxSynchronize"};
  Function<void **, const void *, unsigned, int *, void **> loadModule{
      *this, "cuModuleLoadDataEx"};
  Function<void *> unloadModule{*this, "cuModuleUnload"};
  Function<void **, void *, const char *> getKernel{*this,
                                                    "cuModuleGetFunction"};
  Function<DevicePointer *, size_t> allocate{*this, "cuMemAlloc_v2"};
  Function<DevicePointer> release{*this, "cuMemFree_v2"};
  Function<DevicePointer, const void *, size_t> upload{*this,
                                                       "cuMemcpyHtoD_v2"};
  Function<void *, DevicePointer, size_t> download{*this, "cuMemcpyDtoH_v2"};
  Function<void *, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,
           unsigned, void *, void **, void **>
      launch{*this, "cuLaunchKernel"};

private:
  Expected<Device> describeDevice(int ordinal) const;
};

template <typename... Parameters>
Function<Parameters...>::Function(Driver &driver, const char *name)
    : driver(driver), name(name) {
  if (!driver.library.isValid())
    return;
  address = reinterpret_cast<decltype(address)>(
      driver.library.getAddressOfSymbol(name));
  if (!address)
    driver.loadError = formatv("it is too old to have {0}", name);
}

template <typename... Parameters>
Error Function<Parameters...>::operator()(Parameters... arguments) const {
  return driver.toError(name, address(arguments...));
}

} // namespace

Error Driver::toError(StringRef call, int result) const {
  if (result == 0)
    return Error::success();
  const char *name = nullptr;
  if (getErrorName.address(result, &name) != 0 || !name)
    return createStringError(call + " failed with error " + Twine(result));
  return createStringError(call + " failed with " + name);
}

Expected<Device> Driver::describeDevice(int ordinal) const {
  int device = 0, major = 0, minor = 0;
  char name[256] = {};
  if (Error error = getDevice(&device, ordinal))
    return error;
  if (Error error = getName(name, sizeof(name) - 1, device))
    return error;
  if (Error error = getAttribute(&major, attributeMajorVersion, device))
    return error;
  if (Error error = getAttribute(&minor, attributeMinorVersion, device))
    return error;
  std::string chip = formatv("sm_{0}{1}", major, minor);
  return Device{formatv("{0} ({1})", &name[0], chip), chip, ""};
}

Expected<std::vector<Device>> Driver::open() {
  if (!loadError.empty())
    return createStringError("no usable CUDA driver: " + loadError);
  int count = 0;
  if (int result = init.address(0); result != errorNoDevice) {
    if (Error error = toError("cuInit", result))
      return error;
    if (Error error = countDevices(&count))
      return error;
  }
  if (count <= 0)
    return createStringError("no CUDA device: the driver finds none");
  std::vector<Device> devices(count);
  for (auto [ordinal, device] : enumerate(devices))
    if (Error error = describeDevice(ordinal).moveInto(device))
      return error;
  return devices;
}

Devices findCudaDevices() {
  Devices devices;
  devices.absence = toString(Driver().open().moveInto(devices.present));
  return devices;
}

static Error compile(const Driver &driver, const std::string &ptx,
                     void *&module) {
  std::string log(8192, '\0');
  int options[] = {jitErrorLog, jitErrorLogSize};
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the driver wants it so.
  void *values[] = {log.data(), reinterpret_cast<void *>(log.size() - 1)};
  if (Error error = driver.loadModule(&module, ptx.c_str(), std::size(options),
                                      options, values))
    return createStringError(
        StringRef(toString(std::move(error)) + "\n" + log.c_str()).rtrim());
  return Error::success();
}

namespace {
/// A pair of the driver's events, which only a timed run needs.
class Stopwatch {
public:
  explicit Stopwatch(Driver &driver) : driver(driver) {}

  Error open(Cleanup &cleanup) {
    if (!driver.loadError.empty())
      return createStringError("the CUDA driver can't time a kernel: " +
                               driver.loadError);
    for (void *&event : events) {
      if (Error error = create(&event, /*flags=*/0))
        return error;
      cleanup.add(destroy.address, event);
    }
    return Error::success();
  }

  Error time(Launch &launch, function_ref<Error()> start) const {
    float milliseconds = 0;
    if (Error error = record(events[0], /*stream=*/nullptr))
      return error;
    if (Error error = start())
      return error;
    if (Error error = record(events[1], /*stream=*/nullptr))
      return error;
    if (Error error = driver.synchronize())
      return error;
    if (Error error = getElapsedTime(&milliseconds, events[0], events[1]))
      return error;
    launch.milliseconds.push_back(milliseconds);
    return Error::success();
  }

private:
  Driver &driver;
  Function<void **, unsigned> create{driver, "cuEventCreate"};
  Function<void *> destroy{driver, "cuEventDestroy_v2"};
  Function<void *, void *> record{driver, "cuEventRecord"};
  Function<float *, void *, void *> getElapsedTime{driver,
                                                   "cuEventElapsedTime"};
  std::array<void *, 2> events = {};
};
} // namespace

static Error launchAndWait(const Driver &driver, void *module, Launch &launch,
                           void **parameters, const Stopwatch *stopwatch) {
  void *kernel = nullptr;
  if (Error error = driver.getKernel(&kernel, module, launch.entry.c_str()))
    return error;
  const Dim3 &grid = launch.grid, &block = *launch.block;
  auto start = [&] {
    return driver.launch(kernel, grid[0], grid[1], grid[2], block[0], block[1],
                         block[2], /*sharedBytes=*/0, /*stream=*/nullptr,
                         parameters, nullptr);
  };
  if (stopwatch)
    return stopwatch->time(launch, start);
  if (Error error = start())
    return error;
  return driver.synchronize();
}

static Error runInContext(Driver &driver, Job &job) {
  Cleanup cleanup;
  void *module = nullptr;
  if (Error error = compile(driver, job.code, module))
    return error;
  cleanup.add(driver.unloadModule.address, module);

  std::vector<DevicePointer> pointers(job.arguments.size());
  std::vector<void *> parameters;
  for (auto [argument, pointer] : zip(job.arguments, pointers)) {
    std::string &bytes = argument.bytes;
    if (argument.isScalar) {
      parameters.push_back(bytes.data());
      continue;
    }
    parameters.push_back(&pointer);
    if (Error error = driver.allocate(&pointer, bytes.size()))
      return error;
    cleanup.add(driver.release.address, pointer);
  }

  std::optional<Stopwatch> stopwatch;
  if (job.numTimedRuns != 0)
    if (Error error = stopwatch.emplace(driver).open(cleanup))
      return error;
  for (uint64_t run = 0; run <= job.numTimedRuns; ++run) {
    for (auto [argument, pointer] : zip(job.arguments, pointers))
      if (!argument.isScalar)
        if (Error error = driver.upload(pointer, argument.bytes.data(),
                                        argument.bytes.size()))
          return error;
    for (Launch &launch : job.launches)
      if (Error error = launchAndWait(driver, module, launch, parameters.data(),
                                      run == 0 ? nullptr : &*stopwatch))
        return createStringError("kernel '" + launch.entry +
                                 "': " + toString(std::move(error)));
  }

  for (auto [argument, pointer] : zip(job.arguments, pointers))
    if (!argument.isScalar)
      if (Error error = driver.download(argument.bytes.data(), pointer,
                                        argument.bytes.size()))
        return error;
  return Error::success();
}

Error runOnCuda(Job &job, raw_ostream &os) {
  Driver driver;
  std::vector<Device> devices;
  if (Error error = driver.open().moveInto(devices))
    return error;
  unsigned ordinal = job.device.value_or(0);
  if (ordinal >= devices.size())
    return createStringError(
        formatv("there is no CUDA device {0}: {1} found, counted from 0",
                ordinal, devices.size()));
  os << "device: " << devices[ordinal].name << "\n";

  int device = 0;
  void *context = nullptr;
  if (Error error = driver.getDevice(&device, ordinal))
    return error;
  if (Error error = driver.retainContext(&context, device))
    return error;
  Cleanup cleanup;
  cleanup.add(driver.releaseContext.address, device);
  if (Error error = driver.setContext(context))
    return error;
  return runInContext(driver, job);
}

} // namespace mlir::builders::run
