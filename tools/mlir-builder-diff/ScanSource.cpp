// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Follows op classes, builder chains and the variables that hold either through
// a file's tokens. What it can't be sure of, it reports as possible.

#include "ScanSource.h"

#include "Tokens.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace mlir::builder_diff {
namespace {

class Scanner {
public:
  Scanner(StringRef source, const OpsByClass &opsByClass)
      : tokens(tokenize(source)), opsByClass(opsByClass) {}

  std::vector<Sighting> run();

private:
  struct Variable {
    Subject subject;
    bool isBuilder = false;
  };

  /// Indices outside the file, on either side, give an empty token.
  StringRef text(size_t at) const {
    return at < tokens.size() ? StringRef(tokens[at].text) : "";
  }
  bool isName(size_t at) const {
    return at < tokens.size() && tokens[at].isName;
  }
  bool isMemberCall(size_t dot) const {
    return (text(dot) == "." || text(dot) == "->") && isName(dot + 1) &&
           text(dot + 2) == "(";
  }
  void see(Sighting::Kind kind, const Subject &subject, size_t at,
           Words setters = {}) {
    sightings.push_back({kind, subject, tokens[at].line, std::move(setters)});
  }

  void pairParentheses();
  size_t afterArguments(size_t open) const { return closers[open] + 1; }
  std::string expandAlias(StringRef written) const;
  Subject resolve(StringRef written) const;
  void assign(size_t expression, Variable value);
  Words followChain(size_t start, size_t dot, const Subject &subject);

  void scanDeclaration(size_t at);
  void scanClass(size_t at);
  void scanMake(size_t at);
  void scanFrom(size_t at);
  void scanVariable(size_t at);
  void scanLooseCalls();

  std::vector<Token> tokens;
  const OpsByClass &opsByClass;
  /// For each `(`, its `)`.
  std::vector<size_t> closers;
  std::vector<Sighting> sightings;

  /// Scopes are not followed: these hold from where they are seen.
  StringSet<> openNamespaces, templateParameters;
  StringMap<std::string> aliases;
  StringMap<Variable> variables;
  /// The ops that the file has builders of, and the calls known not to be
  /// loose.
  Subject built;
  DenseSet<size_t> claimedCalls;
};

} // namespace

static StringRef lastPart(StringRef name) {
  return name.substr(name.rfind(':') + 1);
}

void Scanner::pairParentheses() {
  closers.assign(tokens.size(), tokens.size());
  SmallVector<size_t> open;
  for (size_t at = 0; at != tokens.size(); ++at) {
    if (text(at) == "(")
      open.push_back(at);
    else if (text(at) == ")" && !open.empty())
      closers[open.pop_back_val()] = at;
  }
}

std::string Scanner::expandAlias(StringRef written) const {
  StringRef head = written.split("::").first;
  std::string name = written.str();
  if (auto alias = aliases.find(head); alias != aliases.end())
    name.replace(0, head.size(), alias->second);
  return name;
}

Subject Scanner::resolve(StringRef written) const {
  std::string name = expandAlias(written);
  Subject visible{{}, true, false}, hidden;
  auto candidates = opsByClass.find(lastPart(name));
  if (candidates == opsByClass.end())
    return {};
  for (const Op *op : candidates->second) {
    StringRef scope = op->cppClass;
    if (!scope.consume_back(name) || !(scope.empty() || scope.ends_with("::")))
      continue;
    // A header that we don't see may open a namespace, and mlir often.
    scope = scope.rtrim(':');
    bool isVisible = scope.empty() || scope == "mlir" ||
                     openNamespaces.contains(lastPart(scope));
    (isVisible ? visible : hidden).ops.push_back(op);
  }
  visible.isCertain = visible.ops.size() == 1;
  return visible ? visible : hidden;
}

/// Notes the value of `name` if the expression follows `name =`.
void Scanner::assign(size_t expression, Variable value) {
  if (text(expression - 1) == "=" && isName(expression - 2))
    variables[text(expression - 2)] = std::move(value);
}

/// Notes the calls of the chain that begins at `start` and goes on at `dot`.
Words Scanner::followChain(size_t start, size_t dot, const Subject &subject) {
  static constexpr StringLiteral ends[] = {"build", "tryBuild", "buildOrFold",
                                           "buildAndReplace"};
  for (const Op *op : subject.ops)
    if (!is_contained(built.ops, op))
      built.ops.push_back(op);
  Words setters;
  for (; isMemberCall(dot); dot = afterArguments(dot + 2)) {
    StringRef name = text(dot + 1);
    claimedCalls.insert(dot);
    if (is_contained(ends, name)) {
      assign(start, {subject, /*isBuilder=*/false});
      return setters;
    }
    setters.push_back(name.str());
    see(Sighting::Kind::Call, subject, dot + 1, {name.str()});
  }
  assign(start, {subject, /*isBuilder=*/true});
  return setters;
}

