# ThreadSanitizer cannot see what compiled code does, and would take all that it orders for races.
has_jvm_compiler = has_asmjit and not get_option('b_sanitize').contains('thread')

jvm_compiler_deps = has_jvm_compiler ? [asmjit, declare_dependency(link_args: '-Wl,--wrap=stderr')] : []
jvm_compiler = not has_jvm_compiler ? files('no_compiler.cpp') : files(
  'canonicalizer.cpp',
  'graph_builder.cpp',
  'inlining.cpp',
  'instructions.cpp',
  'library_calls.cpp',
  'flow_analysis.cpp',
  'dead_code.cpp',
  'register_allocator.cpp',
  'code_generator.cpp',
  'node_code.cpp',
  'stubs.cpp',
  'quick_methods.cpp',
  'compile_broker.cpp',
  'compiled_runtime.cpp',
  'deoptimization.cpp',
  'asmjit_stderr.cpp',
)
