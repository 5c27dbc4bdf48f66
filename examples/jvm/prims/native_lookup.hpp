// Finding and calling the code of a method that has no bytecodes.
//
// Most native methods are C functions in one of the JDK's libraries, and are called through JNI. A few are
// the VM's own, such as those of Unsafe. Those are plain C++ calls, which stay in the VM.
#pragma once

#include <map>
#include <tuple>
#include <utility>

#include "oops/klass.hpp"

namespace jvm {

// ---- The JDK's libraries ----

// Opens one such as "zip". Both throw minispot::BootError.
void* jdk_library(const std::string& name);
void* find_symbol(void* library, const char* name);

// Why the last dlopen failed. If the JDK imports a function that this VM lacks, it names both.
std::string explain_loading_failure();

template <typename Function>
Function* symbol_in(void* library, const char* name) {
  return reinterpret_cast<Function*>(find_symbol(library, name));
}

namespace os {
// Opens libjava, whose native methods are needed before Java code can load any library.
void native_java_library();
}  // namespace os

// The NativeFunction of every method that goes through JNI. The first call finds the C function by its name.
Slot call_library_function(Slot* arguments);
void describe_native_call(Method& method);  // It must come before the first call.
void set_library_function(Method& method, void* function);

// A number of a given type as a slot. C leaves the bits above a small one undefined.
Slot from_native(char type, Slot word);

// ---- The VM's own methods ----

// It stands for every method of that name that is native, or else for the one with the descriptor.
struct VmMethod {
  template <typename Body>
  VmMethod(std::string method_name, Body /*lambda*/, Symbol method_descriptor = {})
      : name(std::move(method_name)),
        descriptor(method_descriptor),
        function(adapter_for(&Body::operator())) {}

  std::string name;
  Symbol descriptor;
  NativeFunction function;

 private:
  // A parameter of the type `const Ref&` is the argument's slot itself, and so follows its object.
  template <typename T>
  static T argument_from(Slot& slot) {
    if constexpr (std::is_reference_v<T>) {
      return reinterpret_cast<T>(slot);
    } else {
      return from_slot<T>(slot);
    }
  }

  template <typename Body, typename Result, typename... Parameters>
  static NativeFunction adapter_for(Result (Body::* /*call*/)(Parameters...) const) {
    return []([[maybe_unused]] Slot* slots) -> Slot {
      // The braces make sure that the arguments are taken from left to right.
      std::tuple<Parameters...> arguments{
          argument_from<Parameters>(*std::exchange(slots, slots + slots_for<Parameters>))...};
      if constexpr (std::is_void_v<Result>) {
        std::apply(Body(), arguments);
        return 0;
      } else {
        return to_slot(std::apply(Body(), arguments));
      }
    };
  }
};

// By the name of their class.
using VmMethods = std::map<Symbol, std::vector<VmMethod>>;
void add_intrinsics(VmMethods& methods);
void add_method_handle_natives(VmMethods& methods);
void add_unsafe_natives(VmMethods& methods);

// Gives a new class of the boot loader those of the VM's methods that are its own.
void bind_vm_methods(Klass& klass);

}  // namespace jvm
