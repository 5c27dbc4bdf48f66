subdir('log')
subdir('machine')
subdir('memory')
