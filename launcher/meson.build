launcher_sources = files(
  'argument_files.cpp',
  'commands/blame.cpp',
  'commands/capture.cpp',
  'commands/check.cpp',
  'commands/command.cpp',
  'commands/diff.cpp',
  'commands/diff_with_java.cpp',
  'commands/explain.cpp',
  'commands/flags.cpp',
  'commands/json.cpp',
  'commands/machine_options.cpp',
  'commands/option_findings.cpp',
  'commands/outcome.cpp',
  'commands/prediction_json.cpp',
  'commands/real_java.cpp',
  'commands/releases.cpp',
  'commands/resource_findings.cpp',
  'commands/sweep/cliffs.cpp',
  'commands/sweep/grid.cpp',
  'commands/sweep/plot.cpp',
  'commands/sweep/row_writer.cpp',
  'commands/sweep/sweep.cpp',
  'commands/sweep/sweep_plot.cpp',
  'commands/sweep/sweep_rows.cpp',
  'commands/what_if.cpp',
  'help.cpp',
  'java_command_line.cpp',
  'java_launcher.cpp',
  'programs/churn.cpp',
  'programs/idle.cpp',
  'show_settings.cpp',
  'terminal.cpp',
)

program_options = dependency('boost', modules: ['program_options'], static: true, include_type: 'system')
json = dependency('nlohmann_json', include_type: 'system')

launcher_lib = static_library('minispot_launcher', launcher_sources,
                              dependencies: [runtime_dep, program_options, json])
launcher_dep = declare_dependency(link_with: launcher_lib, dependencies: runtime_dep)

subdir('share')
