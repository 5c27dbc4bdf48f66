runtime_sources += files(
  'c_heap.cpp',
  'c_kit.cpp',
  'c_threads.cpp',
  'guest.cpp',
  'java_services.cpp',
  'managed_threads.cpp',
  'monitors.cpp',
  'vm.cpp',
)
public_include = [include_directories('.'), object_model_include]
