// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads an op's traits, interfaces and memory effects. No builder depends on
// them. They go into the manifest, because a change to one can alter what
// existing code does without breaking its build.

#include "Records/Readers.h"
#include "mlir/TableGen/Operator.h"

#include <set>

using namespace llvm;

namespace mlir::builders::gen {

static constexpr StringLiteral kEffectsInterface = "MemoryEffectOpInterface";

/// Such as "IsTerminator". Empty for a trait that is only a predicate.
static std::string shortNameOf(const Record &trait) {
  std::string spelling = textOf(trait, "trait");
  StringRef name = spelling;
  name.consume_front("::mlir::OpTrait::");
  if (!name.consume_back("::Trait"))
    name.consume_back("::Impl");
  return name.str();
}

static void addEffect(const Record &effect, std::set<std::string> &effects) {
  std::string spelling = textOf(effect, "effect");
  if (StringRef name = spelling; name.consume_front("::mlir::MemoryEffects::"))
    effects.insert(name.lower());
}

static void addEffectsOnValues(const Record &op, StringRef dagName,
                               std::set<std::string> &effects) {
  for (const Init *argument : op.getValueAsDag(dagName)->getArgs()) {
    const Record &value = *cast<DefInit>(argument)->getDef();
    if (!value.isSubClassOf("OpVariable"))
      continue;
    for (const Record *decorator : value.getValueAsListOfDefs("decorators"))
      addEffect(*decorator, effects);
  }
}

void readTraits(const tblgen::Operator &source, Op &op) {
  std::set<std::string> traits, interfaces, effects;
  bool listsEffects = false;
  for (const tblgen::Trait &trait : source.getTraits()) {
    const Record &def = trait.getDef();
    std::string name = shortNameOf(def);
    if (!name.empty())
      (def.isSubClassOf("InterfaceTrait") ? interfaces : traits).insert(name);
    if (name == kEffectsInterface && def.isSubClassOf("SideEffectsTraitBase")) {
      listsEffects = true;
      for (const Record *effect : def.getValueAsListOfDefs("effects"))
        addEffect(*effect, effects);
    }
  }
  addEffectsOnValues(source.getDef(), "arguments", effects);
  addEffectsOnValues(source.getDef(), "results", effects);

  if (!effects.empty())
    interfaces.insert(kEffectsInterface.str());
  else if (interfaces.count(kEffectsInterface.str()))
    effects.insert(listsEffects ? "none" : "custom");
  if (traits.count("HasRecursiveMemoryEffects"))
    effects.insert("recursive");
  op.traits.assign(traits.begin(), traits.end());
  op.interfaces.assign(interfaces.begin(), interfaces.end());
  op.memoryEffects.assign(effects.begin(), effects.end());
}

} // namespace mlir::builders::gen
