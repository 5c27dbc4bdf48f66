os_sources += files('log_file.cpp')

# spdlog is used as fmt is: as headers, behind one source file, and in a namespace of its own. That file is built
# apart, so that a unity build does not compile it with others.
spdlog_headers = declare_dependency(
  compile_args: ['-DSPDLOG_FMT_EXTERNAL', '-Dspdlog=minispot_logging'],
  dependencies: dependency('spdlog', include_type: 'system').partial_dependency(compile_args: true, includes: true))
spdlog_objects = static_library('minispot_log', 'log_configuration.cpp', cpp_args: fence['os'],
                                dependencies: [flags_dep, fmt_headers, spdlog_headers])
