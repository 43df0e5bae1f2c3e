// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs a subject's reference on the CPU. Seeded inputs can make it crash or
// hang, so it runs in a process of its own.

#include "LowerForCPU.h"
#include "Subjects.h"

#include "mlir/ExecutionEngine/ExecutionEngine.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>
#include <csignal>
#include <cstring>
#include <set>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using llvm::createStringError;
using llvm::Error;
using llvm::Expected;
using mlir::builders::run::Array;

namespace mlir::builders::check {
namespace {
/// The child's side. It answers through a pipe.
namespace child {
constexpr int outOfBoundsStatus = 3;
llvm::raw_fd_ostream *answer;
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

/// MLIR expects this of the C library, which has it only lately.
template <typename Float>
Float rsqrt(Float value) {
  return 1 / std::sqrt(value);
}

/// Aligned for any vector.
void *allocate(size_t size) {
  void *memory = std::aligned_alloc(256, llvm::alignTo(size + 1, 256));
  return std::memset(memory, filler, size);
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

class Reference {
public:
  Reference(const Subject &subject, unsigned timeout)
      : subject(subject), timeout(timeout) {}

  LogicalResult compile();
  /// What each parameter holds afterwards.
  Expected<std::vector<Array>> run(ArrayRef<Array> inputs, char filler);

  /// Where the last run failed a check, if it did.
  std::optional<Location> outOfBounds;

private:
  void callAndAnswer(ArrayRef<Array> inputs) const;
  Error explain(int status, StringRef answer);

  const Subject &subject;
  unsigned timeout;
  /// Of each of the reference's own arguments.
  SmallVector<Type> argumentTypes;
  SmallVector<Site> sites;
  std::unique_ptr<ExecutionEngine> engine;
  void (*function)(void **) = nullptr;
};
} // namespace

LogicalResult Reference::compile() {
  OwningOpRef<ModuleOp> module = subject.forCPU.get().clone();
  auto entry = module->lookupSymbol<FunctionOpInterface>(subject.referenceName);
  argumentTypes = llvm::to_vector(entry.getArgumentTypes());
  // Its own name may be that of a function of the C library, such as exp.
  StringRef name = "mlir_builders_reference";
  if (failed(SymbolTable(*module).rename(entry, name)))
    return failure();
  FailureOr<SmallVector<Site>> lowered = lowerForCPU(*module, name);
  if (failed(lowered))
    return failure();
  sites = *lowered;

  ExecutionEngineOptions options;
  options.jitCodeGenOptLevel = llvm::CodeGenOptLevel::Less;
  options.enableGDBNotificationListener = false;
  options.enablePerfNotificationListener = false;
  if (Error error = ExecutionEngine::create(*module, options).moveInto(engine))
    return emitError(subject.loc, toString(std::move(error)));
  engine->registerSymbols([](llvm::orc::MangleAndInterner mangle) {
    auto at = [](auto *address) {
      return llvm::orc::ExecutorSymbolDef(
          llvm::orc::ExecutorAddr::fromPtr(address),
          llvm::JITSymbolFlags::Exported);
    };
    return llvm::orc::SymbolMap{
        {mangle(checkIndexName), at(child::checkIndex)},
        {mangle(roundToBF16Name), at(child::roundToBF16)},
        {mangle("rsqrt"), at(child::rsqrt<double>)},
        {mangle("rsqrtf"), at(child::rsqrt<float>)},
        {mangle("malloc"), at(child::allocate)}};
  });
  if (Error error = engine->lookupPacked(("_mlir_ciface_" + name).str())
                        .moveInto(function))
    return emitError(subject.loc, toString(std::move(error)));
  return success();
}

void Reference::callAndAnswer(ArrayRef<Array> inputs) const {
  // The results come back as their descriptors, one after another.
  ArrayRef<Parameter> results =
      ArrayRef(subject.parameters).drop_front(inputs.size());
  auto numWords = [](const Parameter &result) {
    return child::sizesWord + 2 * result.type.shape.size();
  };
  std::vector<int64_t> returned(
      llvm::sum_of(llvm::map_range(results, numWords)));
  int64_t *nextResult = returned.data();

  std::vector<std::vector<int64_t>> descriptors;
  std::vector<int64_t *> pointers(inputs.size());
  std::vector<void *> arguments;
  if (!results.empty())
    arguments.push_back(static_cast<void *>(&nextResult));
  for (auto [input, type, pointer] :
       llvm::zip(inputs, argumentTypes, pointers)) {
    pointer = descriptors.emplace_back(child::describe(input)).data();
    arguments.push_back(isa<ShapedType>(type)
                            ? static_cast<void *>(&pointer)
                            : const_cast<char *>(input.bytes.data()));
  }
  function(arguments.data());

  // A tensor's buffer may have been reused, which a caller is not to see.
  for (auto [input, type, pointer] : llvm::zip(inputs, argumentTypes, pointers))
    child::sendArray(isa<MemRefType>(type) ? pointer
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

Error Reference::explain(int status, StringRef answer) {
  if (WIFEXITED(status) && WEXITSTATUS(status) == child::outOfBoundsStatus) {
    int64_t index = takeWord(answer), extent = takeWord(answer);
    const Site &site = sites[takeWord(answer)];
    outOfBounds = site.loc;
    if (!site.fault.empty())
      return createStringError("is undefined here: " + site.fault);
    return createStringError(llvm::formatv(
        "uses the index {0} where the size is {1}", index, extent));
  }
  if (!WIFSIGNALED(status))
    return createStringError("exits with status " + Twine(WEXITSTATUS(status)));
  if (WTERMSIG(status) == SIGALRM)
    return createStringError("is still running after " + Twine(timeout) +
                             " s, which --timeout changes");
  if (WTERMSIG(status) == SIGFPE)
    return createStringError("divides an integer by zero, or overflows so");
  return createStringError(Twine("dies: ") + strsignal(WTERMSIG(status)));
}

Expected<std::vector<Array>> Reference::run(ArrayRef<Array> inputs,
                                            char filler) {
  outOfBounds.reset();
  int ends[2];
  pid_t pid = pipe(ends) == 0 ? fork() : -1;
  if (pid < 0)
    return createStringError(Twine("can't be started: ") + strerror(errno));
  if (pid == 0) {
    // A crash here is a finding, and needs neither a stack trace nor a core.
    for (int number : {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP})
      std::signal(number, SIG_DFL);
    rlimit none = {0, 0};
    setrlimit(RLIMIT_CORE, &none);
    alarm(timeout);
    llvm::raw_fd_ostream answer(ends[1], /*shouldClose=*/false,
                                /*unbuffered=*/true);
    child::answer = &answer;
    child::filler = filler;
    callAndAnswer(inputs);
    _exit(0);
  }

  close(ends[1]);
  SmallString<0> received;
  Error unread = llvm::sys::fs::readNativeFileToEOF(ends[0], received);
  close(ends[0]);
  int status = 0;
  llvm::sys::RetryAfterSignal(-1, waitpid, pid, &status, 0);
  if (unread)
    return unread;
  StringRef answer = received;
  if (status != 0)
    return explain(status, answer);

  std::vector<Array> arrays;
  for (const Parameter &parameter : subject.parameters) {
    Array &array = arrays.emplace_back(Array{parameter.type, ""});
    for (uint64_t &extent : array.type.shape)
      extent = takeWord(answer);
    array.bytes = answer.take_front(array.type.getNumBytes());
    answer = answer.substr(array.bytes.size());
  }
  return arrays;
}

/// The limits under which integers may be valid indices, the largest first.
static SmallVector<std::optional<uint64_t>>
listIndexLimits(const Subject &subject, ArrayRef<Array> inputs) {
  std::set<uint64_t, std::greater<>> extents;
  for (const Array &input : inputs)
    extents.insert(input.type.shape.begin(), input.type.shape.end());
  for (const Parameter &parameter : subject.parameters)
    extents.insert(parameter.type.shape.begin(), parameter.type.shape.end());
  for (uint64_t useless : {uint64_t(0), uint64_t(1), dynamicExtent})
    extents.erase(useless);
  return {extents.begin(), extents.end()};
}

/// Fills in `expectation`, but for what the results hold before a run.
static LogicalResult findValidInputs(Reference &reference,
                                     const Subject &subject, uint64_t seed,
                                     Expectation &expectation) {
  auto inputs = ArrayRef(subject.parameters).take_front(subject.numInputs);
  if (Error error =
          makeInputs(inputs, seed, std::nullopt).moveInto(expectation.before))
    return emitError(subject.loc, toString(std::move(error)));
  Error error =
      reference.run(expectation.before, 0).moveInto(expectation.after);
  if (!error)
    return success();
  std::string fault = toString(std::move(error));
  std::optional<Location> outOfBounds = reference.outOfBounds;

  if (outOfBounds && llvm::any_of(inputs, isOpenInteger))
    for (auto limit : listIndexLimits(subject, expectation.before)) {
      expectation.before = cantFail(makeInputs(inputs, seed, limit));
      if (!errorToBool(reference.run(expectation.before, 0)
                           .moveInto(expectation.after))) {
        emitRemark(*outOfBounds) << "to keep this within bounds, the seeded "
                                 << "integers are from 0 to " << *limit - 1;
        return success();
      }
    }
  return emitError(outOfBounds.value_or(subject.loc))
         << "on the CPU, @" << subject.referenceName << " " << fault
         << "; if its inputs are at fault, choose them with --input or --shape";
}

FailureOr<Expectation> runReference(const Subject &subject,
                                    const Options &options) {
  Reference reference(subject, options.timeout);
  if (failed(reference.compile()))
    return emitError(subject.loc)
           << "@" << subject.referenceName << " can't be compiled for the CPU";
  Expectation expectation;
  if (failed(findValidInputs(reference, subject, options.seed, expectation)))
    return failure();

  // What changes with the contents of new memory is undefined.
  Expected<std::vector<Array>> again = reference.run(expectation.before, 0x4B);
  if (!again)
    return emitError(subject.loc) << "on the CPU, @" << subject.referenceName
                                  << " " << toString(again.takeError());
  for (auto [parameter, first, second] :
       llvm::zip(subject.parameters, expectation.after, *again))
    if (first.bytes.size() != second.bytes.size() ||
        run::compare(second.bytes, first, {}).numWrong != 0)
      return emitError(subject.loc)
             << parameter.name << " depends on memory that @"
             << subject.referenceName << " never sets; fill each tensor.empty "
             << "or memref.alloc that is read or returned";

  // A function must set all of a result, while a kernel may add to zeros.
  for (const Array &result : llvm::drop_begin(*again, subject.numInputs))
    expectation.before.push_back(
        {result.type,
         std::string(result.bytes.size(), subject.isKernel ? 0 : 0x4B)});
  return expectation;
}

} // namespace mlir::builders::check
