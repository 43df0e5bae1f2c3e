// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Walks the words and brackets of a .mlir file. Brackets tell which op an
// attribute belongs to, so that another op's attribute of that name isn't taken
// for it.

#include "Upgrade/Scanner/ScanIR.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace mlir::builders::upgrade::scanner {
namespace {

/// Follows either a file's IR or its comments, one line at a time.
class IRWalker {
public:
  IRWalker(const StringMap<const Class *> &classes, std::vector<UseInIR> &uses,
           bool readsComments)
      : classes(classes), uses(uses), readsComments(readsComments) {}

  /// Returns the comment at the end of the line, without its slashes.
  StringRef walk(StringRef text, unsigned line);
  /// Starts a new CHECK line. `keepsOp` says whether it continues the op of the
  /// previous line, as CHECK-SAME does.
  void restart(bool keepsOp) {
    levels = {{'\0', keepsOp ? lastOp : nullptr}};
    lastOp = levels.back().op;
  }

private:
  /// What is inside one pair of brackets.
  struct Level {
    char bracket;
    /// The op that this text belongs to. Null if that op isn't in a manifest.
    const Class *op;
    /// True if the brackets contain ops, and so aren't an attribute dictionary.
    bool isRegion = false;
  };

  void visitBracket(char c, StringRef before, StringRef after);
  void visitWord(StringRef word, StringRef before, StringRef after,
                 unsigned line);
  const Setter *findAttribute(StringRef word, StringRef before,
                              StringRef after) const;

  const StringMap<const Class *> &classes;
  std::vector<UseInIR> &uses;
  bool readsComments;
  std::vector<Level> levels = {{'\0', nullptr}};
  const Class *lastOp = nullptr;
};

} // namespace

static bool isInIRName(char c) {
  return isAlnum(c) || c == '_' || c == '.' || c == '$';
}

void IRWalker::visitBracket(char c, StringRef before, StringRef after) {
  static constexpr StringLiteral openers = "([{<", closers = ")]}>";
  if (openers.contains(c) && !after.starts_with("=")) {
    // The keys of a nested dictionary are not the op's attributes.
    bool isValue = levels.back().bracket == '{' && !levels.back().isRegion;
    levels.push_back(
        {c, isValue && !readsComments ? nullptr : levels.back().op});
  } else if (c == '>') {
    if (levels.back().bracket == '<' && !before.ends_with("-"))
      levels.pop_back();
  } else if (size_t kind = closers.find(c); kind != StringRef::npos) {
    auto opener = find_if(reverse(levels), [&](const Level &level) {
      return level.bracket == openers[kind];
    });
    if (opener != levels.rend())
      levels.erase(std::prev(opener.base()), levels.end());
  }
}

const Setter *IRWalker::findAttribute(StringRef word, StringRef before,
                                      StringRef after) const {
  const Level &level = levels.back();
  before = before.rtrim();
  after = after.ltrim();
  bool hasValue = after.starts_with("=");
  // A CHECK line may start in the middle of a dictionary.
  bool isInDictionary = (level.bracket == '{' && !level.isRegion) ||
                        (readsComments && !level.bracket && hasValue);
  bool isKey =
      (before.empty() || StringRef("{,}").contains(before.back())) &&
      (hasValue || after.empty() || StringRef(",}").contains(after[0]));
  if (!level.op || !isInDictionary || !isKey)
    return nullptr;
  auto found = find_if(level.op->setters, [&](const Setter &each) {
    return each.nameInIR == word;
  });
  return found == level.op->setters.end() ? nullptr : &*found;
}

