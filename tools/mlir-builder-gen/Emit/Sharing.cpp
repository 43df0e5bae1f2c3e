// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds the ops that can share a generated class, and names that class.

#include "Emit/Sharing.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace mlir::builders::gen {

std::string Group::namedCode() const { return join(split(code, kStem), stem); }

std::string Group::listNames() const {
  static constexpr size_t kLineLength = 76;
  std::string text;
  size_t lineStart = 0;
  for (const Op *op : ops) {
    std::string name = "`" + op->name + (op == ops.back() ? "`" : "`,");
    if (text.size() > lineStart) {
      bool fits = text.size() - lineStart + name.size() < kLineLength;
      text += fits ? ' ' : '\n';
      lineStart = fits ? lineStart : text.size();
    }
    text += name;
  }
  return text;
}

Groups::Groups(const Dialect &dialect,
               function_ref<std::string(const Op &)> codeOf) {
  StringSet<> classNames;
  for (const Definition &definition : dialect.definitions)
    classNames.insert(definition.className);
  for (const Op &op : dialect.ops) {
    classNames.insert(op.className);
    Group &group = byCode[{op.cppNamespace, codeOf(op)}];
    group.ops.push_back(&op);
    groupOf[&op] = &group;
  }
  for (auto &[key, group] : byCode) {
    group.code = key.second;
    group.stem = group.ops.front()->className;
    // A dialect may have both `Ones` and `OnesLike`.
    while (group.isShared() && !classNames.insert(group.stem).second)
      group.stem += "Like";
  }
}

} // namespace mlir::builders::gen
