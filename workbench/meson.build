# The page has the first list, which needs no kernel, Boost or libyaml.
what_if_sources = files(
  'caution.cpp',
  'cores.cpp',
  'diff/blame.cpp',
  'diff/unseen_changes.cpp',
  'enforced_limits.cpp',
  'explanation.cpp',
  'foreign_syntax.cpp',
  'image_options.cpp',
  'json.cpp',
  'late/cds_config.cpp',
  'late/jdk_modules.cpp',
  'late/jfr_option_set.cpp',
  'late/late_check.cpp',
  'late/log_files.cpp',
  'late/module_bootstrap.cpp',
  'late/runtime_start.cpp',
  'machine_options.cpp',
  'outcome.cpp',
  'request.cpp',
  'rules/apply_rules.cpp',
  'rules/expression.cpp',
  'rules/expression_parser.cpp',
  'rules/rules.cpp',
  'sweep/cliffs.cpp',
  'sweep/grid.cpp',
  'text_file.cpp',
  'what_if.cpp',
)
command_sources = files(
  'as_options.cpp',
  'capture.cpp',
  'command.cpp',
  'diff/diff.cpp',
  'diff/diff_with_java.cpp',
  'diff/harmless_options.cpp',
  'diff/real_java.cpp',
  'diff/verdict.cpp',
  'explain.cpp',
  'flags.cpp',
  'prediction_json.cpp',
  'machine_files.cpp',
  'releases.cpp',
  'sweep/changes.cpp',
  'sweep/in_parallel.cpp',
  'sweep/plot.cpp',
  'sweep/row_writer.cpp',
  'sweep/sweep.cpp',
  'sweep/sweep_plot.cpp',
  'sweep/sweep_rows.cpp',
  'what_if_log.cpp',
)

library_folder = get_option('libdir') / 'minispot'
# `diff --java` finds its library from the program's own folder, so that an install can be moved.
from_program = run_command('realpath', '-ms', '--relative-to', get_option('prefix') / get_option('bindir'),
                           get_option('prefix') / library_folder, check: true).stdout().strip()

json = dependency('nlohmann_json', include_type: 'system', native: is_page).partial_dependency(includes: true)
what_if_deps = is_page ? [command_line_dep] : [command_line_dep, os_dep, program_options]
what_if_lib = static_library('minispot_what_if', what_if_sources + (is_page ? [] : command_sources),
                             dependencies: [what_if_deps, json],
                             cpp_args: [fence['workbench'], '-DMINISPOT_LIBRARY_FOLDER="@0@"'.format(from_program)])
what_if_dep = declare_dependency(link_with: what_if_lib, dependencies: what_if_deps)

subdir('deploy')
subdir('web')
if is_page
  subdir_done()
endif

# This one is loaded into a java, which has no sanitizer's runtime.
pretend_library = shared_module('minispot-pretend', 'diff/pretend.c', override_options: ['b_sanitize=none', 'unity=off'],
                                dependencies: cpp.find_library('dl', required: false), install: true, install_dir: library_folder)

commands_lib = static_library('minispot_commands', 'all_commands.cpp', dependencies: deploy_dep)
workbench_dep = declare_dependency(link_with: commands_lib, dependencies: [deploy_dep, launcher_dep])
subdir('share')
