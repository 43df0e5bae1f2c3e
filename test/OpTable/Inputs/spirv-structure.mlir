// The spirv ops that can't stand alone in a function. Each module counts for those of its ops that
// no earlier one has, and each of them must come back.

spirv.module Logical GLSL450 requires #spirv.vce<v1.6, [Shader], []> {
  spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.func @twice(%x: f32) -> f32 "None" {
    %0 = spirv.FAdd %x, %x : f32
    spirv.ReturnValue %0 : f32
  }
  spirv.func @main() "None" {
    %address = spirv.mlir.addressof @id : !spirv.ptr<vector<3xi32>, Input>
    %id = spirv.Load "Input" %address : vector<3xi32>
    %half = spirv.Constant 0.5 : f32
    %0 = spirv.FunctionCall @twice(%half) : (f32) -> f32
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main, @id
  spirv.ExecutionMode @main "LocalSize", 8, 4, 1
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.6, [Shader, Linkage], []> {
  spirv.SpecConstant @width spec_id(3) = 16 : i32
  spirv.SpecConstant @height = 9 : i32
  spirv.SpecConstantComposite @size (@width, @height) : vector<2xi32>
  spirv.EXT.SpecConstantCompositeReplicate @cube (@width) : vector<3xi32>
  spirv.func @constants() -> vector<3xi32> "None" {
    %any = spirv.Undef : vector<3xi32>
    %sevens = spirv.EXT.ConstantCompositeReplicate [7 : i32] : vector<3xi32>
    %sum = spirv.IAdd %any, %sevens : vector<3xi32>
    spirv.ReturnValue %sum : vector<3xi32>
  }
  spirv.func @area() -> i32 "None" {
    %width = spirv.mlir.referenceof @width : i32
    %height = spirv.mlir.referenceof @height : i32
    %area = spirv.SpecConstantOperation wraps "spirv.IMul"(%width, %height) : (i32, i32) -> i32
    spirv.ReturnValue %area : i32
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.6, [Shader, Linkage], []> {
  spirv.func @count(%from: i32, %to: i32, %step: i32) "None" {
    spirv.mlir.loop {
      spirv.Branch ^header(%from : i32)
    ^header(%i: i32):
      %more = spirv.SLessThan %i, %to : i32
      spirv.BranchConditional %more, ^body, ^merge
    ^body:
      spirv.Branch ^continue
    ^continue:
      %next = spirv.IAdd %i, %step : i32
      spirv.Branch ^header(%next : i32)
    ^merge:
      spirv.mlir.merge
    }
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.6, [Shader, Linkage], []> {
  spirv.func @choose(%selector: i32) "None" {
    spirv.mlir.selection {
      spirv.Switch %selector : i32, [
        default: ^other,
        4: ^four
      ]
    ^other:
      spirv.Branch ^merge
    ^four:
      spirv.Branch ^merge
    ^merge:
      spirv.mlir.merge
    }
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.6, [Shader, Linkage], []> {
  spirv.func @discard() "None" {
    spirv.Kill
  }
  spirv.func @never() "None" {
    spirv.Branch ^dead
  ^dead:
    spirv.Unreachable
  }
}

// -----

spirv.module Logical GLSL450
    requires #spirv.vce<v1.6, [Geometry, MeshShadingEXT, Linkage], [SPV_EXT_mesh_shader]> {
  spirv.func @geometry() "None" {
    spirv.EmitVertex
    spirv.EndPrimitive
    spirv.Return
  }
  spirv.func @mesh(%x: i32, %y: i32, %z: i32) "None" {
    spirv.EXT.SetMeshOutputs %x, %y : i32, i32
    spirv.EXT.EmitMeshTasks %x, %y, %z : i32, i32, i32
  }
}

// -----

!image = !spirv.arm.tensor<4x8xi8>
!weights = !spirv.arm.tensor<3xi16>

spirv.module Logical Vulkan requires #spirv.vce<v1.6,
    [VulkanMemoryModel, Shader, Int8, Int16, TensorsARM, GraphARM], [SPV_ARM_tensors, SPV_ARM_graph]> {
  spirv.GlobalVariable @in bind(0, 0) : !spirv.ptr<!image, UniformConstant>
  spirv.GlobalVariable @out bind(0, 1) : !spirv.ptr<!weights, UniformConstant>
  spirv.ARM.GraphEntryPoint @weights, @in, @out
  spirv.ARM.Graph @weights(%image: !image) -> !weights attributes {entry_point = true} {
    %weights = "spirv.ARM.GraphConstant"() <{graph_constant_id = 6 : i32}> : () -> !weights
    spirv.ARM.GraphOutputs %weights : !weights
  }
}
