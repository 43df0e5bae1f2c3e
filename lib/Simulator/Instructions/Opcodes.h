// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The table from an opcode, such as "add", to the function that decodes it.
// Each file in this folder registers one family of instructions, and gives them
// the meaning that NVIDIA's PTX ISA describes.

#ifndef MLIR_BUILDERS_SIMULATOR_INSTRUCTIONS_OPCODES_H
#define MLIR_BUILDERS_SIMULATOR_INSTRUCTIONS_OPCODES_H

#include "Simulator/Decode/Decoder.h"

namespace mlir::builders::simulator {

using DecodeFn = void (*)(Decoder &);
using Opcodes = llvm::StringMap<DecodeFn>;

void addAtomicOpcodes(Opcodes &opcodes);
void addBitOpcodes(Opcodes &opcodes);
void addControlOpcodes(Opcodes &opcodes);
void addIntegerOpcodes(Opcodes &opcodes);
void addMatrixOpcodes(Opcodes &opcodes);
void addMemoryOpcodes(Opcodes &opcodes);
void addMoveOpcodes(Opcodes &opcodes);
void addStackOpcodes(Opcodes &opcodes);
void addWarpOpcodes(Opcodes &opcodes);
/// For an opcode that is in both tables, this one serves floating-point types.
Opcodes getFloatOpcodes();

void decodeCompare(Decoder &d);
void decodeConvert(Decoder &d);
/// These complete an ld whose results are decoded, and an st whose modifiers
/// are.
void decodeLoadParameter(Decoder &d, Type type);
void decodeStoreParameter(Decoder &d, Type type, unsigned numElements);
/// These complete a call to a function that the CUDA driver provides, whose
/// operands are decoded already. They return false if they don't know it.
bool decodeSystemCall(Decoder &d, llvm::StringRef name);
bool decodeHeapCall(Decoder &d, llvm::StringRef name);
/// Takes .volatile, .relaxed and so on, and a scope, into the access.
void takeMemoryOrder(Decoder &d, llvm::StringRef choices);

constexpr llvm::StringLiteral integerTypes = "u16 u32 u64 s16 s32 s64";
constexpr llvm::StringLiteral bitTypes = "b16 b32 b64";

} // namespace mlir::builders::simulator

#endif // MLIR_BUILDERS_SIMULATOR_INSTRUCTIONS_OPCODES_H
