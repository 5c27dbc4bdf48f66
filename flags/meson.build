flags_lib = static_library('minispot_flags',
  'catalog.cpp',
  'flag_spec.cpp',
  'flags.cpp',
  'release.cpp',
  'text.cpp',
  include_directories: root, dependencies: fmt_headers)
flags_dep = declare_dependency(link_with: flags_lib, include_directories: root)
