os_sources = files(
  'cpu_time.cpp',
  'older_page_trap.cpp',
  'os_linux.cpp',
  'os_thread.cpp',
  'perf_memory.cpp',
  'reserved_space.cpp',
  'signals_posix.cpp',
  'thread_stack.cpp',
)
subdir('log')

os_lib = static_library('minispot_os', os_sources, objects: spdlog_objects.extract_all_objects(recursive: false),
                        dependencies: [machine_dep, threads, boost_thread], cpp_args: fence['os'])
os_dep = declare_dependency(link_with: os_lib, dependencies: [machine_dep, threads])
