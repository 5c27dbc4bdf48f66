gc_sources += files(
  'g1_arguments.cpp',
  'g1_tables.cpp',
  'gc_arguments.cpp',
  'gc_config.cpp',
  'gen_arguments.cpp',
  'other_releases/other_gc_config.cpp',
  'worker_policy.cpp',
)
