runtime_sources += files('universe.cpp')
