runtime_sources += files(
  'allocation.cpp',
  'classes.cpp',
  'mutators.cpp',
  'roots.cpp',
)
