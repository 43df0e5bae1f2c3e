# The op reference: a page for each header of builders, in docs/ of the build folder.
# `ninja docs` writes them all. `ninja docs-core` writes those of the core dialects, which are
# the ones that get installed.

# Sets `files` to the examples of the core dialects' ops, made from the tests' IR, which has them all.
function(_mlir_builders_add_examples files)
  set(inputs "${PROJECT_SOURCE_DIR}/test/Rebuild/Inputs")
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${inputs}" "${inputs}/*.mlir" "${inputs}/*/*.mlir")
  set(outputs "")
  foreach(source IN LISTS sources)
    if(source MATCHES "^since-([0-9]+)/" AND LLVM_VERSION_MAJOR LESS CMAKE_MATCH_1)
      continue()
    elseif(source MATCHES "^until-([0-9]+)/" AND LLVM_VERSION_MAJOR GREATER CMAKE_MATCH_1)
      continue()
    endif()
    string(REPLACE "/" "-" name "${source}")
    set(output "${PROJECT_BINARY_DIR}/docs-examples/${name}.json")
    add_custom_command(OUTPUT "${output}"
      COMMAND mlir-builder-opt "${inputs}/${source}" --allow-unregistered-dialect -o "${name}"
              "--emit-builder-examples=file=${name}.json"
      DEPENDS mlir-builder-opt "${inputs}/${source}"
      WORKING_DIRECTORY "${PROJECT_BINARY_DIR}/docs-examples"
      COMMENT "Generating docs-examples/${name}.json"
      VERBATIM)
    list(APPEND outputs "${output}")
  endforeach()
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/docs-examples")
  set(${files} "${outputs}" PARENT_SCOPE)
endfunction()

function(_mlir_builders_add_docs)
  # Older versions can't parse that IR, and a cross build can't run mlir-builder-opt.
  set(examples "")
  if(LLVM_VERSION_MAJOR GREATER_EQUAL 22 AND NOT MLIR_BUILDERS_MLIR_IS_NEWER
     AND NOT CMAKE_CROSSCOMPILING)
    _mlir_builders_add_examples(examples)
  endif()
  list(TRANSFORM examples PREPEND -examples= OUTPUT_VARIABLE example_flags)
  set(folder "${PROJECT_BINARY_DIR}/docs")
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
    if(stem IN_LIST MLIR_BUILDERS_CORE_DIALECTS)
      _mlir_builders_generate(-gen-builder-docs "${folder}/${stem}.md" ${arguments} ${example_flags})
      add_custom_command(OUTPUT "${folder}/${stem}.md" APPEND DEPENDS ${examples})
      list(APPEND core_pages "${folder}/${stem}.md")
    else()
      _mlir_builders_generate(-gen-builder-docs "${folder}/${stem}.md" ${arguments})
      list(APPEND other_pages "${folder}/${stem}.md")
    endif()
  endforeach()

  add_custom_target(docs-core DEPENDS ${core_pages})
  add_custom_target(docs DEPENDS ${other_pages})
  add_dependencies(docs docs-core)
  install(FILES ${core_pages} DESTINATION share/doc/mlir-builders/ops)
endfunction()

if(PROJECT_IS_TOP_LEVEL)
  _mlir_builders_add_docs()
endif()
