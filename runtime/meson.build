runtime_sources = files(
  'arguments/code_cache.cpp',
  'init.cpp',
  'jni.cpp',
  'arguments/metaspace.cpp',
  'arguments/newer_code_cache.cpp',
  'arguments/older_code_cache.cpp',
  'arguments/older_metaspace.cpp',
  'arguments/prediction.cpp',
  'universe.cpp',
)
subdir('arguments')
subdir('threads')
subdir('heap')
subdir('services')
subdir('api')

runtime_lib = static_library('minispot_runtime', runtime_sources, dependencies: gc_dep, cpp_args: any_encoding)
runtime_dep = declare_dependency(link_with: runtime_lib, dependencies: gc_dep)

subdir('api/packaging')
