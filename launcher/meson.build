# Reading java's command line only decides, so the page has this part too.
command_line_lib = static_library('minispot_command_line', 'argument_files.cpp', 'java_command_line.cpp', 'terminal.cpp',
                                  dependencies: arguments_dep, cpp_args: fence['launcher'])
command_line_dep = declare_dependency(link_with: command_line_lib, dependencies: arguments_dep)
if is_page
  subdir_done()
endif

launcher_sources = files(
  'java.cpp',
  'own_options.cpp',
  'programs/churn.cpp',
  'programs/idle.cpp',
  'show_settings.cpp',
)

program_options = dependency('boost', modules: ['program_options'], static: true, include_type: 'system')
launcher_lib = static_library('minispot_launcher', launcher_sources, cpp_args: fence['launcher'],
                              dependencies: [command_line_dep, runtime_dep, program_options])
launcher_dep = declare_dependency(link_with: launcher_lib, dependencies: [command_line_dep, runtime_dep])
