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
/// These finish decoding ld.param and st.param. The caller has already taken
/// the modifiers, and for ld also the results.
void decodeLoadParameter(Decoder &d, Type type);
void decodeStoreParameter(Decoder &d, Type type, unsigned numElements);
/// These finish decoding a call to a function that the CUDA driver provides.
/// The caller has already taken the operands. They return false if they don't
/// implement the function `name`.
bool decodeSystemCall(Decoder &d, llvm::StringRef name);
bool decodeHeapCall(Decoder &d, llvm::StringRef name);
/// Takes the memory order (.volatile, .relaxed and so on) and the scope, and
/// records them in the instruction's `access`.
void takeMemoryOrder(Decoder &d, llvm::StringRef choices);

constexpr llvm::StringLiteral integerTypes = "u16 u32 u64 s16 s32 s64";
constexpr llvm::StringLiteral bitTypes = "b16 b32 b64";

} // namespace mlir::builders::simulator

#endif // MLIR_BUILDERS_SIMULATOR_INSTRUCTIONS_OPCODES_H
