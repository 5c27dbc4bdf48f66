gc_sources += files(
  'cms_arguments.cpp',
  'epsilon_arguments.cpp',
  'g1_arguments.cpp',
  'gc_arguments.cpp',
  'gc_config.cpp',
  'gen_arguments.cpp',
  'gen_arguments_jdk8.cpp',
  'parallel_arguments.cpp',
  'serial_arguments.cpp',
  'shenandoah_arguments.cpp',
  'worker_policy.cpp',
  'z_arguments.cpp',
)
