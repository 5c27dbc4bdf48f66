os_sources += files('os.cpp')
