runtime_sources += files(
  'java_thread.cpp',
  'safepoint.cpp',
  'threads.cpp',
  'vm_thread.cpp',
)
