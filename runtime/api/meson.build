runtime_sources += files(
  'allocation.cpp',
  'managed_threads.cpp',
  'mutators.cpp',
  'poison_trap.cpp',
  'roots.cpp',
  'universe.cpp',
  'vm.cpp')
public_include = include_directories('.')
