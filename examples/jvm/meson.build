# What reads and rewrites a class file needs no VM. The fuzzer builds it alone.
jvm_include = include_directories('.')
jvm_front_end = files(
  'classfile/class_file_parser.cpp',
  'classfile/stack_map.cpp',
  'classfile/symbols.cpp',
  'classfile/verification_type.cpp',
  'classfile/verifier.cpp',
  'interpreter/bytecodes.cpp',
  'interpreter/generate_oop_map.cpp',
  'interpreter/rewriter.cpp',
)

libffi = dependency('libffi', required: by_default, disabler: true)
dl = cpp.find_library('dl', required: false)

# Distributions keep libraries with native methods in a folder of their own, such as /usr/lib/x86_64-linux-gnu/jni.
multiarch = run_command(cpp.cmd_array(), '-print-multiarch', check: false).stdout().strip()

subdir('compiler')

# The JDK's libraries know the VM by this name. Building it needs no JDK.
libjvm = shared_library('jvm', jvm_front_end,
  'classfile/class_loader.cpp',
  'classfile/class_loader_data.cpp',
  'classfile/class_unloading.cpp',
  'classfile/class_verification.cpp',
  'classfile/java_classes.cpp',
  'classfile/loader_constraints.cpp',
  'classfile/system_dictionary.cpp',
  'interpreter/interpreter.cpp',
  'interpreter/interpreter_runtime.cpp',
  'interpreter/link_resolver.cpp',
  'interpreter/null_pointer_message.cpp',
  'oops/constant_pool.cpp',
  'oops/klass.cpp',
  'oops/klass_initialization.cpp',
  'oops/klass_members.cpp',
  'oops/oop.cpp',
  'prims/intrinsics.cpp',
  'prims/jni.cpp',
  'prims/jni_handles.cpp',
  'prims/jni_invocation.cpp',
  'prims/jvm.cpp',
  'prims/jvm_classes.cpp',
  'prims/jvm_left_out.cpp',
  'prims/jvm_reflection.cpp',
  'prims/jvm_stacks.cpp',
  'prims/jvm_threads.cpp',
  'prims/jvm_verifier.cpp',
  'prims/method_handles.cpp',
  'prims/native_lookup.cpp',
  'prims/unsafe.cpp',
  'runtime/arguments.cpp',
  'runtime/continuations.cpp',
  'runtime/create_vm.cpp',
  'runtime/exceptions.cpp',
  'runtime/java_thread.cpp',
  'runtime/jdk.cpp',
  'runtime/mapped_faults.cpp',
  'runtime/references.cpp',
  'runtime/reflection.cpp',
  'runtime/signals.cpp',
  'runtime/stack_traces.cpp',
  'runtime/threads.cpp',
  'services/management.cpp',
  'services/memory_service.cpp',
  'services/thread_service.cpp',
  jvm_compiler,
  # The interpreter checks every index itself. Java never fuses a multiplication with an addition.
  cpp_args: ['-DNDEBUG', '-ffp-contract=off', '-DJVM_LIBRARY_FOLDER="/usr/lib/@0@"'.format(multiarch)],
  link_args: ['-Wl,-Bsymbolic,-z,nodelete,--version-script=' + meson.current_source_dir() / 'libjvm.map'],
  link_depends: 'libjvm.map', link_with: minispot_lib, include_directories: public_include,
  dependencies: [boost_thread_shared, threads, libffi, dl, jvm_compiler_deps], build_by_default: by_default)

jvm = executable('jvm', 'main.cpp', 'rules_file.cpp', 'runtime/jdk.cpp', dependencies: [dl, libffi.partial_dependency()],
                 build_by_default: by_default)
