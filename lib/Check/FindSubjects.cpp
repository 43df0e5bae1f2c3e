// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The first step after parsing. It decides which functions and kernels of a
// file are checked, pairs each with the function of the same name in the
// --against file, and chooses the targets to run it on.

#include "Subjects.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/ADT/MapVector.h"

namespace mlir::builders::check {

/// Calls `visit` with the outermost name of each symbol that `root` mentions.
static void forEachMention(Operation *root, bool withReferences,
                           function_ref<void(StringAttr)> visit) {
  root->walk([&](Operation *op) {
    for (NamedAttribute attribute : op->getAttrDictionary())
      if (withReferences || attribute.getName() != referenceAttr)
        attribute.getValue().walk<WalkOrder::PreOrder>([&](SymbolRefAttr ref) {
          visit(ref.getRootReference());
          return WalkResult::skip();
        });
  });
}

SetVector<Operation *> findDependencies(ArrayRef<Operation *> roots) {
  SymbolTable symbols(roots.front()->getParentOfType<ModuleOp>());
  SetVector<Operation *> needed(roots.begin(), roots.end());
  for (size_t i = 0; i < needed.size(); ++i)
    forEachMention(needed[i], /*withReferences=*/false, [&](StringAttr name) {
      if (Operation *symbol = symbols.lookup(name))
        needed.insert(symbol);
    });
  return needed;
}

static bool hasOp(ArrayRef<Operation *> roots,
                  function_ref<bool(Operation *)> matches) {
  return llvm::any_of(roots, [&](Operation *root) {
    return root
        ->walk([&](Operation *op) {
          return matches(op) ? WalkResult::interrupt() : WalkResult::advance();
        })
        .wasInterrupted();
  });
}

bool hasGPUOps(Operation *function) {
  return hasOp(findDependencies(function).getArrayRef(), [](Operation *op) {
    return isa_and_present<gpu::GPUDialect>(op->getDialect());
  });
}

std::vector<Target> chooseTargets(const Pair &pair, const Options &options) {
  std::vector<Target> targets;
  for (Target target : {Target::CPU, Target::SPIRV, Target::PTX})
    if (llvm::is_contained(options.targets, target))
      targets.push_back(target);
  if (!targets.empty())
    return targets;

  auto becomesKernel = [](Operation *op) {
    return isa<linalg::LinalgOp, linalg::SoftmaxOp, scf::ForallOp,
               scf::ParallelOp, affine::AffineParallelOp>(op) ||
           llvm::any_of(op->getOperandTypes(), llvm::IsaPred<TensorType>);
  };
  // The CPU runs one thread at a time, which would hide a kernel's races.
  Operation *subject = pair.subject;
  if (hasGPUOps(subject) ||
      (!pair.original &&
       hasOp(findDependencies(subject).getArrayRef(), becomesKernel)))
    return {Target::SPIRV, Target::PTX};
  return {Target::CPU};
}

namespace {
struct Candidate {
  FunctionOpInterface function;
  /// Whether anything else in its module calls, launches or names it.
  bool isMentioned = false;

