subdir('sizing')
