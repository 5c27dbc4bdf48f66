runtime_sources += files(
  'allocation.cpp',
  'managed_threads.cpp',
  'mutators.cpp',
  'roots.cpp',
  'vm.cpp')
public_include = include_directories('.')
