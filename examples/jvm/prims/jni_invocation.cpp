// How a program such as `java` makes the VM, lends it threads and ends it. JNI calls this the invocation API.

#include <pthread.h>

#include <cstdarg>
#include <cstdio>

#include "prims/jni.hpp"
#include "runtime/arguments.hpp"
#include "runtime/create_vm.hpp"
#include "runtime/threads.hpp"

namespace jvm {
namespace {

struct JavaVMOption {
  const char* text;
  void* hook;
};

struct JavaVMInitArgs {
  int32_t version, option_count;
  const JavaVMOption* options;
  jboolean ignores_unrecognized;
};

struct JavaVMAttachArgs {
  int32_t version;
  const char* name;
  Handle group;
};

// What a thread has for as long as it is attached.
// Between its calls into the VM it is native code like any other.
struct Attachment {
  std::optional<minispot::AttachScope> attached;
  std::unique_ptr<JavaThread> thread;
  std::optional<minispot::BlockingScope> in_native;
};
thread_local Attachment* attachment = nullptr;
thread_local bool has_made_vm = false;

enum class VmState { none, booting, running, ended };
std::atomic<VmState> vm_state = VmState::none;

// The host gives these as options, whose texts are their names.
struct {
  int32_t (*vfprintf)(std::FILE*, const char* format, va_list);
  void (*exit)(int32_t status);
  void (*abort)();
} hooks;

// NOLINTNEXTLINE(cert-dcl50-cpp): the hook takes a va_list.
void print_error(const char* format, ...) {
  va_list values;
  va_start(values, format);
  (hooks.vfprintf != nullptr ? hooks.vfprintf : std::vfprintf)(stderr, format, values);
  va_end(values);
}

// The JDK is not chosen yet, so this takes the versions of all. That of JDK 1.1 has another struct.
bool is_known_version(int32_t version) {
  return version >= 0x10002 && version <= JdkDifferences(INT16_MAX).newest_jni_version;
}

// Takes the hooks out.
std::vector<std::string> options_in(const JavaVMInitArgs& given) {
  std::vector<std::string> options;
  if (given.ignores_unrecognized != 0) options.emplace_back("-XX:+IgnoreUnrecognizedVMOptions");
  hooks = {};
  for (const JavaVMOption& option : std::span(given.options, static_cast<size_t>(given.option_count))) {
    const Symbol text = option.text;
    if (text == "vfprintf") {
      hooks.vfprintf = reinterpret_cast<decltype(hooks.vfprintf)>(option.hook);
    } else if (text == "exit") {
      hooks.exit = reinterpret_cast<decltype(hooks.exit)>(option.hook);
    } else if (text == "abort") {
      hooks.abort = reinterpret_cast<decltype(hooks.abort)>(option.hook);
    } else {
      options.emplace_back(text);
    }
  }
  return options;
}

int32_t DetachCurrentThread(void* vm);

// A thread that ends while it is attached is detached. Libraries do that themselves in a key's destructor,
// and may call Java there first.
// So this key's destructor waits for the second round, and minispot's for the third.
void detach_when_thread_ends() {
  static char first_round, second_round;
  static pthread_key_t key;
  static const int status = pthread_key_create(&key, [](void* round) {
    if (round == &first_round) {
      pthread_setspecific(key, &second_round);
    } else if (vm_state == VmState::running) {
      DetachCurrentThread(nullptr);
    }
  });
  if (status == 0) pthread_setspecific(key, &first_round);
}

// The thread that made the VM stays minispot's main thread, even while Java does not know it.
void leave_java() {
  attachment->thread.reset();
  if (has_made_vm) {
    attachment->in_native.emplace();
  } else {
    delete std::exchange(attachment, nullptr);
  }
}

int32_t attach(JNIEnv** env, const JavaVMAttachArgs& given, bool is_daemon) try {
  if (vm_state != VmState::running) return JNI_ERR;
  if (JavaThread::current_or_null() == nullptr) {
    const std::string name = given.name != nullptr ? given.name : "";
    if (attachment == nullptr) {
      attachment = new Attachment;
      attachment->attached.emplace(name, is_daemon);
      detach_when_thread_ends();
    }
    attachment->in_native.reset();
    attachment->thread = std::make_unique<JavaThread>();
    attachment->thread->enter();
    if (!catching([&] { Threads::attach_current(name, given.group, is_daemon); }).is_null()) {
      leave_java();
      return JNI_ERR;
    }
    attachment->in_native.emplace();
  }
  *env = &JavaThread::current().jni_env;
  return JNI_OK;
} catch (const std::runtime_error&) {
  delete std::exchange(attachment, nullptr);  // The VM is ending.
  return JNI_ERR;
}

int32_t AttachCurrentThread(void* /*vm*/, JNIEnv** env, const JavaVMAttachArgs* given) {
  return attach(env, given != nullptr ? *given : JavaVMAttachArgs(), false);
}

int32_t AttachCurrentThreadAsDaemon(void* /*vm*/, JNIEnv** env, const JavaVMAttachArgs* given) {
  return attach(env, given != nullptr ? *given : JavaVMAttachArgs(), true);
}

int32_t DetachCurrentThread(void* /*vm*/) {
  const JavaThread* const thread = JavaThread::current_or_null();
  if (thread == nullptr) return JNI_OK;
  if (thread->first_frame() != nullptr || attachment == nullptr) return JNI_ERR;
  attachment->in_native.reset();
  Threads::exit_current();
  leave_java();
  return JNI_OK;
}

int32_t DestroyJavaVM(void* /*vm*/) {
  JNIEnv* env = nullptr;
  if (attach(&env, {.name = "DestroyJavaVM"}, false) != JNI_OK ||
      JavaThread::current().first_frame() != nullptr)
    return JNI_ERR;
  attachment->in_native.reset();
  run_java_shutdown();
  vm_state = VmState::ended;
  delete std::exchange(attachment, nullptr);
  if (has_made_vm) destroy_vm();
  return JNI_OK;
}

int32_t GetEnv(void* /*vm*/, JNIEnv** env, int32_t version) {
  *env = nullptr;
  if (JavaThread::current_or_null() == nullptr) return JNI_EDETACHED;
  // JVMTI, the interface for agents, is asked for here too.
  if (!is_supported_jni_version(version)) return JNI_EVERSION;
  *env = &JavaThread::current().jni_env;
  return JNI_OK;
}

}  // namespace

void* java_vm() {
  static constexpr struct {
    void* reserved[3]{};
    decltype(&DestroyJavaVM) destroy = DestroyJavaVM;
    decltype(&AttachCurrentThread) attach = AttachCurrentThread;
    decltype(&DetachCurrentThread) detach = DetachCurrentThread;
    decltype(&GetEnv) get_env = GetEnv;
    decltype(&AttachCurrentThreadAsDaemon) attach_as_daemon = AttachCurrentThreadAsDaemon;
  } functions;
  static const void* table = &functions;
  return static_cast<void*>(&table);
}

void exit_process(int32_t status) {
  if (hooks.exit != nullptr) hooks.exit(status);
  minispot::exit_vm(status);
}

void abort_process(const std::string& message) {
  print_error("%s\n", message.c_str());
  if (hooks.abort != nullptr) hooks.abort();
  std::abort();
}

// The classes of a VM outlast it. So a process may try again only if its options were refused.
JVM_ENTRY int32_t JNI_CreateJavaVM(void** vm, JNIEnv** env, const void* init_args) {
  const auto& given = *static_cast<const JavaVMInitArgs*>(init_args);
  if (!is_known_version(given.version)) return JNI_EVERSION;
  if (VmState none = VmState::none; !vm_state.compare_exchange_strong(none, VmState::booting))
    return JNI_EEXIST;

  try {
    create_vm(options_in(given));
  } catch (const std::runtime_error& error) {
    print_error("%s\n", error.what());
    const bool has_booted = arguments().flags != nullptr;
    vm_state = has_booted ? VmState::ended : VmState::none;
    return has_booted || Symbol(error.what()).starts_with("Unrecognized option") ? JNI_ERR : JNI_EINVAL;
  }
  has_made_vm = true;
  attachment = new Attachment{.thread = std::unique_ptr<JavaThread>(&JavaThread::current())};
  *vm = java_vm();
  *env = &JavaThread::current().jni_env;
  vm_state = VmState::running;
  attachment->in_native.emplace();
  return JNI_OK;
}

JVM_ENTRY int32_t JNI_GetCreatedJavaVMs(void** vms, int32_t room, int32_t* count) {
  const bool exists = vm_state == VmState::running;
  if (exists && room > 0) vms[0] = java_vm();
  if (count != nullptr) *count = exists ? 1 : 0;
  return JNI_OK;
}

// The launcher asks in the format of JDK 1.1, for a stack size. With no answer it takes the system's.
JVM_ENTRY int32_t JNI_GetDefaultJavaVMInitArgs(const void* init_args) {
  return is_known_version(static_cast<const JavaVMInitArgs*>(init_args)->version) ? JNI_OK : JNI_ERR;
}

}  // namespace jvm
