runtime_sources += files(
  'allocation.cpp',
  'barrier.cpp',
  'classes.cpp',
  'coroutines.cpp',
  'deferred_collection.cpp',
  'inspection.cpp',
  'mutators.cpp',
  'pause.cpp',
  'roots.cpp',
  'stack_roots.cpp',
  'string_table.cpp',
  'weak_table.cpp',
)
