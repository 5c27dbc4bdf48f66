flags_sources = files(
  'flag_table.cpp',
  'flags.cpp',
  'print_flags.cpp',
  'releases/catalog.cpp',
  'releases/descriptions.cpp',
  'releases/experiments.cpp',
  '../workbench/late/jdk_modules.cpp',
  'releases/release.cpp',
  'releases/release_names.cpp',
  'releases/wordings.cpp',
  'support/similarity.cpp',
  'support/sizes.cpp',
  'support/strings.cpp',
  'support/text.cpp',
)

flags_lib = static_library('minispot_flags', flags_sources, include_directories: root, dependencies: fmt_headers)
flags_dep = declare_dependency(link_with: flags_lib, include_directories: root)
