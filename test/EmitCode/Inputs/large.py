"""Usage: large.py SIZE: prints a module that is large in every direction."""

import sys

size = int(sys.argv[1])
depth = min(size // 10, 300)

# Constants that nest deeply, of which one has an identity.
print("#level0 = [distinct[0]<>]")
for level in range(1, depth):
    print(f"#level{level} = [#level{level - 1}, {level}]")
print(f'%first = "large.first"(%last) {{tree = #level{depth - 1}}} : (i32) -> i32')

nested_list, nested_tuple = "[" * size + "]" * size, "tuple<" * size + ">" * size
print(f'"large.nested"() {{list = {nested_list}}} : () -> {nested_tuple}')

print("func.func @long(%v0: i32, %go: i1, %which: index) -> i32 {")
for index in range(size):
    print(f"  %v{index + 1} = arith.addi %v{index}, %v{index // 2} : i32")
print(f"  scf.index_switch %which {' '.join(f'case {n} {{ scf.yield }}' for n in range(depth))}")
print("  default { scf.yield }")
print("  scf.if %go {\n" * depth + '  "large.use"(%v1) {tree = #level0} : (i32) -> ()')
print("  }\n" * depth + f"  return %v{size} : i32\n}}")

print("spirv.module Logical GLSL450 {")
print('  spirv.func @blocks(%x0: i32) "None" {')
for index in range(1, size // 4):
    print(f"    spirv.Branch ^b{index}(%x{index - 1} : i32)\n  ^b{index}(%x{index}: i32):")
print("    spirv.Return\n  }\n}")

numbers = ", ".join(str(index % 251) for index in range(size * 10))
print(f"%table = arith.constant dense<[{numbers}]> : tensor<{size * 10}xi16>")
print("%last = arith.addi %first, %first : i32")
