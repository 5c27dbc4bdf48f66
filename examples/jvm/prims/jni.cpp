// The functions of JNI, in the order of its table. The JNI specification gives each its index and its
// meaning.

#include "prims/jni.hpp"

#include <cstdarg>
#include <cstdio>

#include "classfile/system_dictionary.hpp"
#include "prims/native_lookup.hpp"
#include "runtime/arguments.hpp"
#include "runtime/java_calls.hpp"
#include "runtime/reflection.hpp"
#include "runtime/threads.hpp"

namespace jvm {

// ---- Handles ----

Handle Handle::make_local(Ref object) {
  if (object.is_null()) return {};
  return {reinterpret_cast<std::uintptr_t>(&JavaThread::current().local_handles.emplace_back(object))};
}

Handle Handle::make_global(Ref object) {
  if (object.is_null()) return {};
  return {reinterpret_cast<std::uintptr_t>(static_cast<Ref*>(new minispot::Global(object))) | global};
}

Handle Handle::make_weak(Ref object) {
  return {object.is_null() ? 0 : reinterpret_cast<std::uintptr_t>(new minispot::Weak(object)) | weak};
}

Handle::operator const Ref&() const {
  static constexpr Ref null;
  if (kind() == weak) return make_local(reinterpret_cast<minispot::Weak*>(bits - weak)->get());
  return bits != 0 ? *reinterpret_cast<const Ref*>(bits - kind()) : null;
}

void Handle::destroy() const {
  if (kind() == weak) {
    delete reinterpret_cast<minispot::Weak*>(bits - weak);
  } else if (kind() == global) {
    delete static_cast<minispot::Global*>(reinterpret_cast<Ref*>(bits - global));
  } else if (bits != 0) {
    *reinterpret_cast<Ref*>(bits) = Ref();
  }
}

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
        Local(call_static<Ref>(boot_class("java/lang/ClassLoader"), "getSystemClassLoader", {})));
  }
  Klass& holder = *frame->method->holder;
  if (holder.this_name != "jdk/internal/loader/NativeLibraries") return *holder.loader;
  return *klass_from_mirror(call_static<Ref>(holder, "getFromClass", {})).loader;
}

Method* method_id(Klass& klass, const char* name, const char* descriptor, bool is_static) {
  klass.initialize();
  Method* const method = Symbol(name) == "<init>" ? klass.declared_method(name, descriptor)
                                                  : klass.find_method(name, descriptor);
  if (method != nullptr && method->has(Access::is_static) == is_static) return method;
  fail("NoSuchMethodError", is_static ? "static " : "", klass.type_descriptor(), ".", name, descriptor);
}

Field* field_id(Klass& klass, const char* name, const char* descriptor, bool is_static) {
  klass.initialize();
  Field* const field = klass.find_field(name, descriptor);
  if (field != nullptr && field->has(Access::is_static) == is_static) return field;
  fail("NoSuchFieldError", is_static ? std::string(name) : concat(klass.name(), ".", name, " ", descriptor));
}

struct NativeMethodEntry {
  const char *name, *descriptor;
  void* function;
};

int32_t register_natives(JNIEnv* /*env*/, Handle klass, const NativeMethodEntry* entries, int32_t count) {
  const bool succeeded = in_vm([&] {
    for (const NativeMethodEntry& entry : std::span(entries, static_cast<size_t>(count))) {
      Method* const method = klass.as_class().find_method(entry.name, entry.descriptor);
      if (method == nullptr || !method->has(Access::is_native)) {
        fail("NoSuchMethodError", "Method '", external_type(Signature(entry.descriptor).result()), " ",
             external_method(klass.as_class().this_name, entry.name, entry.descriptor), "' ",
             method == nullptr ? "name or signature does not match" : "is not declared as native");
      }
      set_library_function(*method, entry.function);
    }
    return true;
  });
  return succeeded ? JNI_OK : JNI_ERR;
}

// ---- Calls ----

// Each call comes in three forms, by how it gets its arguments: as C's "...", as a va_list, or as an array of
// words.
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

