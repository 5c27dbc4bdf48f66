test_programs += {'sizing': files('sizing_test.cpp')}
