// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Derives the setters of `builders::create` from a class's hand-written
// builders. There is a setter for each distinct parameter name.

#include "Model/Overloads.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace mlir::builders::gen {

bool Overload::has(StringRef name) const {
  return any_of(parameters,
                [&](const Parameter &each) { return each.name == name; });
}

size_t Overload::numRequired() const {
  auto last = find_if(reverse(parameters), [](const Parameter &each) {
    return each.defaultValue.empty();
  });
  return parameters.rend() - last;
}

std::string Overload::describe() const {
  std::string text;
  for (const Parameter &parameter : parameters) {
    text += (text.empty() ? "" : ", ") + parameter.type + " " + parameter.name;
    if (!parameter.defaultValue.empty())
      text += " = " + parameter.defaultValue;
  }
  SmallVector<StringRef> words;
  SplitString(text, words);
  return "(" + join(words, " ") + ")";
}

std::vector<Argument> argumentsOf(ArrayRef<Overload> overloads) {
  MapVector<StringRef, std::vector<std::string>> types;
  for (const Overload &overload : overloads)
    for (const Overload::Parameter &parameter : overload.parameters)
      if (!is_contained(types[parameter.name], parameter.type))
        types[parameter.name].push_back(parameter.type);

  std::vector<Argument> arguments;
  for (const auto &entry : types) {
    Argument argument{entry.first.str(), entry.second, {}};
    for (StringRef other : make_first_range(types))
      if (none_of(overloads, [&](const Overload &overload) {
            return overload.has(argument.name) && overload.has(other);
          }))
        argument.clashes.push_back(other.str());
    for (const Overload &overload : overloads)
      for (const Overload::Parameter &each :
           ArrayRef(overload.parameters).take_front(overload.numRequired()))
        argument.isEverRequired |= each.name == argument.name;
    arguments.push_back(std::move(argument));
  }
  return arguments;
}

} // namespace mlir::builders::gen
