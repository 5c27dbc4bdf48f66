test_programs += {'log': files('log_test.cpp')}
