test_programs += {'launcher': files('launcher_test.cpp')}
