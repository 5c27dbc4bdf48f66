// The JVM_* functions about the machine, the process and its libraries. The other jvm_*.cpp have the rest.
//
// The JDK's native libraries import these from libjvm.so. Many a native method is one line that calls one of
// them: Runtime.availableProcessors is Java_java_lang_Runtime_availableProcessors in libjava, which calls the
// first here.

#include <dlfcn.h>

#include <chrono>
#include <cstdarg>
#include <cstdio>
#include <minispot/heap.hpp>
#include <minispot/java_services.hpp>
#include <mutex>

#include "classfile/class_loader_data.hpp"
#include "prims/jni.hpp"
#include "prims/native_lookup.hpp"
#include "runtime/arguments.hpp"
#include "runtime/java_calls.hpp"
#include "runtime/references.hpp"
#include "runtime/signals.hpp"
#include "services/memory_service.hpp"

namespace jvm {

// ---- The machine and the heap ----

JVM_ENTRY int32_t JVM_ActiveProcessorCount() { return minispot::active_processor_count(); }

JVM_ENTRY int64_t JVM_MaxMemory() {
  return in_vm([] { return static_cast<int64_t>(minispot::max_memory()); });
}

JVM_ENTRY int64_t JVM_TotalMemory() {
  return in_vm([] {
    return static_cast<int64_t>(std::min(minispot::heap_statistics().capacity, minispot::max_memory()));
  });
}

JVM_ENTRY int64_t JVM_FreeMemory() {
  return in_vm([] {
    return std::max<int64_t>(0, JVM_TotalMemory() - static_cast<int64_t>(minispot::heap_statistics().used));
  });
}

JVM_ENTRY void JVM_GC() {
  if (!arguments().flags->get<bool>("DisableExplicitGC")) in_vm([] { minispot::collect(); });
}

// In milliseconds. RMI asks for a collection if there has been no full one for an hour.
JVM_ENTRY int64_t JVM_MaxObjectInspectionAge() { return MemoryService::time_since_full_collection().count(); }

JVM_ENTRY bool JVM_IsUseContainerSupport() { return arguments().flags->get<bool>("UseContainerSupport"); }
JVM_ENTRY bool JVM_IsContainerized() { return minispot::is_containerized(); }
JVM_ENTRY bool JVM_SupportsCX8() { return std::atomic<int64_t>::is_always_lock_free; }

// ---- Time ----

template <typename Clock>
static int64_t nanoseconds_on() {
  return std::chrono::nanoseconds(Clock::now().time_since_epoch()).count();
}

JVM_ENTRY int64_t JVM_CurrentTimeMillis() { return nanoseconds_on<std::chrono::system_clock>() / 1'000'000; }
JVM_ENTRY int64_t JVM_NanoTime() { return nanoseconds_on<std::chrono::steady_clock>(); }

// The time in nanoseconds from a given second on, or -1 if that is too far off.
JVM_ENTRY int64_t JVM_GetNanoTimeAdjustment(JNIEnv*, Handle, int64_t second) {
  const int64_t now = nanoseconds_on<std::chrono::system_clock>(), now_second = now / 1'000'000'000;
  if (second <= now_second - (int64_t{1} << 32) || second >= now_second + (int64_t{1} << 32)) return -1;
  return (now_second - second) * 1'000'000'000 + now % 1'000'000'000;
}

// ---- Options and properties ----

// Names and values in turn.
JVM_ENTRY Handle JVM_GetProperties(JNIEnv*) {
  return in_vm([] {
    std::vector<std::string> texts;
    for (const auto& [name, value] : arguments().properties) texts.insert(texts.end(), {name, value});
    return new_string_array(texts);
  });
}

JVM_ENTRY Handle JVM_GetVmArguments(JNIEnv*) {
  return in_vm([] { return new_string_array(arguments().input); });
}

JVM_ENTRY Handle JVM_GetTemporaryDirectory(JNIEnv*) {
  return in_vm([] { return new_string("/tmp"); });
}

JVM_ENTRY bool JVM_IsPreviewEnabled() { return arguments().enables_preview; }
JVM_ENTRY bool JVM_IsFinalizationEnabled() { return arguments().runs_finalizers; }

JVM_ENTRY bool JVM_DesiredAssertionStatus(JNIEnv*, Handle, Handle mirror) {
  return in_vm([&] {
    return arguments().wants_assertions(mirror.as_class().name(), mirror.as_class().loader->is_boot());
  });
}

JVM_ENTRY Handle JVM_AssertionStatusDirectives(JNIEnv*, Handle) {
  return in_vm([] {
    Local directives = boot_class("java/lang/AssertionStatusDirectives").new_instance();
    for (const bool packages : {false, true}) {
      std::vector<std::string> names;
      std::vector<uint8_t> enabled;
      for (const Arguments::AssertionRule& rule : arguments().assertion_rules) {
        if (rule.is_package != packages) continue;
        names.push_back(rule.name);
        enabled.push_back(rule.enables);
      }
      const Local flags = new_array_of(primitive_class('Z'), enabled.size());
      std::ranges::copy(enabled, elements_of<uint8_t>(flags).data());
      set_field(directives, packages ? "packageEnabled" : "classEnabled", flags);
      set_field(directives, packages ? "packages" : "classes", new_string_array(names));
    }
    set_field(directives, "deflt", arguments().user_assertions);
    return directives;
  });
}

// ---- Objects and references ----

JVM_ENTRY int32_t JVM_IHashCode(JNIEnv*, Handle object) {
  return in_vm([&] { return static_cast<int32_t>((*object).is_null() ? 0 : (*object).identity_hash()); });
}

JVM_ENTRY void JVM_ArrayCopy(JNIEnv*, Handle, Handle from, int32_t from_index, Handle to, int32_t to_index,
                             int32_t count) {
  in_vm([&] { copy_array(from, from_index, to, to_index, count); });
}

JVM_ENTRY Handle JVM_InternString(JNIEnv*, Handle string) {
  return in_vm([&] { return intern_string(utf16_of(string), string); });
}

JVM_ENTRY Handle JVM_ReferenceGet(JNIEnv*, Handle reference) {
  return in_vm([&] { return java_lang_ref_Reference::referent.get(reference); });
}

JVM_ENTRY bool JVM_ReferenceRefersTo(JNIEnv*, Handle reference, Handle object) {
  return in_vm([&] { return java_lang_ref_Reference::referent.get(reference) == *object; });
}

JVM_ENTRY bool JVM_PhantomReferenceRefersTo(JNIEnv* env, Handle reference, Handle object) {
  return JVM_ReferenceRefersTo(env, reference, object);
}

JVM_ENTRY void JVM_ReferenceClear(JNIEnv*, Handle reference) {
  in_vm([&] { java_lang_ref_Reference::referent.set(reference, Ref()); });
}

JVM_ENTRY bool JVM_HasReferencePendingList(JNIEnv*) { return in_vm(has_pending_references); }
JVM_ENTRY void JVM_WaitForReferencePendingList(JNIEnv*) { in_vm(wait_for_pending_references); }
JVM_ENTRY Handle JVM_GetAndClearReferencePendingList(JNIEnv*) { return in_vm(take_pending_references); }

// ---- Signals and the end ----

JVM_ENTRY int32_t JVM_FindSignal(const char* name) { return Signals::number_of(name); }
JVM_ENTRY bool JVM_RaiseSignal(int32_t signal) { return Signals::raise(signal); }

JVM_ENTRY long JVM_RegisterSignal(int32_t signal, long handler) {
  return in_vm([&] { return Signals::install(signal, handler); });
}

// Java has run its shutdown hooks by now.
JVM_ENTRY void JVM_Halt(int32_t status) { exit_process(status); }

// ---- Libraries ----

JVM_ENTRY void* JVM_LoadLibrary(const char* path, jboolean must_exist) {
  void* const library = dlopen(path, RTLD_LAZY);
  if (library == nullptr && must_exist != 0)
    in_vm([&] { fail("UnsatisfiedLinkError", path, ": ", explain_loading_failure()); });
  return library;
}

JVM_ENTRY void* JVM_LoadZipLibrary() {
  return in_vm([] { return jdk_library("zip"); });
}

JVM_ENTRY void JVM_UnloadLibrary(void* library) { dlclose(library); }
JVM_ENTRY void* JVM_FindLibraryEntry(void* library, const char* name) { return dlsym(library, name); }
JVM_ENTRY bool JVM_IsSupportedJNIVersion(int32_t version) { return is_supported_jni_version(version); }
JVM_ENTRY bool JVM_IsStaticallyLinked() { return false; }

// ---- Plain services for C code. They may be called on any thread. ----

JVM_ENTRY char* JVM_NativePath(char* path) { return path; }  // Only Windows has another spelling.

JVM_ENTRY void* JVM_RawMonitorCreate() { return new std::recursive_mutex; }
JVM_ENTRY void JVM_RawMonitorDestroy(void* monitor) { delete static_cast<std::recursive_mutex*>(monitor); }
JVM_ENTRY int32_t JVM_RawMonitorEnter(void* monitor) {
  static_cast<std::recursive_mutex*>(monitor)->lock();
  return JNI_OK;
}
JVM_ENTRY void JVM_RawMonitorExit(void* monitor) { static_cast<std::recursive_mutex*>(monitor)->unlock(); }

// Unlike C's, it returns -1 if the text does not fit.
JVM_ENTRY int jio_vsnprintf(char* out, size_t room, const char* format, va_list values) {
  const int length = std::vsnprintf(out, room, format, values);
  return static_cast<size_t>(length) < room ? length : -1;
}

JVM_ENTRY int jio_snprintf(char* out, size_t room, const char* format, ...) {
  va_list values;
  va_start(values, format);
  const int length = jio_vsnprintf(out, room, format, values);
  va_end(values);
  return length;
}

JVM_ENTRY int jio_vfprintf(std::FILE* file, const char* format, va_list values) {
  return std::vfprintf(file, format, values);
}

JVM_ENTRY int jio_fprintf(std::FILE* file, const char* format, ...) {
  va_list values;
  va_start(values, format);
  const int length = std::vfprintf(file, format, values);
  va_end(values);
  return length;
}

}  // namespace jvm
