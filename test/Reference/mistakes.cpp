// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Each mistake with a reference builder gets exactly one diagnostic, which
// names the op and the field. Two of the ops changed dialect, so theirs is left
// out.

// clang-format off
// DEFINE: %{verify} = -ferror-limit=0 -Xclang -verify -Xclang -verify-ignore-unexpected=note
// RUN: %if cxx-clang %{ %check-cxx %s -Wno-error %{verify} %}
// RUN: %if cxx-gcc %{ %expect-diagnostics %s %check-cxx -Wno-error %}

#include "Inputs/ReferenceOps.h"

using namespace mlir;
using builders::make;

void sddmm(OpBuilder &b, Location loc, Value v, Type type) {
  auto op = make<gpu::SDDMMOp>(b, loc);
  // expected-error@*:* {{gpu.sddmm: missing required operand 'dnmatA'}}
  op.dnmatB(v).spmatC(v).buffer(v).computeType(type).build();
  // expected-error@*:* {{gpu.sddmm: missing required operand 'dnmatB'}}
  op.dnmatA(v).spmatC(v).buffer(v).computeType(type).build();
  // expected-error@*:* {{gpu.sddmm: missing required operand 'spmatC'}}
  op.dnmatA(v).dnmatB(v).buffer(v).computeType(type).build();
  // expected-error@*:* {{gpu.sddmm: missing required operand 'buffer'}}
  op.dnmatA(v).dnmatB(v).spmatC(v).computeType(type).build();
  // expected-error@*:* {{gpu.sddmm: missing required attribute 'computeType'}}
  op.dnmatA(v).dnmatB(v).spmatC(v).buffer(v).build();

  auto whole = op.dnmatA(v).dnmatB(v).spmatC(v).buffer(v).computeType(type);
  // expected-error@*:* {{gpu.sddmm: required operand 'dnmatA' is set twice}}
  whole.dnmatA(v).build();
  // expected-error@*:* {{gpu.sddmm: required operand 'dnmatB' is set twice}}
  whole.dnmatB(v).build();
  // expected-error@*:* {{gpu.sddmm: required operand 'spmatC' is set twice}}
  whole.spmatC(v).build();
  // expected-error@*:* {{gpu.sddmm: required operand 'buffer' is set twice}}
  whole.buffer(v).build();
  // expected-error@*:* {{gpu.sddmm: required attribute 'computeType' is set twice}}
  whole.computeType(type).build();
}

void mma(OpBuilder &b, Location loc, Value v) {
  auto op = make<gpu::SubgroupMmaComputeOp>(b, loc);
  // expected-error@*:* {{gpu.subgroup_mma_compute: missing required operand 'opA'}}
  op.opB(v).opC(v).build();
  // expected-error@*:* {{gpu.subgroup_mma_compute: missing required operand 'opB'}}
  op.opA(v).opC(v).build();
  // expected-error@*:* {{gpu.subgroup_mma_compute: missing required operand 'opC'}}
  op.opA(v).opB(v).build();

  auto whole = op.opA(v).opB(v).opC(v);
  // expected-error@*:* {{gpu.subgroup_mma_compute: required operand 'opA' is set twice}}
  whole.opA(v).build();
  // expected-error@*:* {{gpu.subgroup_mma_compute: required operand 'opB' is set twice}}
  whole.opB(v).build();
  // expected-error@*:* {{gpu.subgroup_mma_compute: required operand 'opC' is set twice}}
  whole.opC(v).build();
}

