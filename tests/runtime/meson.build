subdir('arguments')
subdir('api')

test_programs += {'safepoint_stress': files('safepoint_stress_test.cpp')}
test_programs += {'prediction': files('prediction_test.cpp')}
test_programs += {'address_space': files('address_space_test.cpp')}
test_programs += {'threads': files('attach_test.cpp', 'hosting_test.cpp', 'monitors_test.cpp', 'threads_test.cpp')}
