arguments_sources = files(
  'arguments.cpp',
  'code_cache.cpp',
  'compiler_config.cpp',
  'jvm_flag_limit.cpp',
  'metaspace.cpp',
  'newer_arguments.cpp',
  'newer_code_cache.cpp',
  'older_arguments.cpp',
  'older_code_cache.cpp',
  'older_compiler_config.cpp',
  'older_jvm_flag_limit.cpp',
  'older_metaspace.cpp',
  'older_option_parser.cpp',
  'option_hints.cpp',
  'option_parser.cpp',
  'option_sources.cpp',
  'own_rules.cpp',
  'prediction.cpp',
)

arguments_lib = static_library('minispot_arguments', arguments_sources, dependencies: sizing_dep, cpp_args: fence['runtime/arguments'])
arguments_dep = declare_dependency(link_with: arguments_lib, dependencies: sizing_dep)
