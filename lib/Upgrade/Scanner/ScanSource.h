// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds where one C++ file uses MLIR's classes, from its text alone: after an
// upgrade, it may no longer compile.

#ifndef MLIR_BUILDERS_UPGRADE_SCANNER_SCANSOURCE_H
#define MLIR_BUILDERS_UPGRADE_SCANNER_SCANSOURCE_H

#include "Upgrade/Scanner/Names.h"
#include "Upgrade/Sighting.h"

namespace mlir::builders::upgrade::scanner {

struct Scan {
  struct Found {
    Sighting sighting;
    unsigned line;
    /// The source leaves no doubt about which class is meant.
    bool isCertain;
  };
  /// Its meaning is a foreign op, an unresolved name or a template parameter.
  struct Missed {
    Meaning meaning;
    unsigned line;
  };

  std::vector<Found> found;
  std::vector<Missed> missed;
};

/// What a header passes on to the files that include it.
struct Exports {
  Declarations declarations;
  /// The classes that it has variables, members or functions of.
  std::set<const Class *> declared;
};

/// `exports` comes in as that of the included headers, and gains the file's.
Scan scanSource(const Tokens &tokens, const World &world, Exports &exports);

} // namespace mlir::builders::upgrade::scanner

#endif // MLIR_BUILDERS_UPGRADE_SCANNER_SCANSOURCE_H
