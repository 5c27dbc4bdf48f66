runtime_sources += files(
  'interface_support.cpp',
  'java_thread.cpp',
  'late_threads.cpp',
  'safepoint.cpp',
  'synchronizer.cpp',
  'thread_exit.cpp',
  'thread_heading.cpp',
  'threads.cpp',
  'vm_thread.cpp',
)
