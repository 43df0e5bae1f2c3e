# `ninja docs` writes docs/ in the build folder: a reference page for each
# header of builders, and an index of them. docs-core writes the core pages.

function(_mlir_builders_add_docs)
  set(folder "${PROJECT_BINARY_DIR}/docs")
  set(index "# The builders for MLIR ${LLVM_VERSION_MAJOR}\n\n")
  set(core_pages "")
  set(other_pages "")
  set(targets ${MLIR_BUILDERS_ALL_TARGETS})
  list(SORT targets CASE INSENSITIVE)
  foreach(target IN LISTS targets)
    get_target_property(header ${target} MLIR_BUILDERS_HEADER)
    get_target_property(arguments ${target} MLIR_BUILDERS_ARGUMENTS)
    # Several headers may share a dialect, so a page is named after its header.
    file(RELATIVE_PATH stem "${PROJECT_BINARY_DIR}/include/mlir-builders" "${header}")
    string(REGEX REPLACE "\\.h$" "" stem "${stem}")
    _mlir_builders_generate(-gen-builder-docs "${folder}/${stem}.md" ${arguments})
    if(stem IN_LIST MLIR_BUILDERS_CORE_DIALECTS)
      list(APPEND core_pages "${folder}/${stem}.md")
    else()
      list(APPEND other_pages "${folder}/${stem}.md")
    endif()
    string(APPEND index "- [`mlir-builders/${stem}.h`](${stem}.md)\n")
  endforeach()
  file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/docs-index.md" CONTENT "${index}")
  add_custom_command(OUTPUT "${folder}/README.md"
    COMMAND "${CMAKE_COMMAND}" -E copy "${PROJECT_BINARY_DIR}/docs-index.md" "${folder}/README.md"
    DEPENDS "${PROJECT_BINARY_DIR}/docs-index.md"
    COMMENT "Generating docs/README.md"
    VERBATIM)

  add_custom_target(docs-core DEPENDS ${core_pages})
  add_custom_target(docs DEPENDS ${other_pages} "${folder}/README.md")
  add_dependencies(docs docs-core)
endfunction()

if(PROJECT_IS_TOP_LEVEL)
  _mlir_builders_add_docs()
endif()
