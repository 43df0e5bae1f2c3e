// A dialect whose logic is in its hand-written builders. The `how` of an order
// says which of them ran, and with what.

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"

def Cafe_Dialect : Dialect {
  let name = "cafe";
  let cppNamespace = "::cafe";
  let useDefaultAttributePrinterParser = 1;
}

class Says<dag parameters, code what>
    : OpBuilder<parameters, [{
        $_state.addAttribute("how", $_builder.getStringAttr(}] # what # "));">;

class CafeOp<string mnemonic, list<OpBuilder> overloads> : Op<Cafe_Dialect, mnemonic> {
  let arguments = (ins StrAttr:$how);
  let builders = overloads;
  let skipDefaultBuilders = 1;
}

// Defaults of every kind, and names that need spelling anew.
def Cafe_OrderOp : CafeOp<"order", [
  Says<(ins "::llvm::StringRef":$menu_item, "int", "bool":$loc,
            CArg<"int", "kUsualSugar">:$sugar,
            CArg<"::llvm::ArrayRef<int>", "{7, 8}">:$extras,
            CArg<"const ::llvm::Twine &", "\"to go\"">:$note), [{
    menu_item + " " + ::llvm::Twine(odsArg1) + " " + ::llvm::Twine(loc) + " " +
    ::llvm::Twine(sugar) + " " + ::llvm::Twine(extras.back()) + " " + note}]>]> {
  let extraClassDeclaration = "static constexpr int kUsualSugar = 2;";
}

// One name with several types.
def Cafe_PourOp : CafeOp<"pour", [
  Says<(ins "int64_t":$amount), [{"wide"}]>,
  Says<(ins "int":$amount), [{"narrow"}]>,
  Says<(ins "::llvm::ArrayRef<int64_t>":$amount, "bool":$isIced),
       [{"numbers " + ::llvm::Twine(amount.size())}]>,
  Says<(ins "::mlir::TypeRange":$amount, "::llvm::StringRef":$cup),
       [{"types " + ::llvm::Twine(amount.size())}]>,
// MLIR 21's own `create` copies its arguments.
#ifdef MLIR_22_OR_LATER
  Says<(ins "std::unique_ptr<int>":$owned), [{::llvm::Twine(*owned)}]>,
#endif
  Says<(ins "std::pair<int, const char *>":$amount), [{amount.second}]>]>;

// Overloads that C++'s rules can't tell apart by their names.
def Cafe_PayOp : CafeOp<"pay", [
  Says<(ins "int":$sum, "char":$coin, "bool":$exact, CArg<"float", "0">:$tip),
       [{"longer"}]>,
  Says<(ins "char":$coin, "int":$sum, "bool":$exact), [{"first"}]>,
  Says<(ins "bool":$exact, "int":$sum, "char":$coin), [{"second"}]>,
  Says<(ins "int":$sum, "::llvm::StringRef":$card), [{"card"}]>,
  Says<(ins "char":$coin, "::llvm::StringRef":$card), [{"both"}]>,
  DeprecatedOpBuilder<"pay by card", (ins "::llvm::StringRef":$cheque), [{
    $_state.addAttribute("how", $_builder.getStringAttr(cheque));
  }]>]>;

def Cafe_CupAttr : AttrDef<Cafe_Dialect, "Cup"> {
  let mnemonic = "cup";
  let parameters = (ins "uint8_t":$size, StringRefParameter<>:$name,
      OptionalArrayRefParameter<"::mlir::StringAttr">:$toppings,
      DefaultValuedParameter<"::mlir::Type",
                             "::mlir::IntegerType::get($_ctxt, 3)">:$lid,
      OptionalParameter<"std::optional<unsigned>">:$price);
  let assemblyFormat = "`<` struct(params) `>`";
  let genVerifyDecl = 1;
  let builders = [
    AttrBuilderWithInferredContext<(ins "::mlir::Type":$lid,
                                        CArg<"int", "5">:$half), [{
      return $_get(lid.getContext(), 2 * half, "double", ::llvm::ArrayRef<::mlir::StringAttr>(),
                   lid, std::nullopt);
    }]>];
}

def Cafe_ServeOp : Op<Cafe_Dialect, "serve"> {
  let arguments = (ins Cafe_CupAttr:$cup);
}

// Nothing declares this type, nor what it names.
def Cafe_GhostType : TypeDef<Cafe_Dialect, "Ghost"> {
  let mnemonic = "ghost";
  let hasCustomAssemblyFormat = 1;
  let parameters = (ins "Unheard":$of, DefaultValuedParameter<"int", "kUnknown">:$age,
                        DefaultValuedParameter<"Mood", "Mood::Pale">:$mood);
  let builders = [TypeBuilder<(ins "Unseen":$thing)>];
}
