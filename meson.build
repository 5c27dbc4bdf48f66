# Compiling four files at a time shortens a clean build, and still rebuilds an edited rule in seconds.
project('minispot', 'cpp', 'c', version: '0.1.0', meson_version: '>=0.61',
        default_options: ['cpp_std=c++20', 'c_std=c11', 'warning_level=2', 'optimization=2', 'debug=false', 'unity=on'])

cpp = meson.get_compiler('cpp')
add_project_arguments(
  '-Wconversion', '-Wshadow', '-Wno-missing-field-initializers',
  # Only the installed headers' names are exported, so the same objects serve a program and a shared library.
  '-fvisibility=hidden', '-ftls-model=initial-exec',
  '-DMINISPOT_VERSION="@0@"'.format(meson.project_version()),
  language: 'cpp')

# A unity build includes each source file, which g++ then takes for a header.
if get_option('unity') != 'off'
  add_project_arguments(cpp.get_supported_arguments('-Wno-subobject-linkage'), language: 'cpp')
endif

static = get_option('static')
root = include_directories('.')
threads = dependency('threads')
boost_thread = dependency('boost', modules: ['thread'], static: true, include_type: 'system')

# Header-only, since Debian has no static spdlog or fmt. Each stays behind one source file, and gets another
# namespace there, so that it cannot clash with an embedder's own copy.
fmt_headers = declare_dependency(
  compile_args: ['-DFMT_HEADER_ONLY', '-Dfmt=minispot_formatting'],
  dependencies: dependency('fmt', include_type: 'system').partial_dependency(compile_args: true, includes: true))
spdlog_headers = declare_dependency(
  compile_args: ['-DSPDLOG_FMT_EXTERNAL', '-Dspdlog=minispot_logging'],
  dependencies: dependency('spdlog', include_type: 'system').partial_dependency(compile_args: true, includes: true))

# Each library may use only those before it.
subdir('flags')
subdir('os')
subdir('gc')
subdir('runtime')
subdir('launcher')
subdir('workbench')

# Loading the C++ library would take a third of a boot, and relocating the tables of flags a quarter.
# The sanitizers need the ordinary way.
launcher_link_args = []
if static
  launcher_link_args = ['-static', '-Wl,--gc-sections']
elif get_option('b_sanitize') == 'none'
  launcher_link_args = cpp.get_supported_link_arguments('-static-libstdc++', '-static-libgcc', '-Wl,--gc-sections')
  launcher_link_args += get_option('b_pie') ? [] : ['-no-pie']
endif

# Declared here so that it is build/minispot.
launcher = executable('minispot', 'launcher/main.cpp', dependencies: launcher_dep,
                      link_args: launcher_link_args, install: not meson.is_subproject())

subdir('examples')

if not meson.is_subproject()
  subdir('tests')
endif
