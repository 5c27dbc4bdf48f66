// The border between native code and the VM. JNI is the Java Native Interface, which any library may use. The
// JVM_* functions are a second interface, for the JDK's own libraries alone.
//
// Native code runs inside a BlockingScope, so collections go ahead without it. It therefore never sees an
// object's address, only a *handle*: the address of a root. Each call back into the VM leaves that scope for
// a while.
//
// These declarations match the JDK's jni.h in their layout, so that building needs no JDK.
#pragma once

#include <minispot/threads.hpp>

#include "classfile/java_classes.hpp"
#include "runtime/exceptions.hpp"

namespace jvm {

using jboolean = uint8_t;
inline constexpr int32_t JNI_OK = 0, JNI_ERR = -1, JNI_EDETACHED = -2, JNI_EVERSION = -3, JNI_EEXIST = -5,
                         JNI_EINVAL = -6;

// It stands for jobject, jclass, jstring and the rest. The low bits of the address tell its kind.
struct Handle {
  enum Kind : uint8_t { local = 0, global = 1, weak = 2 };

  static Handle make_local(Ref object);  // It lasts until the native method returns.
  static Handle make_global(Ref object);
  static Handle make_weak(Ref object);
  void destroy() const;

  Kind kind() const { return static_cast<Kind>(bits & 3); }
  operator const Ref&() const;  // The reference follows the object, until `in_vm` returns.
  Ref operator*() const;
  Klass& as_class() const { return klass_from_mirror(**this); }

  std::uintptr_t bits;
};

// What native code gets for a C++ result.
template <typename T>
using NativeType = std::conditional_t<std::is_base_of_v<Ref, T>, Handle, T>;

// A thread's stay in the VM, for one call from native code.
class InVmScope {
 public:
  InVmScope()
      : _thread(JavaThread::current_or_null()),
        _copies(_thread != nullptr ? _thread->local_handles.strong_copies.size() : 0) {}
  ~InVmScope() {
    if (_thread != nullptr) _thread->local_handles.strong_copies.resize(_copies);
  }
  InVmScope(const InVmScope&) = delete;

 private:
  const minispot::AttachScope _unblocked;
  JavaThread* const _thread;
  const size_t _copies;
};

// Runs `body` as the VM's side of a call from native code. What it throws becomes the pending exception,
// which native code must ask for, and the result is then zero.
template <typename Body, typename Result = std::invoke_result_t<Body>>
NativeType<Result> in_vm(const Body& body) {
  const InVmScope scope;
  try {
    if constexpr (std::is_base_of_v<Ref, Result>) {
      return Handle::make_local(body());
    } else {
      return body();
    }
  } catch (...) {
    const Local thrown = take_current_exception();
    JavaThread::current().exception = thrown;
    return NativeType<Result>();
  }
}

// The table that a JNIEnv points to, and the JavaVM of jni_invocation.cpp.
const JniFunctions* jni_functions();
void* java_vm();

// These end the process, after any hook that the host has given to JNI_CreateJavaVM.
[[noreturn]] void exit_process(int32_t status);
[[noreturn]] void abort_process(const std::string& message);

int32_t newest_jni_version();
bool is_supported_jni_version(int32_t version);

// A ByteBuffer over memory outside the heap.
Local new_direct_buffer(void* address, int64_t capacity);

// A function that the JDK's libraries import. libjvm.map gives it the version that they ask for.
#define JVM_ENTRY extern "C" [[gnu::visibility("default")]]

}  // namespace jvm
