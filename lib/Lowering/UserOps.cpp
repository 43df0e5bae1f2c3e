// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Rewords the lowering's errors so that they name an op of the user's input,
// and not one that a stage created from it.

#include "UserOps.h"
#include "mlir/IR/Operation.h"

namespace mlir::builders::lowering {

UserOps::UserOps(Operation *input, StringRef goal)
    : goal(goal), handler(input->getContext(), [this](Diagnostic &message) {
        if (message.getSeverity() == DiagnosticSeverity::Error)
          reword(message);
        return failure();
      }) {
  input->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (!isa<UnknownLoc>(op->getLoc()))
      names[op->getLoc()].push_back(op->getName().getStringRef());
  });
}

void UserOps::reword(Diagnostic &message) const {
  auto found = names.end();
  message.getLocation()->walk([&](Location loc) {
    found = names.find(loc);
    return found == names.end() ? WalkResult::advance()
                                : WalkResult::interrupt();
  });
  if (found == names.end())
    return;

  std::string original = message.str();
  StringRef text = original, named = text.split('\'').second.split('\'').first;
  bool isUsers = llvm::is_contained(found->second, named);
  std::string subject =
      ("'" + (isUsers ? named : found->second.front()) + "' op ").str();
  Diagnostic reworded(found->first, DiagnosticSeverity::Error);
  if (text.starts_with("failed to legalize") ||
      text.contains("was not bufferized")) {
    reworded << subject + "has no lowering to " + goal.str() +
                    " as it is used here; write it with simpler ops";
    reworded.attachNote() << "MLIR says: " + original;
  } else if (!isUsers && text.consume_front(("'" + named + "' op ").str())) {
    reworded << subject + text.str();
    reworded.attachNote() << "the lowering had rewritten it to '" +
                                 named.str() + "'";
  } else {
    return;
  }
  message = std::move(reworded);
}

} // namespace mlir::builders::lowering