template <Dispatch dispatch, typename T, typename Source>
auto call_for_native_code(Handle target, Method* method, Source source) {
  return in_vm([&] {
    const Local receiver =
        dispatch == Dispatch::constructor ? target.as_class().new_instance() : Local(*target);
    std::vector<Slot> slots;
    if (!method->has(Access::is_static)) slots.push_back(not_null(receiver).bits());
    for (const Symbol type : Signature(method->descriptor)) {
      const Slot word = source.next(type[0]);
      slots.push_back(is_reference(type) ? to_slot(Handle{word}) : from_native(type[0], word));
      if (kind_of(type) == 'J') slots.push_back(0);
    }
    const Slot result = JavaThread::current().call(
        dispatch == Dispatch::on_receiver ? klass_of(receiver).select(*method) : *method, slots);
    if constexpr (!std::is_void_v<T>)
      return from_slot<T>(dispatch == Dispatch::constructor ? receiver.bits() : result);
  });
}

// A call that is not virtual names a class too, which the method makes needless.
template <Dispatch dispatch, typename T, typename... Needless>
struct CallForms {
  // NOLINTNEXTLINE(cert-dcl50-cpp): JNI is a C interface.
  static NativeType<T> with_dots(JNIEnv* /*env*/, Handle target, Needless..., Method* method, ...) {
    struct List {
      ~List() { va_end(list); }
      va_list list;
    } arguments;
    va_start(arguments.list, method);
    return call_for_native_code<dispatch, T>(target, method, ArgumentList{&arguments.list});
  }
  static NativeType<T> with_list(JNIEnv* /*env*/, Handle target, Needless..., Method* method, va_list given) {
    struct List {
      ~List() { va_end(list); }
      va_list list;
    } arguments;
    va_copy(arguments.list, given);
    return call_for_native_code<dispatch, T>(target, method, ArgumentList{&arguments.list});
  }
  static NativeType<T> with_array(JNIEnv* /*env*/, Handle target, Needless..., Method* method,
                                  const Slot* words) {
    return call_for_native_code<dispatch, T>(target, method, ArgumentArray{words});
  }
};

// ---- Arrays and strings ----

void check_region(int32_t start, int32_t count, int64_t length, bool is_string = false) {
  if (start >= 0 && count >= 0 && start <= length - count) return;
  if (is_string) fail("StringIndexOutOfBoundsException");
  if (count < 0) fail("ArrayIndexOutOfBoundsException", "Length ", count, " is negative");
  fail("ArrayIndexOutOfBoundsException", "Array region ", start, "..", int64_t{start} + count,
       " out of bounds for length ", length);
}

std::span<char> array_region(Ref array, int32_t start, int32_t count) {
  check_region(start, count, array_length(array));
  return {element_place(array, start).address<char>(), static_cast<size_t>(count) << element_shift(array)};
}

size_t checked_index(Ref array, int32_t index) {
  if (index >= 0 && index < array_length(not_null(array))) return index;
  fail("ArrayIndexOutOfBoundsException", "Index ", index, " out of bounds for length ", array_length(array));
}

// With a zero at the end. A Release function frees it.
template <typename Text>
void* copy_for_native_code(const Text& text, jboolean* is_copy) {
  if (is_copy != nullptr) *is_copy = 1;
  auto* const copy = static_cast<Text::value_type*>(std::calloc(text.size() + 1, sizeof(text[0])));
  if (copy == nullptr) throw std::bad_alloc();
  std::ranges::copy(text, copy);
  return copy;
}

// For as long as a thread holds an array's own elements, it stays in the VM, so no collection can move them.
thread_local minispot::AttachScope* critical_scope = nullptr;
thread_local int critical_depth = 0;

void* get_array_critical(JNIEnv* /*env*/, Handle array, jboolean* is_copy) {
  if (critical_depth++ == 0) critical_scope = new minispot::AttachScope;
  if (is_copy != nullptr) *is_copy = 0;
  return elements_of<char>(array).data();
}

void release_array_critical(JNIEnv* /*env*/, Handle /*array*/, void* /*elements*/, int32_t /*mode*/) {
  if (--critical_depth == 0) delete critical_scope;
}

// ---- The table ----

class FunctionTable {
 public:
  FunctionTable() {
    add_classes();
    add_exceptions();
    add_handles();
    add_objects();
    add_strings();
    add_arrays();
    add_the_rest();
  }

  const void* functions[236] = {};

 private:
  template <typename Body, typename Result, typename... Parameters>
  static auto entry_for(Result (Body::*)(Parameters...) const) {
    return +[](JNIEnv*, Parameters... given) { return in_vm([&] { return Body()(given...); }); };
  }

