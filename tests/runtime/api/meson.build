test_programs += {'api': files('collector_test.cpp', 'heap_size_test.cpp', 'heap_traps_test.cpp', 'object_kinds_test.cpp',
                               'embedding_test.cpp', 'finalizers_test.cpp', 'random_graph_test.cpp',
                               'only_at_polls_test.cpp', 'coroutines_test.cpp')}
test_programs += {'nan_boxed_graph': files('nan_boxed_graph_test.cpp')}
test_programs += {'footprint': files('failing_new_test.cpp', 'footprint_test.cpp')}
