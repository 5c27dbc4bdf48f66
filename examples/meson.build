# Each example uses only the public header. examples/hello and examples/pebble are also projects of their own.
by_default = not meson.is_subproject()

hello = executable('hello_example', 'hello/hello.cpp', dependencies: minispot_dep, build_by_default: by_default)
hello_c = executable('hello_c', 'hello/hello.c', dependencies: minispot_dep, link_language: 'cpp',
                     build_by_default: by_default)
pebble_sources = files('pebble/compiler.c', 'pebble/library.c', 'pebble/main.c', 'pebble/table.c', 'pebble/vm.c')
pebble = executable('pebble_example', pebble_sources, dependencies: minispot_dep, link_language: 'cpp',
                    c_args: ['-Wconversion', '-Wshadow'], build_by_default: by_default)
subdir('scheme')

# The two compilers need x86-64, and an asmjit that spells its names as Debian 12's does.
asmjit = cpp.find_library('asmjit', required: false)
has_asmjit = host_machine.cpu_family() == 'x86_64' and asmjit.found() and cpp.compiles('''
  #include <asmjit/x86.h>
  bool probe() { return asmjit::x86::Assembler().newLabel().isValid() && asmjit::x86::CondCode() == asmjit::x86::CondCode::kO; }
  ''', name: 'asmjit')
if has_asmjit
  tiny_compiler = executable('tiny_compiler', 'tiny_compiler.cpp', dependencies: [minispot_dep, asmjit],
                             build_by_default: by_default)
endif
subdir('jvm')
