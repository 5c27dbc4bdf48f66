runtime_sources += files(
  'allocation.cpp',
  'barrier.cpp',
  'classes.cpp',
  'inspection.cpp',
  'mutators.cpp',
  'pause.cpp',
  'roots.cpp',
  'weak_table.cpp',
)
