runtime_sources += files('arguments.cpp')
