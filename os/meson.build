os_sources = files('os_thread.cpp')
subdir('log')
subdir('machine')
subdir('memory')

os_lib = static_library('minispot_os', os_sources,
  dependencies: [flags_dep, threads, boost_thread, fmt_headers, spdlog_headers])
os_dep = declare_dependency(link_with: os_lib, dependencies: [flags_dep, threads])
