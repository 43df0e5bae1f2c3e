// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Makes the manifests of an MLIR tree, by running mlir-builder-gen on each row
// of dialects/Dialects.cmake and on each op file that no row reaches. Each run
// is a process of its own, because TableGen exits at the first error. What
// can't be read becomes an `Omission`.

#include "Upgrade/Tree/MLIRTree.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Parallel.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace mlir::builders::upgrade {
namespace {

struct DialectRow {
  StringLiteral name, nameInIR;
  unsigned firstVersion;
  bool hasHints;
  /// Each is a list of files, separated by spaces.
  StringLiteral opFiles, headers;
};

/// One run of the generator.
struct GeneratorJob {
  /// Null for an op file that the table doesn't know.
  const DialectRow *row;
  Words opFiles;
  std::string input;
  /// The reason why the job failed, or empty.
  std::string problem = {};
  manifest::Manifest result = {};
};

class TreeReader {
public:
  TreeReader(TreeFiles tree, std::string scratch, std::string generator)
      : tree(std::move(tree)), scratch(std::move(scratch)),
        generator(std::move(generator)) {}

  Expected<Manifests> read();

private:
  Error scanIncludes();
  std::set<std::string> reachableFrom(const Words &files) const;
  Words keepExisting(StringRef files) const;
  Error addRow(const DialectRow &row);
  void addUnknownOpFiles();
  void run(size_t index);
  Error runAll();

  TreeFiles tree;
  std::string scratch, generator;
  /// Maps each .td file to the files that it includes.
  std::map<std::string, Words> includes;
  std::set<std::string> filesWithOps;
  std::vector<GeneratorJob> jobs;
};

struct ScratchFolder {
  ~ScratchFolder() {
    if (!path.empty())
      std::ignore = sys::fs::remove_directories(path);
  }
  SmallString<128> path;
};

} // namespace

static constexpr DialectRow kDialectRows[] = {
#include "DialectRows.inc"
};

/// Records what each .td file includes, and which files define ops.
///
/// This also writes an empty stand-in for each included file that the tree
/// lacks. For example, a checkout lacks the files that LLVM's build generates.
/// Without a stand-in, the generator would take that file from the MLIR that it
/// was built with.
Error TreeReader::scanIncludes() {
  static const Regex opDef("^def +[A-Za-z0-9_]+Op *(:|$)");
  for (const auto &[file, path] : tree.files) {
    if (!StringRef(file).ends_with(".td"))
      continue;
    Expected<std::string> text = readText(path);
    if (!text)
      return text.takeError();
    Words &included = includes[file];
    // A pass may be named like an op.
    bool hasPasses = StringRef(*text).contains("mlir/Pass/PassBase.td");
    for (StringRef line : split(*text, '\n')) {
      if (!hasPasses && line.starts_with("def ") && line.contains("Op") &&
          opDef.match(line.rtrim()))
        filesWithOps.insert(file);
      if (!line.consume_front("include \""))
        continue;
      std::string name = line.split('"').first.str();
      std::string neighbour = sys::path::parent_path(file).str() + "/" + name;
      included.push_back(tree.files.count(neighbour) ? neighbour : name);
      if (!tree.files.count(included.back()) && !StringRef(name).contains(".."))
        if (Error error = writeScratchFile(scratch + "/include/" + name, ""))
          return error;
    }
  }
  return Error::success();
}

std::set<std::string> TreeReader::reachableFrom(const Words &files) const {
  std::set<std::string> reached;
  for (Words next = files; !next.empty();) {
    std::string file = std::move(next.back());
    next.pop_back();
    if (auto found = includes.find(file);
        reached.insert(file).second && found != includes.end())
      append_range(next, found->second);
  }
  return reached;
}

Words TreeReader::keepExisting(StringRef files) const {
  Words existing;
  for (StringRef file : split(files, ' ')) {
    std::string name =
        (file.starts_with("mlir/") ? "" : "mlir/Dialect/") + file.str();
    if (tree.files.count(name))
      existing.push_back(name);
  }
  return existing;
}

/// Writes the same .td for a row as the build does, from dialects/Ops.td.in.
Error TreeReader::addRow(const DialectRow &row) {
  Words opFiles = keepExisting(row.opFiles),
        headers = keepExisting(row.headers);
  if (opFiles.empty() || headers.empty() || tree.version < row.firstVersion)
    return Error::success();
  std::string text;
  for (const std::string &file : opFiles)
    text += "include \"" + file + "\"\n";
  text +=
      ("include \"mlir-builders/Hints.td\"\ndef : DialectBuildersByName<\"" +
       row.nameInIR + "\", [\"" + join(headers, "\", \"") + "\"]>;\n")
          .str();
  std::string input =
      (scratch + "/include/mlir-builders/Ops/" + row.name + ".td").str();
  if (Error error = writeScratchFile(input, text))
    return error;
  if (row.hasHints) {
    // The generator searches its own dialects/ folder. MLIR has files of the
    // same names, so the folder is spelled out.
    input = scratch + "/run/" + utostr(jobs.size()) + ".td";
    if (Error error = writeScratchFile(
            input, ("include \"../dialects/" + row.name + ".td\"\n").str()))
      return error;
  }
  jobs.push_back({&row, opFiles, input});
  return Error::success();
}

