// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Compiles a function with MLIR's ExecutionEngine, and calls it in a child
// process.

#include "CPUFunction.h"
#include "Process.h"

#include "llvm/Support/FormatVariadic.h"

#include <cmath>
#include <csignal>
#include <cstring>
#include <dlfcn.h>
#include <unistd.h>

using llvm::Error;
using mlir::builders::run::Array;

namespace mlir::builders::check {

namespace {
/// The code that runs in the child process. It sends its results to the parent
/// through the stream that `runInChild` provides.
namespace child {
constexpr int outOfBoundsStatus = 3;
llvm::raw_ostream *answer;
/// What new memory is filled with.
char filler;

void send(ArrayRef<int64_t> words) {
  answer->write(reinterpret_cast<const char *>(words.data()),
                words.size() * sizeof(int64_t));
}

void checkIndex(int64_t index, int64_t extent, int64_t site) {
  if (index >= 0 && index < extent)
    return;
  send({index, extent, site});
  _exit(outOfBoundsStatus);
}

uint16_t roundToBF16(double value) {
  static const run::ElementType type = cantFail(run::parseElementType("bf16"));
  return run::fromDouble(type, value).getZExtValue();
}

/// MLIR's lowering calls this function, which only recent C libraries have.
template <typename Float>
Float rsqrt(Float value) {
  return 1 / std::sqrt(value);
}

/// The size of each live allocation, the highest address first.
std::map<uintptr_t, size_t, std::greater<>> allocations;

/// Replaces `malloc`. The memory is aligned for any vector type.
void *allocate(size_t size) {
  void *memory = std::aligned_alloc(256, llvm::alignTo(size + 1, 256));
  allocations[uintptr_t(memory)] = size;
  return std::memset(memory, filler, size);
}

/// Replaces `free`. Overwrites the memory with the filler and keeps it until
/// the child exits, unless too much is kept already. A use after free then
/// reads the filler, just like a read of uninitialized memory.
void release(void *memory) {
  static size_t numKeptBytes = 0;
  auto found = allocations.find(uintptr_t(memory));
  if (found == allocations.end())
    std::abort();
  std::memset(memory, filler, found->second);
  numKeptBytes += found->second + 256;
  if (numKeptBytes > size_t(64) << 20)
    std::free(memory);
  allocations.erase(found);
}

void checkAddress(uintptr_t base, uintptr_t address, int64_t site) {
  auto found = allocations.lower_bound(base);
  if (found != allocations.end() && base <= found->first + found->second)
    checkIndex(address - found->first, found->second, site);
}

/// A memref's descriptor: two pointers, the offset, the sizes and the strides.
constexpr size_t dataWord = 1, offsetWord = 2, sizesWord = 3;

std::vector<int64_t> describe(const Array &array) {
  void *data = std::memcpy(allocate(array.bytes.size()), array.bytes.data(),
                           array.bytes.size());
  const run::Shape &shape = array.type.shape;
  std::vector<int64_t> words = {intptr_t(data), intptr_t(data), 0};
  llvm::append_range(words, shape);
  for (size_t dim = 0; dim < shape.size(); ++dim)
    words.push_back(llvm::product_of(ArrayRef(shape).drop_front(dim + 1)));
  return words;
}

void sendArray(const int64_t *descriptor, const run::ArrayType &type) {
  ArrayRef<int64_t> sizes(descriptor + sizesWord, type.shape.size());
  int64_t elementBytes = type.element.getNumBytes();
  send(sizes);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a descriptor is plain words.
  answer->write(reinterpret_cast<const char *>(descriptor[dataWord]) +
                    descriptor[offsetWord] * elementBytes,
                llvm::product_of(sizes) * elementBytes);
}
} // namespace child

} // namespace

LogicalResult CPUFunction::compile(LoopOrder order) {
  OwningOpRef<ModuleOp> module = function.module.get().clone();
  Location loc = module->lookupSymbol(function.name)->getLoc();
  for (auto callee : module->getOps<FunctionOpInterface>())
    if (callee.isExternal() &&
        !dlsym(RTLD_DEFAULT, callee.getName().str().c_str()))
      return emitError(callee.getLoc())
             << "@" << function.name << " can't run, because @"
             << callee.getName() << " has no body and is not in the C library";
  FailureOr<SmallVector<Site>> lowered =
      lowerForCPU(*module, function.name, order);
  if (failed(lowered))
    return emitError(loc) << "@" << function.name
                          << " can't be compiled for the CPU";
  sites = *lowered;

  ExecutionEngineOptions options;
  options.jitCodeGenOptLevel = llvm::CodeGenOptLevel::Less;
  options.enableGDBNotificationListener = false;
  options.enablePerfNotificationListener = false;
  if (Error error = ExecutionEngine::create(*module, options).moveInto(engine))
    return emitError(loc, toString(std::move(error)));
  engine->registerSymbols([](llvm::orc::MangleAndInterner mangle) {
    auto at = [](auto *address) {
      return llvm::orc::ExecutorSymbolDef(
          llvm::orc::ExecutorAddr::fromPtr(address),
          llvm::JITSymbolFlags::Exported);
    };
    return llvm::orc::SymbolMap{
        {mangle(checkIndexName), at(child::checkIndex)},
        {mangle(checkAddressName), at(child::checkAddress)},
        {mangle("free"), at(child::release)},
        {mangle(roundToBF16Name), at(child::roundToBF16)},
        {mangle("rsqrt"), at(child::rsqrt<double>)},
        {mangle("rsqrtf"), at(child::rsqrt<float>)},
        {mangle("malloc"), at(child::allocate)}};
  });
  if (Error error = engine->lookupPacked(("_mlir_ciface_" + wrapperName).str())
                        .moveInto(entry))
    return emitError(loc, toString(std::move(error)));
  return success();
}

void CPUFunction::callAndAnswer(ArrayRef<Array> arguments) const {
  // The results come back as their descriptors, one after another.
  ArrayRef<Parameter> results =
      ArrayRef(function.parameters).drop_front(arguments.size());
  auto numWords = [](const Parameter &result) {
    return child::sizesWord + 2 * result.type.shape.size();
  };
  std::vector<int64_t> returned(
      llvm::sum_of(llvm::map_range(results, numWords)));
  int64_t *nextResult = returned.data();

  std::vector<std::vector<int64_t>> descriptors;
  std::vector<int64_t *> pointers(arguments.size());
  std::vector<void *> words;
  if (!results.empty())
    words.push_back(static_cast<void *>(&nextResult));
  for (auto [input, parameter, pointer] :
       llvm::zip(arguments, function.parameters, pointers)) {
    pointer = descriptors.emplace_back(child::describe(input)).data();
    words.push_back(parameter.kind != Parameter::Kind::Scalar
                        ? static_cast<void *>(&pointer)
                        : const_cast<char *>(input.bytes.data()));
  }
  entry(words.data());

  // The function may have reused a tensor argument's buffer, so send back the
  // original values.
  for (auto [input, parameter, pointer] :
       llvm::zip(arguments, function.parameters, pointers))
    child::sendArray(parameter.kind == Parameter::Kind::MemRef
                         ? pointer
                         : child::describe(input).data(),
                     input.type);
  for (const Parameter &result : results)
    child::sendArray(std::exchange(nextResult, nextResult + numWords(result)),
                     result.type);
}

static int64_t takeWord(StringRef &answer) {
  int64_t word = 0;
  std::memcpy(&word, answer.data(), std::min(sizeof(word), answer.size()));
  answer = answer.substr(sizeof(word));
  return word;
}

Call CPUFunction::call(ArrayRef<Array> arguments, char filler,
                       unsigned timeout) const {
  Exit exit = runInChild(
      [&](raw_ostream &os) {
        child::answer = &os;
        child::filler = filler;
        callAndAnswer(arguments);
        return 0;
      },
      timeout);
  StringRef answer = exit.output;
  Call call;
  if (exit.status == child::outOfBoundsStatus &&
      answer.size() == 3 * sizeof(int64_t)) {
    int64_t index = takeWord(answer), extent = takeWord(answer);
    const Site &site = sites[takeWord(answer)];
    call.site = site.loc;
    call.fault = site.fault.empty()
                     ? llvm::formatv("uses the index {0} where the size is {1}",
                                     index, extent)
                           .str()
                     : "is undefined here: " + site.fault;
    return call;
  }
  if (exit.status != 0) {
    call.timedOut = exit.signal == SIGALRM;
    call.fault = exit.signal == SIGFPE
                     ? "divides an integer by zero, or overflows in a division"
                     : exit.ending;
    return call;
  }
  for (const Parameter &parameter : function.parameters) {
    Array &array = call.after.emplace_back(Array{parameter.type, ""});
    for (uint64_t &extent : array.type.shape)
      extent = takeWord(answer);
    array.bytes = answer.take_front(array.type.getNumBytes());
    answer = answer.substr(array.bytes.size());
    if (array.bytes.size() != array.type.getNumBytes())
      call.fault = "exits before it returns";
  }
  return call;
}

} // namespace mlir::builders::check
