scheme_test = executable('scheme_test', 'scheme_test.cpp', dependencies: test_deps, build_by_default: false,
                         override_options: ['optimization=0'])
test('scheme', scheme_test, env: test_env + {'SCHEME': scheme.full_path()}, depends: scheme, timeout: 600,
     protocol: 'gtest', priority: 1)
test('hello', hello, args: '-Xmx8m')
test('hello_c', hello_c, args: '-Xmx8m')

pebble_variants = {}
foreach name, defines : {'first_rung': ['-DWITHOUT_ROOTS', '-DWITHOUT_BARRIERS'], 'second_rung': ['-DWITHOUT_ROOTS'],
                         'mistakes': ['-DWITH_ONE_MISTAKE']}
  pebble_variants += {name: executable('pebble_' + name, pebble_sources, dependencies: minispot_dep, link_language: 'cpp',
                                       c_args: ['-include', meson.current_source_dir() / 'pebble_mistakes.h'] + defines,
                                       override_options: ['unity=off'], build_by_default: false)}
endforeach
test('pebble', find_program('pebble_test.sh'), timeout: 600,
     args: [pebble, pebble_variants['first_rung'], pebble_variants['second_rung']])
test('pebble_mistakes', find_program('pebble_mistakes.sh'), args: pebble_variants['mistakes'], timeout: 600,
     suite: 'no_new_threads')

is_slow_build = get_option('b_sanitize') != 'none' or get_option('optimization') in ['0', 'g', 'plain']
test('jvm', find_program('jvm/check_jvm.py'), args: [jvm, is_slow_build ? '--brief' : []], depends: [libjvm, launcher],
     timeout: 900, priority: 1)

if has_asmjit
  test('tiny_compiler', tiny_compiler, args: '-Xmx64m')
endif
