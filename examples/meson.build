# Each example uses only the public header. examples/hello is also a project of its own.
by_default = not meson.is_subproject()

hello = executable('hello_example', 'hello/hello.cpp', dependencies: minispot_dep, build_by_default: by_default)
hello_c = executable('hello_c', 'hello/hello.c', dependencies: minispot_dep, link_language: 'cpp',
                     build_by_default: by_default)
subdir('scheme')
subdir('jvm')
