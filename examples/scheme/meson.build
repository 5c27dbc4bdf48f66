scheme = executable('scheme',
  'compiler.cpp',
  'evaluator.cpp',
  'main.cpp',
  'primitives.cpp',
  'reader.cpp',
  'value.cpp',
  dependencies: minispot_dep, build_by_default: by_default)
