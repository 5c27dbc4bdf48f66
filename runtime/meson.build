runtime_sources = files(
  'create_vm.cpp', 'java_thread.cpp', 'management.cpp', 'perf_data.cpp', 'safepoint.cpp', 'shutdown.cpp',
  'signal_dispatcher.cpp', 'thread_dump.cpp', 'thread_sampler.cpp', 'threads.cpp', 'universe.cpp', 'vm_error.cpp',
  'vm_thread.cpp')
subdir('arguments')
subdir('api')

runtime_lib = static_library('minispot_runtime', runtime_sources, dependencies: gc_dep)
runtime_dep = declare_dependency(link_with: runtime_lib, dependencies: gc_dep)

subdir('packaging')
