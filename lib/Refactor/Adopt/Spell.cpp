// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements `spellChain`, which turns a planned `Chain` into source edits. The
// arguments stay where they are, and only the text between them is replaced, so
// `a, b` becomes `.lhs(a).rhs(b)`. Comments are kept unless they only name an
// argument.

#include "Refactor/Adopt/Arguments.h"
#include "Refactor/Adopt/Steps.h"
#include "clang/AST/QualTypeNames.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace mlir::builders::refactor::adopt {

// Checks that `create` chooses the builder that the old call did. `Id` makes
// each site a separate instantiation, so that each gets its own error.
const char *const kTrialPrelude = R"(
namespace mlir { namespace builders { namespace detail {
template <typename, typename> struct Choice;
template <unsigned Index, unsigned Id, template <typename, typename> class Chain,
          typename Spec, typename Given>
auto &&expectBuilder(Chain<Spec, Given> &&chain) {
  static_assert(Choice<typename Spec::Overloads, Given>::kIndex == Index,
                "'create' would call another of the op's builders");
  return static_cast<Chain<Spec, Given> &&>(chain);
}
}}}
)";

namespace {

/// A part of the chain: the new text `open` and `close`, around a range of the
/// original text.
struct Piece {
  std::string open;
  /// The range of the original text, which is empty if the whole piece is new.
  unsigned begin, end;
  bool keepsSource;
  std::string close;
  /// For an argument, the names of its setter and of its parameter.
  SmallVector<StringRef, 2> names = {};
};

class Speller {
public:
  Speller(const Site &site, Span whole, Parsed &parsed);

  llvm::Expected<Spelling> spell(const Chain &chain);

private:
  Span spanOf(SourceRange range);
  Piece keep(const Expr *source, std::string open, std::string close);
  std::string nameOf(QualType type) const;
  void addHead(const Chain &chain);
  void addLink(const Link &link);
  void addTail(const Chain &chain);
  std::string fillGap(unsigned begin, const Piece &previous, const Piece &next);
  std::vector<Edit> join();

  const Site &site;
  Span whole;
  Parsed &parsed;
  bool seesMLIR;
  std::vector<Piece> pieces;
  std::string builder;
  std::string problem;
};

} // namespace

/// Whether `builders` means `mlir::builders` at the site.
static bool seesNamespaceMLIR(const Site &site, ASTContext &context) {
  const SourceManager &sources = context.getSourceManager();
  SourceLocation here = sources.getFileLoc(site.call->getBeginLoc());
  auto isMLIR = [](const DeclContext *scope) {
    return identifierOf(dyn_cast<NamespaceDecl>(scope)) == "mlir" &&
           scope->getParent()->isTranslationUnit();
  };
  // A header must not rely on a using-directive in a file that includes it.
  auto counts = [&](const UsingDirectiveDecl *directive) {
    SourceLocation there = sources.getFileLoc(directive->getLocation());
    return isMLIR(directive->getNominatedNamespace()) && there.isValid() &&
           sources.isBeforeInTranslationUnit(there, here) &&
           (sources.isInMainFile(here) ||
            sources.isWrittenInSameFile(there, here));
  };
  bool isUsed = false;
  for (const DeclContext *scope = site.scope; scope;
       scope = scope->getParent()) {
    if (isMLIR(scope))
      return true;
    if (!scope->isFileContext())
      continue;
    if (!scope->lookup(&context.Idents.get("builders")).empty())
      return false;
    isUsed |= llvm::any_of(scope->using_directives(), counts);
  }
  return isUsed;
}

Speller::Speller(const Site &site, Span whole, Parsed &parsed)
    : site(site), whole(std::move(whole)), parsed(parsed),
      seesMLIR(seesNamespaceMLIR(site, parsed.context())) {}

Span Speller::spanOf(SourceRange range) {
  std::optional<Span> span = parsed.spanOf(range);
  if (span && span->file == whole.file)
    return *span;
  problem = "part of it is expanded from a macro";
  return whole;
}

Piece Speller::keep(const Expr *source, std::string open, std::string close) {
  Span span = spanOf(source->getSourceRange());
  return {std::move(open), span.begin, span.end, true, std::move(close)};
}

