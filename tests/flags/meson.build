test_programs += {'flags': files('flags_test.cpp')}
