executable('threads_on_minispot', 'on_minispot.cpp', dependencies: runtime_dep)
