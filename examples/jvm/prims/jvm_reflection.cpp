// The JVM_* functions behind java.lang.reflect: members, annotations and arrays.

#include "oops/constant_pool.hpp"
#include "prims/jni.hpp"
#include "prims/native_lookup.hpp"
#include "runtime/reflection.hpp"

namespace jvm {

// ---- Members ----

static Local declared_executables(Klass& klass, bool only_public, bool constructors) {
  klass.link();
  std::vector<Method*> chosen;
  for (Method& method : klass.methods) {
    if (method.name != "<clinit>" && method.is_constructor() == constructors &&
        (!only_public || method.has(Access::is_public)))
      chosen.push_back(&method);
  }
  return array_from(boot_class(constructors ? "java/lang/reflect/Constructor" : "java/lang/reflect/Method"),
                    chosen, [](Method* method) { return Reflection::new_executable(*method); });
}

JVM_ENTRY Handle JVM_GetClassDeclaredMethods(JNIEnv*, Handle mirror, jboolean only_public) {
  return in_vm([&] { return declared_executables(mirror.as_class(), only_public != 0, false); });
}

JVM_ENTRY Handle JVM_GetClassDeclaredConstructors(JNIEnv*, Handle mirror, jboolean only_public) {
  return in_vm([&] { return declared_executables(mirror.as_class(), only_public != 0, true); });
}

JVM_ENTRY Handle JVM_GetClassDeclaredFields(JNIEnv*, Handle mirror, jboolean only_public) {
  return in_vm([&] {
    mirror.as_class().link();
    std::vector<Field*> chosen;
    for (Field& field : mirror.as_class().fields) {
      if (!field.has(Access::is_injected) && (only_public == 0 || field.has(Access::is_public)))
        chosen.push_back(&field);
    }
    return array_from(boot_class("java/lang/reflect/Field"), chosen,
                      [](Field* field) { return Reflection::new_field(*field); });
  });
}

JVM_ENTRY Handle JVM_GetRecordComponents(JNIEnv*, Handle mirror) {
  return in_vm([&] {
    Klass& klass = mirror.as_class();
    if (!klass.record_components) return Local();
    return array_from(
        boot_class("java/lang/reflect/RecordComponent"), *klass.record_components,
        [&](const Member& component) { return Reflection::new_record_component(klass, component); });
  });
}

JVM_ENTRY Handle JVM_GetMethodParameters(JNIEnv*, Handle executable) {
  return in_vm([&] { return Reflection::new_parameters(executable); });
}

JVM_ENTRY Handle JVM_InvokeMethod(JNIEnv*, Handle method, Handle receiver, Handle arguments) {
  return in_vm([&] { return Reflection::invoke(method, receiver, arguments); });
}

JVM_ENTRY Handle JVM_NewInstanceFromConstructor(JNIEnv*, Handle constructor, Handle arguments) {
  return in_vm([&] { return Reflection::invoke(constructor, Ref(), arguments); });
}

// ---- Annotations. Java parses their bytes, which refer to the constant pool. ----

JVM_ENTRY Handle JVM_GetClassAnnotations(JNIEnv*, Handle mirror) {
  return in_vm([&] { return new_byte_array(mirror.as_class().annotations); });
}

JVM_ENTRY Handle JVM_GetClassTypeAnnotations(JNIEnv*, Handle mirror) {
  return in_vm([&] { return new_byte_array(mirror.as_class().type_annotations); });
}

JVM_ENTRY Handle JVM_GetMethodTypeAnnotations(JNIEnv*, Handle executable) {
  return in_vm([&] { return new_byte_array(Reflection::method_of(executable).type_annotations); });
}

JVM_ENTRY Handle JVM_GetFieldTypeAnnotations(JNIEnv*, Handle field) {
  return in_vm([&] { return new_byte_array(Reflection::field_of(field).type_annotations); });
}

// The object for a pool holds the mirror of its class.
static constinit const JavaField<> pool_owner{"jdk/internal/reflect/ConstantPool", "constantPoolOop"};

JVM_ENTRY Handle JVM_GetClassConstantPool(JNIEnv*, Handle mirror) {
  return in_vm([&] {
    if (!mirror.as_class().is_instance_class()) return Local();
    Local pool = boot_class("jdk/internal/reflect/ConstantPool").new_instance();
    pool_owner.set(pool, mirror);
    return pool;
  });
}

static const Constant& pool_entry(Handle pool, int32_t index, Constant::Tag tag) {
  return Reflection::checked_constant(klass_from_mirror(pool_owner.get(pool)), index, tag);
}

JVM_ENTRY int32_t JVM_ConstantPoolGetSize(JNIEnv*, Handle pool, Handle) {
  return in_vm(
      [&] { return static_cast<int32_t>(klass_from_mirror(pool_owner.get(pool)).constants.size()); });
}

JVM_ENTRY int32_t JVM_ConstantPoolGetIntAt(JNIEnv*, Handle pool, Handle, int32_t index) {
  return in_vm([&] { return from_slot<int32_t>(pool_entry(pool, index, Constant::integer).value); });
}

JVM_ENTRY int64_t JVM_ConstantPoolGetLongAt(JNIEnv*, Handle pool, Handle, int32_t index) {
  return in_vm([&] { return from_slot<int64_t>(pool_entry(pool, index, Constant::int64).value); });
}

JVM_ENTRY float JVM_ConstantPoolGetFloatAt(JNIEnv*, Handle pool, Handle, int32_t index) {
  return in_vm([&] { return from_slot<float>(pool_entry(pool, index, Constant::float32).value); });
}

JVM_ENTRY double JVM_ConstantPoolGetDoubleAt(JNIEnv*, Handle pool, Handle, int32_t index) {
  return in_vm([&] { return from_slot<double>(pool_entry(pool, index, Constant::float64).value); });
}

JVM_ENTRY Handle JVM_ConstantPoolGetUTF8At(JNIEnv*, Handle pool, Handle, int32_t index) {
  return in_vm([&] { return new_string(pool_entry(pool, index, Constant::utf8).text); });
}

JVM_ENTRY Handle JVM_ConstantPoolGetStringAt(JNIEnv*, Handle pool, Handle, int32_t index) {
  return in_vm([&] { return intern_symbol(pool_entry(pool, index, Constant::string).text); });
}

JVM_ENTRY Handle JVM_ConstantPoolGetClassAt(JNIEnv*, Handle pool, Handle, int32_t index) {
  return in_vm([&] {
    pool_entry(pool, index, Constant::klass);
    return resolve_class(klass_from_mirror(pool_owner.get(pool)), index).mirror;
  });
}

// ---- java.lang.reflect.Array ----

static Klass& checked_array_class(Ref array) {
  if (!klass_of(not_null(array)).is_array()) fail("IllegalArgumentException", "Argument is not an array");
  return klass_of(array);
}

static Place checked_element(Ref array, int32_t index) {
  if (index < 0 || index >= array_length(array)) fail("ArrayIndexOutOfBoundsException");
  return element_place(array, index);
}

static char checked_number_type(Ref array) {
  const Primitive* const type = checked_array_class(array).element->primitive;
  if (type == nullptr) fail("IllegalArgumentException", "Argument is not an array of primitive type");
  return type->letter;
}

JVM_ENTRY int32_t JVM_GetArrayLength(JNIEnv*, Handle array) {
  return in_vm([&] {
    checked_array_class(array);
    return array_length(array);
  });
}

JVM_ENTRY Handle JVM_GetArrayElement(JNIEnv*, Handle array, int32_t index) {
  return in_vm([&] {
    const Primitive* const type = checked_array_class(array).element->primitive;
    const Place place = checked_element(array, index);
    return type != nullptr ? box({type->letter, place.load_as(type->letter)}) : Local(place.load<Ref>());
  });
}

JVM_ENTRY void JVM_SetArrayElement(JNIEnv*, Handle array, int32_t index, Handle value) {
  in_vm([&] {
    const Klass& element = *checked_array_class(array).element;
    if (element.primitive != nullptr) {
      if (!unbox(value)) fail("IllegalArgumentException", (*value).is_null() ? "" : "argument type mismatch");
      const char type = element.primitive->letter;
      const Place place = checked_element(array, index);
      return place.store_as(type, Reflection::widen(*unbox(value), type));
    }
    const Place place = checked_element(array, index);
    if (!(*value).is_null() && !klass_of(value).is_subtype_of(element))
      fail("IllegalArgumentException", "array element type mismatch");
    place.store<Ref>(value);
  });
}

// These two name a type by its code in the newarray bytecode.
JVM_ENTRY Slot JVM_GetPrimitiveArrayElement(JNIEnv*, Handle array, int32_t index, int32_t code) {
  return in_vm([&] {
    const char type = checked_number_type(array);
    return Reflection::widen({type, checked_element(array, index).load_as(type)},
                             primitives[code - 4].letter);
  });
}

JVM_ENTRY void JVM_SetPrimitiveArrayElement(JNIEnv*, Handle array, int32_t index, Slot value, uint8_t code) {
  in_vm([&] {
    const char type = checked_number_type(array), given = primitives[code - 4].letter;
    checked_element(array, index).store_as(type, Reflection::widen({given, from_native(given, value)}, type));
  });
}

JVM_ENTRY Handle JVM_NewArray(JNIEnv*, Handle element, int32_t length) {
  return in_vm([&] { return Reflection::new_array(element, length); });
}

JVM_ENTRY Handle JVM_NewMultiArray(JNIEnv*, Handle element, Handle dimensions) {
  return in_vm([&] {
    const std::span<int32_t> given = elements_of<int32_t>(not_null(dimensions));
    const std::vector<int32_t> lengths(given.begin(), given.end());
    if (lengths.empty() || lengths.size() > 255)
      fail("IllegalArgumentException", "Wrong number of dimensions");
    Klass* klass = &element.as_class();
    for (size_t i = 0; i < lengths.size(); i++) klass = &klass->array_class();
    return new_multi_array(*klass, lengths);
  });
}

}  // namespace jvm
