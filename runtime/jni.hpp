// The way into a VM from a launcher, which sees nothing else of it. Failures are return codes, as in JNI.
#pragma once

#include <exception>

#include "runtime/arguments/java_vm_init_args.hpp"

namespace minispot {

enum JNIResult { JNI_OK = 0, JNI_ERR = -1, JNI_ENOMEM = -4, JNI_EEXIST = -5, JNI_EINVAL = -6 };

// Boots on the calling thread. The VM prints no reason for a failure, but hands it back in `error`.
JNIResult JNI_CreateJavaVM(const JavaVMInitArgs& args, std::exception_ptr& error);

// Waits for the other threads that are no daemons, and shuts down. JNI_ERR if there is no VM to destroy.
JNIResult DestroyJavaVM();

}  // namespace minispot
