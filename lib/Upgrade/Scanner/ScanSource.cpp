// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Walks a file's tokens once, tracking class names, builder chains and the
// variables that hold an op or a builder. A use that can't be attributed to a
// class with certainty is still recorded, and the report marks it "possibly".

#include "Upgrade/Scanner/ScanSource.h"

#include "Upgrade/Scanner/Arguments.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace mlir::builders::upgrade::scanner {

using Kind = Sighting::Kind;

namespace {

class Scanner {
public:
  Scanner(const Tokens &tokens, const World &world, Exports &exports)
      : tokens(tokens), world(world), exports(exports),
        names(world, std::move(exports.declarations)), named(exports.declared) {
  }

  Scan run();

private:
  /// What an expression or a variable holds.
  struct Value {
    enum class Role { Object, Make, Create };
    Meaning meaning;
    Role role = Role::Object;
    /// The variable's type, as its declaration spells it.
    std::string type = {};
  };
  struct Block {
    StringMap<Value> variables;
    /// The op that `OpAdaptor` is for.
    Meaning adapted;
  };

  StringRef text(size_t at) const { return tokens.text(at); }
  bool isAccess(size_t at) const { return text(at) == "." || text(at) == "->"; }
  bool isMemberCall(size_t dot) const {
    return isAccess(dot) && tokens.isName(dot + 1) && text(dot + 2) == "(";
  }
  Meaning resolve(size_t at) const {
    return names.resolve(text(at), tokens[at].isRooted);
  }
  const Value *findVariable(StringRef name) const;
  std::optional<bool> needsLocation(size_t builder) const;
  void see(Sighting sighting, size_t at, bool isCertain) {
    scan.found.push_back({std::move(sighting), tokens[at].line, isCertain});
  }
  void see(Kind kind, const Meaning &meaning, size_t at,
           const Words &words = {});
  void seePositional(const Meaning &meaning, size_t at, size_t open,
                     ArrayRef<size_t> counts);
  void seeAccessor(const Class &subject, size_t at, bool isCertain,
                   bool isOnAdaptor = false);

  void missCreation(const Meaning &meaning, size_t at, bool isPositional);

  void assign(size_t start, size_t end, const Value &value);
  void follow(size_t start, size_t end, Value value, bool isFresh = false);
  void declare(size_t type, size_t end, const Meaning &meaning);
  Meaning findAdapted(size_t at) const;

  void scanBrace(size_t at);
  void scanDeclaration(size_t at);
  void scanName(size_t at);
  bool scanMember(size_t at, const Meaning &outer, StringRef member);
  void scanTemplateCall(size_t at);
  void scanTemplateUse(size_t at);
  void scanFrom(size_t at);
  void scanLooseCalls();

  const Tokens &tokens;
  const World &world;
  Exports &exports;
  Names names;
  Scan scan;
  std::vector<Block> blocks{1};
  /// The templates and macros that the file has defined so far.
  std::vector<Template> templates;
  /// `named` has the classes that the file names other than to create them.
  /// `built` has those for which it uses a `make` or `from` builder.
  std::set<const Class *> named, built;
  /// Token indices of the member calls whose object is known, and of the class
  /// names in calls that create an op.
  DenseSet<size_t> claimedCalls, createdNames;
};

} // namespace

static bool isUnknown(const Meaning &meaning) {
  return meaning.kind == Meaning::Kind::Unresolved ||
         meaning.kind == Meaning::Kind::TemplateParameter;
}

const Scanner::Value *Scanner::findVariable(StringRef name) const {
  for (const Block &block : reverse(blocks))
    if (auto found = block.variables.find(name); found != block.variables.end())
      return &found->second;
  return nullptr;
}

std::optional<bool> Scanner::needsLocation(size_t builder) const {
  const Value *variable = findVariable(text(builder));
  if (!variable || variable->type.empty())
    return std::nullopt;
  return lastPart(variable->type) != "ImplicitLocOpBuilder";
}

void Scanner::see(Kind kind, const Meaning &meaning, size_t at,
                  const Words &words) {
  for (const Class *each : meaning.classes)
    see({kind, each, words}, at, meaning.isCertain);
}