void TreeReader::addUnknownOpFiles() {
  std::set<std::string> unknown = filesWithOps;
  for (const GeneratorJob &job : jobs)
    for (const std::string &file : reachableFrom(job.opFiles))
      unknown.erase(file);
  std::set<std::string> roots = unknown;
  for (const std::string &file : unknown)
    for (const std::string &included : reachableFrom(includes[file]))
      roots.erase(included);
  for (const std::string &file : roots)
    if (StringRef(file).starts_with("mlir/Dialect/"))
      jobs.push_back({nullptr, {file}, tree.files[file]});
}

void TreeReader::run(size_t index) {
  GeneratorJob &job = jobs[index];
  std::string output = scratch + "/" + utostr(index) + ".json";
  std::string log = output + ".log";
  Words words = {generator,
                 "-gen-manifest",
                 job.input,
                 "-o=" + output,
                 "-mlir-version=" + utostr(tree.version),
                 "-I=" + scratch + "/include"};
  for (const std::string &folder : tree.includeFolders) {
    words.push_back("-I=" + folder);
    // Some op files include their neighbours by file name alone.
    words.push_back("-I=" + folder + "/" +
                    sys::path::parent_path(job.opFiles.front()).str());
  }
  if (job.row) {
    words.push_back(("-dialect=" + job.row->nameInIR).str());
    words.push_back(
        ("-builders-header=mlir-builders/" + job.row->name + ".h").str());
  }
  int status = sys::ExecuteAndWait(generator, to_vector_of<StringRef>(words),
                                   std::nullopt,
                                   {StringRef(), StringRef(), StringRef(log)});
  if (status == 0) {
    if (Error error = manifest::readManifest(output).moveInto(job.result))
      job.problem = toString(std::move(error));
    return;
  }
  std::string messages = expectedToOptional(readText(log)).value_or("");
  job.problem =
      StringRef(messages).split("error: ").second.split('\n').first.str();
  if (job.problem.empty())
    job.problem = "mlir-builder-gen ended with the status " + itostr(status);
}

/// Runs all jobs in parallel, in a scratch directory. TableGen looks for an
/// included file in the current directory first, and in the user's directory it
/// might find a file from another commit.
Error TreeReader::runAll() {
  SmallString<128> previous;
  std::error_code error = sys::fs::current_path(previous);
  if (!error)
    error = sys::fs::create_directories(scratch + "/run");
  if (!error)
    error = sys::fs::set_current_path(scratch + "/run");
  if (error)
    return errorCodeToError(error);
  parallelFor(0, jobs.size(), [&](size_t index) { run(index); });
  return errorCodeToError(sys::fs::set_current_path(previous));
}

Expected<Manifests> TreeReader::read() {
  if (Error error = scanIncludes())
    return error;
  for (const DialectRow &row : kDialectRows)
    if (Error error = addRow(row))
      return error;
  addUnknownOpFiles();
  if (Error error = runAll())
    return error;

  Manifests manifests;
  manifests.dialectsOfMLIR.emplace();
  for (GeneratorJob &job : jobs) {
    std::string dialect = job.row               ? job.row->nameInIR.str()
                          : job.problem.empty() ? job.result.dialect.name
                                                : job.opFiles.front();
    manifests.dialectsOfMLIR->insert(dialect);
    Words missing;
    copy_if(reachableFrom(job.opFiles), std::back_inserter(missing),
            [&](const std::string &file) { return !tree.files.count(file); });
    if (!missing.empty())
      manifests.omissions.push_back(
          {dialect, (job.problem.empty() ? "some of it is in " : "it needs ") +
                        join(missing, " and ") +
                        ", which LLVM's build generates"});
    else if (!job.problem.empty())
      manifests.omissions.push_back(
          {dialect, job.opFiles.front() + " can't be read: " + job.problem});
    // Ignore duplicate ops. They are expected, because an op file that no row
    // lists may include one that a row does list.
    if (job.problem.empty())
      addManifest(std::move(job.result), manifests);
  }
  if (manifests.dialects.empty())
    return createStringError(inconvertibleErrorCode(),
                             manifests.omissions.empty()
                                 ? "it has no op files"
                                 : manifests.omissions.front().reason);
  return manifests;
}

/// Returns the path of mlir-builder-gen. It is installed next to this program.
/// Inside LLVM's build it is elsewhere, so fall back on the path that was
/// compiled in.
static std::string findGenerator() {
  std::string program =
      sys::fs::getMainExecutable("", reinterpret_cast<void *>(&findGenerator));
  ErrorOr<std::string> beside = sys::findProgramByName(
      "mlir-builder-gen", {sys::path::parent_path(program)});
  return beside ? *beside : MLIR_BUILDERS_GENERATOR;
}

Expected<Manifests> readMLIRTree(StringRef path) {
  std::string generator = findGenerator();
  if (!sys::fs::can_execute(generator))
    return errorIn(path, "reading an MLIR tree needs mlir-builder-gen, which "
                         "must be in the same folder as this program");
  ScratchFolder scratch;
  if (std::error_code error =
          sys::fs::createUniqueDirectory("mlir-builders", scratch.path)) {
    scratch.path.clear();
    return errorIn(path,
                   "cannot create a temporary directory: " + error.message());
  }
  std::string folder = absolutePathOf(scratch.path);
  Expected<TreeFiles> tree = findTreeFiles(path, folder);
  if (!tree)
    return tree.takeError();
  Expected<Manifests> manifests =
      TreeReader(std::move(*tree), folder, generator).read();
  if (!manifests)
    return errorIn(path, toString(manifests.takeError()));
  return manifests;
}

} // namespace mlir::builders::upgrade
