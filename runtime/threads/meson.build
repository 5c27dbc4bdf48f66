runtime_sources += files(
  'interface_support.cpp',
  'late_threads.cpp',
  'safepoint.cpp',
  'synchronizer.cpp',
  'thread_exit.cpp',
  'thread_heading.cpp',
  'thread_start.cpp',
  'threads.cpp',
  'vm_thread.cpp',
)
