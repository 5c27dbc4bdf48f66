// The table of functions that a JNIEnv points to, with the names and in the order of the JNI specification.
//
// JNI has many a function once for each type, as in GetIntField and GetLongField. Here such a family is one
// member, GetField, with one function for each type. A jmethodID is a Method*, and a jfieldID a Field*.
#pragma once

#include <array>
#include <cstdarg>
#include <cstddef>

#include "prims/jni.hpp"

namespace jvm {

template <template <typename> typename Function>
struct ForEachType {
  Function<Ref> Object;
  Function<uint8_t> Boolean;
  Function<int8_t> Byte;
  Function<uint16_t> Char;
  Function<int16_t> Short;
  Function<int32_t> Int;
  Function<int64_t> Long;
  Function<float> Float;
  Function<double> Double;
};

template <template <typename> typename Function>
struct ForEachResult {
  ForEachType<Function> values;
  Function<void> Void;
};

// From boolean to double, in the order above.
template <typename Function>
using ForEachNumber = std::array<Function*, 8>;

// A call gets its arguments as C's "...", as a va_list, or as an array of words. One that is not virtual
// names a class too, which the method makes needless.
template <typename T, typename... Needless>
struct JniCall {
  NativeType<T> (*with_dots)(JNIEnv*, Handle target, Needless..., Method*, ...);
  NativeType<T> (*with_list)(JNIEnv*, Handle target, Needless..., Method*, va_list);
  NativeType<T> (*with_array)(JNIEnv*, Handle target, Needless..., Method*, const Slot*);
};
template <typename T>
using JniPlainCall = JniCall<T>;
template <typename T>
using JniNonvirtualCall = JniCall<T, Handle>;

template <typename T>
using JniGetter = NativeType<T> (*)(JNIEnv*, Handle object, Field*);
template <typename T>
using JniSetter = void (*)(JNIEnv*, Handle object, Field*, NativeType<T> value);

struct JNINativeMethod {
  const char *name, *descriptor;
  void* function;
};

struct JniFunctions {
  void* reserved[4]{};
  int32_t (*GetVersion)(JNIEnv*);
  Handle (*DefineClass)(JNIEnv*, const char* name, Handle loader, const char* bytes, int32_t length);
  Handle (*FindClass)(JNIEnv*, const char* name);
  Method* (*FromReflectedMethod)(JNIEnv*, Handle executable);
  Field* (*FromReflectedField)(JNIEnv*, Handle field);
  Handle (*ToReflectedMethod)(JNIEnv*, Handle klass, Method* method, jboolean is_static);
  Handle (*GetSuperclass)(JNIEnv*, Handle klass);
  bool (*IsAssignableFrom)(JNIEnv*, Handle sub, Handle super);
  Handle (*ToReflectedField)(JNIEnv*, Handle klass, Field* field, jboolean is_static);
  int32_t (*Throw)(JNIEnv*, Handle throwable);
  int32_t (*ThrowNew)(JNIEnv*, Handle klass, const char* message);
  Handle (*ExceptionOccurred)(JNIEnv*);
  void (*ExceptionDescribe)(JNIEnv*);
  void (*ExceptionClear)(JNIEnv*);
  void (*FatalError)(JNIEnv*, const char* message);
  int32_t (*PushLocalFrame)(JNIEnv*, int32_t capacity);
  Handle (*PopLocalFrame)(JNIEnv*, Handle result);
  Handle (*NewGlobalRef)(JNIEnv*, Handle object);
  void (*DeleteGlobalRef)(JNIEnv*, Handle handle);
  void (*DeleteLocalRef)(JNIEnv*, Handle handle);
  bool (*IsSameObject)(JNIEnv*, Handle first, Handle second);
  Handle (*NewLocalRef)(JNIEnv*, Handle object);
  int32_t (*EnsureLocalCapacity)(JNIEnv*, int32_t capacity);
  Handle (*AllocObject)(JNIEnv*, Handle klass);
  JniCall<Ref> NewObject;
  Handle (*GetObjectClass)(JNIEnv*, Handle object);
  bool (*IsInstanceOf)(JNIEnv*, Handle object, Handle klass);
  Method* (*GetMethodID)(JNIEnv*, Handle klass, const char* name, const char* descriptor);
  ForEachResult<JniPlainCall> CallMethod;
  ForEachResult<JniNonvirtualCall> CallNonvirtualMethod;
  Field* (*GetFieldID)(JNIEnv*, Handle klass, const char* name, const char* descriptor);
  ForEachType<JniGetter> GetField;
  ForEachType<JniSetter> SetField;
  Method* (*GetStaticMethodID)(JNIEnv*, Handle klass, const char* name, const char* descriptor);
  ForEachResult<JniPlainCall> CallStaticMethod;
  Field* (*GetStaticFieldID)(JNIEnv*, Handle klass, const char* name, const char* descriptor);
  ForEachType<JniGetter> GetStaticField;
  ForEachType<JniSetter> SetStaticField;
  Handle (*NewString)(JNIEnv*, const char16_t* units, int32_t count);
  int32_t (*GetStringLength)(JNIEnv*, Handle string);
  char16_t* (*GetStringChars)(JNIEnv*, Handle string, jboolean* is_copy);
  void (*ReleaseStringChars)(JNIEnv*, Handle string, void* copy);
  Handle (*NewStringUTF)(JNIEnv*, const char* text);
  int32_t (*GetStringUTFLength)(JNIEnv*, Handle string);
  char* (*GetStringUTFChars)(JNIEnv*, Handle string, jboolean* is_copy);
  void (*ReleaseStringUTFChars)(JNIEnv*, Handle string, void* copy);
  int32_t (*GetArrayLength)(JNIEnv*, Handle array);
  Handle (*NewObjectArray)(JNIEnv*, int32_t length, Handle element_class, Handle initial);
  Handle (*GetObjectArrayElement)(JNIEnv*, Handle array, int32_t index);
  void (*SetObjectArrayElement)(JNIEnv*, Handle array, int32_t index, Handle value);
  ForEachNumber<Handle(JNIEnv*, int32_t length)> NewArray;
  ForEachNumber<char*(JNIEnv*, Handle array, jboolean* is_copy)> GetArrayElements;
  ForEachNumber<void(JNIEnv*, Handle array, char* copy, int32_t mode)> ReleaseArrayElements;
  ForEachNumber<void(JNIEnv*, Handle array, int32_t start, int32_t count, char* out)> GetArrayRegion;
  ForEachNumber<void(JNIEnv*, Handle array, int32_t start, int32_t count, const char* in)> SetArrayRegion;
  int32_t (*RegisterNatives)(JNIEnv*, Handle klass, const JNINativeMethod* entries, int32_t count);
  int32_t (*UnregisterNatives)(JNIEnv*, Handle klass);
  int32_t (*MonitorEnter)(JNIEnv*, Handle object);
  int32_t (*MonitorExit)(JNIEnv*, Handle object);
  int32_t (*GetJavaVM)(JNIEnv*, void** vm);
  void (*GetStringRegion)(JNIEnv*, Handle string, int32_t start, int32_t count, char16_t* out);
  void (*GetStringUTFRegion)(JNIEnv*, Handle string, int32_t start, int32_t count, char* out);
  void* (*GetPrimitiveArrayCritical)(JNIEnv*, Handle array, jboolean* is_copy);
  void (*ReleasePrimitiveArrayCritical)(JNIEnv*, Handle array, void* elements, int32_t mode);
  char16_t* (*GetStringCritical)(JNIEnv*, Handle string, jboolean* is_copy);
  void (*ReleaseStringCritical)(JNIEnv*, Handle string, void* copy);
  Handle (*NewWeakGlobalRef)(JNIEnv*, Handle object);
  void (*DeleteWeakGlobalRef)(JNIEnv*, Handle handle);
  bool (*ExceptionCheck)(JNIEnv*);
  Handle (*NewDirectByteBuffer)(JNIEnv*, void* address, int64_t capacity);
  void* (*GetDirectBufferAddress)(JNIEnv*, Handle buffer);
  int64_t (*GetDirectBufferCapacity)(JNIEnv*, Handle buffer);
  int32_t (*GetObjectRefType)(JNIEnv*, Handle handle);
  Handle (*GetModule)(JNIEnv*, Handle klass);
  bool (*IsVirtualThread)(JNIEnv*, Handle thread);
  int64_t (*GetStringUTFLengthAsLong)(JNIEnv*, Handle string);
};

// The specification gives each function's index.
static_assert(offsetof(JniFunctions, GetFieldID) == 94 * sizeof(void*));
static_assert(offsetof(JniFunctions, NewString) == 163 * sizeof(void*));
static_assert(offsetof(JniFunctions, RegisterNatives) == 215 * sizeof(void*));
static_assert(sizeof(JniFunctions) == 236 * sizeof(void*));

}  // namespace jvm
