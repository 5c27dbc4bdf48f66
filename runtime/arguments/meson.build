runtime_sources += files(
  'arguments.cpp',
  'compiler_config.cpp',
  'environment.cpp',
  'flag_constraints.cpp',
  'flag_option.cpp',
  'heap_size.cpp',
  'old_heap_options.cpp',
  'option_hints.cpp',
  'option_parser.cpp',
  'option_sources.cpp',
  'prediction.cpp',
  'unranged_checks.cpp',
)
