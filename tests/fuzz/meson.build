foreach name : ['options', 'xlog', 'cgroups']
  executable(name + '_fuzzer', name + '_fuzzer.cpp', dependencies: launcher_dep, link_args: '-fsanitize=fuzzer')
endforeach