  // A lambda is run in the VM, and does not get the JNIEnv. A function is taken as it is.
  template <typename Body>
  void set(size_t index, Body body) {
    if constexpr (std::is_pointer_v<Body>) {
      functions[index] = reinterpret_cast<const void*>(body);
    } else {
      set(index, entry_for(&Body::operator()));
    }
  }

  template <typename Forms>
  void set_call(size_t index) {
    set(index, Forms::with_dots), set(index + 1, Forms::with_list), set(index + 2, Forms::with_array);
  }

  template <typename T>
  void set_calls(size_t nth) {
    set_call<CallForms<Dispatch::on_receiver, T>>(34 + 3 * nth);     // Call<Type>Method
    set_call<CallForms<Dispatch::direct, T, Handle>>(64 + 3 * nth);  // CallNonvirtual<Type>Method
    set_call<CallForms<Dispatch::direct, T>>(114 + 3 * nth);         // CallStatic<Type>Method
  }

  void add_classes() {
    set(5 /* DefineClass */, [](const char* name, Handle loader, const char* bytes, int32_t length) {
      return define_class(
          {name != nullptr ? name : "", {bytes, static_cast<size_t>(length)}, ClassLoaderData::of(loader)});
    });
    set(6 /* FindClass */, [](const char* name) {
      Klass& klass = load_class(name, loader_for_native_code());
      klass.initialize();
      return klass.mirror;
    });
    set(7 /* FromReflectedMethod */, [](Handle executable) {
      Method& method = Reflection::method_of(executable);
      return method.holder->initialize(), &method;
    });
    set(8 /* FromReflectedField */, [](Handle reflected) {
      Field& field = Reflection::field_of(reflected);
      return field.holder->initialize(), &field;
    });
    set(9 /* ToReflectedMethod */,
        [](Handle, Method* method, jboolean) { return Reflection::new_executable(*method); });
    set(10 /* GetSuperclass */, [](Handle mirror) {
      const Klass& klass = mirror.as_class();
      return klass.super != nullptr && !klass.has(Access::is_interface) ? klass.super->mirror : Ref();
    });
    set(11 /* IsAssignableFrom */,
        [](Handle sub, Handle super) { return sub.as_class().is_subtype_of(super.as_class()); });
    set(12 /* ToReflectedField */,
        [](Handle, Field* field, jboolean) { return Reflection::new_field(*field); });
    set(33 /* GetMethodID */, [](Handle klass, const char* name, const char* type) {
      return method_id(klass.as_class(), name, type, false);
    });
    set(94 /* GetFieldID */, [](Handle klass, const char* name, const char* type) {
      return field_id(klass.as_class(), name, type, false);
    });
    set(113 /* GetStaticMethodID */, [](Handle klass, const char* name, const char* type) {
      return method_id(klass.as_class(), name, type, true);
    });
    set(144 /* GetStaticFieldID */, [](Handle klass, const char* name, const char* type) {
      return field_id(klass.as_class(), name, type, true);
    });
    set(215, register_natives);
    set(216 /* UnregisterNatives */, [](Handle klass) {
      for (Method& method : klass.as_class().methods) {
        if (method.has(Access::is_native)) set_library_function(method, nullptr);
      }
      return JNI_OK;
    });
    set(233 /* GetModule */, [](Handle klass) { return module_object_of(klass.as_class()); });
  }

  void add_exceptions() {
    set(13 /* Throw */, [](Handle throwable) -> int32_t { throw_exception(throwable); });
    set(14 /* ThrowNew */, [](Handle klass, const char* message) -> int32_t {
      JavaThread::current().exception = Ref();
      throw_exception(message == nullptr
                          ? construct(klass.as_class(), "()V")
                          : construct(klass.as_class(), "(Ljava/lang/String;)V", new_string(message)));
    });
    set(15 /* ExceptionOccurred */, [] { return JavaThread::current().exception; });
    set(16 /* ExceptionDescribe */, [] {
      const Local thrown = std::exchange(JavaThread::current().exception, Ref());
      if (thrown.is_null()) return;
      std::fprintf(stderr, "Exception in thread \"%s\" ", JavaThread::current().name().c_str());
      catching([&] { call_virtual<void>(thrown, "printStackTrace", "()V"); });
    });
    set(17 /* ExceptionClear */, [] { JavaThread::current().exception = Ref(); });
    set(18 /* FatalError */, [](const char* message) {
      std::fprintf(stderr, "FATAL ERROR in native method: %s\n", message);
      std::abort();
    });
    set(228 /* ExceptionCheck */, [] { return !JavaThread::current().exception.is_null(); });
  }

