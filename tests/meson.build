gtest = dependency('gtest_main', required: get_option('tests'), include_type: 'system')
gmock = dependency('gmock', required: get_option('tests'), include_type: 'system')

if gtest.found() and gmock.found()
  support = static_library('support', 'support/process.cpp', build_by_default: false,
                           include_directories: root, dependencies: gtest)
  test_deps = [gtest, gmock, launcher_dep, declare_dependency(link_with: support)]
  test_env = {'MINISPOT': launcher.full_path(), 'MINISPOT_SOURCE': meson.project_source_root()}

  # Each folder adds to this:  test_programs += {'name': files(...)}
  test_programs = {}
  test_helpers = [launcher]
  subdir('flags')
  subdir('os')
  subdir('gc')
  subdir('runtime')
  subdir('launcher')
  if has_workbench
    subdir('workbench')
  endif

  foreach name, sources : test_programs
    # The tests' own code needs no optimising, and builds three times as fast without.
    program = executable(name + '_test', sources, dependencies: test_deps, build_by_default: false,
                         override_options: ['optimization=0'])
    # The longest starts first, so that the others run beside it.
    test(name, program, env: test_env, depends: test_helpers, timeout: 600, protocol: 'gtest',
         priority: name == 'conformance' ? 1 : 0,
         # These are slow, and start no thread that another test does not, so CI spares them ThreadSanitizer.
         suite: name in ['conformance', 'nan_boxed_graph', 'workbench'] ? 'no_new_threads' : [])
  endforeach
  subdir('released')

  if has_examples
    subdir('examples')
  endif

  # These hold the manual to the whole project. A sanitizer has threads and signal handlers of its own, and does
  # not work under strace.
  if has_workbench and has_examples and fs.is_dir('../docs')
    is_sanitized = get_option('b_sanitize') != 'none'
    test('docs', find_program('docs/check_docs.py'), args: [launcher] + (is_sanitized ? ['--alone'] : []) + (has_asmjit ? [] : ['--without-compiler']),
         timeout: 600, depends: [jvm, libjvm])
    if not is_sanitized
      test('boot_order', find_program('boot_order/order_test.py'), args: launcher, timeout: 300)
    endif
  endif
endif

if get_option('fuzzers') and has_workbench and has_examples
  subdir('fuzz')
endif

if get_option('benchmarks')
  subdir('benchmarks')
endif
