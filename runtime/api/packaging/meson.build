# What an embedder gets: one library that holds all but the launcher, the headers, and minispot.pc.
installing = not meson.is_subproject()

# A partial link, since Meson 1.0's link_whole miscounts the objects of a unity build.
whole_runtime = custom_target('minispot.o', input: [runtime_lib, gc_lib, os_lib, flags_lib, log_sink_lib],
  output: 'minispot.o', command: [cpp.cmd_array(), '-r', '-nostdlib', '-o', '@OUTPUT@', '-Wl,--whole-archive', '@INPUT@'])
minispot_lib = static_library('minispot', whole_runtime, link_language: 'cpp', dependencies: [boost_thread, threads],
                              install: installing)
minispot_dep = declare_dependency(link_with: minispot_lib, include_directories: public_include,
                                  dependencies: threads)
meson.override_dependency('minispot', minispot_dep)

if installing
  install_subdir('../minispot', install_dir: get_option('includedir'))
  import('pkgconfig').generate(
    name: 'minispot',
    description: 'A precise, moving, parallel collector and its threads, for small VMs',
    libraries: ['-L${libdir}', '-lminispot', '-l:libboost_thread.a', '-pthread'])
endif
