test_programs += {'api': files('collector_test.cpp', 'embedding_test.cpp', 'random_graph_test.cpp')}
test_programs += {'footprint': files('footprint_test.cpp')}
