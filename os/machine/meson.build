os_sources += files(
  'cgroup_folder.cpp',
  'described_machine.cpp',
  'file_formats.cpp',
  'files.cpp',
  'machine.cpp',
  'older_os_container.cpp',
  'os_container.cpp',
  'proc_files.cpp',
  'sysroot.cpp',
)
