// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A small dialect in plain ODS, which knows nothing of the builders.

#ifndef AUDIO_OPS_TD
#define AUDIO_OPS_TD

include "mlir/IR/OpBase.td"

def Audio_Dialect : Dialect {
  let name = "audio";
  let cppNamespace = "::audio";
}

class Audio_Op<string mnemonic, list<Trait> traits = []>
    : Op<Audio_Dialect, mnemonic, traits>;

def Audio_Signal : 1DTensorOf<[AnyFloat]>;

def Audio_DelayOp : Audio_Op<"delay"> {
  let summary = "Plays a signal later, and perhaps quieter";
  let arguments = (ins Audio_Signal:$input, I64Attr:$samples,
                       DefaultValuedAttr<F32Attr, "1.0">:$gain);
  let results = (outs Audio_Signal:$output);
  let assemblyFormat = [{
    $input `by` $samples (`gain` $gain^)? attr-dict
    `:` type($input) `->` type($output)
  }];
}

def Audio_MixOp : Audio_Op<"mix"> {
  let summary = "Combines signals, one sample of each at a time";
  let arguments = (ins Variadic<Audio_Signal>:$inputs, UnitAttr:$clip);
  let results = (outs Audio_Signal:$output);
  let regions = (region SizedRegion<1>:$combiner);
  let assemblyFormat = [{
    (`clip` $clip^)? $inputs `:` type($inputs) `->` type($output) $combiner
    attr-dict
  }];
}

def Audio_YieldOp : Audio_Op<"yield", [Terminator, HasParent<"MixOp">]> {
  let summary = "Gives the combined sample";
  let arguments = (ins AnyFloat:$sample);
  let assemblyFormat = "$sample attr-dict `:` type($sample)";
}

#endif // AUDIO_OPS_TD
