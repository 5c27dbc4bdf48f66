subdir('gc')
subdir('threads')