void Scanner::seePositional(const Meaning &meaning, size_t at, size_t open,
                            ArrayRef<size_t> counts) {
  auto typeOf = [&](StringRef name) -> StringRef {
    const Value *variable = findVariable(name);
    return variable ? StringRef(variable->type) : "";
  };
  for (const Class *each : meaning.classes)
    see({Kind::Positional,
         each,
         {},
         keepPlausible(buildersTaking(*each, counts), tokens, open, typeOf)},
        at, meaning.isCertain);
}

void Scanner::seeAccessor(const Class &subject, size_t at, bool isCertain,
                          bool isOnAdaptor) {
  if (auto sighting = sightAccessor(subject, lastPart(text(at)), isOnAdaptor))
    see(*sighting, at, isCertain);
}

/// Records that the created op is unknown, because it is given by the template
/// parameter at `at`. Nothing is recorded if the uses of that template will
/// show which ops it creates.
void Scanner::missCreation(const Meaning &meaning, size_t at,
                           bool isPositional) {
  for (const Template &each : reverse(templates)) {
    std::optional<size_t> index = each.indexOf(meaning.name);
    if (!index || at < each.begin || at >= each.end)
      continue;
    if (isPositional && !each.parameters[*index].mayBeImplicit &&
        text(at).starts_with(meaning.name) &&
        world.tree.templates().isUsed(each.name))
      return;
    break;
  }
  scan.missed.push_back({meaning, tokens[at].line});
}

/// If the expression from `start` to `end` is assigned to a variable, or is the
/// range of a range-based `for`, records that the variable holds `value`.
void Scanner::assign(size_t start, size_t end, const Value &value) {
  if (!is_contained({";", ")", ","}, text(end)))
    return;
  if (text(start - 1) == "template")
    --start;
  while (isAccess(start - 1)) {
    start -= 2;
    while (start < tokens.size() && !tokens.isName(start))
      start =
          tokens.partner(start) < start ? tokens.partner(start) - 1 : SIZE_MAX;
  }
  const Value *old = findVariable(text(start - 2));
  if (is_contained({"=", ":"}, text(start - 1)) && tokens.isName(start - 2) &&
      (!old || old->type.empty()))
    blocks.back().variables[text(start - 2)] = value;
}

/// Records the member calls that are chained onto the expression from `start`
/// to just before `end`. `isFresh` means that the expression starts a builder
/// with no fields set.
void Scanner::follow(size_t start, size_t end, Value value, bool isFresh) {
  static constexpr StringLiteral ends[] = {"build", "tryBuild", "buildOrFold",
                                           "buildAndReplace"};
  static constexpr StringLiteral common[] = {"loc", "discardableAttr",
                                             "discardableAttrs"};
  const Meaning &meaning = value.meaning;
  Value::Role role = value.role;
  Words setters;
  std::vector<size_t> places;
  for (; value.role != Value::Role::Object && isMemberCall(end);
       end = tokens.partner(end + 2) + 1) {
    claimedCalls.insert(end);
    if (is_contained(ends, text(end + 1))) {
      value.role = Value::Role::Object;
    } else if (!is_contained(common, text(end + 1))) {
      setters.push_back(text(end + 1).str());
      places.push_back(end + 1);
    }
  }
  for (const Class *each : meaning.classes) {
    bool isCreate = role == Value::Role::Create;
    std::vector<Calls> overloads;
    if (isCreate)
      overloads = overloadsTaking(*each, setters);
    else if (role == Value::Role::Make && !isUnknown(meaning))
      built.insert(each);
    for (auto [name, at] : zip(setters, places))
      if (isCreate || each->findSetter(name) || !isUnknown(meaning))
        see({isCreate ? Kind::Argument : Kind::Setter, each, {name}, overloads},
            at, meaning.isCertain);
    if (isFresh)
      see({isCreate ? Kind::Create : Kind::Make, each, setters, overloads},
          start, meaning.isCertain);
  }
  if (value.role == Value::Role::Object && isMemberCall(end) &&
      !isUnknown(meaning)) {
    claimedCalls.insert(end);
    for (const Class *each : meaning.classes) {
      seeAccessor(*each, end + 1, meaning.isCertain,
                  StringRef(value.type).ends_with("Adaptor"));
      if (auto sighting = sightOnlyResult(*each, text(end + 1)))
        see(*sighting, end + 1, meaning.isCertain);
    }
  }
  assign(start, end, value);
}

