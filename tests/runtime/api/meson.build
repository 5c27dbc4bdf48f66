test_programs += {'api': files('collector_test.cpp', 'heap_size_test.cpp', 'heap_traps_test.cpp', 'object_kinds_test.cpp',
                               'embedding_test.cpp', 'finalizers_test.cpp', 'random_graph_test.cpp',
                               'only_at_polls_test.cpp', 'coroutines_test.cpp')}
test_programs += {'nan_boxed_graph': files('nan_boxed_graph_test.cpp')}
test_programs += {'unloading': files('unloading_test.cpp')}
if host_machine.cpu_family() == 'x86_64'
  test_programs += {'code': files('code_test.cpp')}
endif
test_programs += {'footprint': files('failing_new_test.cpp', 'footprint_test.cpp')}

c_api_test = executable('c_api_test', 'c_api_test.c', dependencies: minispot_dep, link_language: 'cpp',
                        c_args: ['-Wpedantic', '-Wconversion', '-Wshadow'], build_by_default: false)
test('c_api', c_api_test, args: '-Xmx16m')
test('c_api_stressed', c_api_test, args: ['-Xmx16m', '-XX:+CollectAtEveryAllocation', '-XX:+PoisonOldCopies'])

# The same tests under each kind of encoding.
foreach name, encoding : {'low_tags': 'MINISPOT_LOW_TAGS', 'nan_boxes': 'MINISPOT_NAN_BOXES',
                          'offset_nan_boxes': 'MINISPOT_OFFSET_NAN_BOXES', 'odd_references': '1,1,~7ULL'}
  kit_test = executable('kit_test_' + name, 'kit_test.c', dependencies: minispot_dep, link_language: 'cpp',
                        c_args: ['-Wpedantic', '-Wconversion', '-Wshadow', '-DMINISPOT_ENCODING=' + encoding],
                        build_by_default: false)
  test('kit_' + name, kit_test, timeout: 300)
endforeach

guest_test = executable('guest_test', 'guest_test.c', dependencies: minispot_dep, link_language: 'cpp',
                        c_args: ['-Wconversion', '-Wshadow'], build_by_default: false)
test('guest', guest_test, timeout: 300)
