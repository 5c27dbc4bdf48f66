runtime_sources += files(
  'java_thread.cpp',
  'safepoint.cpp',
  'synchronizer.cpp',
  'threads.cpp',
  'vm_thread.cpp',
)
