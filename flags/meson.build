flags_sources = files(
  'catalog.cpp',
  'experiments.cpp',
  'flag_spec.cpp',
  'flags.cpp',
  'print_flags.cpp',
  'release.cpp',
  'similarity.cpp',
  'sizes.cpp',
  'strings.cpp',
  'text.cpp',
)

flags_lib = static_library('minispot_flags', flags_sources, include_directories: root, dependencies: fmt_headers)
flags_dep = declare_dependency(link_with: flags_lib, include_directories: root)