/// Notes the variable or function, if any, that follows the type ending at
/// `end`.
void Scanner::declare(size_t type, size_t end, const Meaning &meaning) {
  static constexpr StringLiteral notTypes[] = {
      "return", "else", "case", "new", "delete", "throw", "goto", "co_return"};
  while (text(end) == "&" || text(end) == "*" || text(end) == "const")
    ++end;
  if (!tokens.isName(end) || is_contained(notTypes, text(type)) ||
      !is_contained({",", ")", "=", ";", ":", "(", "{"}, text(end + 1)))
    return;
  exports.declared.insert(meaning.classes.begin(), meaning.classes.end());
  if (text(type) == "auto")
    blocks.back().variables[text(end)] = {{Meaning::Kind::Unresolved}};
  else
    blocks.back().variables[text(end)] = {meaning, Value::Role::Object,
                                          text(type).str()};
}

/// Returns the op that the `OpAdaptor` at `at` belongs to: the type of the
/// preceding parameter, or else the op of the enclosing pattern class.
Meaning Scanner::findAdapted(size_t at) const {
  if (text(at - 1) == "typename")
    --at;
  size_t type = at - 2 - (tokens.isName(at - 2) && tokens.isName(at - 3));
  if (text(at - 1) == "," && text(type - 1) == "(" && tokens.isName(type))
    return resolve(type);
  for (const Block &block : reverse(blocks))
    if (block.adapted.kind != Meaning::Kind::Other)
      return block.adapted;
  return {Meaning::Kind::Unresolved};
}

void Scanner::scanBrace(size_t at) {
  if (text(at) == "}") {
    names.leave();
    if (blocks.size() > 1)
      blocks.pop_back();
    return;
  }
  Block &block = blocks.emplace_back();
  if (size_t open = tokens.partner(at - 1);
      text(at - 1) == ">" && tokens.isName(open + 1))
    block.adapted = resolve(open + 1);
  names.enter(namespaceOpenedAt(tokens, at));
}

void Scanner::scanDeclaration(size_t at) {
  StringRef word = text(at), name = text(at + 1);
  if (!tokens.isName(at + 1))
    return;
  if ((word == "namespace" || word == "using") && text(at + 2) == "=")
    names.addAlias(name, tokens[at + 3 + (text(at + 3) == "typename")]);
  else if (word == "using" && name == "namespace")
    names.addDirective(tokens[at + 2]);
  else if (word == "using" && name.contains("::"))
    names.addAlias(lastPart(name), tokens[at + 1]);
  else if (word == "typedef" && text(at + 3) == ";")
    names.addAlias(text(at + 2), tokens[at + 1]);
}

/// Scans a qualified member such as `GatherOp::create`. Returns whether it is a
/// call that creates an instance of the class.
bool Scanner::scanMember(size_t at, const Meaning &outer, StringRef member) {
  bool isCall = text(at + 1) == "(";
  if (member.ends_with("Adaptor")) {
    declare(at, at + 1, outer);
  } else if (!isCall ||
             !is_contained({"create", "build", "get", "getChecked"}, member)) {
    for (const Class *each : outer.classes)
      if (each->kind != Class::Kind::Enum)
        seeAccessor(*each, at, outer.isCertain);
      else
        see(Kind::Setter, outer, at, {member.str()});
  } else {
    seePositional(
        outer, at, at + 1,
        member == "create"
            ? countAfterLocation(tokens, at + 1, 1, needsLocation(at + 2))
            : countArguments(tokens, at + 1,
                             member == "build" ? 2 : member == "getChecked"));
    follow(at, tokens.partner(at + 1) + 1, {outer});
    return true;
  }
  return false;
}

