web_sources = files(
  'ask.cpp',
  'boot_acts.cpp',
  'boot_answer.cpp',
  'comparison.cpp',
  'decided_outcomes.cpp',
  'plot_answer.cpp',
  'setup.cpp',
  'whole_boot.cpp',
  'why_answer.cpp',
)

# A native build has the page's answers too, so that the tests, the sanitizers and clang-tidy see them.
if not is_page
  web_lib = static_library('minispot_web', web_sources, dependencies: [deploy_dep, json], build_by_default: false)
  subdir_done()
endif

engine = executable('engine', web_sources, 'wasm/no_live_machine.cpp', dependencies: [deploy_dep, json],
                    link_args: ['-Os', '--no-entry', '-sSINGLE_FILE', '-sMODULARIZE', '-sEXPORT_NAME=createMinispot',
                                '-sWASM_ASYNC_COMPILATION=0', '-sENVIRONMENT=web,worker', '-sDYNAMIC_EXECUTION=0',
                                '-sALLOW_MEMORY_GROWTH', '-sTOTAL_STACK=5MB', '-sEXPORTED_FUNCTIONS=_minispot_ask,_malloc,_free'])

# These two read files from all over the tree, and take a moment, so they always run.
script = custom_target(input: 'page/main.ts', output: 'page.js', build_always_stale: true,
                       command: ['esbuild', '@INPUT@', '--bundle', '--target=es2022', '--log-level=warning', '--outfile=@OUTPUT@'])
page_parts = [engine, script]
assemble_page = find_program('wasm/assemble.py')
