flags_sources = files(
  'flag_table.cpp',
  'flags.cpp',
  'log/log_settings.cpp',
  'log/timeline.cpp',
  'print_flags.cpp',
  'releases/catalog.cpp',
  'releases/descriptions.cpp',
  'releases/experiments.cpp',
  'releases/release.cpp',
  'releases/release_names.cpp',
  'releases/wordings.cpp',
  'support/similarity.cpp',
  'support/sizes.cpp',
  'support/strings.cpp',
  'support/text.cpp',
)

flags_lib = static_library('minispot_flags', flags_sources, include_directories: root, dependencies: fmt_headers,
                           cpp_args: fence['flags'])
flags_dep = declare_dependency(link_with: flags_lib, include_directories: root)
