runtime_sources += files(
  'allocation.cpp',
  'mutators.cpp',
  'roots.cpp',
)
