launcher_sources = files(
  'argument_files.cpp',
  'java.cpp',
  'java_command_line.cpp',
  'programs/churn.cpp',
  'programs/idle.cpp',
  'show_settings.cpp',
  'terminal.cpp',
)

program_options = dependency('boost', modules: ['program_options'], static: true, include_type: 'system')

launcher_lib = static_library('minispot_launcher', launcher_sources,
                              dependencies: [runtime_dep, program_options])
launcher_dep = declare_dependency(link_with: launcher_lib, dependencies: runtime_dep)
