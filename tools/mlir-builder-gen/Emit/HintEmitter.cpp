// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Emits the code of an op's hints: a function for each snippet, with its
// placeholders expanded, and the table `kHints` that tells the engine when to
// run each one. TableEmitter.cpp makes these members of the op's tables.

#include "Emit/CppText.h"
#include "Emit/Parts.h"
#include "Model/Snippet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace mlir::builders::gen {
namespace {

class HintEmitter {
public:
  HintEmitter(const Op &op, raw_ostream &os) : op(op), os(os) {}

  bool emit();

private:
  std::string read(unsigned index) const;
  std::string expand(const Snippet &snippet) const;
  std::string write(unsigned index, const Snippet &value) const;
  SmallVector<unsigned> neededBy(const Snippet &snippet) const;

  /// Emits a hint function and returns its name, which is `<verb>_<field>`.
  std::string emitFunction(StringRef verb, unsigned field, const Twine &body);
  void addRow(ArrayRef<StringRef> when, unsigned field, StringRef function,
              ArrayRef<unsigned> needs = {});
  void add(ArrayRef<StringRef> when, StringRef verb, unsigned field,
           const Snippet &code, const Twine &body) {
    addRow(when, field, emitFunction(verb, field, body), neededBy(code));
  }

  /// Returns the declaration of `odsOp`. Shipped hints use the template
  /// parameter `Op` as its type, so that similar ops can share their tables.
  /// Users' hints get the concrete class, because a dependent type needs the
  /// `template` keyword in places where their code may lack it.
  std::string declareOp(bool isShipped) const {
    return "[[maybe_unused]] " + (isShipped ? "Op" : op.qualifiedClassName()) +
           " odsOp(ods.op);\n    ";
  }
  void emitReader(unsigned index);
  void emitDescription(unsigned index);
  void emitPreconditions();
  void emitComputation(const Computation &computation);
  void emitRegionHints(unsigned index);

  const Op &op;
  raw_ostream &os;
  std::string rows;
};

} // namespace

/// The expression for the value of a field.
std::string HintEmitter::read(unsigned index) const {
  const Field &field = op.fields[index];
  std::string getter;
  if (field.kind == FieldKind::Region)
    getter = "region";
  else if (field.kind == FieldKind::Operand)
    getter = field.isList() ? "values" : "get<::mlir::Value>";
  else if (field.kind == FieldKind::Result)
    getter = field.isList() ? "types" : "get<::mlir::Type>";
  else if (field.kind == FieldKind::Successor)
    getter = field.isList() ? "blocks" : "get<::mlir::Block *>";
  else
    getter = "get<" + field.codec->storage + ">";
  return "ods." + getter + "(" + fieldName(op, index) + ")";
}

std::string HintEmitter::expand(const Snippet &snippet) const {
  return expandPlaceholders(snippet.text, [&](StringRef name) {
    std::string fixed = StringSwitch<std::string>(name)
                            .Case("_builder", "ods.builder()")
                            .Case("_ctxt", "ods.context()")
                            .Case("_loc", "ods.loc()")
                            .Case("_op", op.qualifiedClassName())
                            .Case("_attrs", "ods.attributes()")
                            .Case("_inserter", "ods.inserter()")
                            .Case("_emitError", "ods.errorEmitter()")
                            .Case("_parent", "ods.parent()")
                            .Case("_index", "ods.regionIndex")
                            .Case("_block", "(*ods.block)")
                            .Case("_region", "(*ods.filledRegion)")
                            .Case("_old", "odsOp")
                            .Case("_self", "odsOp")
                            .Default("");
    return fixed.empty() ? read(*op.findField(name)) : fixed;
  });
}

std::string HintEmitter::write(unsigned index, const Snippet &value) const {
  const Field &field = op.fields[index];
  std::string setter = field.kind == FieldKind::Attribute ? "setAttribute"
                       : field.kind == FieldKind::Operand ? "setValue"
                                                          : "setType";
  return "ods." + setter + (field.isList() ? "s(" : "(") +
         fieldName(op, index) + ", " + expand(value) + ");";
}

/// The fields that the code uses and that must be set before it runs.
SmallVector<unsigned> HintEmitter::neededBy(const Snippet &snippet) const {
  SmallVector<unsigned> needed;
  for (unsigned index : snippet.fields)
    if (op.fields[index].arity == Arity::Single &&
        op.fields[index].kind != FieldKind::Region)
      needed.push_back(index);
  return needed;
}

std::string HintEmitter::emitFunction(StringRef verb, unsigned field,
                                      const Twine &body) {
  std::string name = (verb + "_" + op.fields[field].name).str();
  os << "  static void " << name
     << "([[maybe_unused]] mb::HintScope &ods) {\n    " << body << "\n  }\n";
  return name;
}

