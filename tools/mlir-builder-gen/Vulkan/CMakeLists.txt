target_sources(mlir-builder-gen PRIVATE Backend.cpp)

if(pugixml_FOUND)
  target_sources(mlir-builder-gen PRIVATE Emitter.cpp Hints.cpp Model.cpp Registry.cpp)
  target_link_libraries(mlir-builder-gen PRIVATE pugixml::pugixml)
  set_source_files_properties(Backend.cpp TARGET_DIRECTORY mlir-builder-gen
    PROPERTIES COMPILE_DEFINITIONS MLIR_BUILDERS_HAVE_PUGIXML)
endif()
