# Stands in for the folders that run mlir-tblgen. As in MLIR, mlir-headers doesn't depend on all of
# their targets.
add_custom_command(OUTPUT headers.stamp
  COMMAND sleep 1
  COMMAND cp -rsf "${installed}/include/mlir/." .
  COMMAND touch headers.stamp
  VERBATIM)
add_custom_target(MLIROpsIncGen DEPENDS headers.stamp)

# No build may need the documentation.
add_custom_target(OpsDocGen COMMAND false)
