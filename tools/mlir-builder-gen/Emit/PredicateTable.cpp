// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Writes predicates as JSON trees, with ODS's substitutions made.

#include "Emit/PredicateTable.h"

#include "Emit/JSONLine.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace mlir::builders::gen {

/// The substitutions around a node, outermost first.
using Substitutions = SmallVector<const Predicate *>;

static std::string substitute(std::string code, const Substitutions &around) {
  for (const Predicate *each : reverse(around))
    if (!each->first.empty())
      code = join(to_vector(split(code, each->first)), each->second);
  return jsonString(code);
}

static void emitTree(const Predicate &predicate, Substitutions around,
                     raw_ostream &os) {
  using Kind = Predicate::Kind;
  auto emitOperands = [&] {
    interleaveComma(predicate.operands, os, [&](const auto &operand) {
      emitTree(*operand, around, os);
    });
  };
  switch (predicate.kind) {
  case Kind::Code:
    os << substitute(predicate.first, around);
    return;
  case Kind::Substitute:
    around.push_back(&predicate);
    return emitOperands();
  case Kind::All:
  case Kind::Any:
    if (predicate.operands.size() == 1)
      return emitOperands();
    os << (predicate.kind == Kind::All ? "{\"all\": [" : "{\"any\": [");
    emitOperands();
    os << "]}";
    return;
  case Kind::Not:
    os << "{\"not\": ";
    emitOperands();
    os << '}';
    return;
  case Kind::Enclose:
    os << "{\"before\": " << substitute(predicate.first, around)
       << ", \"inner\": ";
    emitOperands();
    os << ", \"after\": " << substitute(predicate.second, around) << '}';
    return;
  }
}

std::string PredicateTable::add(const Predicate &predicate) {
  std::string &key = keys[&predicate];
  if (!key.empty())
    return key;
  std::string json;
  raw_string_ostream os(json);
  emitTree(predicate, {}, os);
  key = utohexstr(static_cast<uint32_t>(xxh3_64bits(json)), /*LowerCase=*/true);
  while (jsonByKey.try_emplace(key, json).first->second != json)
    key += '+';
  return key;
}

void PredicateTable::emit(raw_ostream &os) const {
  os << '{';
  ListSeparator comma(",");
  for (const auto &[key, json] : jsonByKey)
    os << comma << "\n    " << jsonString(key) << ": " << json;
  os << "\n  }";
}

} // namespace mlir::builders::gen
