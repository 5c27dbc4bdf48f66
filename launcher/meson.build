launcher_lib = static_library('minispot_launcher', 'programs/churn.cpp', 'programs/idle.cpp', dependencies: runtime_dep)
launcher_dep = declare_dependency(link_with: launcher_lib, dependencies: runtime_dep)
