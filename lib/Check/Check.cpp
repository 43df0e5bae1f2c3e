// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads the file, and has each of its subjects checked.

#include "Check.h"
#include "Machine.h"
#include "Subjects.h"
#include "Support/ByteOrderMark.h"

#include "mlir/IR/Diagnostics.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Support/FileUtilities.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"

using llvm::createStringError;
using llvm::Error;
using mlir::builders::run::report;
namespace fs = llvm::sys::fs;

namespace mlir::builders::check {

static Error readSource(StringRef path, llvm::SourceMgr &sources) {
  std::string why;
  std::unique_ptr<llvm::MemoryBuffer> file = openInputFile(path, &why);
  if (!file)
    return createStringError(why);
  if (support::hasByteOrderMark(file->getBuffer()))
    if (auto text = support::decodeText(file->getBuffer()))
      file = llvm::MemoryBuffer::getMemBufferCopy(*text,
                                                  file->getBufferIdentifier());
  sources.AddNewSourceBuffer(std::move(file), llvm::SMLoc());
  return Error::success();
}

static Status checkSubjects(const char *argv0, const Options &options) {
  llvm::SourceMgr sources;
  if (Error error = readSource(options.path, sources))
    return report(std::move(error));
  DialectRegistry registry;
  registerAllDialects(registry);
  registerAllExtensions(registry);
  registerBuiltinDialectTranslation(registry);
  registerLLVMDialectTranslation(registry);
  // A reference runs in a fork, which would have none of the other threads.
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  context.printOpOnDiagnostic(false);
  SourceMgrDiagnosticHandler diagnostics(sources, &context);

  OwningOpRef<ModuleOp> module = parseSourceFile<ModuleOp>(sources, &context);
  if (!module)
    return Status::Failed;
  FailureOr<SmallVector<Operation *>> found = findSubjects(*module, options);
  if (failed(found))
    return Status::Failed;
  llvm::Expected<Machine> machine = inspectMachine(argv0, options);
  if (!machine)
    return report(machine.takeError());

  Status status = Status::Success;
  for (auto [index, op] : llvm::enumerate(*found)) {
    FailureOr<Subject> subject = describeSubject(op, options);
    // By number, as a name may be anything, and two kernels may share one.
    std::string folder = options.folder + "/" + llvm::utostr(index);
    status = worseOf(status, failed(subject)
                                 ? Status::Failed
                                 : check(*subject, *machine, options, folder));
  }
  if (status == Status::Success && machine->ptxas.empty() &&
      machine->cuda.present.empty() &&
      (!options.wants(Target::SPIRV) || machine->vulkan.present.empty()))
    return report(createStringError("nothing was run or assembled"));
  return status;
}

Status checkFile(const char *argv0, Options options) {
  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetAsmPrinter();
  registerAllPasses();
  bool isTemporary = options.folder.empty();
  SmallString<128> folder(options.folder);
  if (std::error_code error =
          isTemporary ? fs::createUniqueDirectory("mlir-builder-check", folder)
                      : fs::create_directories(folder))
    return report(createStringError("cannot create the folder '" + folder +
                                    "': " + error.message()));
  options.folder = folder.str();
  Status status = checkSubjects(argv0, options);
  if (isTemporary)
    if (std::error_code error = fs::remove_directories(folder))
      return report(llvm::createFileError(folder, error));
  return status;
}

} // namespace mlir::builders::check
