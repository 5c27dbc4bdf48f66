os_sources += files('log.cpp')
