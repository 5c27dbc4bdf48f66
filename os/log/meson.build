os_sources += files(
  'log_file.cpp',
  '../../flags/log/log_settings.cpp',
  '../../flags/log/timeline.cpp',
)

# The one file that includes spdlog is built apart, so that a unity build does not compile it with others.
spdlog_objects = static_library('minispot_log', 'log_configuration.cpp', dependencies: [flags_dep, fmt_headers, spdlog_headers])