  void add_handles() {
    set(19 /* PushLocalFrame */, [](int32_t) {
      JavaThread& thread = JavaThread::current();
      thread.local_frames.push_back(thread.local_handles.size());
      return JNI_OK;
    });
    set(20 /* PopLocalFrame */, [](Handle result) {
      JavaThread& thread = JavaThread::current();
      const Ref kept = *result;
      if (thread.local_frames.empty()) return kept;
      thread.local_handles.resize(thread.local_frames.back());
      thread.local_frames.pop_back();
      return kept;
    });
    set(21 /* NewGlobalRef */, [](Handle object) { return Handle::make_global(object); });
    set(226 /* NewWeakGlobalRef */, [](Handle object) { return Handle::make_weak(object); });
    for (const size_t index :
         {22 /* DeleteGlobalRef */, 23 /* DeleteLocalRef */, 227 /* DeleteWeakGlobalRef */})
      set(index, [](Handle handle) { handle.destroy(); });
    set(24 /* IsSameObject */, [](Handle first, Handle second) { return *first == *second; });
    set(25 /* NewLocalRef */, [](Handle object) { return *object; });
    set(26 /* EnsureLocalCapacity */, [](int32_t count) { return count >= 0 ? JNI_OK : JNI_ERR; });
    set(232 /* GetObjectRefType */, [](Handle handle) { return handle.bits == 0 ? 0 : handle.kind() + 1; });
  }

  void add_objects() {
    set(27 /* AllocObject */, [](Handle klass) { return klass.as_class().new_instance(); });
    set_call<CallForms<Dispatch::constructor, Ref>>(28);  // NewObject
    set(31 /* GetObjectClass */, [](Handle object) { return klass_of(not_null(object)).mirror; });
    set(32 /* IsInstanceOf */, [](Handle object, Handle klass) {
      return (*object).is_null() || klass_of(object).is_subtype_of(klass.as_class());
    });

    // The families go: object, boolean, byte, char, short, int, long, float, double, and for calls void.
    for (size_t nth = 0; nth < 9; nth++) {
      with_type("LZBCSIJFD"[nth], [&]<typename T>(T) {
        const auto get = [](Handle object, Field* field) { return place_of(*field, object).load<T>(); };
        const auto put = [](Handle object, Field* field, NativeType<T> value) {
          place_of(*field, object).store_volatile<T>(value);
        };
        set_calls<T>(nth);
        set(95 + nth /* Get<Type>Field */, get), set(145 + nth /* GetStatic<Type>Field */, get);
        set(104 + nth /* Set<Type>Field */, put), set(154 + nth /* SetStatic<Type>Field */, put);
      });
    }
    set_calls<void>(9);
  }

  void add_strings() {
    set(163 /* NewString */,
        [](const char16_t* units, int32_t count) { return new_string(std::u16string_view(units, count)); });
    set(164 /* GetStringLength */, [](Handle string) { return static_cast<int32_t>(string_length(string)); });
    for (const size_t index : {165 /* GetStringChars */, 224 /* GetStringCritical */})
      set(index,
          [](Handle string, jboolean* is_copy) { return copy_for_native_code(utf16_of(string), is_copy); });
    for (const size_t index :
         {166 /* ReleaseStringChars */, 170 /* ReleaseStringUTFChars */, 225 /* ReleaseStringCritical */})
      set(index, +[](JNIEnv*, Handle, void* copy) { std::free(copy); });
    set(167 /* NewStringUTF */,
        [](const char* text) { return text != nullptr ? new_string(text) : Local(); });
    for (const size_t index : {168 /* GetStringUTFLength */, 235 /* GetStringUTFLengthAsLong */})
      set(index, [](Handle string) { return utf8_of(string).size(); });
    set(169 /* GetStringUTFChars */,
        [](Handle string, jboolean* is_copy) { return copy_for_native_code(utf8_of(string), is_copy); });
    set(220 /* GetStringRegion */, [](Handle string, int32_t start, int32_t count, char16_t* out) {
      check_region(start, count, static_cast<int64_t>(string_length(string)), true);
      std::ranges::copy(utf16_of(string, start, count), out);
    });
    set(221 /* GetStringUTFRegion */, [](Handle string, int32_t start, int32_t count, char* out) {
      check_region(start, count, static_cast<int64_t>(string_length(string)), true);
      if (out != nullptr)
        *std::ranges::copy(to_modified_utf8(utf16_of(string, start, count)), out).out = '\0';
    });
  }

