runtime_sources += files(
  'managed_threads.cpp',
  'monitors.cpp',
  'vm.cpp',
)
public_include = include_directories('.')
