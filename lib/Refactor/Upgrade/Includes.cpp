// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds the headers that exist in OLD but not in NEW, as when a dialect has
// moved. An #include of such a header is rewritten if the replacement is known,
// and gets a warning otherwise.

#include "Refactor/Upgrade/Steps.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace mlir::builders::refactor::upgrade {

/// Returns the `Dialect` of each manifest that has at least one class.
static std::set<const Dialect *> dialectsOf(const Manifests &side) {
  std::set<const Dialect *> dialects;
  for (const Class &each : llvm::make_second_range(side.classes))
    dialects.insert(each.dialect.get());
  return dialects;
}

/// Returns the new dialect that has the most of `old`'s ops, or null if they
/// were all removed.
static const Dialect *findHeir(const Dialect &old, const Plan &plan) {
  std::map<std::string, std::pair<size_t, const Dialect *>> counts;
  for (const Class &was : llvm::make_second_range(plan.before.classes)) {
    if (was.dialect.get() != &old || was.kind != Class::Kind::Op)
      continue;
    const Class *is = plan.after.find(was.cppClass);
    for (ChangeIndex::Hit hit :
         plan.index.find({Sighting::Kind::Mention, &was}))
      if (hit.change->isMechanical)
        is = hit.change->newClass;
    if (is) {
      auto &[count, dialect] =
          counts[is->dialect->name + is->dialect->buildersHeader];
      ++count;
      dialect = is->dialect.get();
    }
  }
  auto tallies = llvm::make_second_range(counts);
  return counts.empty()
             ? nullptr
             : llvm::max_element(tallies, llvm::less_first())->second;
}

llvm::StringMap<Words> findGoneHeaders(const Plan &plan) {
  llvm::StringSet<> kept;
  for (const Dialect *dialect : dialectsOf(plan.after)) {
    kept.insert(dialect->buildersHeader);
    kept.insert_range(dialect->headers);
  }
  llvm::StringMap<Words> gone;
  for (const Dialect *old : dialectsOf(plan.before)) {
    const Dialect *heir = findHeir(*old, plan);
    if (heir ? heir->headers.empty() : !plan.after.accountsFor(old->name))
      continue;
    for (const std::string &header : old->headers)
      if (!kept.contains(header))
        gone[header] = heir ? heir->headers : Words();
    if (!old->buildersHeader.empty() && !kept.contains(old->buildersHeader) &&
        !(heir && heir->buildersHeader.empty()))
      gone[old->buildersHeader] = heir ? Words{heir->buildersHeader} : Words();
  }
  return gone;
}

std::vector<Finding> replaceHeaders(const Plan &plan, Parsed &parsed) {
  const SourceManager &sources = parsed.context().getSourceManager();
  std::set<std::shared_ptr<const SourceFile>> files;
  for (unsigned index = 0; index != sources.local_sloc_entry_size(); ++index) {
    const SrcMgr::SLocEntry &entry = sources.getLocalSLocEntry(index);
    if (entry.isFile() && parsed.isEditable(entry.getFile().getIncludeLoc()))
      files.insert(parsed.placeOf(entry.getFile().getIncludeLoc()).file);
  }
  std::vector<Finding> findings;
  for (const std::shared_ptr<const SourceFile> &file : files) {
    for (StringRef line : llvm::split(file->text, '\n')) {
      StringRef rest = line.ltrim("\xEF\xBB\xBF \t");
      if (!rest.consume_front("#") || !rest.ltrim().starts_with("include"))
        continue;
      rest = rest.substr(rest.find_first_of("\"<")).substr(1);
      StringRef header = rest.take_front(rest.find_first_of("\">"));
      auto gone = plan.goneHeaders.find(header);
      if (gone == plan.goneHeaders.end())
        continue;
      unsigned begin = header.data() - file->text.data();
      Span span{file, begin, begin + static_cast<unsigned>(header.size())};
      ArrayRef<std::string> heirs = gone->second;
      if (heirs.empty())
        findings.push_back({Finding::Kind::Listed, span,
                            builders::upgrade::quoted(header) + " is gone"});
      else
        findings.push_back({Finding::Kind::Rewritten,
                            span,
                            "",
                            {{span.begin, span.end, heirs.back()}},
                            heirs.drop_back().vec()});
    }
  }
  return findings;
}

} // namespace mlir::builders::refactor::upgrade
