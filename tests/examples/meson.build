scheme_test = executable('scheme_test', 'scheme_test.cpp', dependencies: test_deps, build_by_default: false,
                         override_options: ['optimization=0'])
test('scheme', scheme_test, env: test_env + {'SCHEME': scheme.full_path()}, depends: scheme, timeout: 600,
     protocol: 'gtest', priority: 1)
test('hello', hello, args: '-Xmx8m')
