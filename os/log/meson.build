os_sources += files(
  'log.cpp',
  'log_decorations.cpp',
  'log_settings.cpp',
  'timeline.cpp',
)
