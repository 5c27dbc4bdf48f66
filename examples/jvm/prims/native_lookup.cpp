#include "prims/native_lookup.hpp"

#include <dlfcn.h>
#include <ffi.h>

#include <cctype>
#include <cstdio>
#include <minispot/java_services.hpp>

#include "classfile/class_loader_data.hpp"
#include "prims/jni.hpp"
#include "runtime/arguments.hpp"
#include "runtime/java_calls.hpp"

namespace jvm {

// C cannot make a call whose parameters are known only at run time. libffi can, given this description.
struct NativeCall {
  std::atomic<void*> function = nullptr;  // Null while the method is not bound.
  std::atomic<bool> is_in_vm =
      false;  // The JDK registers some JVM_* functions as native methods, with nothing in between.
  std::string letters = "L";  // One for each argument, the first being the receiver or the class.
  char result = 'V';
  std::vector<ffi_type*> types{&ffi_type_pointer};
  ffi_cif description{};
};

namespace {

void* java_library = nullptr;

ffi_type* ffi_type_for(char letter) {
  switch (letter) {
    case 'V': return &ffi_type_void;
    case 'Z': return &ffi_type_uint8;
    case 'B': return &ffi_type_sint8;
    case 'C': return &ffi_type_uint16;
    case 'S': return &ffi_type_sint16;
    case 'I': return &ffi_type_sint32;
    case 'J': return &ffi_type_sint64;
    case 'F': return &ffi_type_float;
    case 'D': return &ffi_type_double;
    default: return &ffi_type_pointer;
  }
}

// How JNI spells a Java name in the name of a C function.
std::string mangled(Symbol text) {
  std::string name;
  for (const char16_t unit : to_utf16(text)) {
    char escape[8];
    std::snprintf(escape, sizeof escape, "_0%04x", unit);
    if (unit < 0x80 && std::isalnum(unit) != 0) {
      name += static_cast<char>(unit);
    } else {
      name += unit == '/' ? "_" : unit == '_' ? "_1" : unit == ';' ? "_2" : unit == '[' ? "_3" : escape;
    }
  }
  return name;
}

// Each class loader keeps its own list of libraries, in Java.
void* find_in_libraries(const Method& method, const std::string& name) {
  const Klass& holder = *method.holder;
  if (void* function = holder.loader->is_boot() ? dlsym(java_library, name.c_str()) : nullptr)
    return function;
  Method& find = method_to_call(boot_class("java/lang/ClassLoader"), "findNative");
  const Local loader = holder.loader->object();
  return find.argument_slots() == 2
             ? call<void*>(find, loader, new_string(name))
             : call<void*>(find, loader, holder.mirror, new_string(name), new_string(method.name));
}

// The long name, with the parameters' types, is for methods that are overloaded.
void* look_up_library_function(Method& method) {
  const std::string name = concat("Java_", mangled(method.holder->this_name), "_", mangled(method.name));
  const Symbol parameters = method.descriptor.substr(1, method.descriptor.rfind(')') - 1);
  void* function = find_in_libraries(method, name);
  if (function == nullptr) function = find_in_libraries(method, concat(name, "__", mangled(parameters)));
  if (function == nullptr) fail("UnsatisfiedLinkError", describe(method));
  set_library_function(method, function);
  return function;
}

}  // namespace

std::string explain_loading_failure() {
  std::string error = dlerror();
  constexpr Symbol complaint = "undefined symbol: ";
  const size_t at = error.find(concat(complaint, "JVM_"));
  if (at == std::string::npos) return error;
  const size_t start = at + complaint.size();
  return concat(
      error, "\nThe JDK ", arguments().jdk.version, " in ", arguments().jdk.home, " imports ",
      error.substr(start, error.find(',', start) - start),
      ", which this VM does not have. Use another update of the JDK, or add it in examples/jvm/prims.");
}

// Binding every import at once turns one that is missing into a message, and not into a death at its call.
void* jdk_library(const std::string& name) {
  void* const library = dlopen(concat(arguments().jdk.home, "/lib/lib", name, ".so").c_str(), RTLD_NOW);
  if (library == nullptr)
    throw minispot::BootError("Unable to load native library: " + explain_loading_failure());
  return library;
}

void* find_symbol(void* library, const char* name) {
  void* const symbol = dlsym(library, name);
  if (symbol == nullptr) throw minispot::BootError(concat("The JDK lacks a function: ", dlerror()));
  return symbol;
}

void os::native_java_library() {
  const minispot::BootStep step("os::native_java_library");
  java_library = jdk_library("java");
}

void describe_native_call(Method& method) {
  static std::mutex lock;
  const std::lock_guard locked(lock);
  if (method.library_function != nullptr) return;
  const auto call = std::make_shared<NativeCall>();
  const Signature signature(method.descriptor);
  call->result = signature.result()[0];
  for (const Symbol type : signature) call->letters += is_reference(type) ? 'L' : type[0];
  for (const char letter : call->letters) call->types.push_back(ffi_type_for(letter));
  ffi_prep_cif(&call->description, FFI_DEFAULT_ABI, static_cast<unsigned>(call->types.size()),
               ffi_type_for(call->result), call->types.data());
  method.library_function = call;
}

void set_library_function(Method& method, void* function) {
  describe_native_call(method);
  Dl_info theirs{}, ours{};
  dladdr(function, &theirs);
  dladdr(reinterpret_cast<void*>(set_library_function), &ours);
  method.library_function->is_in_vm = theirs.dli_fbase == ours.dli_fbase;
  method.library_function->function = function;
}

Slot from_native(char type, Slot word) {
  if (type == 'Z') return (word & 0xff) != 0 ? 1 : 0;
  return with_type(type, [&]<typename T>(T) { return to_slot(from_slot<T>(word)); });
}

Slot call_library_function(Slot* arguments) {
  JavaThread& thread = JavaThread::current();
  Method& method = *thread.top->method;
  NativeCall& native = *method.library_function;
  void* function = native.function;
  if (function == nullptr) function = look_up_library_function(method);
  minispot::check_stack();

  // A slot of the frame is a root, so its address will do as a handle.
  const LocalHandles::Scope scope(thread.local_handles);
  const size_t count = native.types.size();
  auto* const words = static_cast<Slot*>(alloca(count * sizeof(Slot)));
  auto* const pointers = static_cast<void**>(alloca(count * sizeof(void*)));
  words[0] = to_slot(&thread.jni_env);
  for (size_t i = 1; i < count; i++) {
    const char letter = native.letters[i - 1];
    if (i == 1 && method.has(Access::is_static)) {
      words[i] = Handle::make_local(method.holder->mirror).bits;
    } else {
      words[i] = letter == 'L' && *arguments != 0 ? to_slot(arguments) : *arguments;
      arguments += letter == 'J' || letter == 'D' ? 2 : 1;
    }
  }
  for (size_t i = 0; i < count; i++) pointers[i] = &words[i];

  Slot result = 0;
  {
    std::optional<minispot::BlockingScope> in_native;
    if (!native.is_in_vm) in_native.emplace();
    ffi_call(&native.description, reinterpret_cast<void (*)()>(function), &result, pointers);
  }

  if (!thread.exception.is_null()) throw PendingException();
  if (native.result == 'V') return 0;
  return is_reference({&native.result, 1}) ? to_slot(*Handle{result}) : from_native(native.result, result);
}

void bind_vm_methods(Klass& klass) {
  static const VmMethods& all = *[] {
    auto* const methods = new VmMethods;
    add_intrinsics(*methods);
    add_method_handle_natives(*methods);
    add_unsafe_natives(*methods);
    return methods;
  }();

  const auto own = all.find(klass.this_name);
  if (own == all.end()) return;
  for (Method& method : klass.methods) {
    for (const VmMethod& candidate : own->second) {
      if (candidate.name != method.name) continue;
      if (candidate.descriptor.empty() ? method.has(Access::is_native)
                                       : candidate.descriptor == method.descriptor)
        method.native = candidate.function;
    }
    // Like HotSpot, this VM shows no frame for the two methods that switch stacks.
    if (method.name == "enterSpecial" || method.name == "doYield") method.flags |= Access::is_hidden;
  }
}

}  // namespace jvm
