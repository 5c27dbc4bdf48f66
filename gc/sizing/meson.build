gc_sources += files('worker_policy.cpp')
