subdir('sizing')
test_programs += {'heap': files('heap_test.cpp')}