void Scanner::scanName(size_t at) {
  StringRef name = text(at), member = lastPart(name);
  bool isRooted = tokens[at].isRooted;
  size_t end = text(at + 1) == "<" ? tokens.partner(at + 1) + 1 : at + 1;
  if (member == "OpAdaptor" || name == "Adaptor" || member == "OneToNOpAdaptor")
    return declare(at, end, findAdapted(at));
  if (!name.ends_with("::Adaptor") && !name.consume_back("GenericAdaptor"))
    name.consume_back("Adaptor");
  auto lookUp = [&](StringRef each) {
    return names.mayMatter(each) ? names.resolve(each, isRooted) : Meaning();
  };
  Meaning meaning = lookUp(name);
  bool isCreated = createdNames.contains(at);
  if (Meaning outer = lookUp(scopeOf(text(at)));
      outer.kind != Meaning::Kind::Other &&
      meaning.kind != Meaning::Kind::Known) {
    meaning = outer;
    isCreated = scanMember(at, meaning, member);
  } else {
    declare(at, end, meaning);
    if (text(at + 1) == "(" && !meaning.classes.empty())
      follow(at, tokens.partner(at + 1) + 1, {meaning});
  }
  see(isCreated ? Kind::Mention : Kind::Match, meaning, at);
  if (!isCreated)
    named.insert(meaning.classes.begin(), meaning.classes.end());
  // Functions, variables and constants may be named like ops too.
  bool isAssigned = text(at - 1) == "=" && text(at - 3) != "using";
  if (!isCreated &&
      (text(at + 1) == "(" || isAssigned || findVariable(text(at))))
    return;
  if (meaning.kind == Meaning::Kind::Foreign ||
      meaning.kind == Meaning::Kind::Unresolved)
    scan.missed.push_back({meaning, tokens[at].line});
  else if (isCreated && !createdNames.contains(at) &&
           meaning.kind == Meaning::Kind::TemplateParameter)
    missCreation(meaning, at, member == "create" || member == "build");
}

/// Scans a call of the form `function<Class>(...)`.
void Scanner::scanTemplateCall(size_t at) {
  size_t open = tokens.partner(at + 1) + 1, end = tokens.partner(open) + 1;
  if (text(at + 1) != "<" || text(open) != "(" || !tokens.isName(at + 2))
    return;
  size_t dot = at - 1 - (text(at - 1) == "template");
  StringRef function = lastPart(text(at));
  bool isMember = isAccess(dot);
  bool isOurs = !isMember && (function == "make" || function == "fromGeneric" ||
                              (function == "create" && isMemberCall(end)));
  bool isMLIRs =
      !isOurs &&
      is_contained({"create", "createOrFold", "replaceOpWithNewOp"}, function);
  Value value{resolve(at + 2 + (text(at + 2) == "typename"))};
  Meaning &meaning = value.meaning;
  if (text(at + 3) == "<" || text(at + 2) == "decltype")
    meaning = {Meaning::Kind::TemplateParameter, {}, false, text(at + 2).str()};
  if (isOurs || isMLIRs) {
    createdNames.insert(at + 2);
    if (meaning.kind == Meaning::Kind::TemplateParameter)
      missCreation(meaning, at + 2, isMLIRs);
    // This template argument must be an op, even if it isn't named like one.
    if (meaning.kind == Meaning::Kind::Other &&
        (isMLIRs || text(at).contains("builders::")))
      scan.missed.push_back(
          {{Meaning::Kind::Unresolved, {}, false, text(at + 2).str()},
           tokens[at].line});
  }
  if (isOurs) {
    value.role = function == "create" ? Value::Role::Create : Value::Role::Make;
    if (meaning.kind == Meaning::Kind::TemplateParameter &&
        function != "create")
      meaning.classes = world.opsNamedByTree;
    return follow(at, end, value,
                  function != "fromGeneric" && !isUnknown(meaning));
  }
  if (function == "replaceOpWithNewOp") {
    seePositional(meaning, at + 2, open, countArguments(tokens, open, 1));
  } else if (isMLIRs) {
    seePositional(meaning, at + 2, open,
                  countAfterLocation(tokens, open, 0, needsLocation(dot - 1)));
  } else if (isMember && (function == "getAttr" || function == "getType")) {
    seePositional(meaning, at + 2, open, tokens.argumentsOf(open).size() + 1);
  } else if (function == "static_cast") {
    see(Kind::Cast, meaning, at + 2);
  }
  if (meaning.kind != Meaning::Kind::Other && open == at + 4)
    follow(at, end, value);
}

