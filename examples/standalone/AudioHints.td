// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints tell the builders what ODS doesn't, such as how to infer a result type.
// They are optional: AudioOps.td alone gives a builder for every op.

include "AudioOps.td"
include "mlir-builders/Hints.td"

def : OpHints<Audio_DelayOp, [DefaultHint<"output", "$input.getType()">]>;

def : OpHints<Audio_MixOp, [
  RequiredHint<"inputs">,
  DefaultHint<"output", "$inputs.empty() ? Type() : $inputs.front().getType()">,
  BlockArgumentsHint<"combiner", "::audio::getSampleTypes($inputs)">,
  YieldHint<"combiner", ["audio.yield"]>]>;
