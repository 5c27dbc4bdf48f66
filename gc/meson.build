gc_sources = files()
subdir('sizing')

gc_lib = static_library('minispot_gc', gc_sources, dependencies: os_dep)
gc_dep = declare_dependency(link_with: gc_lib, dependencies: os_dep)
