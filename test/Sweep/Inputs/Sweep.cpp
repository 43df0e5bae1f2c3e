// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// usage: try-build-sweep ROUNDS FILE.mlir...
//
// For each op of the core dialects, makes ROUNDS seeded mistakes in the valid
// instances that the files hold, and calls tryBuild. It must give an op, or a
// diagnostic and the IR as it was. A crash is listed with where it happened.

#include "CoreOps.h"
#include "Corpus.h"
#include "Mutator.h"
#include "llvm/Support/xxhash.h"

#include <map>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace mlir;
using namespace mlir::builders::test;
namespace mb = mlir::builders::detail;

namespace {

struct OpKind {
  mb::Handle (*edit)(OpBuilder &, Operation *);
  SmallVector<Operation *> instances = {};
};

template <typename Op>
mb::Handle edit(OpBuilder &builder, Operation *op) {
  return builders::from(builder, Op(op));
}

template <typename... Ops>
void addOps(OpList<Ops...>, std::map<StringRef, OpKind> &kinds) {
  for (const auto &entry :
       {std::pair<StringRef, OpKind>(Ops::getOperationName(), {edit<Ops>})...})
    kinds.insert(entry);
}

/// Shared with the child processes, in which the builds run.
struct Progress {
  unsigned round;
  size_t built, refused, silent, changed;
  char mistakes[1000];
};

class Sweep {
public:
  Sweep(MLIRContext &context, const Pool &pool)
      : pool(pool), progress(*static_cast<Progress *>(
                        mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE,
                             MAP_SHARED | MAP_ANONYMOUS, -1, 0))),
        counter(&context, [this](Diagnostic &) { ++numDiagnostics; }) {}

  void run(StringRef name, const OpKind &kind, unsigned rounds) {
    for (progress.round = 0; !survives([&] {
           for (; progress.round < rounds; ++progress.round)
             tryBuild(name, kind);
         });
         ++progress.round) {
      bool isVerifiers = survives([&] { buildUnverified(name, kind); });
      ++(isVerifiers ? verifierCrashes : otherCrashes);
      llvm::outs() << (isVerifiers ? "verifier-crash " : "builder-crash ")
                   << name << progress.mistakes << "\n";
    }
  }

  int report(size_t numOps) const {
    llvm::outs() << numOps << " ops: " << progress.built << " built, "
                 << progress.refused << " refused, " << verifierCrashes
                 << " crashed in the verifier, " << otherCrashes
                 << " crashed elsewhere, " << progress.silent
                 << " failed silently, " << progress.changed
                 << " changed the IR\n";
    return verifierCrashes || otherCrashes || progress.silent ||
           progress.changed;
  }

private:
  static bool survives(function_ref<void()> work) {
    llvm::outs().flush();
    if (pid_t child = fork()) {
      int status = 0;
      return waitpid(child, &status, 0) == child && status == 0;
    }
    alarm(120);
    work();
    _exit(0);
  }

  /// Where the round's op is, which `builder` then inserts before.
  mb::State *withMistakes(StringRef name, const OpKind &kind,
                          OpBuilder &builder) {
    Operation *op = kind.instances[progress.round % kind.instances.size()];
    builder.setInsertionPoint(op);
    mb::Handle handle = kind.edit(builder, op);
    std::string log;
    llvm::raw_string_ostream os(log);
    Mutator(pool, mb::stateOf(handle), llvm::xxh3_64bits(name) + progress.round,
            os)
        .mutate();
    std::snprintf(progress.mistakes, sizeof(progress.mistakes), "%s",
                  log.c_str());
    return mb::finishEditing(mb::release(handle));
  }

  void tryBuild(StringRef name, const OpKind &kind) {
    OpBuilder builder(kind.instances.front());
    mb::State *state = withMistakes(name, kind, builder);
    Operation *old = &*builder.getInsertionPoint();
    Operation *before = old->getPrevNode();
    size_t diagnosticsBefore = numDiagnostics;
    if (Operation *op = mb::tryBuild(state, {})) {
      ++progress.built;
      op->erase();
      return;
    }
    ++progress.refused;
    progress.silent += numDiagnostics == diagnosticsBefore;
    progress.changed += old->getPrevNode() != before;
  }

  void buildUnverified(StringRef name, const OpKind &kind) {
    llvm::install_fatal_error_handler([](void *, const char *reason, bool) {
      _exit(!StringRef(reason).starts_with("cannot build "));
    });
    OpBuilder builder(kind.instances.front());
    mb::build(withMistakes(name, kind, builder), mb::CheckedCall());
  }

  const Pool &pool;
  Progress &progress;
  size_t numDiagnostics = 0, verifierCrashes = 0, otherCrashes = 0;
  ScopedDiagnosticHandler counter;
};

std::map<StringRef, OpKind> coreOps() {
  std::map<StringRef, OpKind> kinds;
  addOps(CoreOps(), kinds);
  return kinds;
}

} // namespace

int main(int argc, char **argv) {
  unsigned rounds = 0;
  if (argc < 3 || StringRef(argv[1]).getAsInteger(10, rounds))
    return 2;
  Corpus corpus(ArrayRef(argv + 2, argv + argc));
  std::map<StringRef, OpKind> kinds = coreOps();
  Pool pool(&corpus.context);
  for (OwningOpRef<ModuleOp> &module : corpus.modules)
    pool.addAllIn(*module);
  for (Operation *op : corpus.ops)
    if (auto kind = kinds.find(op->getName().getStringRef());
        kind != kinds.end())
      kind->second.instances.push_back(op);

  Sweep sweep(corpus.context, pool);
  for (const auto &[name, kind] : kinds) {
    if (kind.instances.empty())
      llvm::outs() << "no-instance " << name << "\n";
    else
      sweep.run(name, kind, rounds);
  }
  return sweep.report(kinds.size());
}
