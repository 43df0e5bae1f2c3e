// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Builds the `Catalog` from the registered tables, once, on first use.

#include "EmitCode/Catalog.h"

namespace mlir::builders::emit {

static Catalog makeCatalog() {
  // If several headers define something, the first one wins. Sort them so that
  // the result doesn't depend on the link order, and so that a dialect's main
  // header, which registers its extensions, comes first.
  std::vector<const DialectSyntax *> headers = allDialectSyntax();
  llvm::sort(headers, [](const DialectSyntax *lhs, const DialectSyntax *rhs) {
    return std::pair(!lhs->registerExtensions, StringRef(lhs->header)) <
           std::pair(!rhs->registerExtensions, StringRef(rhs->header));
  });

  Catalog catalog;
  for (const DialectSyntax *header : headers) {
    catalog.dialects.try_emplace(header->name, header);
    for (const OpSyntax &op : header->ops) {
      auto &builders = catalog.ops[op.info->name];
      if (builders.empty() || builders.front().header == header)
        builders.push_back({&op, header});
    }
    for (const ClassSyntax &each : header->classes)
      if (each.id)
        catalog.classes.try_emplace(each.id(),
                                    InHeader<ClassSyntax>{&each, header});
    for (const EnumSyntax &each : header->enums)
      catalog.enums.try_emplace(each.className, &each);
  }
  return catalog;
}

const Catalog &Catalog::get() {
  static const Catalog catalog = makeCatalog();
  return catalog;
}

} // namespace mlir::builders::emit
