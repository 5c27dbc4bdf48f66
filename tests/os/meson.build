subdir('log')
subdir('machine')
subdir('memory')

test_programs += {'os': files('os_thread_test.cpp')}