/// Scans a use of a template or a macro that passes an op's class on to one of
/// MLIR's builders.
void Scanner::scanTemplateUse(size_t at) {
  std::optional<TemplateUse> use = parseUse(tokens, at);
  if (!use)
    return;
  const Templates &own = world.tree.templates();
  std::vector<Creation> creations = own.findCreations(*use);
  for (auto [index, argument] : enumerate(use->arguments)) {
    if (creations.empty() || !tokens.isName(argument) ||
        !names.mayMatter(text(argument)))
      continue;
    Meaning meaning = resolve(argument);
    for (const Creation &creation : creations) {
      if (index < creation.firstIndex || index > creation.lastIndex)
        continue;
      if (meaning.kind == Meaning::Kind::TemplateParameter &&
          own.defines(use->name))
        missCreation(meaning, argument, /*isPositional=*/true);
      SmallVector<size_t, 2> counts;
      for (int count : creation.counts)
        if (count >= 0 && !creation.isRelative)
          counts.push_back(count);
      for (const Class *each : meaning.classes)
        if (each->kind == Class::Kind::Op)
          see({Kind::Positional, each, {}, buildersTaking(*each, counts)},
              argument, meaning.isCertain && !counts.empty());
    }
  }
}

void Scanner::scanFrom(size_t at) {
  if (text(at + 1) != "(" || !isMemberCall(tokens.partner(at + 1) + 1))
    return;
  std::vector<size_t> arguments = tokens.argumentsOf(at + 1);
  size_t source = arguments.empty() ? at : arguments.back();
  Meaning meaning{Meaning::Kind::Unresolved};
  if (const Value *variable = findVariable(text(source));
      variable && text(source + 1) == ")")
    meaning = variable->meaning;
  else if (text(source).contains("cast") && text(source + 1) == "<")
    meaning = resolve(source + 2);
  if (isUnknown(meaning) && text(at).ends_with("builders::from"))
    meaning = {meaning.kind, world.opsNamedByTree, false, text(source).str()};
  follow(at, tokens.partner(at + 1) + 1, {meaning, Value::Role::Make});
}

/// Scans the member calls whose object is unknown. An op or a builder may have
/// come from a function, a member or a list, so each such call is a possible
/// use of every class in `named` and `built`.
void Scanner::scanLooseCalls() {
  for (size_t at = 0; at != tokens.size(); ++at) {
    if (!isMemberCall(at) || claimedCalls.contains(at))
      continue;
    for (const Class *each : built)
      see({Kind::Setter, each, {text(at + 1).str()}}, at + 1,
          /*isCertain=*/false);
    for (const Class *each : named)
      seeAccessor(*each, at + 1, /*isCertain=*/false);
  }
}

Scan Scanner::run() {
  for (size_t at = 0; at != tokens.size(); ++at) {
    if (text(at) == "{" || text(at) == "}")
      scanBrace(at);
    if (!tokens.isName(at))
      continue;
    if (std::optional<Template> definition = parseTemplate(tokens, at)) {
      for (const Template::Parameter &parameter : definition->parameters)
        names.addTemplateParameter(parameter.name);
      templates.push_back(std::move(*definition));
    }
    scanTemplateCall(at);
    scanTemplateUse(at);
    if (isAccess(at - 1))
      continue;
    scanDeclaration(at);
    scanName(at);
    if (lastPart(text(at)) == "from")
      scanFrom(at);
    else if (const Value *variable = findVariable(text(at)))
      follow(at, text(at + 1) == "(" ? tokens.partner(at + 1) + 1 : at + 1,
             *variable);
  }
  scanLooseCalls();
  exports.declarations = names.exported();
  return std::move(scan);
}

Scan scanSource(const Tokens &tokens, const World &world, Exports &exports) {
  return Scanner(tokens, world, exports).run();
}

} // namespace mlir::builders::upgrade::scanner