  template <char... letters>
  void add_new_arrays(size_t index) {
    (set(index++, [](int32_t length) { return new_array(primitive_class(letters).array_class(), length); }),
     ...);
  }

  void add_arrays() {
    set(171 /* GetArrayLength */, [](Handle array) { return array_length(not_null(array)); });
    set(172 /* NewObjectArray */, [](int32_t length, Handle element, Handle initial) {
      Local array = new_array(element.as_class().array_class(), length);
      minispot::fill_slots(array, 0, length, initial);
      return array;
    });
    set(173 /* GetObjectArrayElement */,
        [](Handle array, int32_t index) { return (*array).load_acquire(checked_index(array, index)); });
    set(174 /* SetObjectArrayElement */, [](Handle array, int32_t index, Handle value) {
      checked_index(array, index);
      if (!(*value).is_null() && !klass_of(value).is_subtype_of(*klass_of(array).element))
        fail("ArrayStoreException", "type mismatch: can not store ", klass_of(value).name(), " to ",
             klass_of(array).element->name(), "[", index, "]");
      (*array).store_release(index, value);
    });
    add_new_arrays<'Z', 'B', 'C', 'S', 'I', 'J', 'F', 'D'>(175);  // New<Type>Array
    for (size_t nth = 0; nth < 8; nth++) {
      set(183 + nth /* Get<Type>ArrayElements */, [](Handle array, jboolean* is_copy) {
        return copy_for_native_code(elements_of<char>(array), is_copy);
      });
      set(191 + nth /* Release<Type>ArrayElements */, [](Handle array, char* copy, int32_t mode) {
        constexpr int32_t JNI_COMMIT = 1, JNI_ABORT = 2;
        if (mode != JNI_ABORT)
          std::copy_n(copy, elements_of<char>(array).size(), elements_of<char>(array).data());
        if (mode != JNI_COMMIT) std::free(copy);
      });
      set(199 + nth /* Get<Type>ArrayRegion */, [](Handle array, int32_t start, int32_t count, char* out) {
        std::ranges::copy(array_region(array, start, count), out);
      });
      set(207 + nth /* Set<Type>ArrayRegion */,
          [](Handle array, int32_t start, int32_t count, const char* in) {
            const std::span<char> region = array_region(array, start, count);
            std::copy_n(in, region.size(), region.data());
          });
    }
    set(222, get_array_critical);
    set(223, release_array_critical);
  }

  void add_the_rest() {
    static constinit const JavaField<void*> buffer_address{"java/nio/Buffer", "address"};
    static constinit const JavaField<int32_t> buffer_capacity{"java/nio/Buffer", "capacity"};

    set(4 /* GetVersion */, [] { return newest_jni_version(); });
    set(217 /* MonitorEnter */,
        [](Handle object) { return JavaThread::current().lock(not_null(object)), JNI_OK; });
    set(
        218 /* MonitorExit */, +[](JNIEnv*, Handle object) {
          return in_vm([&] { return JavaThread::current().unlock(not_null(object)), true; }) ? JNI_OK
                                                                                             : JNI_ERR;
        });
    set(219 /* GetJavaVM */, [](void** vm) { return *vm = java_vm(), JNI_OK; });
    set(229 /* NewDirectByteBuffer */,
        [](void* address, int64_t capacity) { return new_direct_buffer(address, capacity); });
    set(230 /* GetDirectBufferAddress */, [](Handle buffer) {
      return is_instance(buffer, "sun/nio/ch/DirectBuffer") ? buffer_address.get(buffer) : nullptr;
    });
    set(231 /* GetDirectBufferCapacity */, [](Handle buffer) -> int64_t {
      return is_instance(buffer, "sun/nio/ch/DirectBuffer") ? buffer_capacity.get(buffer) : -1;
    });
    set(234 /* IsVirtualThread */, [](Handle thread) { return java_lang_Thread::is_virtual(thread); });
  }
};

}  // namespace

const void* const* jni_functions() {
  static const FunctionTable table;
  return table.functions;
}

}  // namespace jvm
