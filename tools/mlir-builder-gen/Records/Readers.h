// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Declares the functions that read TableGen records into the model. The model
// and the emitters never access records. Invalid input is a fatal error, with a
// source location if one is available. `readDialect` is the entry point.

#ifndef MLIR_BUILDER_GEN_RECORDS_READERS_H
#define MLIR_BUILDER_GEN_RECORDS_READERS_H

#include "Model/Hints.h"
#include "Model/Model.h"
#include "Model/Vocabulary.h"
#include "Records/Compat.h"

namespace mlir::tblgen {
class Operator;
} // namespace mlir::tblgen

namespace mlir::builders::gen {

class SkippedHints;

/// Reads the dialect `dialectName`. If that is empty, the input must select a
/// single dialect.
Dialect readDialect(const llvm::RecordKeeper &records,
                    llvm::StringRef dialectName);

/// Reads the names that --emit-builder-code needs besides the builders.
Vocabulary readVocabulary(const llvm::RecordKeeper &records,
                          const Dialect &dialect);

/// Validates an op's record. Call this before constructing a
/// `tblgen::Operator`.
void checkOpRecord(const llvm::Record &op);

/// Validates the record of an attribute or a type. Call this before
/// constructing a `tblgen::AttrOrTypeDef`.
void checkAttrOrTypeRecord(const llvm::Record &def);

/// Validates the record's `builders`. Call this before constructing a
/// `tblgen::Builder` from one.
void checkBuilders(const llvm::Record &def);

/// Reads an op from ODS, without its hints.
Op readOp(const tblgen::Operator &source);

/// Normalizes a `cppNamespace` to the form "::a::b". If it is invalid, the
/// error names `owner` and points to `loc`.
std::string readNamespace(llvm::StringRef text, llvm::StringRef owner,
                          llvm::ArrayRef<llvm::SMLoc> loc);

/// One of the `builders` of an op, an attribute or a type.
Overload readOverload(const tblgen::Builder &builder);

/// The attributes and types of the dialect `dialectName`, or of all dialects if
/// that is empty.
std::vector<tblgen::AttrOrTypeDef>
attributesAndTypesOf(const llvm::RecordKeeper &records,
                     llvm::StringRef dialectName = {});

/// Whether `def` gets a builder, for which it needs parameters.
bool getsBuilder(const tblgen::AttrOrTypeDef &def);

/// A definition with only its kind and its names.
Definition readNames(const tblgen::AttrOrTypeDef &def);

/// Reads the enums for which `isWanted` is true, in the order of the source. It
/// receives each one's qualified class name, which starts with `::`.
std::vector<Enum> readEnums(const llvm::RecordKeeper &records,
                            llvm::function_ref<bool(llvm::StringRef)> isWanted);

/// Reads the attributes and types that get builders. Needs `dialect.ops`.
std::vector<Definition> readDefinitions(const llvm::RecordKeeper &records,
                                        const Dialect &dialect);

/// Reads the parts of the dialect that only its manifest has. Needs
/// `dialect.ops`.
Surroundings readSurroundings(const llvm::RecordKeeper &records,
                              const Dialect &dialect, SkippedHints &skipped);

/// Reads the constraint's predicate. Returns null if there is none, or if it is
/// too large for a manifest.
std::shared_ptr<const Predicate> readPredicate(const llvm::Record &constraint);

/// Records for each result of `op` whether and how its type can be inferred.
void readResultTypes(const tblgen::Operator &source, Op &op);

/// Fills in the traits, interfaces and memory effects of `op`.
void readTraits(const tblgen::Operator &source, Op &op);

/// Records for each operand of `op` how to infer the type of a constant.
void readConstants(const tblgen::Operator &source, Op &op);

/// Returns `Dialect::declarations`, except for those of the ops.
std::map<std::string, std::string>
readDeclarations(const llvm::RecordKeeper &records);

/// A field with the given type constraint, and no name yet.
Field readTypedField(const llvm::Record &constraint, FieldKind kind);

/// A field with the given attribute or property constraint, and no name yet.
Field readAttributeField(const llvm::Record &attribute);
Field readPropertyField(const llvm::Record &property);

/// Returns the `builderCall` of a buildable type, or an empty string.
std::string builderCallOf(const llvm::Record &typeConstraint);

/// Rewrites ODS's placeholders to the names that a codec's code has.
std::string toCodecCode(llvm::StringRef odsCode);

/// The name of the dialect in the record field `field`, or else in the string
/// field `dialectName`.
std::string dialectNameOf(const llvm::Record &record, llvm::StringRef field);

/// Whether the hints are this project's own, from ShippedHints.td.
bool isShipped(const llvm::Record &hintSet);

/// Whether a hint in this set that doesn't match is skipped with a warning.
/// Otherwise it is an error.
bool mayBeStale(const llvm::Record &hintSet);

/// The hints of a `BuilderHintSet`.
std::vector<Hint> readHints(const llvm::Record &hintSet);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_RECORDS_READERS_H