void HintEmitter::addRow(ArrayRef<StringRef> when, unsigned field,
                         StringRef function, ArrayRef<unsigned> needs) {
  raw_string_ostream row(rows);
  row << "    {mb::Hint::" << join(when, " | mb::Hint::") << ", "
      << fieldName(op, field) << ", " << function;
  if (!needs.empty())
    row << ", " << fieldList(op, needs);
  row << "},\n";
}

void HintEmitter::emitReader(unsigned index) {
  const Field &field = op.fields[index];
  std::string reader = emitFunction("readOld", index,
                                    declareOp(field.readOld.isShipped) +
                                        write(index, field.readOld));
  addRow({"ReadOld"}, index, reader);
  // Don't check agreement for a field that a symbol's setter fills in, since
  // the caller didn't choose its value.
  if (field.kind != FieldKind::Attribute ||
      any_of(op.fields, [&](const Field &other) {
        return other.symbolAttrField == index;
      }))
    return;
  for (const Computation &computation : op.computations)
    if (op.fields[computation.field].kind == FieldKind::Result &&
        is_contained(computation.value.fields, index))
      addRow({"Agreement"}, index, reader, computation.field);
}

void HintEmitter::emitDescription(unsigned index) {
  const Field &field = op.fields[index];
  addRow({"Describes"}, index,
         field.unsafeToDrop
             ? emitFunction("isUnsafeToDrop", index,
                            "ods.isUnsafeToDrop = bool(" +
                                expand(field.unsafeToDrop) + ");")
             : "nullptr",
         field.describes);
}

void HintEmitter::emitComputation(const Computation &computation) {
  SmallVector<StringRef> when = {computation.isConversion ? "Conversion"
                                                          : "Default"};
  if (namesRegion(op, computation.value))
    when.push_back("AfterRegions");
  if (usesPlaceholder(computation.value, "_inserter"))
    when.push_back("Inserts");
  add(when, computation.isConversion ? "convert" : "default", computation.field,
      computation.value, write(computation.field, computation.value));
}

void HintEmitter::emitRegionHints(unsigned index) {
  const Field &region = op.fields[index];
  if (region.blockArguments)
    add({"BlockArguments"}, "arguments", index, region.blockArguments,
        "ods.setBlockArguments(" + expand(region.blockArguments) + ");");
  if (region.body)
    add({"Body"}, "fill", index, region.body, expand(region.body));
  if (region.finish)
    add({"Finish"}, "finish", index, region.finish, expand(region.finish));
  if (!region.terminators.empty())
    add({"Yield"}, "yield", index, {},
        "ods.yieldWith({" +
            join(map_range(region.terminators, stringLiteral), ", ") + "});");
  else if (op.hasImplicitTerminator)
    addRow({"Yield"}, index,
           "mb::yieldWith<typename Op::ImplicitTerminatorOpT>");
  if (op.addsImplicitTerminator && op.indexInKind(index) == 0)
    addRow({"Terminator"}, index,
           "mb::addImplicitTerminator<typename Op::ImplicitTerminatorOpT>");
}

void HintEmitter::emitPreconditions() {
  if (op.preconditions.empty())
    return;
  bool isShipped = all_of(op.preconditions, [](const Precondition &each) {
    return each.condition.isShipped;
  });
  os << "  MLIR_BUILDERS_DETAIL_COLD static void "
        "checkPreconditions(mb::HintScope &ods) {\n    "
     << StringRef(declareOp(isShipped)).rtrim(' ');
  for (const auto &[condition, message] : op.preconditions)
    os << "    if (!(" << expand(condition)
       << "))\n      return ods.errorEmitter().refuse("
       << stringLiteral(message) << ");\n";
  os << "  }\n";
  rows += "    {mb::Hint::Precondition, {}, checkPreconditions},\n";
}

/// The engine runs the hints in the order of these rows.
bool HintEmitter::emit() {
  for (auto [index, field] : enumerate(op.fields)) {
    if (field.readOld)
      emitReader(index);
    if (!field.describes.empty())
      emitDescription(index);
  }
  for (const Computation &computation : op.computations)
    emitComputation(computation);
  for (auto [index, field] : enumerate(op.fields)) {
    // This row comes after the computations, so that a hint's default for the
    // group sizes takes precedence.
    if (field.origin == Origin::GroupSizes)
      add({"Default"}, "empty", index, {},
          write(index, {"$_builder.getDenseI32ArrayAttr({})", {}}));
    if (field.kind == FieldKind::Region)
      emitRegionHints(index);
  }
  emitPreconditions();
  if (!rows.empty())
    os << "  static constexpr mb::Hint kHints[] = {\n" << rows << "  };\n";
  return !rows.empty();
}

bool emitHints(const Op &op, raw_ostream &os) {
  return HintEmitter(op, os).emit();
}

} // namespace mlir::builders::gen
