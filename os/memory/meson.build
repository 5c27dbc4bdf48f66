os_sources += files('reserved_space.cpp')
