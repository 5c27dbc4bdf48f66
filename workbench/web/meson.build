# scripts/web compiles these to WebAssembly. They are built here too, so that the tests, the sanitizers and
# clang-tidy see them.
web_lib = static_library('minispot_web', 'ask.cpp', 'boot_answer.cpp', 'process_picture.cpp', 'setup.cpp',
                         'what_if_answers.cpp', 'why_answer.cpp', dependencies: [launcher_dep, json],
                         build_by_default: false)