void Scanner::scanDeclaration(size_t at) {
  StringRef word = text(at), name = text(at + 1);
  if (word == "auto") {
    size_t declared = at + 1;
    while (text(declared) == "&" || text(declared) == "*")
      ++declared;
    variables.erase(text(declared));
  } else if (!isName(at + 1)) {
    return;
  } else if ((word == "namespace" || word == "using") && text(at + 2) == "=") {
    aliases[name] = expandAlias(text(at + 3));
  } else if (word == "namespace") {
    for (StringRef part : split(name, "::"))
      openNamespaces.insert(part);
  } else if (word == "using" && name.contains("::")) {
    aliases[lastPart(name)] = expandAlias(name);
  } else if (word == "typedef" && text(at + 3) == ";") {
    aliases[text(at + 2)] = expandAlias(name);
  } else if ((word == "typename" || word == "class") &&
             (text(at - 1) == "<" || text(at - 1) == ",")) {
    templateParameters.insert(name);
  }
}

void Scanner::scanClass(size_t at) {
  // The class may be followed by a member, as in `GatherOp::create`.
  auto [outer, member] = text(at).rsplit("::");
  Subject subject = resolve(text(at));
  if (!subject) {
    subject = resolve(outer);
    if (!subject)
      return;
    see(Sighting::Kind::Mention, subject, at);
    if (member == "create" || member == "build")
      see(Sighting::Kind::Create, subject, at);
    return;
  }
  see(Sighting::Kind::Mention, subject, at);
  if (text(at - 1) == "<") {
    StringRef function = lastPart(text(at - 2));
    if (function == "create" || function == "createOrFold" ||
        function == "replaceOpWithNewOp")
      see(Sighting::Kind::Create, subject, at);
    else if (function.contains("cast"))
      assign(at - 2, {subject, /*isBuilder=*/false});
    return;
  }
  size_t declared = at + (text(at + 1) == "&" ? 2 : 1);
  if (isName(declared))
    variables[text(declared)] = {subject, /*isBuilder=*/false};
}

void Scanner::scanMake(size_t at) {
  if (text(at + 1) != "<")
    return;
  size_t close = at + 2;
  while (close < tokens.size() && text(close) != ";" &&
         !(text(close) == ">" && text(close + 1) == "("))
    ++close;
  if (text(close) != ">")
    return;
  Subject subject = resolve(text(at + 2));
  if (close != at + 3 || templateParameters.contains(text(at + 2)))
    subject = {{}, false, /*isAnyOp=*/true};
  Words setters = followChain(at, afterArguments(close + 1), subject);
  see(Sighting::Kind::Make, subject, at, std::move(setters));
}

void Scanner::scanFrom(size_t at) {
  bool isOurs = StringRef(expandAlias(text(at))).ends_with("builders::from") ||
                (text(at) == "from" && openNamespaces.contains("builders"));
  if (!isOurs || text(at + 1) != "(")
    return;
  size_t close = closers[at + 1];
  Subject subject;
  if (text(close - 2) == ",")
    subject = variables.lookup(text(close - 1)).subject;
  for (size_t inner = at + 2; inner < close && !subject; ++inner)
    if (text(inner).contains("cast") && text(inner + 1) == "<")
      subject = resolve(text(inner + 2));
  if (!subject)
    subject.isAnyOp = true;
  followChain(at, close + 1, subject);
}

void Scanner::scanVariable(size_t at) {
  Variable variable = variables.lookup(text(at));
  if (!variable.subject)
    return;
  if (variable.isBuilder) {
    followChain(at, at + 1, variable.subject);
    return;
  }
  StringRef getter = text(at + 2);
  if (!isMemberCall(at + 1) ||
      !(getter.consume_front("get") || getter.consume_front("set")))
    return;
  claimedCalls.insert(at + 1);
  std::string name = getter.take_front().lower() + getter.substr(1).str();
  Words setters = {name};
  for (StringRef suffix : {"Attr", "Mutable"})
    if (StringRef(name).ends_with(suffix))
      setters.push_back(name.substr(0, name.size() - suffix.size()));
  see(Sighting::Kind::Call, variable.subject, at + 2, std::move(setters));
}

/// A builder may have gone through a function or a member since it was made.
void Scanner::scanLooseCalls() {
  for (size_t at = 0; built && at != tokens.size(); ++at)
    if (isMemberCall(at) && !claimedCalls.contains(at))
      see(Sighting::Kind::Call, built, at + 1, {text(at + 1).str()});
}

std::vector<Sighting> Scanner::run() {
  pairParentheses();
  for (size_t at = 0; at != tokens.size(); ++at) {
    if (!isName(at) || text(at - 1) == "." || text(at - 1) == "->")
      continue;
    scanDeclaration(at);
    scanClass(at);
    if (lastPart(text(at)) == "make")
      scanMake(at);
    else if (lastPart(text(at)) == "from")
      scanFrom(at);
    scanVariable(at);
  }
  scanLooseCalls();
  return std::move(sightings);
}

std::vector<Sighting> scanSource(StringRef source,
                                 const OpsByClass &opsByClass) {
  return Scanner(source, opsByClass).run();
}

} // namespace mlir::builder_diff
