subdir('log')
subdir('machine')

test_programs += {'os': files('init_2_test.cpp', 'os_thread_test.cpp')}
test_programs += {'memory': files('reserved_space_test.cpp')}
