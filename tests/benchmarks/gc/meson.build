workloads = files('workloads.cpp', 'vm_workloads.cpp', 'interpreter_workloads.cpp', 'held_out_workloads.cpp')

# Both collectors are linked statically, so that neither pays for calls into a shared library.
executable('gc_on_minispot', workloads, dependencies: minispot_dep)
executable('gc_on_boehm', workloads, cpp_args: '-DON_BOEHM',
           dependencies: [dependency('bdw-gc', static: true, include_type: 'system'), threads])
shared_module('cpu_clock', 'cpu_clock.cpp')
executable('gc_fast_paths', 'fast_paths.cpp',
           dependencies: [minispot_dep, dependency('benchmark', include_type: 'system')])
