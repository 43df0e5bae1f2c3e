// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A stand-in for libcuda.so.1. It runs the kernels of vectors.ptx natively,
// keeps device memory out of the host's reach, and complains of leaks.
// MOCK_CUDA_FAIL names a function to fail; MOCK_CUDA_DEVICES counts devices.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace {
enum Result {
  Success = 0,
  InvalidValue = 1,
  NoDevice = 100,
  InvalidContext = 201,
  InvalidPtx = 218,
  NotFound = 500,
  IllegalAddress = 700
};

struct State {
  ~State() {
    if (!memory.empty() || !module.empty() || retained || !events.empty())
      std::puts("mock: LEAK");
  }
  std::map<uint64_t, std::vector<char>> memory;
  std::string module, kernel;
  uint64_t nextAddress = 1;
  /// The nth launch takes n milliseconds.
  float now = 0, numLaunches = 0;
  std::map<void *, std::unique_ptr<float>> events;
  bool retained = false, current = false;
} state;

bool fails(const char *function) {
  const char *name = std::getenv("MOCK_CUDA_FAIL");
  return name && std::strcmp(name, function) == 0;
}

int numDevices() {
  const char *count = std::getenv("MOCK_CUDA_DEVICES");
  return count ? *count - '0' : 1;
}

float *floats(void *parameter) {
  return reinterpret_cast<float *>(
      state.memory.at(*static_cast<uint64_t *>(parameter)).data());
}
} // namespace

// NOLINTBEGIN(readability-identifier-naming): the driver's own names.
extern "C" {
int cuGetErrorName(int result, const char **name) {
  *name = result == InvalidPtx       ? "CUDA_ERROR_INVALID_PTX"
          : result == IllegalAddress ? "CUDA_ERROR_ILLEGAL_ADDRESS"
                                     : nullptr;
  return *name ? Success : InvalidValue;
}
int cuInit(unsigned) { return numDevices() ? Success : NoDevice; }
int cuDeviceGetCount(int *count) {
  *count = numDevices();
  return Success;
}
int cuDeviceGet(int *device, int ordinal) {
  *device = 100 + ordinal;
  return Success;
}
int cuDeviceGetName(char *name, int size, int device) {
  std::snprintf(name, size, "Mock GPU %d", device);
  return Success;
}
int cuDeviceGetAttribute(int *value, int attribute, int) {
  *value = attribute == 75 ? 8 : 6;
  return attribute == 75 || attribute == 76 ? Success : InvalidValue;
}
int cuDevicePrimaryCtxRetain(void **context, int device) {
  *context = &state;
  state.retained = true;
  std::printf("mock: context on %d\n", device);
  return Success;
}
int cuDevicePrimaryCtxRelease_v2(int) {
  state.retained = state.current = false;
  return Success;
}
int cuCtxSetCurrent(void *context) {
  state.current = context == &state;
  return Success;
}
int cuCtxSynchronize() { return fails(__func__) ? IllegalAddress : Success; }

int cuModuleLoadDataEx(void **module, const char *ptx, unsigned numOptions,
                       const int *options, void **values) {
  if (!state.current)
    return InvalidContext;
  if (fails(__func__)) {
    std::map<int, void *> given;
    for (unsigned i = 0; i < numOptions; ++i)
      given[options[i]] = values[i];
    std::snprintf(static_cast<char *>(given.at(5)),
                  reinterpret_cast<size_t>(given.at(6)),
                  "line 3: a complaint of the compiler");
    return InvalidPtx;
  }
  state.module = ptx;
  *module = &state.module;
  return Success;
}
int cuModuleUnload(void *) {
  state.module.clear();
  return Success;
}
int cuModuleGetFunction(void **function, void *module, const char *name) {
  state.kernel = name;
  *function = &state.kernel;
  return static_cast<std::string *>(module)->find(".entry " + state.kernel) ==
                 std::string::npos
             ? NotFound
             : Success;
}

int cuMemAlloc_v2(uint64_t *address, size_t size) {
  if (fails(__func__) && !state.memory.empty())
    return 2;
  // Above 32 bits, and no host address.
  *address = state.nextAddress++ << 56;
  state.memory[*address].assign(size, '?');
  return Success;
}
int cuMemFree_v2(uint64_t address) {
  return state.current && state.memory.erase(address) ? Success : InvalidValue;
}
int cuMemcpyHtoD_v2(uint64_t target, const void *source, size_t size) {
  if (size > state.memory.at(target).size())
    return InvalidValue;
  std::memcpy(state.memory.at(target).data(), source, size);
  return Success;
}
int cuMemcpyDtoH_v2(void *target, uint64_t source, size_t size) {
  if (size > state.memory.at(source).size())
    return InvalidValue;
  std::memcpy(target, state.memory.at(source).data(), size);
  return Success;
}

int cuEventCreate(void **event, unsigned) {
  auto time = std::make_unique<float>();
  *event = time.get();
  state.events[*event] = std::move(time);
  return Success;
}
int cuEventDestroy_v2(void *event) {
  return state.current && state.events.erase(event) ? Success : InvalidValue;
}
int cuEventRecord(void *event, void *) {
  *state.events.at(event) = state.now;
  return Success;
}
int cuEventElapsedTime(float *milliseconds, void *start, void *end) {
  *milliseconds = *state.events.at(end) - *state.events.at(start);
  return Success;
}

int cuLaunchKernel(void *function, unsigned gridX, unsigned gridY,
                   unsigned gridZ, unsigned blockX, unsigned blockY,
                   unsigned blockZ, unsigned, void *, void **parameters,
                   void **) {
  const std::string &name = *static_cast<std::string *>(function);
  std::printf("mock: %s<<<%u %u %u, %u %u %u>>>\n", name.c_str(), gridX, gridY,
              gridZ, blockX, blockY, blockZ);
  state.now += ++state.numLaunches;
  for (unsigned i = 0; i < gridX * blockX; ++i) {
    if (name == "subtract")
      floats(parameters[2])[i] =
          floats(parameters[0])[i] - floats(parameters[1])[i];
    else if (name == "scale")
      floats(parameters[0])[i] *= *static_cast<float *>(parameters[1]);
    else if (name == "negate")
      floats(parameters[0])[i] *= -1;
  }
  return Success;
}
}
// NOLINTEND(readability-identifier-naming)
