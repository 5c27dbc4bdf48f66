runtime_sources = files(
  'code_cache.cpp',
  'create_vm.cpp',
  'destroy_vm.cpp',
  'init.cpp',
  'jni.cpp',
  'universe.cpp',
  'vm_state.cpp',
)
subdir('threads')
subdir('heap')
subdir('code')
subdir('services')
subdir('api')

runtime_lib = static_library('minispot_runtime', runtime_sources, dependencies: [gc_dep, arguments_dep],
                             cpp_args: fence['runtime'] + [any_encoding])
runtime_dep = declare_dependency(link_with: runtime_lib, dependencies: [gc_dep, arguments_dep])

subdir('api/packaging')
