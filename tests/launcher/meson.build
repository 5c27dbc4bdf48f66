test_programs += {'commands': files('../workbench/commands_test.cpp')}
