// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements Library.h. `const` says little in MLIR, whose getters are not
// `const` and whose `const` methods may change the IR. MLIR's functions are
// therefore classified by name, and LLVM's by signature.

#include "Refactor/Adopt/Library.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace mlir::builders::refactor::adopt {

const CXXRecordDecl *pointeeClassOf(QualType type) {
  type = type.getNonReferenceType();
  return classOf(type->isPointerType() ? type->getPointeeType() : type);
}

bool denotesOp(QualType type) {
  return isKindOfAny(pointeeClassOf(type),
                     {"mlir::OpState", "mlir::Operation"});
}

/// Whether objects of this class are uniqued in the context, and so never
/// change.
static bool isUniqued(const CXXRecordDecl *record) {
  return isKindOfAny(record, {"mlir::Type", "mlir::Attribute", "mlir::Location",
                              "mlir::AffineMap", "mlir::AffineExpr",
                              "mlir::IntegerSet", "mlir::OperationName"});
}

static bool isPartOfIR(const CXXRecordDecl *record) {
  return isKindOfAny(record, {"mlir::Operation", "mlir::Block", "mlir::Region",
                              "mlir::OpOperand"});
}

static bool isHandleOfIR(const CXXRecordDecl *record) {
  StringRef name = identifierOf(record);
  return isKindOfAny(record,
                     {"mlir::OpState", "mlir::Value", "mlir::OpFoldResult"}) ||
         name.ends_with("OpAdaptor") || name.ends_with("GenericAdaptor") ||
         name.ends_with("GenericAdaptorBase");
}

bool isBuilderOrIR(const CXXRecordDecl *record) {
  return isPartOfIR(record) ||
         isKindOfAny(record, {"mlir::Builder", "mlir::MLIRContext"});
}

bool isHandle(QualType type) {
  const CXXRecordDecl *record = type->getAsCXXRecordDecl();
  return type->isScalarType() || isUniqued(record) || isHandleOfIR(record);
}

unsigned reachOf(QualType type) {
  const CXXRecordDecl *record = pointeeClassOf(type);
  if (isKindOf(record, "mlir::ImplicitLocOpBuilder"))
    return OpContents | OpOrder | BuilderLocation;
  if (isKindOf(record, "mlir::OpBuilder") || isPartOfIR(record))
    return OpContents | OpOrder;
  if (isBuilderOrIR(record))
    return 0;
  if (type->isPointerType() || type->isReferenceType()) {
    QualType pointee = type->getPointeeType();
    if (pointee.isConstQualified() || type->isRValueReferenceType())
      return reachOf(pointee);
    return Everything;
  }
  if (type->isArrayType())
    return reachOf(QualType(type->getArrayElementTypeNoTypeQual(), 0));
  if (type->isScalarType() || isUniqued(record) ||
      isKindOfAny(record, {"mlir::TypeRange", "llvm::StringRef", "llvm::Twine",
                           "llvm::APInt", "llvm::APFloat", "std::basic_string",
                           "mlir::NamedAttribute", "std::nullopt_t"}))
    return 0;
  if (isHandleOfIR(record) ||
      isKindOfAny(record, {"mlir::ValueRange", "mlir::OperandRange",
                           "mlir::ResultRange"}))
    return OpContents | OpOrder;
  const auto *container =
      dyn_cast_if_present<ClassTemplateSpecializationDecl>(record);
  if (container && !isKindOf(record, "llvm::MutableArrayRef") &&
      isKindOfAny(record, {"llvm::ArrayRef", "llvm::SmallVectorImpl",
                           "std::vector", "std::optional"}) &&
      container->getTemplateArgs()[0].getKind() == TemplateArgument::Type)
    return reachOf(container->getTemplateArgs()[0].getAsType());
  return Everything;
}

bool isGeneralPurpose(const Decl &decl) {
  StringRef outermost;
  for (const DeclContext *scope = decl.getDeclContext(); scope;
       scope = scope->getParent())
    if (const auto *space = dyn_cast<NamespaceDecl>(scope))
      outermost = space->getName();
  return outermost == "llvm" || outermost == "std";
}

bool isLibraryFunction(const FunctionDecl &function, Parsed &parsed) {
  SourceLocation place = function.getCanonicalDecl()->getLocation();
  if (parsed.isEditable(place))
    return false;
  const SourceManager &sources = parsed.context().getSourceManager();
  StringRef file = sources.getFilename(sources.getFileLoc(place));
  return isGeneralPurpose(function) || file.contains("include/mlir/") ||
         file.ends_with(".h.inc");
}

