runtime_sources += files(
  'code_blob.cpp',
  'code_heap.cpp',
  'code_names.cpp',
)
