gc_sources = files(
  'collected_heap.cpp',
  'sliding/compact.cpp',
  'sliding/live_map.cpp',
  'sliding/mark.cpp',
  'sliding/sliding_heap.cpp',
  'sliding/verifier.cpp',
  'worker_threads.cpp')
subdir('sizing')

gc_lib = static_library('minispot_gc', gc_sources, dependencies: os_dep)
gc_dep = declare_dependency(link_with: gc_lib, dependencies: os_dep)
