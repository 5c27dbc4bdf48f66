# What an embedder gets: one library that holds the four, one header, and minispot.pc.
installing = not meson.is_subproject()

minispot_lib = static_library('minispot', link_whole: [runtime_lib, gc_lib, os_lib, flags_lib],
                              dependencies: [boost_thread, threads], install: installing)
minispot_dep = declare_dependency(link_with: minispot_lib, include_directories: public_include,
                                  dependencies: threads)
meson.override_dependency('minispot', minispot_dep)

if installing
  install_headers('../api/minispot/minispot.hpp', subdir: 'minispot')
  import('pkgconfig').generate(
    name: 'minispot',
    description: 'A precise, moving, parallel collector and its threads, for small VMs',
    libraries: ['-L${libdir}', '-lminispot', '-l:libboost_thread.a', '-pthread'])
endif
