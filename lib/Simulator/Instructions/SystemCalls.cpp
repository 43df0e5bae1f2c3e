// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The functions that the CUDA driver provides for printf and assert.

#include "Simulator/Checks/Bounds.h"
#include "Simulator/Checks/Reports.h"
#include "Simulator/Instructions/Opcodes.h"

#include "llvm/ADT/StringExtras.h"

#include <cstdio>

using namespace llvm;

namespace mlir::builders::simulator {

constexpr unsigned maxFieldWidth = 4096;

namespace {
/// One lane's call. After a bug is reported, all reads give 0.
class SystemCall {
public:
  SystemCall(Warp &warp, const Instruction &call, unsigned lane)
      : warp(warp), call(call), lane(lane), locator(warp, call) {}

  void print();
  void failAssertion();

private:
  uint64_t getOperand(unsigned index) {
    return warp[call.sources[index]][lane];
  }
  uint64_t read(uint64_t address, unsigned numBytes);
  std::string readString(uint64_t address, uint64_t maxLength = UINT64_MAX);
  uint64_t readArgument(unsigned numBytes);
  std::optional<int> takeNumber(StringRef &format);
  std::string convert(StringRef &format);

  Warp &warp;
  const Instruction &call;
  unsigned lane;
  Locator locator;
  uint64_t nextArgument = 0;
  unsigned numArguments = 0;
};
} // namespace

uint64_t SystemCall::read(uint64_t address, unsigned numBytes) {
  uint64_t value = 0;
  warp.machine.statistics.steps += 16;
  Place place = locator.locate(lane, address, numBytes, numBytes);
  if (!place || warp.machine.hasFailed())
    return value;
  if (!place.isInitialized(numBytes))
    reportUndefined(
        warp,
        {&call, warp.getThread(lane), place.allocation, numBytes, place.offset},
        call);
  checkRaces(warp, call, 1U << lane, place, numBytes);
  std::memcpy(&value, place.getBytes(), numBytes);
  return value;
}

std::string SystemCall::readString(uint64_t address, uint64_t maxLength) {
  std::string text;
  while (text.size() < maxLength) {
    char next = read(address++, 1);
    if (next == 0)
      break;
    text += next;
  }
  return text;
}

/// The caller packs the arguments as a C struct, after C's default promotions.
uint64_t SystemCall::readArgument(unsigned numBytes) {
  uint64_t address = alignTo(nextArgument, numBytes);
  nextArgument = address + numBytes;
  if (warp.machine.hasFailed())
    return 0;
  uint64_t value = read(address, numBytes);
  ++numArguments;
  if (warp.machine.hasFailed()) {
    warp.machine.addNote(makeNote(
        warp.grid, call,
        formatv("printf reads {0} bytes for its argument {1}; each argument "
                "must be passed as an int, a long or a double, as its "
                "conversion says",
                numBytes, numArguments)));
  }
  return value;
}

/// Takes a width or a precision.
std::optional<int> SystemCall::takeNumber(StringRef &format) {
  if (format.consume_front("*"))
    return int32_t(readArgument(4));
  unsigned number = 0;
  if (format.consumeInteger(10, number))
    return std::nullopt;
  return std::min<unsigned>(number, INT_MAX);
}

template <typename T>
static std::string formatOne(const std::string &specifier, T value) {
  std::string text(std::snprintf(nullptr, 0, specifier.c_str(), value), '\0');
  std::snprintf(text.data(), text.size() + 1, specifier.c_str(), value);
  return text;
}

/// Consumes the conversion specifier after a '%', and returns the formatted
/// argument. The host's printf only gets a specifier that is rebuilt from parts
/// that are known to be valid.
std::string SystemCall::convert(StringRef &format) {
  StringRef original = format;
  std::string specifier = "%";
  while (!format.empty() && StringRef("-+ #0").contains(format[0])) {
    specifier += format[0];
    format = format.drop_front();
  }
  int64_t width = takeNumber(format).value_or(0);
  int precision =
      format.consume_front(".") ? takeNumber(format).value_or(0) : -1;
  specifier += width == 0 ? "" : itostr(width);
  specifier += precision < 0 ? "" : "." + itostr(precision);
  bool isLong = format.consume_front("ll") || format.consume_front("l");
  bool isShort = !isLong && format.consume_front("h");
  char kind = format.empty() ? '\0' : format[0];
  format = format.substr(1);

  if (std::max<int64_t>(std::abs(width), precision) > maxFieldWidth) {
    report(warp.grid, Problem::CannotExecute, call,
           formatv("the simulator supports printf fields of at most {0} "
                   "characters",
                   maxFieldWidth));
    return "";
  }
  if (kind == '%')
    return "%";
  if (StringRef("eEfFgGaA").contains(kind))
    return formatOne(specifier + kind, bit_cast<double>(readArgument(8)));
  if (kind == 'c')
    return formatOne(specifier + kind, int(readArgument(4)));
  if (kind == 's')
    return formatOne(specifier + kind,
                     readString(readArgument(8), int64_t(precision)).c_str());
  if (kind == 'p')
    return "0x" + utohexstr(readArgument(8), /*LowerCase=*/true);
  if (StringRef("diouxX").contains(kind)) {
    Type type{kind == 'd' || kind == 'i' ? Type::Signed : Type::Unsigned,
              uint8_t(isLong ? 64 : 32 >> isShort)};
    unsigned long long value = type.extend(readArgument(isLong ? 8 : 4));
    return formatOne(specifier + "ll" + kind, value);
  }
  reportBug(warp, call,
            formatv("invalid printf: {0} uses the conversion '%{1}', which "
                    "CUDA does not have",
                    describeThread(warp, lane),
                    original.drop_back(format.size())));
  return "";
}

void SystemCall::print() {
  std::string stored = readString(getOperand(0)), text;
  nextArgument = getOperand(1);
  for (StringRef format = stored;
       !format.empty() && !warp.machine.hasFailed();) {
    char next = format.front();
    format = format.drop_front();
    text += next == '%' ? convert(format) : std::string(1, next);
  }
  warp.machine.statistics.steps += 16 * text.size();
  raw_ostream *output = warp.machine.options.output;
  if (output && !warp.machine.hasFailed())
    *output << text;
  warp[call.results[0]][lane] = numArguments;
}

void SystemCall::failAssertion() {
  std::string message = readString(getOperand(0));
  reportBug(warp, call,
            "assertion failed in " + describeThread(warp, lane) + ": " +
                message);
}

bool decodeSystemCall(Decoder &d, StringRef name) {
  Instruction &call = d.instruction;
  bool isPrint =
      name == "vprintf" && call.sources.size() == 2 && call.results.size() == 1;
  if (!isPrint && (name != "__assertfail" || call.sources.size() != 5))
    return false;
  call.access.reads = true;
  call.access.elementBytes = 1;
  d.execute([=](Warp &warp, const Instruction &self, LaneMask lanes) {
    forEachLane(lanes, [&](unsigned lane) {
      if (warp.machine.hasFailed())
        return;
      SystemCall systemCall(warp, self, lane);
      isPrint ? systemCall.print() : systemCall.failAssertion();
    });
  });
  return true;
}

} // namespace mlir::builders::simulator