void IRWalker::visitWord(StringRef word, StringRef before, StringRef after,
                         unsigned line) {
  using Kind = Sighting::Kind;
  Level &level = levels.back();
  if (const Setter *attribute = findAttribute(word, before, after))
    return uses.push_back(
        {{Kind::AttributeInIR, level.op, {attribute->name}}, word, line});
  char sigil = before.empty() ? ' ' : before.back();
  if (sigil == '#' || sigil == '!') {
    StringRef name(word.data() - 1, word.size() + 1);
    if (const Class *found = classes.lookup(name))
      uses.push_back({{Kind::NameInIR, found}, name, line});
    return;
  }
  if (StringRef("%@^").contains(sigil) || !isAlpha(word.front()))
    return;
  const Class *op = classes.lookup(word);
  // These ops may leave their dialect's name out.
  bool isUnprefixed = is_contained(
      {"module", "call", "call_indirect", "return", "constant"}, word);
  bool isKey = !after.ltrim().empty() &&
               StringRef("=,}").contains(after.ltrim().front());
  if (!op && (isKey || (!word.contains('.') && !isUnprefixed)))
    return;
  bool isGeneric = sigil == '"' && after.starts_with("\"(");
  if (op)
    uses.push_back(
        {{isGeneric ? Kind::GenericNameInIR : Kind::NameInIR, op}, word, line});
  // A string, as in `ops{["linalg.fill"]}`, names an op but doesn't start one.
  if (sigil != '"' || isGeneric) {
    lastOp = level.op = op;
    level.isRegion = true;
  }
}

StringRef IRWalker::walk(StringRef text, unsigned line) {
  for (size_t at = 0; at < text.size();) {
    StringRef before = text.take_front(at), rest = text.drop_front(at);
    if (!readsComments && rest.starts_with("//"))
      return rest.ltrim('/');
    if (StringRef word = rest.take_while(isInIRName).rtrim('.');
        !word.empty()) {
      visitWord(word, before, rest.drop_front(word.size()), line);
      at += word.size();
    } else if (!readsComments && rest.front() == '"') {
      size_t end = 1;
      while (end < rest.size() && rest[end] != '"')
        end += rest[end] == '\\' ? 2 : 1;
      if (StringRef inside = rest.slice(1, end);
          inside.contains('.') && all_of(inside, isInIRName))
        visitWord(inside, text.take_front(at + 1), rest.substr(end), line);
      at += end + 1;
    } else if (readsComments && rest.starts_with("{{") &&
               !rest.starts_with("{{{")) {
      // The braces of a regular expression or a message open no dictionary.
      size_t end = std::min(rest.find("}}"), rest.size());
      for (StringRef part = rest.slice(2, end); !part.empty();) {
        StringRef name = part.take_while(isInIRName);
        if (const Class *op = classes.lookup(name.rtrim('.')))
          uses.push_back(
              {{Sighting::Kind::NameInIR, op}, name.rtrim('.'), line});
        part = part.drop_front(std::max<size_t>(name.size(), 1));
      }
      at += end + 2;
    } else {
      visitBracket(rest.front(), before, rest.drop_front());
      ++at;
    }
  }
  return "";
}

IRScanner::IRScanner(const Manifests &manifests) {
  for (const Class &each : make_second_range(manifests.classes))
    if (!each.nameInIR.empty())
      classes[each.nameInIR] = &each;
}

std::vector<unsigned> IRScanner::findUnknownOps(StringRef text,
                                                StringRef dialect) const {
  std::vector<unsigned> lines;
  std::string prefix = (dialect + ".").str();
  unsigned number = 0;
  for (StringRef line : split(text, '\n')) {
    ++number;
    size_t at = line.find(prefix);
    if (at != StringRef::npos &&
        (at == 0 || StringRef(" \t\"").contains(line[at - 1])) &&
        !classes.count(line.substr(at).take_while(isInIRName)))
      lines.push_back(number);
  }
  return lines;
}

std::vector<UseInIR> IRScanner::scan(StringRef text) const {
  static const Regex directive(
      "^[ \t]*([A-Z][A-Za-z0-9_-]*(\\{LITERAL\\})?:|expected-[a-z]+)");
  std::vector<UseInIR> uses;
  IRWalker code(classes, uses, /*readsComments=*/false);
  IRWalker comments(classes, uses, /*readsComments=*/true);
  unsigned number = 0;
  for (StringRef line : split(text, '\n')) {
    StringRef comment = code.walk(line, ++number);
    SmallVector<StringRef> parts;
    if (comment.empty() || !directive.match(comment, &parts))
      continue;
    comments.restart(/*keepsOp=*/parts[1].contains("-SAME"));
    comments.walk(comment.drop_front(parts[0].size()), number);
  }
  return uses;
}

} // namespace mlir::builders::upgrade::scanner
