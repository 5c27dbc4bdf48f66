// The second half of the boot, as one list. Start reading here.
//
// The first half is minispot's: flags, the heap and the VM's own threads. What follows is mostly Java code,
// since the class library sets itself up. The VM only has to call it in the right order.

#include "runtime/create_vm.hpp"

#include <dlfcn.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cstdio>
#include <minispot/java_services.hpp>
#include <minispot/threads.hpp>

#include <minispot/heap.hpp>
#include "classfile/class_loader.hpp"
#include "compiler/compile_broker.hpp"
#include "prims/native_lookup.hpp"
#include "runtime/arguments.hpp"
#include "runtime/exceptions.hpp"
#include "runtime/java_calls.hpp"
#include "runtime/mapped_faults.hpp"
#include "runtime/references.hpp"
#include "runtime/threads.hpp"
#include "services/management.hpp"
#include "services/memory_service.hpp"

namespace jvm {
namespace {

using minispot::BootStep;

minispot::VM* the_vm = nullptr;

// The JDK is the one whose launcher has loaded this library. Any other host may name one.
Jdk choose_jdk(const std::vector<std::string>& options) {
  Dl_info launcher{};
  if (dladdr(dlsym(RTLD_DEFAULT, "JLI_Launch"), &launcher) != 0) {
    const std::string path = launcher.dli_fname;
    return Jdk::at(path.substr(0, path.rfind('/')) + "/..");
  }
  for (const std::string& option : options) {
    if (option.starts_with("-Djava.home=")) return Jdk::at(option.substr(option.find('=') + 1));
  }
  return Jdk::from_environment();
}

void boot_minispot(const std::vector<std::string>& given) {
  Arguments& java = arguments();
  java.jdk = choose_jdk(given);
  minispot::VMOptions options{.arguments = given, .release = java.jdk.version, .read_java_environment = true};
  const std::vector<std::string> all = minispot::all_options(options);
  options.arguments.insert(options.arguments.begin(), "-XX:+OwnsProcess");
  if (std::ranges::count(all, "-verbose:class") + std::ranges::count(all, "-verbose") > 0)
    options.arguments.emplace_back("-Xlog:class+load");
  options.implemented_flags = {"PrintCompilation"};
  the_vm = new minispot::VM(options);
  java.parse(all, the_vm->flags());
  install_mapped_fault_handler();
  minispot::set_collection_listener([](const minispot::CollectionReport& report) {
    if (report.has_pending_references) note_pending_references();
    MemoryService::note_collection(report);
  });
}

void initialize_classes(std::initializer_list<Symbol> names) {
  for (const Symbol name : names) boot_class(name).initialize();
}

// Java code asks for the current thread almost at once, so its object comes before nearly all else.
void create_initial_thread() {
  const BootStep step("create_initial_thread");
  Threads::attach_current("main", Ref(), false);
}

// The class gives its constants the value zero, and counts on the VM to overwrite them.
void set_unsafe_constants() {
  Klass& constants = boot_class("jdk/internal/misc/UnsafeConstants");
  constants.initialize();
  const auto set = [&](Symbol name, int64_t value) {
    constants.declared_field(name)->static_number = to_slot(value);
  };
  set("ADDRESS_SIZE0", sizeof(void*));
  set("PAGE_SIZE", sysconf(_SC_PAGESIZE));
  set("UNALIGNED_ACCESS", 0);  // Every access is atomic, and so must be aligned.
  static_assert(std::endian::native == std::endian::little,
                "a small value lies in the first bytes of its slot");
}

// System properties, and System.in, out and err.
void call_initPhase1() {
  const BootStep step("call_initPhase1");
  call_static<void>(boot_class("java/lang/System"), "initPhase1", "()V");
}

// The module system. Until it is up, only the classes of java.base can be loaded.
void call_initPhase2() {
  const BootStep step("call_initPhase2");
  const bool uses_stderr = arguments().flags->get<bool>("DisplayVMOutputToStderr");
  const bool has_failed =
      call_static<int32_t>(boot_class("java/lang/System"), "initPhase2", "(ZZ)I", uses_stderr, false) != 0;
  if (has_failed) minispot::exit_vm(1);  // It has said why.
}

// The system class loader, which loads the program.
void call_initPhase3() {
  const BootStep step("call_initPhase3");
  call_static<void>(boot_class("java/lang/System"), "initPhase3", "()V");
}

}  // namespace

namespace Threads {

static void initialize_java_lang_classes() {
  const BootStep step("Threads::initialize_java_lang_classes");
  initialize_classes({"java/lang/String", "java/lang/System", "java/lang/Class"});
  set_unsafe_constants();
  create_initial_thread();
  initialize_classes({"java/lang/Module", "java/lang/reflect/Method", "java/lang/ref/Finalizer"});
  call_initPhase1();
  initialize_classes({"java/lang/OutOfMemoryError", "java/lang/NullPointerException",
                      "java/lang/ClassCastException", "java/lang/ArrayStoreException",
                      "java/lang/ArithmeticException", "java/lang/StackOverflowError",
                      "java/lang/IllegalMonitorStateException", "java/lang/IllegalArgumentException"});
}

// JSR 292 is the proposal that brought method handles. These classes wait for each other as they initialize,
// so two threads that began with different ones could deadlock.
static void initialize_jsr292_core_classes() {
  const BootStep step("Threads::initialize_jsr292_core_classes");
  initialize_classes({"java/lang/invoke/MethodHandle", "java/lang/invoke/ResolvedMethodName",
                      "java/lang/invoke/MemberName", "java/lang/invoke/MethodHandleNatives"});
}

static void create_vm() {
  const BootStep step("Threads::create_vm, the Java half");
  CompileBroker::compilation_init();
  os::native_java_library();
  ClassLoader::initialize();
  vmClasses::resolve_all();
  preallocate_errors();
  initialize_java_lang_classes();
  initialize_jsr292_core_classes();
  call_initPhase2();
  call_initPhase3();
  Management::record_vm_init_completed();
}

}  // namespace Threads

void create_vm(const std::vector<std::string>& options) {
  boot_minispot(options);
  (new JavaThread)->enter();
  try {
    Threads::create_vm();
  } catch (const minispot::BootError&) {
    throw;
  } catch (const minispot::OutOfMemoryError&) {
    throw minispot::BootError("Error occurred during initialization of VM\nToo small maximum heap");
  } catch (...) {
    const Local thrown = take_current_exception();
    std::puts("Error occurred during initialization of VM");
    java_lang_Throwable::print(thrown);
    minispot::exit_vm(1);
  }
}

void JavaThread::invoke_shutdown_hooks() {
  const BootStep step("JavaThread::invoke_shutdown_hooks");
  catching([] { call_static<void>(boot_class("java/lang/Shutdown"), "shutdown", "()V"); });
}

void run_java_shutdown() {
  Threads::wait_until_last();
  JavaThread::invoke_shutdown_hooks();
  CompileBroker::stop();
  Threads::exit_current();
}

void destroy_vm() { delete std::exchange(the_vm, nullptr); }

}  // namespace jvm
