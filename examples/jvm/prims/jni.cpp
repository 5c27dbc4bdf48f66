// The functions of JNI. Each is written as plain code of the VM, which may throw and may return a Ref. At the
// end of the file, `entry` turns each into one that native code can call.

#include "prims/jni.hpp"

#include <cstdio>

#include "classfile/system_dictionary.hpp"
#include "prims/jni_functions.hpp"
#include "prims/native_lookup.hpp"
#include "runtime/arguments.hpp"
#include "runtime/java_calls.hpp"
#include "runtime/reflection.hpp"
#include "runtime/threads.hpp"

namespace jvm {

int32_t newest_jni_version() { return arguments().jdk.newest_jni_version; }

bool is_supported_jni_version(int32_t version) {
  for (const int32_t known : {0x10001, 0x10002, 0x10004, 0x10006, 0x10008, 9 << 16, 10 << 16, 19 << 16,
                              20 << 16, 21 << 16, 24 << 16}) {
    if (version == known) return version <= newest_jni_version();
  }
  return false;
}

Local new_direct_buffer(void* address, int64_t capacity) {
  Klass& klass = boot_class("java/nio/DirectByteBuffer");
  const auto start = reinterpret_cast<int64_t>(address);
  if (klass.declared_method("<init>", "(JJ)V") != nullptr) return construct(klass, "(JJ)V", start, capacity);
  return construct(klass, "(JI)V", start, static_cast<int32_t>(capacity));
}

namespace {

// ---- Classes and members ----

// FindClass uses the loader of the native method's class, or of the class that is loading the library.
ClassLoaderData& loader_for_native_code() {
  const Frame* const frame = JavaThread::current().first_frame();
  if (frame == nullptr) {
    return ClassLoaderData::of(
        call_static<Ref>(boot_class("java/lang/ClassLoader"), "getSystemClassLoader", {}));
  }
  Klass& holder = *frame->method->holder;
  if (holder.this_name != "jdk/internal/loader/NativeLibraries") return *holder.loader;
  return *klass_from_mirror(call_static<Ref>(holder, "getFromClass", {})).loader;
}

Local DefineClass(const char* name, Handle loader, const char* bytes, int32_t length) {
  return define_class(
      {name != nullptr ? name : "", {bytes, static_cast<size_t>(length)}, ClassLoaderData::of(*loader)});
}

// java also takes a class's descriptor for its name, and libraries count on that.
Ref FindClass(const char* name) {
  if (name == nullptr) fail("NoClassDefFoundError", "No class name given");
  Klass& klass = load_class(is_field_descriptor(name) ? class_in(name) : name, loader_for_native_code());
  klass.initialize();
  return klass.mirror;
}

Ref GetSuperclass(Handle mirror) {
  const Klass& klass = mirror.as_class();
  return klass.super != nullptr && !klass.has(Access::is_interface) ? klass.super->mirror : Ref();
}

bool IsAssignableFrom(Handle sub, Handle super) { return sub.as_class().is_subtype_of(super.as_class()); }
Ref GetModule(Handle klass) { return module_object_of(klass.as_class()); }

template <bool is_static>
Method* method_id(Handle mirror, const char* name, const char* descriptor) {
  Klass& klass = mirror.as_class();
  klass.initialize();
  const bool is_inherited = name[0] != '<';
  Method* const method =
      is_inherited ? klass.find_method(name, descriptor) : klass.declared_method(name, descriptor);
  if (method != nullptr && method->has(Access::is_static) == is_static && method->descriptor == descriptor)
    return method;
  fail("NoSuchMethodError", is_static ? "static " : "", klass.type_descriptor(), ".", name, descriptor);
}

// A field of the other kind does not hide one of a superclass.
template <bool is_static>
Field* field_id(Handle mirror, const char* name, const char* descriptor) {
  Klass& klass = mirror.as_class();
  klass.initialize();
  for (Klass* owner = &klass; owner != nullptr; owner = owner->super) {
    Field* const field = owner->find_field(name, descriptor);
    if (field != nullptr && field->has(Access::is_static) == is_static && field->descriptor == descriptor)
      return field;
  }
  fail("NoSuchFieldError", is_static ? std::string(name) : concat(klass.name(), ".", name, " ", descriptor));
}

Method* FromReflectedMethod(Handle executable) {
  Method& method = Reflection::method_of(executable);
  method.holder->initialize();
  return &method;
}

Field* FromReflectedField(Handle reflected) {
  Field& field = Reflection::field_of(reflected);
  field.holder->initialize();
  return &field;
}

Local ToReflectedMethod(Handle /*klass*/, Method* method, jboolean /*is_static*/) {
  return Reflection::new_executable(*method);
}
Local ToReflectedField(Handle /*klass*/, Field* field, jboolean /*is_static*/) {
  return Reflection::new_field(*field);
}

void RegisterNatives(Handle klass, const JNINativeMethod* entries, int32_t count) {
  for (const JNINativeMethod& entry : std::span(entries, static_cast<size_t>(count))) {
    if (!is_method_descriptor(entry.descriptor))
      fail("NoSuchMethodError", klass.as_class().name(), ".", entry.name, entry.descriptor);
    Method* const method = klass.as_class().find_method(entry.name, entry.descriptor);
    if (method == nullptr || !method->has(Access::is_native)) {
      fail("NoSuchMethodError", "Method '", external_type(Signature(entry.descriptor).result()), " ",
           external_method(klass.as_class().this_name, entry.name, entry.descriptor), "' ",
           method == nullptr ? "name or signature does not match" : "is not declared as native");
    }
    set_library_function(*method, entry.function);
  }
}

void UnregisterNatives(Handle klass) {
  for (Method& method : klass.as_class().methods) {
    if (method.has(Access::is_native)) set_library_function(method, nullptr);
  }
}

// ---- Exceptions ----

int32_t Throw(Handle throwable) { throw_exception(throwable); }

int32_t ThrowNew(Handle klass, const char* message) {
  JavaThread::current().exception = Ref();
  throw_exception(message == nullptr
                      ? construct(klass.as_class(), "()V")
                      : construct(klass.as_class(), "(Ljava/lang/String;)V", new_string(message)));
}

Ref ExceptionOccurred() { return JavaThread::current().exception; }
bool ExceptionCheck() { return !JavaThread::current().exception.is_null(); }
void ExceptionClear() { JavaThread::current().exception = Ref(); }

void ExceptionDescribe() {
  const Local thrown = std::exchange(JavaThread::current().exception, Ref());
  if (thrown.is_null()) return;
  std::fprintf(stderr, "Exception in thread \"%s\" ", JavaThread::current().name().c_str());
  catching([&] { call_virtual<void>(thrown, "printStackTrace", "()V"); });
}

void FatalError(const char* message) { abort_process(concat("FATAL ERROR in native method: ", message)); }

// ---- Handles ----

int32_t EnsureLocalCapacity(int32_t capacity) {
  constexpr int32_t most = 65536;  // As in java, though both make as many handles as are asked for.
  return capacity >= 0 && capacity <= most ? JNI_OK : JNI_ERR;
}

int32_t PushLocalFrame(int32_t capacity) {
  if (EnsureLocalCapacity(capacity) != JNI_OK) return JNI_ERR;
  JavaThread::current().local_handles.push_block();
  return JNI_OK;
}

Ref PopLocalFrame(Handle result) {
  const Ref kept = *result;
  JavaThread::current().local_handles.pop_block();
  return kept;
}

Ref NewLocalRef(Handle object) { return *object; }
Handle NewGlobalRef(Handle object) { return Handle::make_global(*object); }
Handle NewWeakGlobalRef(Handle object) { return Handle::make_weak(*object); }
void delete_handle(Handle handle) { handle.destroy(); }
bool IsSameObject(Handle first, Handle second) { return *first == *second; }
int32_t GetObjectRefType(Handle handle) { return handle.bits == 0 ? 0 : handle.kind() + 1; }

// ---- Objects ----

Local AllocObject(Handle klass) { return klass.as_class().new_instance(); }
Ref GetObjectClass(Handle object) { return klass_of(not_null(object)).mirror; }
bool IsInstanceOf(Handle object, Handle klass) {
  return (*object).is_null() || klass_of(object).is_subtype_of(klass.as_class());
}
void MonitorEnter(Handle object) { JavaThread::current().lock(not_null(object)); }
void MonitorExit(Handle object) { JavaThread::current().unlock(not_null(object)); }

template <typename T>
T GetField(Handle object, Field* field) {
  return place_of(*field, object).load<T>();
}

template <typename T>
void SetField(Handle object, Field* field, NativeType<T> value) {
  if constexpr (std::is_same_v<T, jboolean>) value &= 1;
  place_of(*field, object).store_volatile<T>(value);
}

// ---- Calls ----

struct ArgumentList {
  Slot next(char type) const {
    if (type == 'F' || type == 'D') {
      const double number = va_arg(*list, double);  // C widens a float on its way through "...".
      return type == 'F' ? to_slot(static_cast<float>(number)) : to_slot(number);
    }
    return type == 'J' || type == 'L' || type == '[' ? va_arg(*list, Slot) : to_slot(va_arg(*list, int));
  }
  va_list* list;
};

struct ArgumentArray {
  Slot next(char /*type*/) { return *words++; }
  const Slot* words;
};

enum class Dispatch { on_receiver, direct, constructor };

// JNI forbids a call while an exception is pending, but java keeps the exception, and so does this.
template <Dispatch dispatch, typename T, typename Source>
auto call_for_native_code(Handle target, Method* method, Source source) {
  return in_vm([&] {
    JavaThread& thread = JavaThread::current();
    const Local pending = std::exchange(thread.exception, Ref());
    const Local receiver =
        dispatch == Dispatch::constructor ? target.as_class().new_instance() : Local(*target);
    std::vector<Slot> slots;
    if (!method->has(Access::is_static)) slots.push_back(not_null(receiver).bits());
    for (const Symbol type : Signature(method->descriptor)) {
      const Slot word = source.next(type[0]);
      slots.push_back(is_reference(type) ? to_slot(*Handle{word}) : from_native(type[0], word));
      if (kind_of(type) == 'J') slots.push_back(0);
    }
    const Slot result =
        thread.call(dispatch == Dispatch::on_receiver ? klass_of(receiver).select(*method) : *method, slots);
    thread.exception = pending;
    if constexpr (!std::is_void_v<T>)
      return from_slot<T>(dispatch == Dispatch::constructor ? receiver.bits() : result);
  });
}

struct EndedList {
  ~EndedList() { va_end(list); }
  va_list list;
};

template <Dispatch dispatch, typename T, typename... Needless>
struct CallForms {
  // NOLINTNEXTLINE(cert-dcl50-cpp): JNI is a C interface.
  static NativeType<T> with_dots(JNIEnv* /*env*/, Handle target, Needless..., Method* method, ...) {
    EndedList arguments;
    va_start(arguments.list, method);
    return call_for_native_code<dispatch, T>(target, method, ArgumentList{&arguments.list});
  }
  static NativeType<T> with_list(JNIEnv* /*env*/, Handle target, Needless..., Method* method, va_list given) {
    EndedList arguments;
    va_copy(arguments.list, given);
    return call_for_native_code<dispatch, T>(target, method, ArgumentList{&arguments.list});
  }
  static NativeType<T> with_array(JNIEnv* /*env*/, Handle target, Needless..., Method* method,
                                  const Slot* words) {
    return call_for_native_code<dispatch, T>(target, method, ArgumentArray{words});
  }
};

// ---- Strings ----

void check_region(int32_t start, int32_t count, int64_t length, bool is_string = false) {
  if (start >= 0 && count >= 0 && start <= length - count) return;
  if (is_string) fail("StringIndexOutOfBoundsException");
  if (count < 0) fail("ArrayIndexOutOfBoundsException", "Length ", count, " is negative");
  fail("ArrayIndexOutOfBoundsException", "Array region ", start, "..", int64_t{start} + count,
       " out of bounds for length ", length);
}

// With a zero at the end. A Release function frees it.
template <typename Text>
auto* copy_for_native_code(const Text& text, jboolean* is_copy) {
  if (is_copy != nullptr) *is_copy = 1;
  auto* const copy = static_cast<Text::value_type*>(std::calloc(text.size() + 1, sizeof(text[0])));
  if (copy == nullptr) throw std::bad_alloc();
  std::ranges::copy(text, copy);
  return copy;
}

void free_copy(JNIEnv* /*env*/, Handle /*string*/, void* copy) { std::free(copy); }

Local NewString(const char16_t* units, int32_t count) {
  return new_string(std::u16string_view(units, count));
}
Local NewStringUTF(const char* text) { return text != nullptr ? new_string(text) : Local(); }
int32_t GetStringLength(Handle string) { return static_cast<int32_t>(string_length(string)); }
int64_t GetStringUTFLengthAsLong(Handle string) { return std::ssize(utf8_of(string)); }
int32_t GetStringUTFLength(Handle string) {
  return static_cast<int32_t>(std::min<int64_t>(GetStringUTFLengthAsLong(string), INT32_MAX - 1));
}
char16_t* GetStringChars(Handle string, jboolean* is_copy) {
  return copy_for_native_code(utf16_of(string), is_copy);
}
char* GetStringUTFChars(Handle string, jboolean* is_copy) {
  return copy_for_native_code(utf8_of(string), is_copy);
}

void GetStringRegion(Handle string, int32_t start, int32_t count, char16_t* out) {
  check_region(start, count, GetStringLength(string), true);
  std::ranges::copy(utf16_of(string, start, count), out);
}

void GetStringUTFRegion(Handle string, int32_t start, int32_t count, char* out) {
  check_region(start, count, GetStringLength(string), true);
  const std::string text = to_modified_utf8(utf16_of(string, start, count));
  if (out != nullptr) std::copy_n(text.c_str(), text.size() + 1, out);
}

// ---- Arrays ----

std::span<char> array_region(Ref array, int32_t start, int32_t count) {
  check_region(start, count, array_length(array));
  return {element_place(array, start).address<char>(), static_cast<size_t>(count) << element_shift(array)};
}

size_t checked_index(Ref array, int32_t index) {
  if (index >= 0 && index < array_length(not_null(array))) return index;
  fail("ArrayIndexOutOfBoundsException", "Index ", index, " out of bounds for length ", array_length(array));
}

int32_t GetArrayLength(Handle array) { return array_length(not_null(array)); }

template <char letter>
Local NewArray(int32_t length) {
  return new_array(primitive_class(letter).array_class(), length);
}

Local NewObjectArray(int32_t length, Handle element_class, Handle initial) {
  Local array = new_array(element_class.as_class().array_class(), length);
  minispot::fill_slots(array, 0, length, initial);
  return array;
}

Ref GetObjectArrayElement(Handle array, int32_t index) {
  return (*array).load_acquire(checked_index(array, index));
}

void SetObjectArrayElement(Handle array, int32_t index, Handle value) {
  checked_index(array, index);
  if (!(*value).is_null() && !klass_of(value).is_subtype_of(*klass_of(array).element)) {
    fail("ArrayStoreException", "type mismatch: can not store ", klass_of(value).name(), " to ",
         klass_of(array).element->name(), "[", index, "]");
  }
  (*array).store_release(index, value);
}

char* GetArrayElements(Handle array, jboolean* is_copy) {
  return copy_for_native_code(elements_of<char>(array), is_copy);
}

void ReleaseArrayElements(Handle array, char* copy, int32_t mode) {
  constexpr int32_t JNI_COMMIT = 1, JNI_ABORT = 2;
  const std::span<char> elements = elements_of<char>(array);
  if (mode != JNI_ABORT) std::copy_n(copy, elements.size(), elements.data());
  if (mode != JNI_COMMIT) std::free(copy);
}

void GetArrayRegion(Handle array, int32_t start, int32_t count, char* out) {
  std::ranges::copy(array_region(array, start, count), out);
}

void SetArrayRegion(Handle array, int32_t start, int32_t count, const char* in) {
  const std::span<char> region = array_region(array, start, count);
  std::copy_n(in, region.size(), region.data());
}

// For as long as a thread holds an array's own elements, it stays in the VM, so no collection can move them.
thread_local minispot::AttachScope* critical_scope = nullptr;
thread_local int critical_depth = 0;

void* GetPrimitiveArrayCritical(JNIEnv* /*env*/, Handle array, jboolean* is_copy) {
  if (critical_depth++ == 0) critical_scope = new minispot::AttachScope;
  if (is_copy != nullptr) *is_copy = 0;
  return elements_of<char>(*array).data();
}

void ReleasePrimitiveArrayCritical(JNIEnv* /*env*/, Handle /*array*/, void* /*elements*/, int32_t /*mode*/) {
  if (--critical_depth == 0) delete critical_scope;
}

// ---- The rest ----

constinit const JavaField<void*> buffer_address{"java/nio/Buffer", "address"};
constinit const JavaField<int32_t> buffer_capacity{"java/nio/Buffer", "capacity"};

void* GetDirectBufferAddress(Handle buffer) {
  return is_instance(buffer, "sun/nio/ch/DirectBuffer") ? buffer_address.get(buffer) : nullptr;
}
int64_t GetDirectBufferCapacity(Handle buffer) {
  return is_instance(buffer, "sun/nio/ch/DirectBuffer") ? buffer_capacity.get(buffer) : -1;
}

int32_t GetVersion() { return newest_jni_version(); }
void GetJavaVM(void** vm) { *vm = java_vm(); }
bool IsVirtualThread(Handle thread) { return java_lang_Thread::is_virtual(thread); }

// ---- The table ----

template <auto function>
struct Entry;

template <typename Result, typename... Parameters, Result (*function)(Parameters...)>
struct Entry<function> {
  static NativeType<Result> call(JNIEnv* /*env*/, Parameters... given) {
    return in_vm([&] { return function(given...); });
  }
  static int32_t call_with_status(JNIEnv* /*env*/, Parameters... given) {
    const bool has_returned = in_vm([&] {
      function(given...);
      return true;
    });
    return has_returned ? JNI_OK : JNI_ERR;
  }
};

// The function as native code calls it. With the second, the result says whether it has thrown.
template <auto function>
constexpr auto entry = Entry<function>::call;
template <auto function>
constexpr auto with_status = Entry<function>::call_with_status;

template <Dispatch dispatch, typename T, typename... Needless>
constexpr JniCall<T, Needless...> call_forms() {
  using Forms = CallForms<dispatch, T, Needless...>;
  return {Forms::with_dots, Forms::with_list, Forms::with_array};
}

// `make` gets a null pointer to each type.
template <template <typename> typename Function>
constexpr ForEachType<Function> for_each_type(const auto& make) {
  const auto all = [&]<typename... T>(T*... each) { return ForEachType<Function>{make(each)...}; };
  return std::apply(
      all, std::tuple<Ref*, uint8_t*, int8_t*, uint16_t*, int16_t*, int32_t*, int64_t*, float*, double*>());
}

template <template <typename> typename Function>
constexpr ForEachResult<Function> for_each_result(const auto& make) {
  return {for_each_type<Function>(make), make(static_cast<void*>(nullptr))};
}

// An array knows the size of its elements, so one function serves them all.
template <typename Function>
constexpr ForEachNumber<Function> for_all_numbers(Function* function) {
  ForEachNumber<Function> all{};
  all.fill(function);
  return all;
}

constexpr auto getters = for_each_type<JniGetter>([]<typename T>(T*) { return entry<GetField<T>>; });
constexpr auto setters = for_each_type<JniSetter>([]<typename T>(T*) { return entry<SetField<T>>; });

constexpr JniFunctions jni_table{
    .GetVersion = entry<GetVersion>,
    .DefineClass = entry<DefineClass>,
    .FindClass = entry<FindClass>,
    .FromReflectedMethod = entry<FromReflectedMethod>,
    .FromReflectedField = entry<FromReflectedField>,
    .ToReflectedMethod = entry<ToReflectedMethod>,
    .GetSuperclass = entry<GetSuperclass>,
    .IsAssignableFrom = entry<IsAssignableFrom>,
    .ToReflectedField = entry<ToReflectedField>,
    .Throw = entry<Throw>,
    .ThrowNew = entry<ThrowNew>,
    .ExceptionOccurred = entry<ExceptionOccurred>,
    .ExceptionDescribe = entry<ExceptionDescribe>,
    .ExceptionClear = entry<ExceptionClear>,
    .FatalError = entry<FatalError>,
    .PushLocalFrame = entry<PushLocalFrame>,
    .PopLocalFrame = entry<PopLocalFrame>,
    .NewGlobalRef = entry<NewGlobalRef>,
    .DeleteGlobalRef = entry<delete_handle>,
    .DeleteLocalRef = entry<delete_handle>,
    .IsSameObject = entry<IsSameObject>,
    .NewLocalRef = entry<NewLocalRef>,
    .EnsureLocalCapacity = entry<EnsureLocalCapacity>,
    .AllocObject = entry<AllocObject>,
    .NewObject = call_forms<Dispatch::constructor, Ref>(),
    .GetObjectClass = entry<GetObjectClass>,
    .IsInstanceOf = entry<IsInstanceOf>,
    .GetMethodID = entry<method_id<false>>,
    .CallMethod =
        for_each_result<JniPlainCall>([]<typename T>(T*) { return call_forms<Dispatch::on_receiver, T>(); }),
    .CallNonvirtualMethod = for_each_result<JniNonvirtualCall>(
        []<typename T>(T*) { return call_forms<Dispatch::direct, T, Handle>(); }),
    .GetFieldID = entry<field_id<false>>,
    .GetField = getters,
    .SetField = setters,
    .GetStaticMethodID = entry<method_id<true>>,
    .CallStaticMethod =
        for_each_result<JniPlainCall>([]<typename T>(T*) { return call_forms<Dispatch::direct, T>(); }),
    .GetStaticFieldID = entry<field_id<true>>,
    .GetStaticField = getters,
    .SetStaticField = setters,
    .NewString = entry<NewString>,
    .GetStringLength = entry<GetStringLength>,
    .GetStringChars = entry<GetStringChars>,
    .ReleaseStringChars = free_copy,
    .NewStringUTF = entry<NewStringUTF>,
    .GetStringUTFLength = entry<GetStringUTFLength>,
    .GetStringUTFChars = entry<GetStringUTFChars>,
    .ReleaseStringUTFChars = free_copy,
    .GetArrayLength = entry<GetArrayLength>,
    .NewObjectArray = entry<NewObjectArray>,
    .GetObjectArrayElement = entry<GetObjectArrayElement>,
    .SetObjectArrayElement = entry<SetObjectArrayElement>,
    .NewArray = {entry<NewArray<'Z'>>, entry<NewArray<'B'>>, entry<NewArray<'C'>>, entry<NewArray<'S'>>,
                 entry<NewArray<'I'>>, entry<NewArray<'J'>>, entry<NewArray<'F'>>, entry<NewArray<'D'>>},
    .GetArrayElements = for_all_numbers(entry<GetArrayElements>),
    .ReleaseArrayElements = for_all_numbers(entry<ReleaseArrayElements>),
    .GetArrayRegion = for_all_numbers(entry<GetArrayRegion>),
    .SetArrayRegion = for_all_numbers(entry<SetArrayRegion>),
    .RegisterNatives = with_status<RegisterNatives>,
    .UnregisterNatives = with_status<UnregisterNatives>,
    .MonitorEnter = with_status<MonitorEnter>,
    .MonitorExit = with_status<MonitorExit>,
    .GetJavaVM = with_status<GetJavaVM>,
    .GetStringRegion = entry<GetStringRegion>,
    .GetStringUTFRegion = entry<GetStringUTFRegion>,
    .GetPrimitiveArrayCritical = GetPrimitiveArrayCritical,
    .ReleasePrimitiveArrayCritical = ReleasePrimitiveArrayCritical,
    .GetStringCritical = entry<GetStringChars>,
    .ReleaseStringCritical = free_copy,
    .NewWeakGlobalRef = entry<NewWeakGlobalRef>,
    .DeleteWeakGlobalRef = entry<delete_handle>,
    .ExceptionCheck = entry<ExceptionCheck>,
    .NewDirectByteBuffer = entry<new_direct_buffer>,
    .GetDirectBufferAddress = entry<GetDirectBufferAddress>,
    .GetDirectBufferCapacity = entry<GetDirectBufferCapacity>,
    .GetObjectRefType = entry<GetObjectRefType>,
    .GetModule = entry<GetModule>,
    .IsVirtualThread = entry<IsVirtualThread>,
    .GetStringUTFLengthAsLong = entry<GetStringUTFLengthAsLong>,
};

}  // namespace

const JniFunctions* jni_functions() { return &jni_table; }

}  // namespace jvm
