# What release 0.1.0 promised to scripts and embedders. Nothing here is edited to make a change pass.
if has_workbench
  test('released answers', find_program('check_answers.py'), args: launcher, timeout: 300)
endif
test('released header', executable('released_embedder', 'embedder.cpp', dependencies: minispot_dep,
                                   build_by_default: false, override_options: ['optimization=0']),
     timeout: 300)
