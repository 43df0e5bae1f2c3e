// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements `SourceNames`. An op's location points at the op's name in the
// source file, so the names of its results are found by scanning backwards from
// there.

#include "EmitCode/SourceNames.h"

#include "mlir/IR/OpImplementation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

namespace mlir::builders::emit {

static bool isNameCharacter(char c) {
  return llvm::isAlnum(c) || StringRef("_$.-").contains(c);
}

/// Returns an empty string for a numbered value such as `%0`.
static std::string unlessNumber(StringRef name) {
  return llvm::all_of(name, llvm::isDigit) ? "" : name.str();
}

/// Takes a name that starts with `sigil` off the end of `text`.
static std::optional<StringRef> takeNameBack(StringRef &text, char sigil) {
  StringRef rest = text.rtrim();
  size_t length = 0;
  while (length != rest.size() &&
         isNameCharacter(rest.drop_back(length).back()))
    ++length;
  if (!length || !rest.drop_back(length).ends_with(StringRef(&sigil, 1)))
    return std::nullopt;
  text = rest.drop_back(length + 1).rtrim();
  return rest.take_back(length);
}

/// Takes `%a, %b:2 =` off the end of `text`.
static SmallVector<std::string> takeResultsBack(StringRef &text) {
  SmallVector<std::string> names;
  text = text.rtrim();
  for (StringRef after = "="; text.consume_back(after); after = ",") {
    takeNameBack(text, ':');
    std::optional<StringRef> name = takeNameBack(text, '%');
    if (!name)
      return {};
    names.push_back(unlessNumber(*name));
  }
  std::reverse(names.begin(), names.end());
  return names;
}

std::pair<StringRef, StringRef> SourceNames::splitAt(Location loc) {
  auto place = dyn_cast<FileLineColLoc>(loc);
  if (!place)
    return {};
  auto [entry, isNew] = files.try_emplace(place.getFilename());
  File &file = entry->second;
  // A pipe can't be read again.
  if (StringRef path = place.getFilename();
      isNew && llvm::sys::fs::is_regular_file(path)) {
    if (auto buffer = llvm::MemoryBuffer::getFile(path)) {
      file.buffer = std::move(*buffer);
      StringRef text = file.buffer->getBuffer();
      for (StringRef line : llvm::split(text, '\n'))
        file.lineStarts.push_back(line.data() ? line.data() - text.data() : 0);
    }
  }
  if (!place.getLine() || place.getLine() > file.lineStarts.size() ||
      !place.getColumn())
    return {};
  size_t offset = file.lineStarts[place.getLine() - 1] + place.getColumn() - 1;
  StringRef text = file.buffer->getBuffer();
  return {text.take_front(offset), text.substr(offset)};
}

SmallVector<std::string> SourceNames::ofResults(Operation *op) {
  StringRef before = splitAt(op->getLoc()).first;
  SmallVector<std::string> names = takeResultsBack(before);
  if (auto named = dyn_cast<NameLoc>(op->getLoc()))
    names = {named.getName().str()};
  if (llvm::any_of(names, [](StringRef name) { return !name.empty(); }))
    return names;

  names.clear();
  if (auto naming = dyn_cast<OpAsmOpInterface>(op))
    naming.getAsmResultNames(
        [&](Value, StringRef name) { names.push_back(name.str()); });
  return names;
}

std::string SourceNames::of(BlockArgument argument) {
  if (auto named = dyn_cast<NameLoc>(argument.getLoc()))
    return named.getName().str();
  StringRef after = splitAt(argument.getLoc()).second;
  return after.consume_front("%")
             ? unlessNumber(after.take_while(isNameCharacter))
             : "";
}

std::string SourceNames::of(Block *block) {
  StringRef before;
  if (block->getNumArguments()) {
    before = splitAt(block->getArgument(0).getLoc()).first;
  } else if (!block->empty()) {
    before = splitAt(block->front().getLoc()).first;
    takeResultsBack(before);
  }
  before = before.rtrim();
  if (!before.consume_back("(") && !before.consume_back(":"))
    return "";
  return unlessNumber(takeNameBack(before, '^').value_or(""));
}

} // namespace mlir::builders::emit
