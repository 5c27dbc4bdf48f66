# What an embedder gets: all but the launcher as a static and as a shared library, the headers, and the files
# by which pkg-config and CMake find them.
installing = not meson.is_subproject()

# A partial link, since Meson 1.0's link_whole miscounts the objects of a unity build.
whole_runtime = custom_target('minispot.o', input: [runtime_lib, gc_lib, os_lib] + deciding_libs,
  output: 'minispot.o', command: [cpp.cmd_array(), '-r', '-nostdlib', '-o', '@OUTPUT@', '-Wl,--whole-archive', '@INPUT@'])
minispot_lib = static_library('minispot', whole_runtime, link_language: 'cpp', install: installing)

# Boost's static library cannot go into a shared object.
boost_thread_shared = dependency('boost', modules: ['thread'], static: false, include_type: 'system')

# It has a name of its own, so that -lminispot never makes a program that needs it at run time.
# It is never unloaded, since daemon threads may stay parked in it.
shared_library('minispot-shared', whole_runtime, link_language: 'cpp', dependencies: [boost_thread_shared, threads],
               link_args: ['-Wl,-Bsymbolic-functions,-z,nodelete,--version-script=' + meson.current_source_dir() / 'exports.map'],
               link_depends: 'exports.map', soversion: '1', build_by_default: installing, install: installing)

minispot_dep = declare_dependency(link_with: minispot_lib, include_directories: public_include,
                                  dependencies: [boost_thread, threads])
meson.override_dependency('minispot', declare_dependency(link_with: minispot_lib, include_directories: public_include,
                                                         dependencies: [boost_thread_shared, threads]))

if installing
  install_subdir('../minispot', install_dir: get_option('includedir'))
  install_subdir('../../../gc/api/minispot', install_dir: get_option('includedir'))
  description = 'A precise, moving, parallel collector and its threads, for small VMs'
  system_libraries = ['-lboost_thread', '-lstdc++', '-lm', '-pthread']
  import('pkgconfig').generate(name: 'minispot', description: description,
                               libraries: ['-L${libdir}', '-lminispot'] + system_libraries)
  import('pkgconfig').generate(name: 'minispot-shared', description: description,
                               libraries: ['-L${libdir}', '-lminispot-shared'])
  foreach file : ['minispot-config.cmake', 'minispot-config-version.cmake']
    configure_file(input: file + '.in', output: file, install_dir: get_option('libdir') / 'cmake/minispot',
                   configuration: {'libdir': get_option('prefix') / get_option('libdir'),
                                   'includedir': get_option('prefix') / get_option('includedir'),
                                   'system_libraries': ';'.join(system_libraries),
                                   'version': meson.project_version()})
  endforeach
endif
