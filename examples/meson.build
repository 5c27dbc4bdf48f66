# Each example uses only the public header. examples/hello and examples/pebble are also projects of their own.
by_default = not meson.is_subproject()

hello = executable('hello_example', 'hello/hello.cpp', dependencies: minispot_dep, build_by_default: by_default)
hello_c = executable('hello_c', 'hello/hello.c', dependencies: minispot_dep, link_language: 'cpp',
                     build_by_default: by_default)
pebble_sources = files('pebble/compiler.c', 'pebble/library.c', 'pebble/main.c', 'pebble/table.c', 'pebble/vm.c')
pebble = executable('pebble_example', pebble_sources, dependencies: minispot_dep, link_language: 'cpp',
                    c_args: ['-Wconversion', '-Wshadow'], build_by_default: by_default)
subdir('scheme')
subdir('jvm')
