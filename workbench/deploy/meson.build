# The page has the first list, which needs no kernel and no libyaml.
deploy_sources = files(
  'check/container_findings.cpp',
  'check/findings.cpp',
  'check/fit_findings.cpp',
  'check/misread_findings.cpp',
  'check/option_findings.cpp',
  'check/refusals.cpp',
  'check/remedies.cpp',
  'check/replacements.cpp',
  'check/resource_findings.cpp',
  'check/variable_findings.cpp',
  'command_line/java_finder.cpp',
  'command_line/pasted_command.cpp',
  'command_line/pasted_edit.cpp',
  'command_line/shell.cpp',
  'command_line/variables.cpp',
  'memory/fitting.cpp',
  'memory/footprint.cpp',
  'option_edit.cpp',
)
deploy_deps = [what_if_dep, json]

if not is_page
  deploy_sources += files(
    'assumptions.cpp',
    'check/check.cpp',
    'fleet.cpp',
    'manifests/compose.cpp',
    'manifests/compose_text.cpp',
    'manifests/container.cpp',
    'manifests/image.cpp',
    'manifests/java_command.cpp',
    'manifests/kubernetes.cpp',
    'manifests/manifests.cpp',
    'manifests/yaml.cpp',
    'memory/memory.cpp',
    'process/crash_log.cpp',
    'process/jstat_counters.cpp',
    'process/process.cpp',
    'process/running_java.cpp',
    'process/secrets.cpp',
  )
  deploy_deps += dependency('yaml-0.1', static: true)  # Loading it would slow every boot.
endif

deploy_lib = static_library('minispot_deploy', deploy_sources, dependencies: deploy_deps)
deploy_dep = declare_dependency(link_with: deploy_lib, dependencies: what_if_dep)
