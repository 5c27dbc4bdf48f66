test_programs += {'memory': files('reserved_space_test.cpp')}
