test_programs += {'commands': files('commands_test.cpp')}
