subdir('arguments')
subdir('api')
