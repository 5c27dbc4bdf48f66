# Compiling four files at a time shortens a clean build, and still rebuilds an edited rule in seconds.
project('minispot', 'cpp', 'c', version: '0.2.0', meson_version: '>=0.61',
        default_options: ['cpp_std=c++20', 'c_std=c11', 'warning_level=2', 'optimization=2', 'debug=false', 'unity=on'])

cpp = meson.get_compiler('cpp')
add_project_arguments(
  '-Wconversion', '-Wshadow', '-Wno-missing-field-initializers',
  # Only the installed headers' names are exported, so the same objects serve a program and a shared library.
  '-fvisibility=hidden', '-ftls-model=initial-exec',
  '-DMINISPOT_VERSION="@0@"'.format(meson.project_version()),
  language: 'cpp')

# A unity build includes each source file, which g++ then takes for a header.
if get_option('unity') != 'off'
  add_project_arguments(cpp.get_supported_arguments('-Wno-subobject-linkage'), language: 'cpp')
endif

fs = import('fs')
root = include_directories('.')
static = get_option('static')

# The skeleton builds alone: in a copy that has no other folder, and as a subproject.
has_workbench = fs.is_dir('workbench') and not meson.is_subproject()
has_examples = fs.is_dir('examples') and not meson.is_subproject()
is_page = host_machine.system() == 'emscripten'
if is_page
  add_project_arguments('-include', meson.project_source_root() / 'workbench/web/wasm/older_libcxx.hpp', language: 'cpp')
endif

# Header-only, since Debian has no static fmt. It stays behind one source file, and gets another namespace
# there, so that it cannot clash with an embedder's own copy.
fmt_headers = declare_dependency(
  compile_args: ['-DFMT_HEADER_ONLY', '-Dfmt=minispot_formatting'],
  dependencies: dependency('fmt', include_type: 'system', native: is_page).partial_dependency(compile_args: true, includes: true))

# Each folder may include only the folders that are listed for it, less the one header that its row hides. No rule
# sees a JDK's version as numbers, so none can compare them. A folder is compiled behind a fence, which is a copy
# of the tree in which every other header is an #error.
decides = 'flags|os/machine|gc/sizing|runtime/arguments'
version = 'flags/releases/version.hpp'
fence = {}
foreach folder, rule : {
  'flags':             ['flags', '^$'],
  'os/machine':        ['flags|os/machine', version],
  'gc/sizing':         ['flags|os/machine|gc/sizing', version],
  'runtime/arguments': [decides, version],
  'os':                ['flags|os', version],
  'gc':                ['flags|os|gc', version],
  'runtime':           ['flags|os|gc|runtime', version],
  'launcher':          ['flags|os|gc|runtime|launcher', version],
  'workbench':         [decides + '|os/log|launcher|workbench', '^workbench/deploy/'],
}
  place = meson.current_build_dir() / 'fences' / folder.underscorify()
  run_command('sh', '-ec', '''cd "$1"; rm -rf "$2"
    find flags os gc runtime launcher workbench -name '*.hpp' | awk -v may="^($4)/" -v hidden="$5" '$0 !~ may || $0 ~ hidden' |
    while read -r header; do
      [ -d "$2/${header%/*}" ] || mkdir -p "$2/${header%/*}"
      echo "#error $3 may not include $header" >"$2/$header"
    done''', 'fence', meson.project_source_root(), place, folder, rule, check: true)
  fence += {folder: ['-iquote', place]}
endforeach

# What decides.
subdir('flags')
subdir('os/machine')
subdir('gc/sizing')
subdir('runtime/arguments')

if is_page
  subdir('launcher')
  subdir('workbench')
  custom_target(input: page_parts, output: 'minispot.html', command: [assemble_page, '@INPUT@', '@OUTPUT@'],
                build_by_default: true, build_always_stale: true)
  subdir_done()
endif

# Deciding cannot act, and the linker holds that: those four libraries must link with none of the rest, and with
# each of these functions hidden from them. A sanitizer's own calls would not link so.
acts = ['pthread_create', 'clone', 'fork', 'vfork', 'posix_spawn', 'execve', 'system', 'syscall', 'exit', '_exit',
        '_ZNSt6thread15_M_start_threadESt10unique_ptrINS_6_StateESt14default_deleteIS1_EEPFvvE',  # std::thread
        'sigaction', 'signal', 'sigprocmask', 'pthread_sigmask', 'sigaltstack', 'kill', 'raise',
        'mmap', 'mmap64', 'munmap', 'mprotect', 'madvise',
        'setrlimit', 'setrlimit64', 'prlimit', 'prlimit64', 'setpriority', 'sched_setaffinity']
deciding_libs = [arguments_lib, sizing_lib, machine_lib, flags_lib]
deciding_cannot_act = get_option('b_sanitize') != 'none' or get_option('fuzzers') or get_option('b_coverage') ? [] : custom_target(
  input: deciding_libs, output: 'deciding_alone.so',
  command: [cpp.cmd_array(), '-shared', '-o', '@OUTPUT@', '-Wl,--no-undefined,--wrap=' + ',--wrap='.join(acts),
            '-Wl,--whole-archive', '@INPUT@', '-Wl,--no-whole-archive'])

# What acts.
threads = dependency('threads')
boost_thread = dependency('boost', modules: ['thread'], static: true, include_type: 'system')
subdir('os')
subdir('gc')
subdir('runtime')
if not fs.is_dir('launcher')  # A VM with a main of its own may delete it.
  subdir_done()
endif
subdir('launcher')

program_main = files('launcher/main.cpp')
program_dep = launcher_dep
program_needs = [deciding_cannot_act]
if has_workbench
  subdir('workbench')
  program_main = files('workbench/main.cpp')
  program_dep = workbench_dep
  program_needs += pretend_library
endif

# Loading the C++ library would take a third of a boot, and relocating the tables of flags a quarter.
# The sanitizers need the ordinary way.
launcher_link_args = []
if static
  launcher_link_args = ['-static', '-Wl,--gc-sections']
elif get_option('b_sanitize') == 'none'
  launcher_link_args = cpp.get_supported_link_arguments('-static-libstdc++', '-static-libgcc', '-Wl,--gc-sections')
  launcher_link_args += get_option('b_pie') ? [] : ['-no-pie']
endif

# Declared here so that it is build/minispot.
launcher = executable('minispot', program_main, dependencies: program_dep, link_depends: program_needs,
                      link_args: launcher_link_args, install: not meson.is_subproject())

if has_examples
  subdir('examples')
endif

if not meson.is_subproject()
  subdir('tests')
endif
