test_programs += {'arguments': files('arguments_test.cpp')}
