test_programs += {'machine': files('machine_test.cpp')}
