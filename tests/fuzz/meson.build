foreach name : ['options', 'xlog', 'cgroups']
  executable(name + '_fuzzer', name + '_fuzzer.cpp', dependencies: workbench_dep, link_args: '-fsanitize=fuzzer')
endforeach
executable('class_file_fuzzer', 'class_file_fuzzer.cpp', jvm_front_end, include_directories: jvm_include,
           link_args: '-fsanitize=fuzzer')