void unpack(OpBuilder &b, Location loc, Value v) {
  auto op = make<UnPackOp>(b, loc);
  // expected-error@*:* {{.unpack: missing required operand 'source'}}
  op.dest(v).innerDimsPos({0}).staticInnerTiles({8}).build();
  // expected-error@*:* {{.unpack: missing required operand 'dest'}}
  op.source(v).innerDimsPos({0}).staticInnerTiles({8}).build();
  // expected-error@*:* {{.unpack: missing required attribute 'innerDimsPos'}}
  op.source(v).dest(v).staticInnerTiles({8}).build();
  // expected-error@*:* {{.unpack: missing required attribute 'staticInnerTiles' (or 'mixedInnerTiles')}}
  op.source(v).dest(v).innerDimsPos({0}).build();

  auto whole = op.source(v).dest(v).innerDimsPos({0}).staticInnerTiles({8});
  // expected-error@*:* {{.unpack: required operand 'source' is set twice}}
  whole.source(v).build();
  // expected-error@*:* {{.unpack: required operand 'dest' is set twice}}
  whole.dest(v).build();
  // expected-error@*:* {{.unpack: required attribute 'innerDimsPos' is set twice}}
  whole.innerDimsPos({0}).build();
  // expected-error@*:* {{.unpack: required attribute 'staticInnerTiles' (or 'mixedInnerTiles') is set twice}}
  whole.mixedInnerTiles({v}).build();
}

void warp(OpBuilder &b, Location loc, Value v) {
  auto op = make<WarpOp>(b, loc);
  // expected-error@*:* {{.warp_execute_on_lane_0: missing required operand 'laneid'}}
  op.warpSize(32).warpRegion().build();
  // expected-error@*:* {{.warp_execute_on_lane_0: missing required attribute 'warpSize'}}
  op.laneid(v).warpRegion().build();
  // expected-error@*:* {{.warp_execute_on_lane_0: missing required region 'warpRegion'}}
  op.laneid(v).warpSize(32).build();

  auto whole = op.laneid(v).warpSize(32).warpRegion();
  // expected-error@*:* {{.warp_execute_on_lane_0: required operand 'laneid' is set twice}}
  whole.laneid(v).build();
  // expected-error@*:* {{.warp_execute_on_lane_0: required attribute 'warpSize' is set twice}}
  whole.warpSize(32).build();
  // expected-error@*:* {{.warp_execute_on_lane_0: required region 'warpRegion' is set twice}}
  whole.warpRegion().build();
}

// The other ways to build check too, and every missing field is named.
void otherEndings(RewriterBase &b, Location loc, Value v, Operation *old) {
  // expected-error@*:* {{gpu.memcpy: missing required operand 'src'}}
  (void)make<gpu::MemcpyOp>(b, loc).dst(v).tryBuild();
  // expected-error@*:* {{gpu.thread_id: missing required attribute 'dimension'}}
  make<gpu::ThreadIdOp>(b, loc).buildOrFold();
  // expected-error@*:* {{gpu.memset: missing required operand 'dst'}}
  // expected-error@*:* {{gpu.memset: missing required operand 'value'}}
  make<gpu::MemsetOp>(b, loc).buildAndReplace(b, old);
  // expected-error@*:* {{gpu.alloc: missing required result type 'memref'}}
  make<gpu::AllocOp>(b, loc).build();
  // expected-error@*:* {{so they need builders::from}}
  make<gpu::WaitOp>(b, loc).allOperands(v).build();
}

void droppedChains(OpBuilder &b, Location loc, Value v, gpu::SDDMMOp old) {
  make<gpu::SDDMMOp>(b, loc).dnmatA(v); // expected-warning {{ignoring return}}
  make<gpu::WaitOp>(b, loc).asyncToken(true); // expected-warning {{ignoring return}}
  builders::from(b, old).dnmatA(v); // expected-warning {{ignoring return}}

  auto fresh = make<gpu::SDDMMOp>(b, loc);
  fresh.dnmatA(v); // expected-warning {{ignoring return}}
  const auto constant = fresh;
  constant.asyncToken(true); // expected-warning {{ignoring return}}

  // These work in place.
  fresh.asyncToken(true).asyncDependencies(v);
  auto edited = builders::from(b, old);
  edited.dnmatA(v).dnmatA(v);
}