std::string Speller::nameOf(QualType type) const {
  const ASTContext &context = parsed.context();
  std::string name = TypeName::getFullyQualifiedName(
      type.getNonReferenceType().getUnqualifiedType(), context,
      context.getPrintingPolicy());
  StringRef shorter = name;
  shorter.consume_front("::");
  if (seesMLIR &&
      (shorter == "mlir::ValueRange" || shorter == "mlir::TypeRange"))
    shorter.consume_front("mlir::");
  return shorter.str();
}

void Speller::addHead(const Chain &chain) {
  bool replaces = site.form == Site::Form::Replace;
  StringRef entry = chain.handWritten ? "create"
                    : replaces        ? "replace"
                                      : "make";
  std::string op = site.opName.isValid() ? spanOf(site.opName).text()
                                         : site.op->getNameAsString();
  std::string open =
      (Twine(seesMLIR ? "" : "mlir::") + "builders::" + entry + "<" + op + ">(")
          .str();
  std::string close = site.anchor ? ", " : ")";
  builder = site.isBuilderPointer ? "*" : "";
  if (site.builder->isImplicitCXXThis()) {
    builder += "this";
    pieces.push_back({open + builder, whole.begin, whole.begin, false, close});
  } else {
    pieces.push_back(keep(site.builder, open + builder, close));
    builder += spanOf(site.builder->getSourceRange()).text();
  }
  if (!replaces || !chain.handWritten) {
    if (site.anchor)
      pieces.push_back(keep(site.anchor, "", ")"));
  } else if (isPostfix(site.anchor)) {
    pieces.push_back(keep(site.anchor, "", "->getLoc())"));
  } else {
    pieces.push_back(keep(site.anchor, "(", ")->getLoc())"));
  }
}

static bool hasFront(const Link &link) {
  const CXXRecordDecl *range = classOf(asWritten(link.source)->getType());
  return isPostfix(link.source) &&
         (range == classOf(link.parameter->getType()) ||
          isClass(range, "llvm::ArrayRef") ||
          isClass(range, "llvm::SmallVector") ||
          isClass(range, "mlir::OperandRange") ||
          isClass(range, "mlir::ResultRange"));
}

/// Whether a `StringAttr` is passed to a `StringRef` parameter. That conversion
/// is usually written as `getValue()`.
static bool isStringAttrForStringRef(const Link &link) {
  return link.source && isPostfix(link.source) &&
         isClass(classOf(asWritten(link.source)->getType()),
                 "mlir::StringAttr") &&
         isClass(classOf(link.parameter->getType()), "llvm::StringRef");
}

void Speller::addLink(const Link &link) {
  std::string open, close;
  QualType type = link.parameter->getType();
  bool hasBraces = link.source ? isBraced(link.source)
                               : StringRef(link.text).starts_with("{");
  if (link.pass == Link::Pass::Converted && isStringAttrForStringRef(link)) {
    close = ".getValue()";
  } else if (link.pass == Link::Pass::Converted ||
             (link.pass == Link::Pass::Front && !hasFront(link))) {
    open = nameOf(type);
    if (!hasBraces) {
      open = classOf(type) ? open + "(" : "static_cast<" + open + ">(";
      close = ")";
    }
  }
  if (link.pass == Link::Pass::Front)
    close += ".front()";
  open = ("." + link.setter + "(" + open + link.text).str();
  close += ")";
  if (link.setter.empty())
    open = close = "";

  // A setter for which the call has no argument follows all the arguments.
  Piece piece = link.source ? keep(link.source, open, close)
                            : Piece{open, whole.end, whole.end, false, close};
  piece.keepsSource &= !link.setter.empty() && link.text.empty();
  piece.names = {link.setter, identifierOf(link.parameter)};
  pieces.push_back(piece);
}

void Speller::addTail(const Chain &chain) {
  std::string call = ".build()";
  if (site.form == Site::Form::Fold)
    call = ".buildOrFold()";
  else if (site.form == Site::Form::Replace && chain.handWritten)
    call = ".buildAndReplace(" + builder + ", " +
           spanOf(site.anchor->getSourceRange()).text() + ")";
  pieces.push_back({call, whole.end, whole.end, false, ""});
}

