// Every func and builtin op.

func.func private @declared(i32 {test.argument}, f32) -> (f32, i32 {test.result})

func.func @nothing() attributes {no_inline, test.note = "kept"} {
  return
}

func.func nested @calls(%n: i32, %x: f32) -> (i32, f32) {
  call @nothing() : () -> ()
  %0:2 = "func.call"(%n, %x)
      <{arg_attrs = [{test.argument}, {}], callee = @declared, no_inline,
        res_attrs = [{}, {test.result}]}>
      : (i32, f32) -> (f32, i32)
  %callee = constant @declared : (i32, f32) -> (f32, i32)
  %1:2 = call_indirect %callee(%0#1, %0#0) : (i32, f32) -> (f32, i32)
  %2:2 = "func.call_indirect"(%callee, %n, %x)
      <{arg_attrs = [{}, {test.argument}], res_attrs = [{test.result}, {}]}>
      : ((i32, f32) -> (f32, i32), i32, f32) -> (f32, i32)
  return %1#1, %2#0 : i32, f32
}

func.func @casts(%n: i32, %x: f32) {
  %0 = builtin.unrealized_conversion_cast to i64
  %1:2 = builtin.unrealized_conversion_cast %n : i32 to i16, i16
  %2 = "builtin.unrealized_conversion_cast"(%n, %x)  : (i32, f32) -> tuple<i32, f32>
  return
}

module {
}

"builtin.module"() <{sym_name = "named", sym_visibility = "private"}> ({
  func.func private @inner()
}) {test.note = 3 : i8} : () -> ()
