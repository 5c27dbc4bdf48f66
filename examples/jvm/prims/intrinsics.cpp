// An *intrinsic* is a method whose work the VM does itself, because it is small and called very often. Each
// has another body, in the JDK, that gives the same result more slowly.

#include <cmath>
#include <minispot/monitors.hpp>

#include "classfile/java_classes.hpp"
#include "prims/native_lookup.hpp"
#include "runtime/continuations.hpp"
#include "runtime/java_thread.hpp"
#include "runtime/references.hpp"
#include "runtime/reflection.hpp"
#include "runtime/threads.hpp"

namespace jvm {

// glibc loses digits as it reduces a huge double to a small angle. With a long double it does not.
static double of_angle(double x, const auto& function) {
  return std::fabs(x) < 1e6 ? function(x) : static_cast<double>(function(static_cast<long double>(x)));
}

// Java lets Math be one unit in the last place off, so that it can use the platform's functions. StrictMath
// may not.
static void add_math(VmMethods& methods) {
  const VmMethod square_root{"sqrt", [](double x) { return std::sqrt(x); }, "(D)D"};
  methods["java/lang/StrictMath"] = {square_root};
  methods["java/lang/Math"] = {
      square_root,
      {"sin", [](double x) { return of_angle(x, [](auto angle) { return std::sin(angle); }); }, "(D)D"},
      {"cos", [](double x) { return of_angle(x, [](auto angle) { return std::cos(angle); }); }, "(D)D"},
      {"tan", [](double x) { return of_angle(x, [](auto angle) { return std::tan(angle); }); }, "(D)D"},
      {"exp", [](double x) { return std::exp(x); }, "(D)D"},
      {"log", [](double x) { return std::log(x); }, "(D)D"},
      {"floor", [](double x) { return std::floor(x); }, "(D)D"},
      {"ceil", [](double x) { return std::ceil(x); }, "(D)D"},
      {"fma", [](double x, double y, double z) { return std::fma(x, y, z); }, "(DDD)D"},
      // In C, 1 to any power is 1.
      {"pow",
       [](double x, double y) { return std::fabs(x) == 1 && !std::isfinite(y) ? NAN : std::pow(x, y); },
       "(DD)D"},
  };
}

// A method that yields must be one of these, since a call through JNI would pin its continuation.
static void add_threads(VmMethods& methods) {
  methods["java/lang/Thread"] = {
      {"currentThread", [] { return JavaThread::current().current_object(); }},
      {"currentCarrierThread", [] { return JavaThread::current().object; }},
      {"setCurrentThread",
       [](Ref /*carrier*/, Ref thread) { JavaThread::current().set_current_object(thread); }},
      {"scopedValueCache", [] { return JavaThread::current().scoped_value_cache; }},
      {"setScopedValueCache", [](Ref cache) { JavaThread::current().scoped_value_cache = cache; }},
  };
  const auto pin = [] {
    if (ContinuationEntry* const entry = JavaThread::current().continuation) entry->pins++;
  };
  const auto unpin = [] {
    ContinuationEntry* const entry = JavaThread::current().continuation;
    if (entry == nullptr) return;
    if (entry->pins == 0) fail("IllegalStateException", "Not pinned");
    entry->pins--;
  };
  methods["jdk/internal/vm/Continuation"] = {
      {"enterSpecial", [](const Ref& continuation, bool resumes,
                          bool is_virtual) { Continuations::enter(continuation, resumes, is_virtual); }},
      {"doYield", [] { return Continuations::yield(); }},
      {"isPinned0", [](Ref scope) { return Continuations::pinned_reason(scope); }},
      {"pin", pin},
      {"unpin", unpin},
  };
  for (const char* event :
       {"notifyJvmtiMount", "notifyJvmtiUnmount", "notifyJvmtiHideFrames", "notifyJvmtiDisableSuspend"})
    methods["java/lang/VirtualThread"].emplace_back(event, [] {});  // No debugger listens.
}

void add_intrinsics(VmMethods& methods) {
  const auto identity_hash = [](Ref object) { return object.is_null() ? 0 : object.identity_hash(); };
  const auto same_bits = [](Slot bits) { return bits; };

  const auto wait = [](const Ref& object, int64_t milliseconds) { Threads::wait(object, milliseconds); };

  const auto construct_object = [](const Ref& object) {
    if (klass_of(object).has_finalizer) register_finalizer(object);
  };

  // Object's methods have no other body. HotSpot binds them itself too.
  methods["java/lang/Object"] = {
      {"<init>", construct_object, "()V"},
      {"wait", wait},
      {"wait0", wait},
      {"notify", [](Ref object) { minispot::monitor_notify(object); }},
      {"notifyAll", [](Ref object) { minispot::monitor_notify_all(object); }},
      {"getClass", [](Ref object) { return klass_of(object).mirror; }},
      {"hashCode", identity_hash},
      {"clone", [](const Ref& object) { return clone_object(object); }},
  };
  methods["java/lang/System"] = {
      {"identityHashCode", identity_hash},
      {"arraycopy", [](Ref from, int32_t start, Ref to, int32_t index,
                       int32_t count) { copy_array(from, start, to, index, count); }},
  };
  methods["java/lang/Class"] = {
      {"isInstance",
       [](Ref mirror, Ref object) {
         return !object.is_null() && klass_of(object).is_subtype_of(klass_from_mirror(mirror));
       }},
      {"isAssignableFrom",
       [](Ref mirror, Ref other) {
         return klass_from_mirror(other).is_subtype_of(klass_from_mirror(mirror));
       }},
      {"isArray", [](Ref mirror) { return klass_from_mirror(mirror).is_array(); }},
      {"isPrimitive", [](Ref mirror) { return klass_from_mirror(mirror).primitive != nullptr; }},
  };
  methods["java/lang/reflect/Array"] = {
      {"newArray", [](const Ref& element, int32_t length) { return Reflection::new_array(element, length); }},
  };
  methods["java/lang/ref/Reference"] = {
      {"get0", [](Ref reference) { return java_lang_ref_Reference::referent.get(reference); }},
      {"refersTo0",
       [](Ref reference, Ref object) { return java_lang_ref_Reference::referent.get(reference) == object; }},
  };
  add_threads(methods);
  methods["java/lang/Float"] = {{"floatToRawIntBits", same_bits}, {"intBitsToFloat", same_bits}};
  methods["java/lang/Double"] = {{"doubleToRawLongBits", same_bits}, {"longBitsToDouble", same_bits}};
  add_math(methods);
}

}  // namespace jvm
