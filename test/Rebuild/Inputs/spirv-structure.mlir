// The spirv ops that make up modules, functions, graphs and control flow.

!buffer = !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
!payload = !spirv.ptr<i32, TaskPayloadWorkgroupEXT>
!image = !spirv.arm.tensor<4x8xi8>
!weights = !spirv.arm.tensor<3xi16>

spirv.module Logical GLSL450 {
}

spirv.module @symbols Logical Vulkan
    requires #spirv.vce<v1.5, [Shader, Linkage, VulkanMemoryModel], [SPV_KHR_vulkan_memory_model]> {
  spirv.SpecConstant @enabled = true
  spirv.SpecConstant @width spec_id(3) = 16 : i32
  spirv.SpecConstant @height = 9 : i32
  spirv.SpecConstantComposite @size (@width, @height) : vector<2xi32>
  spirv.EXT.SpecConstantCompositeReplicate @cube (@width) : vector<3xi32>

  spirv.GlobalVariable @plain : !spirv.ptr<f32, Private>
  spirv.GlobalVariable @data bind(1, 2) : !buffer
  spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.GlobalVariable @color {location = 5 : i32} : !spirv.ptr<vector<4xf32>, Output>
  spirv.GlobalVariable @counter initializer(@width) : !spirv.ptr<i32, Private>
  spirv.GlobalVariable @imported {
    linkage_attributes = #spirv.linkage_attributes<linkage_name = "elsewhere",
                                                   linkage_type = <Import>>
  } : !spirv.ptr<f32, Private>

  spirv.func @declared(i32) "Pure" attributes {
    linkage_attributes = #spirv.linkage_attributes<linkage_name = "other", linkage_type = <Import>>
  }

  spirv.func @second(%a: i32 {test.argument}, %x: f32) -> (f32 {test.result}) "Inline|Const" {
    spirv.ReturnValue %x : f32
  }

  spirv.func @main() "None" {
    %data = spirv.mlir.addressof @data : !buffer
    %width = spirv.mlir.referenceof @width : i32
    %height = spirv.mlir.referenceof @height : i32
    %size = spirv.mlir.referenceof @size : vector<2xi32>
    %area = spirv.SpecConstantOperation wraps "spirv.IMul"(%width, %height) : (i32, i32) -> i32
    %x = spirv.Constant 0.5 : f32
    spirv.FunctionCall @declared(%area) : (i32) -> ()
    %0 = "spirv.FunctionCall"(%width, %x)
        <{arg_attrs = [{test.argument}, {}], callee = @second, res_attrs = [{test.result}]}>
        : (i32, f32) -> f32
    spirv.Return
  }

  spirv.func @fragment() "DontInline" {
    spirv.Kill
  }

  spirv.EntryPoint "GLCompute" @main, @id, @data
  spirv.EntryPoint "Fragment" @fragment
  spirv.ExecutionMode @main "LocalSize", 8, 4, 1
  spirv.ExecutionMode @fragment "OriginUpperLeft"
}

spirv.module @control_flow Logical GLSL450 {
  spirv.func @branches(%condition: i1, %a: i32, %b: i32, %x: f32) "None" {
    spirv.BranchConditional %condition, ^weighted, ^dead
  ^weighted:
    spirv.BranchConditional %condition [7, 3], ^one(%a : i32), ^two(%b, %x : i32, f32)
  ^one(%first: i32):
    spirv.Branch ^two(%first, %x : i32, f32)
  ^two(%int: i32, %float: f32):
    spirv.Branch ^dead
  ^dead:
    spirv.Unreachable
  }

  spirv.func @switches(%selector: i32, %a: i32, %b: i32, %x: f32) "None" {
    spirv.Switch %selector : i32, [
      default: ^cases
    ]
  ^cases:
    spirv.Switch %selector : i32, [
      default: ^one(%a : i32),
      4: ^two(%b, %x : i32, f32),
      -1: ^none,
      9: ^one(%b : i32)
    ]
  ^none:
    spirv.Return
  ^one(%first: i32):
    spirv.Return
  ^two(%int: i32, %float: f32):
    spirv.Return
  }

  spirv.func @selections(%condition: i1, %x: f32, %y: f32) "None" {
    spirv.mlir.selection {
    }
    spirv.mlir.selection {
      spirv.BranchConditional %condition, ^then, ^merge
    ^then:
      spirv.Branch ^merge
    ^merge:
      spirv.mlir.merge
    }
    %0 = spirv.mlir.selection control(Flatten) -> f32 {
      spirv.BranchConditional %condition, ^then, ^else
    ^then:
      spirv.Branch ^merge(%x : f32)
    ^else:
      spirv.Branch ^merge(%y : f32)
    ^merge(%chosen: f32):
      spirv.mlir.merge %chosen : f32
    }
    spirv.Return
  }

  spirv.func @loops(%go: i1, %from: i32, %to: i32, %step: i32) "None" {
    spirv.mlir.loop {
      spirv.Branch ^header
    ^header:
      spirv.BranchConditional %go, ^continue, ^merge
    ^continue:
      spirv.Branch ^header
    ^merge:
      spirv.mlir.merge
    }
    %last = spirv.mlir.loop control(Unroll) -> i32 {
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
      spirv.mlir.merge %i : i32
    }
    spirv.Return
  }

  spirv.func @geometry() "None" {
    spirv.EmitVertex
    spirv.EndPrimitive
    spirv.Return
  }

  spirv.func @mesh(%x: i32, %y: i32, %z: i32, %payload: !payload) "None" {
    spirv.EXT.SetMeshOutputs %x, %y : i32, i32
    spirv.EXT.EmitMeshTasks %x, %y, %z : i32, i32, i32
  ^with_payload:
    spirv.EXT.EmitMeshTasks %z, %y, %x, %payload : i32, i32, i32, !payload
  }
}

spirv.module @graphs Logical Vulkan {
  spirv.GlobalVariable @in bind(0, 0) : !spirv.ptr<!image, UniformConstant>
  spirv.GlobalVariable @out bind(0, 1) : !spirv.ptr<!image, UniformConstant>
  spirv.ARM.GraphEntryPoint @identity, @in, @out

  spirv.ARM.Graph @identity(%image: !image {test.argument}) -> (!image {test.result})
      attributes {entry_point = true} {
    spirv.ARM.GraphOutputs %image : !image
  }

  spirv.ARM.Graph @with_weights(%image: !image) -> (!weights, !image) {
    %weights = "spirv.ARM.GraphConstant"() <{graph_constant_id = 6 : i32}> : () -> !weights
    spirv.ARM.GraphOutputs %weights, %image : !weights, !image
  }
}
