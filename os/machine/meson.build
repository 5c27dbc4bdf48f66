machine_sources = files(
  'cgroup_folder.cpp',
  'described_machine.cpp',
  'file_formats.cpp',
  'files.cpp',
  'older_os_container.cpp',
  'os_container.cpp',
  'proc_files.cpp',
  'process_plan.cpp',
  'sysroot.cpp',
  'system_view.cpp',
)
if not is_page
  machine_sources += files('machine.cpp')
endif

machine_lib = static_library('minispot_machine', machine_sources, dependencies: flags_dep, cpp_args: fence['os/machine'])
machine_dep = declare_dependency(link_with: machine_lib, dependencies: flags_dep)
