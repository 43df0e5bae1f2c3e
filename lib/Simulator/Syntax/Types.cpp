// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The names of PTX's types and state spaces.

#include "Simulator/Syntax/Types.h"

#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace mlir::builders::simulator {

constexpr StringLiteral spaceNames[] = {"generic", "global", "shared", "local",
                                        "const",   "param",  "reg"};

std::optional<Space> parseSpace(StringRef name) {
  if (name == "shared::cta")
    return Space::Shared;
  if (name == "param::entry" || name == "param::func")
    return Space::Param;
  // The generic space has no keyword.
  for (size_t i = 1; i < std::size(spaceNames); ++i)
    if (name == spaceNames[i])
      return Space(i);
  return std::nullopt;
}

StringRef getName(Space space) { return spaceNames[size_t(space)]; }

std::optional<Type> Type::parse(StringRef name) {
  if (name == "pred")
    return types::pred;
  Type type;
  if (name.consume_front("bf"))
    type.kind = BFloat;
  else if (name.consume_front("f"))
    type.kind = Float;
  else if (name.consume_front("s"))
    type.kind = Signed;
  else if (name.consume_front("u"))
    type.kind = Unsigned;
  else if (!name.consume_front("b"))
    return std::nullopt;
  if (name.consume_back("x2"))
    type.count = 2;
  type.bits = StringSwitch<uint8_t>(name)
                  .Case("8", 8)
                  .Case("16", 16)
                  .Case("32", 32)
                  .Case("64", 64)
                  .Default(0);
  if (type.bits == 0 || type.getWidth() > 64 ||
      (type.isFloat() && type.bits == 8) ||
      (type.kind == BFloat && type.bits != 16))
    return std::nullopt;
  return type;
}

} // namespace mlir::builders::simulator
