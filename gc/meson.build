gc_sources = files(
  'collected_heap.cpp',
  'fatal.cpp',
  'oop.cpp',
  'sliding/compact.cpp',
  'sliding/fixed_space.cpp',
  'sliding/live_map.cpp',
  'sliding/mark.cpp',
  'sliding/policy.cpp',
  'sliding/sliding_heap.cpp',
  'sliding/verifier.cpp',
  'worker_threads.cpp')

# The installed headers of the object model, which the library compiles for whichever encoding a program declares.
object_model_include = include_directories('api')
any_encoding = '-DMINISPOT_ANY_ENCODING_'

# The collector asserts its invariants at every object, so only a build for finding bugs checks them.
is_for_speed = get_option('optimization') != '0' and not get_option('debug') and get_option('b_sanitize') == 'none'

# The collector counts bits and prefetches for writing. x86-64 compilers use those instructions only if told.
gc_lib = static_library('minispot_gc', gc_sources, dependencies: [os_dep, sizing_dep], include_directories: object_model_include,
                        cpp_args: fence['gc'] + [any_encoding] + (is_for_speed ? ['-DNDEBUG'] : []) +
                                  (host_machine.cpu_family() == 'x86_64' ? ['-mpopcnt', '-mprfchw'] : []))
gc_dep = declare_dependency(link_with: gc_lib, dependencies: [os_dep, sizing_dep], include_directories: object_model_include)
