os_sources += files(
  'log.cpp',
  'log_decorations.cpp',
  'log_settings.cpp',
  'timeline.cpp',
)

# Optimising spdlog's headers would take a fifth of the whole build, and a line's cost is its system call.
log_sink_lib = static_library('minispot_log_sink', 'log_sink.cpp', override_options: ['optimization=0'],
                              dependencies: [flags_dep, fmt_headers, spdlog_headers])
