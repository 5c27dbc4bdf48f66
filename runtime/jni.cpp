#include "runtime/jni.hpp"

#include "runtime/threads/threads.hpp"

namespace minispot {

JNIResult JNI_CreateJavaVM(const JavaVMInitArgs& args, std::exception_ptr& error) {
  try {
    Threads::boot(args);
    return JNI_OK;
  } catch (const StartupError& refusal) {
    error = std::current_exception();
    if (Threads::is_vm_running()) return JNI_EEXIST;
    return refusal.kind() == StartupError::Kind::initialization ? JNI_ERR : JNI_EINVAL;
  } catch (const std::bad_alloc&) {
    error = std::current_exception();
    return JNI_ENOMEM;
  }
}

JNIResult DestroyJavaVM() try {
  Threads::destroy_vm();
  return JNI_OK;
} catch (const std::logic_error&) {
  return JNI_ERR;
}

}  // namespace minispot