/// For a template this reads the declared types, so that a forwarding reference
/// isn't mistaken for an output parameter.
static bool hasOutputParameter(const FunctionDecl &function) {
  const FunctionTemplateDecl *primary = function.getPrimaryTemplate();
  const FunctionDecl &declared =
      primary ? *primary->getTemplatedDecl() : function;
  return llvm::any_of(declared.parameters(), [&](const ParmVarDecl *each) {
    QualType type = each->getType();
    const CXXRecordDecl *record = pointeeClassOf(type);
    if (isKindOf(record, "mlir::OpBuilder"))
      return true;
    // A constructor's pointer parameter is not an output, because a handle is
    // constructed from a pointer to its storage.
    bool isIndirect =
        type->isLValueReferenceType() ||
        (type->isPointerType() && !isa<CXXConstructorDecl>(function));
    return isIndirect && !type->getPointeeType().isConstQualified() &&
           !isBuilderOrIR(record);
  });
}

static bool isCastFunction(StringRef name) {
  return name.starts_with("cast") || name.starts_with("dyn_cast") ||
         name.starts_with("isa");
}

static Behavior behaviorOfGeneralPurpose(const FunctionDecl &function) {
  static constexpr llvm::StringLiteral kObservers[] = {
      "abs",           "alignTo",          "all_of",        "any_of",
      "concat",        "divideCeil",       "drop_begin",    "drop_end",
      "enumerate",     "failed",           "failure",       "forward",
      "get",           "getSingleElement", "is_contained",  "Log2_32",
      "Log2_64",       "Log2_64_Ceil",     "make_optional", "make_pair",
      "make_tuple",    "map_range",        "map_to_vector", "max",
      "min",           "none_of",          "reverse",       "seq",
      "size",          "succeeded",        "success",       "to_string",
      "to_underlying", "to_vector",        "to_vector_of",  "utostr",
      "zip",           "zip_equal"};
  const auto *method = dyn_cast<CXXMethodDecl>(&function);
  StringRef name = identifierOf(&function);
  if (!method || method->isStatic())
    return llvm::is_contained(kObservers, name) ||
                   (method && name.starts_with("get"))
               ? Behavior::Observes
               : Behavior::Unknown;
  // A method also counts as const if it has a const overload, as `back()` does.
  bool isConst =
      llvm::any_of(method->getParent()->methods(), [&](const auto *twin) {
        return twin->isConst() && twin->getDeclName() == method->getDeclName();
      });
  return method->isConst() || isConst ? Behavior::Observes
                                      : Behavior::ChangesObject;
}

static bool isGetterName(StringRef name) {
  static constexpr llvm::StringLiteral kOthers[] = {
      "back", "begin", "contains", "convertType",     "dyn_cast",     "empty",
      "end",  "front", "lookup",   "lookupOrDefault", "lookupOrNull", "size"};
  if (name.starts_with("getOrCreate") || name.starts_with("getOrInsert"))
    return false;
  return name.starts_with("get") || name.starts_with("is") ||
         name.starts_with("has") || llvm::is_contained(kOthers, name);
}

Behavior behaviorOf(const FunctionDecl &function, const CXXRecordDecl *object) {
  StringRef name = identifierOf(&function);
  const auto *method = dyn_cast<CXXMethodDecl>(&function);
  const CXXRecordDecl *owner = method ? method->getParent() : nullptr;
  if ((name == "create" || name == "createOrFold") &&
      isKindOfAny(owner, {"mlir::OpState", "mlir::OpBuilder"}) &&
      !function.getReturnType()->isVoidType())
    return Behavior::CreatesOp;
  if (!method && isGeneralPurpose(function) && isCastFunction(name))
    return Behavior::Observes;
  OverloadedOperatorKind kind = function.getOverloadedOperator();
  if (hasOutputParameter(function) || kind == OO_Call || kind == OO_LessLess)
    return Behavior::Unknown;
  if (CXXOperatorCallExpr::isAssignmentOp(kind) || kind == OO_PlusPlus ||
      kind == OO_MinusMinus)
    return method ? Behavior::ChangesObject : Behavior::Unknown;
  if (isa<CXXConstructorDecl, CXXConversionDecl>(function) ||
      (kind != OO_None && !(method && isGeneralPurpose(function))))
    return Behavior::Observes;
  if (isGeneralPurpose(function))
    return behaviorOfGeneralPurpose(function);
  bool isOfConstant = isUniqued(object ? object : owner) && name != "create" &&
                      !name.starts_with("set");
  return isOfConstant || isClass(owner, "mlir::Builder") || isGetterName(name)
             ? Behavior::Observes
             : Behavior::Unknown;
}

bool observesOpOrder(const FunctionDecl &function) {
  static constexpr llvm::StringLiteral kWords[] = {
      "Use",        "Next", "Prev",      "Terminator",
      "Operations", "Ops",  "Insertion", "Before"};
  StringRef name = identifierOf(&function);
  const auto *method = dyn_cast<CXXMethodDecl>(&function);
  if (method &&
      isKindOfAny(method->getParent(),
                  {"mlir::Block", "mlir::Region", "llvm::simple_ilist",
                   "llvm::iplist_impl", "llvm::ilist_iterator"}))
    return !name.contains("Argument") && !name.contains("Parent");
  return llvm::any_of(kWords,
                      [&](StringRef word) { return name.contains(word); });
}

} // namespace mlir::builders::refactor::adopt
