if(MLIR_BUILDERS_HAVE_VULKAN)
  add_dependencies(test-depends mlir-builder-run)
endif()
configure_file(vulkan.site.cfg.py.in vulkan.site.cfg.py @ONLY)
