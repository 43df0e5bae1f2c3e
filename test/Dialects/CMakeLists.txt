configure_file(dialects.site.cfg.py.in dialects.site.cfg.py @ONLY)
add_dependencies(test-depends MLIRBuildersHeaders)
