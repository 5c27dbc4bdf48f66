sizing_sources = files(
  'g1_arguments.cpp',
  'gc_arguments.cpp',
  'gc_config.cpp',
  'gen_arguments.cpp',
  'newer_g1_arguments.cpp',
  'newer_parallel_arguments.cpp',
  'newer_shenandoah_arguments.cpp',
  'older_cms_arguments.cpp',
  'older_g1_arguments.cpp',
  'older_gen_arguments.cpp',
  'parallel_arguments.cpp',
  'shenandoah_arguments.cpp',
  'worker_policy.cpp',
  'z_arguments.cpp',
)

sizing_lib = static_library('minispot_sizing', sizing_sources, dependencies: machine_dep, cpp_args: fence['gc/sizing'])
sizing_dep = declare_dependency(link_with: sizing_lib, dependencies: machine_dep)