  bool isKernel() const { return isa<gpu::GPUFuncOp>(*function); }
  bool isPrivate() const {
    return SymbolTable::getSymbolVisibility(function) ==
           SymbolTable::Visibility::Private;
  }
};

/// The candidates, keyed by name. Functions in different nested modules may
/// have the same name.
using Candidates = llvm::MapVector<StringAttr, SmallVector<Candidate, 1>>;
} // namespace

static LogicalResult findCandidates(ModuleOp module, const Options &options,
                                    Candidates &candidates) {
  DenseSet<StringAttr> mentioned;
  for (Operation &op : module.getOps())
    if (!isa<ModuleOp>(op))
      forEachMention(&op, /*withReferences=*/options.against.empty(),
                     [&](StringAttr name) {
                       // A recursive call does not make a function count as a
                       // helper.
                       if (name != op.getAttr(SymbolTable::getSymbolAttrName()))
                         mentioned.insert(name);
                     });

  auto add = [&](FunctionOpInterface function, StringAttr outerName) {
    if (!function.isExternal() &&
        (options.entries.empty() ||
         llvm::is_contained(options.entries, function.getName())))
      candidates[SymbolTable::getSymbolName(function)].push_back(
          {function, mentioned.contains(outerName)});
  };
  bool sound = true;
  for (Operation &op : module.getOps()) {
    if (auto function = dyn_cast<func::FuncOp>(op)) {
      add(function, function.getSymNameAttr());
    } else if (auto kernels = dyn_cast<gpu::GPUModuleOp>(op)) {
      for (auto kernel : kernels.getOps<gpu::GPUFuncOp>())
        if (kernel.isKernel())
          add(kernel, kernels.getSymNameAttr());
    } else if (auto nested = dyn_cast<ModuleOp>(op)) {
      sound &= succeeded(findCandidates(nested, options, candidates));
    } else if (op.getName().getStringRef() == "spirv.module") {
      op.emitOpError("can't be checked: only a func.func or a gpu.func can");
      sound = false;
    }
  }
  return success(sound);
}

/// Selects the subjects when there is no --against file. A function that is
/// only a helper or a reference is skipped, unless --entry names it.
static void selectAlone(const Candidates &candidates, const Options &options,
                        std::vector<Pair> &pairs) {
  std::vector<Candidate> all;
  for (const auto &namesakes : llvm::make_second_range(candidates))
    llvm::append_range(all, namesakes);
  bool onlyKernels = !options.reference.empty() &&
                     llvm::any_of(all, std::mem_fn(&Candidate::isKernel));
  for (Candidate &candidate : all) {
    bool isHelper = candidate.isMentioned || onlyKernels ||
                    candidate.function.getName() == options.reference ||
                    hasOp(candidate.function.getOperation(),
                          llvm::IsaPred<gpu::LaunchFuncOp>);
    if (candidate.isKernel() || !isHelper || !options.entries.empty())
      pairs.push_back({candidate.function, nullptr});
  }
}

static LogicalResult selectPairs(const Candidates &candidates,
                                 const Candidates &originals,
                                 const Options &options,
                                 std::vector<Pair> &pairs) {
  bool isChosen = !options.entries.empty(), sound = true;
  for (const auto &[name, namesakes] : candidates) {
    SmallVector<Candidate, 1> theirs = originals.lookup(name);
    for (auto [index, ours] : llvm::enumerate(namesakes)) {
      // A pass may add helper functions, and may change what a private helper
      // does. Such helpers are checked only through their callers.
      if (index < theirs.size()) {
        if (isChosen || !theirs[index].isMentioned ||
            !theirs[index].isPrivate())
          pairs.push_back({ours.function, theirs[index].function});
      } else if (isChosen || !ours.isMentioned) {
        emitError(ours.function->getLoc())
            << "@" << name.strref() << " has no counterpart in '"
            << options.against << "'";
        sound = false;
      }
    }
  }
  for (const auto &[name, namesakes] : originals)
    for (const Candidate &lost : ArrayRef(namesakes).drop_front(
             std::min(namesakes.size(), candidates.lookup(name).size())))
      if (isChosen || !lost.isPrivate()) {
        emitError(lost.function->getLoc())
            << "@" << name.strref()
            << " has no counterpart: the input defines no func.func or "
               "gpu.func of that name";
        sound = false;
      }
  return success(sound);
}

LogicalResult findSubjects(ModuleOp module, ModuleOp original,
                           const Options &options, std::vector<Pair> &pairs) {
  Candidates candidates, originals;
  if (failed(findCandidates(module, options, candidates)))
    return failure();
  if (!original) {
    selectAlone(candidates, options, pairs);
    return success();
  }
  if (failed(findCandidates(original, options, originals)))
    return failure();
  return selectPairs(candidates, originals, options, pairs);
}

llvm::Error verifySelection(ArrayRef<Pair> pairs, const Options &options) {
  for (const std::string &entry : options.entries)
    if (llvm::none_of(
            pairs, [&](Pair pair) { return pair.subject.getName() == entry; }))
      return llvm::createStringError("there is no kernel or function @" +
                                     entry);
  if (pairs.empty())
    return llvm::createStringError(
        "there is nothing to check: the input has no gpu.func kernel, and no "
        "func.func except helpers and references");
  if (pairs.size() > 1 && !(options.inputs.empty() && options.shapes.empty()))
    return llvm::createStringError(
        "--input and --shape are for one function, and there are " +
        Twine(pairs.size()) + "; choose one with --entry");
  return llvm::Error::success();
}

} // namespace mlir::builders::check
