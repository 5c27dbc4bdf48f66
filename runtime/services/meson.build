runtime_sources += files(
  'after_fork.cpp',
  'management.cpp',
  'perf_data.cpp',
  'shutdown.cpp',
  'signal_dispatcher.cpp',
  'thread_dump.cpp',
  'thread_sampler.cpp',
  'vm_error.cpp',
)
