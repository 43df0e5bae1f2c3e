// For the sweep of numbers: ops of index and llvm, and one that the corpus has only on dynamic tensors.

func.func @index(%a: index, %b: index) {
  %add = index.add %a, %b
  %sub = index.sub %a, %b
  %mul = index.mul %a, %b
  %divs = index.divs %a, %b
  %divu = index.divu %a, %b
  %ceildivs = index.ceildivs %a, %b
  %ceildivu = index.ceildivu %a, %b
  %floordivs = index.floordivs %a, %b
  %rems = index.rems %a, %b
  %remu = index.remu %a, %b
  %maxs = index.maxs %a, %b
  %maxu = index.maxu %a, %b
  %mins = index.mins %a, %b
  %minu = index.minu %a, %b
  %shl = index.shl %a, %b
  %shrs = index.shrs %a, %b
  %shru = index.shru %a, %b
  %and = index.and %a, %b
  %or = index.or %a, %b
  %xor = index.xor %a, %b
  %cmp = index.cmp slt(%a, %b)
  %low, %high = arith.mului_extended %a, %b : index
  return
}

llvm.func @llvm(%i: i32, %f: f32, %c: i1, %p: !llvm.ptr, %v: vector<4xf32>) {
  %add = llvm.add %i, %i : i32
  %sub = llvm.sub %i, %i : i32
  %mul = llvm.mul %i, %i : i32
  %udiv = llvm.udiv %i, %i : i32
  %sdiv = llvm.sdiv %i, %i : i32
  %urem = llvm.urem %i, %i : i32
  %srem = llvm.srem %i, %i : i32
  %and = llvm.and %i, %i : i32
  %or = llvm.or %i, %i : i32
  %xor = llvm.xor %i, %i : i32
  %shl = llvm.shl %i, %i : i32
  %lshr = llvm.lshr %i, %i : i32
  %ashr = llvm.ashr %i, %i : i32
  %fadd = llvm.fadd %v, %v : vector<4xf32>
  %fsub = llvm.fsub %v, %v : vector<4xf32>
  %fmul = llvm.fmul %v, %v : vector<4xf32>
  %fdiv = llvm.fdiv %v, %v : vector<4xf32>
  %frem = llvm.frem %v, %v : vector<4xf32>
  %fneg = llvm.fneg %f : f32
  %icmp = llvm.icmp "slt" %i, %i : i32
  %fcmp = llvm.fcmp "olt" %f, %f : f32
  %select = llvm.select %c, %f, %f : i1, f32
  %alloca = llvm.alloca %i x f32 : (i32) -> !llvm.ptr
  %extracted = llvm.extractelement %v[%i : i32] : vector<4xf32>
  %inserted = llvm.insertelement %f, %v[%i : i32] : vector<4xf32>
  %fma = llvm.intr.fma(%f, %f, %f) : (f32, f32, f32) -> f32
  %smax = llvm.intr.smax(%i, %i) : (i32, i32) -> i32
  llvm.cond_br %c, ^end, ^end
^end:
  llvm.return
}
