subdir('log')
subdir('machine')
subdir('memory')

test_programs += {'os': files('init_2_test.cpp', 'os_thread_test.cpp')}
