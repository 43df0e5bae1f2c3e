// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Creates the edits that rename a member, an enum case or a class. Apply.cpp
// decides where they are needed.

#include "Refactor/Upgrade/Steps.h"

#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace mlir::builders::refactor::upgrade {

static constexpr llvm::StringLiteral kMarker = "/*was ";

std::optional<Span> spellingOf(SourceLocation token, Parsed &parsed) {
  SourceLocation spelt =
      parsed.context().getSourceManager().getSpellingLoc(token);
  return parsed.spanOf({spelt, spelt});
}

std::string newWordFor(const Site &site, const Change &change) {
  if (!change.isMechanical || change.setter.empty())
    return "";
  if (site.sighting.kind != Sighting::Kind::Getter &&
      site.sighting.kind != Sighting::Kind::Accessor)
    return change.replacement;
  const Setter *was = change.subject->findSetter(change.setter);
  for (auto [oldName, newName] :
       llvm::zip(accessorsOf(was->getter), accessorsOf(change.newGetter)))
    if (oldName == site.word)
      return newName;
  return "";
}

Edit renameWord(const Span &name, StringRef newWord, bool isAmbiguous) {
  if (!isAmbiguous)
    return {name.begin, name.end, newWord.str()};
  bool isCall = StringRef(name.file->text).substr(name.end).starts_with("(");
  return {
      name.begin, name.end + isCall,
      (newWord + (isCall ? "(" : " ") + kMarker + name.text() + "*/").str()};
}

bool wasRenamed(const Span &name) {
  return StringRef(name.file->text)
      .substr(name.end)
      .ltrim("( \t\r\n")
      .starts_with(kMarker);
}

/// Returns the qualifier to write before the new class. `written` is how the
/// site qualifies the old class, as in "tensor::". Clang's replaceNestedName
/// isn't used because it ignores using-directives: under
/// `using namespace mlir`, it would write `mlir::linalg::PackOp` for
/// `tensor::PackOp`.
static std::string qualifierFor(StringRef written, const Site &site,
                                const Class &newClass, const Sites &sites) {
  std::string oldScope =
      "::" + site.sighting.subject->cppNamespace().str() + "::";
  std::string newScope = "::" + newClass.cppNamespace().str() + "::";
  StringRef visible = oldScope, rest = newScope;
  // If the qualifier is a namespace alias, it doesn't show which namespaces are
  // visible at the site.
  bool isPlain =
      site.qualifier && llvm::isa_and_present<NamespaceDecl>(
                            site.qualifier.getAsNamespaceAndPrefix().Namespace);
  if (isPlain && visible.consume_back(written) && rest.consume_front(visible)) {
    std::string wanted = StringRef(visible.str() + rest.split("::").first.str())
                             .ltrim(':')
                             .str();
    bool isHidden = llvm::any_of(sites.namespaces.keys(), [&](StringRef own) {
      return own != wanted &&
             own.substr(own.rfind(':') + 1) == rest.split("::").first;
    });
    if (!isHidden)
      return rest.str();
  }
  return newClass.cppNamespace().empty() ? "::" : newScope.substr(2);
}

std::optional<Edit> renameClass(const Site &site, const Class &newClass,
                                const Sites &sites, Parsed &parsed) {
  const Class &oldClass = *site.sighting.subject;
  std::optional<Span> name = spellingOf(site.name, parsed);
  if (!name || name->text() != site.word)
    return std::nullopt;
  // Keep an adaptor's suffix, as in `PackOpAdaptor`.
  std::string newName = newClass.shortClass().str() +
                        site.word.substr(oldClass.shortClass().size());
  if (site.isThroughUsing || oldClass.cppNamespace() == newClass.cppNamespace())
    return Edit{name->begin, name->end, newName};
  unsigned begin = name->begin;
  if (site.qualifier) {
    std::optional<Span> first =
        spellingOf(site.qualifier.getBeginLoc(), parsed);
    if (!first || first->file != name->file || first->begin > begin)
      return std::nullopt;
    begin = first->begin;
  }
  std::string written = name->file->text.substr(begin, name->begin - begin);
  llvm::erase_if(written, [](char c) { return llvm::isSpace(c); });
  // In a macro, the qualifier and the name may be spelled far apart, with other
  // code between them.
  if (!llvm::all_of(written, [](char c) {
        return llvm::isAlnum(c) || c == '_' || c == ':';
      }))
    return std::nullopt;
  return Edit{begin, name->end,
              qualifierFor(written, site, newClass, sites) + newName};
}

} // namespace mlir::builders::refactor::upgrade
