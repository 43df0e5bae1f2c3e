# The tests here build the example outside the checkout. This copy is never
# built: it gives editors and clang-tidy the example's flags and generated headers.
add_subdirectory("${PROJECT_SOURCE_DIR}/examples/standalone"
  "${PROJECT_BINARY_DIR}/examples/standalone" EXCLUDE_FROM_ALL)
add_dependencies(test-depends MLIRAudioOpsIncGen AudioBuildersIncGen)
