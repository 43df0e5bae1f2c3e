// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Scans the input and the files that it includes, tracking only includes,
// brackets and the preprocessor. An include cycle is valid if an #ifndef guard
// ends it, so this evaluates conditions the way TableGen does.

#include "Driver/Nesting.h"

#include "Driver/Options.h"
#include "Support/WriteFile.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/TableGen/Error.h"

#include <cstdio>

using namespace llvm;

namespace mlir::builders::gen {

static constexpr size_t kMaxDepth = 1000;

static void skipPast(StringRef &text, StringRef end) {
  text = text.split(end).second;
}

static void skipToLineEnd(StringRef &text) {
  text = text.drop_until([](char c) { return c == '\n' || c == '\r'; });
}

/// Skips spaces and block comments, which nest.
static void skipBlanks(StringRef &text) {
  for (size_t depth = 0; !text.empty();) {
    if (text.consume_front("/*"))
      ++depth;
    else if (depth && text.consume_front("*/"))
      --depth;
    else if (depth || text.front() == ' ' || text.front() == '\t')
      text = text.drop_front();
    else
      return;
  }
}

static StringRef takeWord(StringRef &text) {
  StringRef word =
      text.take_while([](char c) { return isAlnum(c) || c == '_'; });
  text = text.drop_front(word.size());
  return word;
}

/// Consumes a string literal, starting after its opening quote.
static StringRef takeString(StringRef &text) {
  size_t size = 0;
  while (size < text.size() && text[size] != '"')
    size += text[size] == '\\' ? 2 : 1;
  StringRef string = text.take_front(size);
  text = text.substr(size + 1);
  return string;
}

namespace {

class Skimmer {
public:
  Skimmer() {
    for (const std::string &macro : tableGenList("D"))
      macros.insert(macro);
  }

  /// Loads a file, or returns null if it is not a regular file. A pipe can be
  /// read only once, so it must be left for TableGen.
  const MemoryBuffer *open(StringRef path);

  /// This and the next two functions return false after reporting an error.
  bool skimFile(const MemoryBuffer &file);

private:
  bool skimToken(StringRef &text);
  bool skimInclude(StringRef name);
  void skimDirective(StringRef &text, SmallVectorImpl<bool> &conditions);
  bool fail(const char *where, const Twine &message);

  SourceMgr sources;
  StringMap<const MemoryBuffer *> files;
  StringSet<> macros;
  std::vector<StringRef> includeStack;
  size_t numOpenBrackets = 0;
};

} // namespace

bool Skimmer::fail(const char *where, const Twine &message) {
  sources.PrintMessage(SMLoc::getFromPointer(where), SourceMgr::DK_Error,
                       message);
  return false;
}

const MemoryBuffer *Skimmer::open(StringRef path) {
  auto [entry, isNew] = files.try_emplace(path);
  if (isNew && sys::fs::is_regular_file(path)) {
    if (auto file = MemoryBuffer::getFile(path)) {
      entry->second = file->get();
      sources.AddNewSourceBuffer(std::move(*file), SMLoc());
    }
  }
  return entry->second;
}

bool Skimmer::skimInclude(StringRef name) {
  const MemoryBuffer *file = open(name);
  for (StringRef folder : tableGenList("I")) {
    if (file)
      break;
    SmallString<128> path(folder);
    sys::path::append(path, name);
    file = open(path);
  }
  if (!file)
    return true;
  if (includeStack.size() <= kMaxDepth)
    return skimFile(*file);

  std::string message =
      "includes nest more than " + utostr(kMaxDepth) + " deep";
  StringRef path = file->getBufferIdentifier();
  auto previous = find(reverse(includeStack), path);
  if (previous != includeStack.rend())
    message += ", in the cycle " +
               join(std::prev(previous.base()), includeStack.end(), " -> ") +
               " -> " + path.str() +
               "; remove an include, or guard a file with #ifndef";
  return fail(name.begin(), message);
}

void Skimmer::skimDirective(StringRef &text,
                            SmallVectorImpl<bool> &conditions) {
  StringRef rest = text.drop_front();
  StringRef directive = takeWord(rest);
  skipBlanks(rest);
  StringRef macro = takeWord(rest);
  bool isLive = conditions.back(), isInCondition = conditions.size() > 1;
  if (directive == "ifdef" || directive == "ifndef")
    conditions.push_back(isLive &&
                         macros.contains(macro) == (directive == "ifdef"));
  else if (directive == "else" && isInCondition)
    conditions.back() = !isLive && conditions.end()[-2];
  else if (directive == "endif" && isInCondition)
    conditions.pop_back();
  else if (directive == "define" && isLive)
    macros.insert(macro);
  else
    return; // The paste operator.
  text = rest;
}

bool Skimmer::skimToken(StringRef &text) {
  const char *start = text.data();
  if (StringRef word = takeWord(text); !word.empty()) {
    if (word != "include")
      return true;
    skipBlanks(text = text.ltrim());
    return !text.consume_front("\"") || skimInclude(takeString(text));
  }
  if (text.consume_front("//")) {
    skipToLineEnd(text);
  } else if (text.consume_front("[{")) {
    skipPast(text, "}]");
  } else if (text.consume_front("\"")) {
    takeString(text);
  } else {
    text = text.drop_front();
    if (StringRef(")]}>").contains(*start) && numOpenBrackets != 0)
      --numOpenBrackets;
    if (StringRef("([{<").contains(*start) && ++numOpenBrackets > kMaxDepth)
      return fail(start,
                  "brackets nest more than " + Twine(kMaxDepth) + " deep");
  }
  return true;
}

bool Skimmer::skimFile(const MemoryBuffer &file) {
  includeStack.push_back(file.getBufferIdentifier());
  // Whether the text is enabled, at the top level and in each open #ifdef.
  SmallVector<bool> conditions = {true};
  StringRef text = file.getBuffer();
  bool isAtLineStart = true;
  for (skipBlanks(text); !text.empty(); skipBlanks(text)) {
    if (text.consume_front("\n") || text.consume_front("\r"))
      isAtLineStart = true;
    else if (std::exchange(isAtLineStart, false) && text.front() == '#')
      skimDirective(text, conditions);
    else if (!conditions.back())
      skipToLineEnd(text);
    else if (!skimToken(text))
      return false;
  }
  includeStack.pop_back();
  return true;
}

/// Replaces standard input with a temporary copy, because both this check and
/// TableGen must read it.
static bool spoolStandardInput() {
  SmallString<128> path;
  if (!sys::fs::createTemporaryFile("mlir-builder-gen", "td", path)) {
    FileRemover remover(path);
    auto text = MemoryBuffer::getSTDIN();
    if (text &&
        !errorToBool(
            builders::support::writeFile(path, (*text)->getBuffer())) &&
        std::freopen(path.c_str(), "rb", stdin))
      return true;
  }
  PrintError("cannot copy standard input to a temporary file");
  return false;
}

bool checkNesting() {
  Skimmer skimmer;
  std::string path = inputFile();
  if (path == "-" && !spoolStandardInput())
    return false;
  const MemoryBuffer *file = skimmer.open(path == "-" ? "/dev/stdin" : path);
  return !file || skimmer.skimFile(*file);
}

} // namespace mlir::builders::gen
