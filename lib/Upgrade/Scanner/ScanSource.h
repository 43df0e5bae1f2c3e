// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds where one C++ file uses MLIR's classes. It works from tokens and not
// from a compiler's AST, because the file may no longer compile after an
// upgrade. FindUses.cpp calls it for each file, and matches the uses against
// the changes.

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
  /// A use whose class couldn't be identified: an op of a dialect without a
  /// manifest, an unresolved name or a template parameter.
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
  /// The classes that the header uses as the type of a variable or a member, or
  /// as the return type of a function.
  std::set<const Class *> declared;
};

/// Scans one file. On entry, `exports` holds what the included headers export.
/// The file's own exports are added to it.
Scan scanSource(const Tokens &tokens, const World &world, Exports &exports);

} // namespace mlir::builders::upgrade::scanner

#endif // MLIR_BUILDERS_UPGRADE_SCANNER_SCANSOURCE_H
