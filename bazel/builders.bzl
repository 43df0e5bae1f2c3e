# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Generates the builders of a dialect, as add_mlir_builders() does in CMake."""

load("@bazel_skylib//lib:paths.bzl", "paths")
load("@llvm-project//mlir:tblgen.bzl", "TdInfo", "td_library")
load("@rules_cc//cc:defs.bzl", "cc_library")

# LLVM's gentbl_rule has one output, and the generator writes up to four files in one run.
def _generate_impl(ctx):
    td_files = ctx.attr.td_files[TdInfo]
    arguments = ctx.actions.args()
    arguments.add("-gen-builders", ctx.file.td)
    arguments.add_all(ctx.attr.flags)
    arguments.add_all(td_files.transitive_includes, before_each = "-I")
    arguments.add("-o", ctx.outputs.output)
    outputs = [ctx.outputs.output] + ctx.outputs.byproducts
    if ctx.outputs.light_output:
        arguments.add("-light-output", ctx.outputs.light_output)
        outputs.append(ctx.outputs.light_output)
    ctx.actions.run(
        executable = ctx.executable._generator,
        arguments = [arguments],
        inputs = td_files.transitive_sources,
        outputs = outputs,
        mnemonic = "MLIRBuilderGen",
        # As in gentbl_rule, so that an --action_env with LD_LIBRARY_PATH reaches the generator.
        use_default_shell_env = True,
    )

_generate = rule(
    _generate_impl,
    attrs = {
        "byproducts": attr.output_list(),
        "flags": attr.string_list(),
        "light_output": attr.output(),
        "output": attr.output(mandatory = True),
        "td": attr.label(allow_single_file = True, mandatory = True),
        "td_files": attr.label(providers = [TdInfo]),
        "_generator": attr.label(default = "//:mlir-builder-gen", executable = True, cfg = "exec"),
    },
)

def mlir_builders_library(
        name,
        td,
        dialect = None,
        op_headers = [],
        includes = [],
        output = None,
        light_output = None,
        flags = [],
        td_deps = [],
        deps = [],
        **kwargs):
    """Defines a cc_library with the builders of one dialect, and the runtime.

    Args:
      name: The name of the cc_library.
      td: The dialect's .td file, or a file of hints that includes it.
      dialect: The dialect's name in the IR, if `td` defines several.
      op_headers: The headers that declare the ops, as they are written in an #include. A .td with a
        DialectBuilders record needs none.
      includes: Include folders, relative to the package, for both TableGen and C++.
      output: The header to generate. It defaults to `<name>.h`.
      light_output: A light header to generate too. The tables are then compiled only once.
      flags: More options for mlir-builder-gen.
      td_deps: The td_library targets with the files that `td` includes.
      deps: The cc_library targets with `op_headers`, and with the headers that hints name.
      **kwargs: More arguments for the cc_library, such as `visibility` or `copts`.
    """
    output = output or name + ".h"
    tables = [paths.replace_extension(output, ".gen.cpp")] if light_output else []
    shared = {
        key: kwargs[key]
        for key in ("compatible_with", "tags", "target_compatible_with", "testonly")
        if key in kwargs
    }
    td_library(
        name = name + "IncGenInputs",
        srcs = [td],
        includes = includes + ["/"],
        deps = td_deps + [Label("//:HintsTdFiles")],
        visibility = ["//visibility:private"],
        **shared
    )
    _generate(
        name = name + "IncGen",
        td = td,
        td_files = name + "IncGenInputs",
        flags = flags + ["-op-header=" + header for header in op_headers] +
                (["-dialect=" + dialect] if dialect else []),
        output = output,
        light_output = light_output,
        byproducts = tables + [output + ".manifest.json"],
        visibility = kwargs.get("visibility"),
        **shared
    )

    cc_library(
        name = name,
        srcs = tables,
        hdrs = [output] + ([light_output] if light_output else []),
        includes = includes,
        deps = deps + [Label("//:LLVMConfig"), Label("//:Runtime")],
        **kwargs
    )
