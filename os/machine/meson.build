os_sources += files(
  'cgroup_layout.cpp',
  'described_machine.cpp',
  'enforced_limits.cpp',
  'files.cpp',
  'machine.cpp',
  'os.cpp',
  'os_arguments.cpp',
  'os_container.cpp',
  'proc_files.cpp',
  'sysroot.cpp',
  'system_view.cpp',
)
