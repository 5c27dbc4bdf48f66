// The JVM_* functions through which the JDK's libverify reads a class.
// It names members and constants by index.

#include <algorithm>
#include <cstring>

#include "classfile/system_dictionary.hpp"
#include "prims/jni.hpp"

namespace jvm {

static const Method& method_at(Handle mirror, int32_t index) { return mirror.as_class().methods.at(index); }
static const Constant& constant_at(Handle mirror, int32_t index) { return mirror.as_class().constant(index); }

// libverify gives each text back to JVM_ReleaseUTF.
static const char* copy_of(Symbol text) { return strndup(text.data(), text.size()); }

JVM_ENTRY void JVM_ReleaseUTF(char* text) { std::free(text); }

// ---- Classes ----

// A hidden class goes by the name that Java shows, so that libverify takes it for no class in a descriptor.
static std::string name_for_verifier(const Klass& klass) { return internal_name(klass.name()); }

static const char* class_name_at(Handle mirror, size_t index) {
  const Klass& klass = mirror.as_class();
  return index == klass.this_index ? copy_of(name_for_verifier(klass)) : copy_of(klass.constant(index).text);
}

JVM_ENTRY Handle JVM_FindClassFromClass(JNIEnv*, const char* name, jboolean initializes, Handle user) {
  return in_vm([&] {
    Klass& klass = name == name_for_verifier(user.as_class()) ? user.as_class()
                                                              : load_class(name, *user.as_class().loader);
    if (initializes != 0) klass.initialize();
    return klass.mirror;
  });
}

JVM_ENTRY const char* JVM_GetClassNameUTF(JNIEnv*, Handle mirror) {
  return in_vm([&] { return copy_of(name_for_verifier(mirror.as_class())); });
}

JVM_ENTRY bool JVM_IsSameClassPackage(JNIEnv*, Handle mirror, Handle other) {
  return in_vm([&] { return mirror.as_class().shares_package_with(other.as_class()); });
}

JVM_ENTRY int32_t JVM_GetClassFieldsCount(JNIEnv*, Handle mirror) {
  return in_vm([&] { return static_cast<int32_t>(mirror.as_class().fields.size()); });
}

JVM_ENTRY int32_t JVM_GetClassMethodsCount(JNIEnv*, Handle mirror) {
  return in_vm([&] { return static_cast<int32_t>(mirror.as_class().methods.size()); });
}

JVM_ENTRY int32_t JVM_GetFieldIxModifiers(JNIEnv*, Handle mirror, int32_t index) {
  return in_vm([&] { return mirror.as_class().fields.at(index).modifiers(); });
}

// ---- Methods ----

JVM_ENTRY const char* JVM_GetMethodIxNameUTF(JNIEnv*, Handle mirror, int32_t index) {
  return in_vm([&] { return copy_of(method_at(mirror, index).name); });
}

JVM_ENTRY const char* JVM_GetMethodIxSignatureUTF(JNIEnv*, Handle mirror, int32_t index) {
  return in_vm([&] { return copy_of(method_at(mirror, index).descriptor); });
}

JVM_ENTRY int32_t JVM_GetMethodIxModifiers(JNIEnv*, Handle mirror, int32_t index) {
  return in_vm([&] { return method_at(mirror, index).modifiers(); });
}

JVM_ENTRY bool JVM_IsConstructorIx(JNIEnv*, Handle mirror, int32_t index) {
  return in_vm([&] { return method_at(mirror, index).is_constructor(); });
}

JVM_ENTRY bool JVM_IsVMGeneratedMethodIx() { return false; }  // This VM adds no method to a class.

JVM_ENTRY int32_t JVM_GetMethodIxArgsSize(JNIEnv*, Handle mirror, int32_t index) {
  return in_vm([&] { return method_at(mirror, index).argument_slots(); });
}

JVM_ENTRY int32_t JVM_GetMethodIxLocalsCount(JNIEnv*, Handle mirror, int32_t index) {
  return in_vm([&] { return method_at(mirror, index).max_locals; });
}

JVM_ENTRY int32_t JVM_GetMethodIxMaxStack(JNIEnv*, Handle mirror, int32_t index) {
  return in_vm([&] { return method_at(mirror, index).max_stack; });
}

JVM_ENTRY int32_t JVM_GetMethodIxByteCodeLength(JNIEnv*, Handle mirror, int32_t index) {
  return in_vm([&] { return static_cast<int32_t>(method_at(mirror, index).bytecodes.size()); });
}

JVM_ENTRY void JVM_GetMethodIxByteCode(JNIEnv*, Handle mirror, int32_t index, char* out) {
  return in_vm([&] { std::ranges::copy(method_at(mirror, index).bytecodes, out); });
}

JVM_ENTRY int32_t JVM_GetMethodIxExceptionsCount(JNIEnv*, Handle mirror, int32_t index) {
  return in_vm([&] { return static_cast<int32_t>(method_at(mirror, index).exceptions.size()); });
}

JVM_ENTRY void JVM_GetMethodIxExceptionIndexes(JNIEnv*, Handle mirror, int32_t index, uint16_t* out) {
  return in_vm([&] { std::ranges::copy(method_at(mirror, index).exceptions, out); });
}

JVM_ENTRY int32_t JVM_GetMethodIxExceptionTableLength(JNIEnv*, Handle mirror, int32_t index) {
  return in_vm([&] { return static_cast<int32_t>(method_at(mirror, index).handlers.size()); });
}

// libverify wants the same four numbers that a Handler has.
JVM_ENTRY void JVM_GetMethodIxExceptionTableEntry(JNIEnv*, Handle mirror, int32_t index, int32_t nth,
                                                  Method::Handler* out) {
  return in_vm([&] { *out = method_at(mirror, index).handlers.at(nth); });
}

// ---- The constant pool ----

JVM_ENTRY int32_t JVM_GetClassCPEntriesCount(JNIEnv*, Handle mirror) {
  return in_vm([&] { return static_cast<int32_t>(mirror.as_class().constants.size()); });
}

JVM_ENTRY void JVM_GetClassCPTypes(JNIEnv*, Handle mirror, uint8_t* out) {
  return in_vm([&] { std::ranges::transform(mirror.as_class().constants, out, &Constant::tag); });
}

JVM_ENTRY const char* JVM_GetCPClassNameUTF(JNIEnv*, Handle mirror, int32_t index) {
  return in_vm([&] { return class_name_at(mirror, index); });
}

JVM_ENTRY const char* JVM_GetCPFieldClassNameUTF(JNIEnv*, Handle mirror, int32_t index) {
  return in_vm([&] { return class_name_at(mirror, constant_at(mirror, index).owner); });
}

JVM_ENTRY const char* JVM_GetCPMethodClassNameUTF(JNIEnv*, Handle mirror, int32_t index) {
  return in_vm([&] { return class_name_at(mirror, constant_at(mirror, index).owner); });
}

JVM_ENTRY const char* JVM_GetCPMethodNameUTF(JNIEnv*, Handle mirror, int32_t index) {
  return in_vm([&] { return copy_of(constant_at(mirror, index).name); });
}

JVM_ENTRY const char* JVM_GetCPFieldSignatureUTF(JNIEnv*, Handle mirror, int32_t index) {
  return in_vm([&] { return copy_of(constant_at(mirror, index).descriptor); });
}

JVM_ENTRY const char* JVM_GetCPMethodSignatureUTF(JNIEnv*, Handle mirror, int32_t index) {
  return in_vm([&] { return copy_of(constant_at(mirror, index).descriptor); });
}

// These two give -1 if the other class does not declare the member that the constant names.
JVM_ENTRY int32_t JVM_GetCPFieldModifiers(JNIEnv*, Handle mirror, int32_t index, Handle other) {
  return in_vm([&] {
    const Constant& entry = constant_at(mirror, index);
    const Field* const found = other.as_class().declared_field(entry.name, entry.descriptor);
    return found != nullptr ? found->modifiers() : -1;
  });
}

JVM_ENTRY int32_t JVM_GetCPMethodModifiers(JNIEnv*, Handle mirror, int32_t index, Handle other) {
  return in_vm([&] {
    const Constant& entry = constant_at(mirror, index);
    const Method* const found = other.as_class().declared_method(entry.name, entry.descriptor);
    return found != nullptr ? found->modifiers() : -1;
  });
}

}  // namespace jvm