/// Whether `comment` only names the argument `piece`, as `/*lhs=*/` does. Such
/// a comment is redundant once the setter names the argument or it is dropped.
static bool onlyNames(StringRef comment, const Piece &piece) {
  if (piece.names.empty())
    return false;
  bool isBlock = comment.starts_with("/*");
  StringRef name = comment.drop_front(2).drop_back(isBlock ? 2 : 0).trim();
  std::string letters = lettersOf(name);
  return (isBlock && (name.ends_with("=") || piece.open.empty())) ||
         (!letters.empty() && llvm::any_of(piece.names, [&](StringRef known) {
           return StringRef(lettersOf(known)).contains(letters);
         }));
}

/// Returns the text between the sources of two pieces. Of the old text in that
/// place, only the comments stay.
std::string Speller::fillGap(unsigned begin, const Piece &previous,
                             const Piece &next) {
  // The lexer needs the null character at the end of a string.
  std::string old = whole.file->text.substr(
      begin, (next.keepsSource ? next.begin : next.end) - begin);
  Lexer lexer(SourceLocation(), parsed.context().getLangOpts(), old.data(),
              old.data(), old.data() + old.size());
  lexer.SetCommentRetentionState(true);
  std::string between, inside;
  Token token;
  for (lexer.LexFromRawLexer(token); token.isNot(tok::eof);
       lexer.LexFromRawLexer(token)) {
    if (token.is(tok::hash))
      problem = "a preprocessor directive stands between its arguments";
    size_t end = lexer.getCurrentBufferOffset();
    StringRef before = StringRef(old).take_front(end - token.getLength());
    StringRef text = StringRef(old).slice(before.size(), end);
    StringRef after = StringRef(old).drop_front(end);
    if (token.isNot(tok::comment))
      continue;
    bool startsLine = before.rtrim(" \t").ends_with("\n");
    bool endsLine =
        text.starts_with("//") || after.ltrim(" \t\r").starts_with("\n");
    bool isOfPrevious = after.ltrim().starts_with(",") ||
                        after.ltrim().starts_with(")") ||
                        (endsLine && !startsLine && !text.ends_with("=*/"));
    if (onlyNames(text, isOfPrevious ? previous : next))
      continue;
    // A comment on a dropped argument gets a line of its own. Otherwise it
    // would seem to describe the preceding setter.
    startsLine |=
        isOfPrevious && !previous.names.empty() && previous.open.empty();
    if (next.keepsSource && !endsLine && after.trim().empty()) {
      inside = (text + after).str();
      continue;
    }
    if (!StringRef(between).ends_with("\n"))
      between += startsLine ? "\n" : " ";
    between += text.rtrim('\r');
    between += endsLine ? "\n" : " ";
  }
  return between + next.open + inside;
}

std::vector<Edit> Speller::join() {
  std::vector<Edit> edits = {{whole.begin, whole.begin, ""}};
  const Piece *previous = &pieces.front();
  for (const Piece &piece : pieces) {
    Edit &edit = edits.back();
    if (piece.begin < edit.end) {
      problem = "part of it is expanded from a macro";
      break;
    }
    edit.text += fillGap(edit.end, *std::exchange(previous, &piece), piece);
    edit.end = piece.keepsSource ? piece.begin : piece.end;
    if (piece.keepsSource)
      edits.push_back({piece.end, piece.end, ""});
    edits.back().text += piece.close;
  }
  return edits;
}

llvm::Expected<Spelling> Speller::spell(const Chain &chain) {
  addHead(chain);
  for (const Link &link : chain.links)
    addLink(link);
  addTail(chain);
  Spelling spelling;
  spelling.edits = join();
  if (chain.handWritten) {
    pieces.front().open.insert(0, " ::mlir::builders::detail::expectBuilder<" +
                                      llvm::utostr(*chain.handWritten) + ", " +
                                      llvm::utostr(whole.begin) + ">(");
    pieces.back().open.insert(0, ")");
  }
  spelling.trialEdits = join();
  if (!problem.empty())
    return refuse(kMacro, problem);
  return spelling;
}

llvm::Expected<Spelling> spellChain(const Site &site, const Chain &chain,
                                    Parsed &parsed) {
  return Speller(site, *parsed.spanOf(site.call->getSourceRange()), parsed)
      .spell(chain);
}

} // namespace mlir::builders::refactor::adopt
