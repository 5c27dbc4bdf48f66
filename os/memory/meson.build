os_sources += files()
