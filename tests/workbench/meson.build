test_programs += {'workbench': files('check_test.cpp', 'enforced_limits_test.cpp',
                                     'causes_test.cpp', 'crash_log_test.cpp', 'pasted_command_test.cpp',
                                     'compose_test.cpp', 'late_options_test.cpp', 'manifests_test.cpp',
                                     'memory_test.cpp', 'remedies_test.cpp', 'rules_test.cpp',
                                     'running_java_test.cpp', 'safety_test.cpp', 'shell_test.cpp', 'what_if_test.cpp')}
test_programs += {'prototype': files('judge_test.cpp', 'prototype_test.cpp')}
test_programs += {'page': files('page_answers_test.cpp')}
test_programs += {'commands': files('commands_test.cpp')}
test_programs += {'conformance': files('../conformance/conformance_test.cpp')}
test_deps += declare_dependency(link_with: web_lib, dependencies: workbench_dep)

stand_in_java = executable('stand_in_java', 'stand_in_java.cpp', build_by_default: false)
test_helpers += stand_in_java
test_env += {'STAND_IN_JAVA': stand_in_java.full_path()}
