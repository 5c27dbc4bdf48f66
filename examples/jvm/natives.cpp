// The native methods of the class library. Each is a lambda that takes the method's arguments, `this` first.
// A Ref among them is a copy, which a collection point makes stale.

#include <locale.h>
#include <sched.h>
#include <unistd.h>
#include <wctype.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <unordered_map>

#include "interpreter.hpp"
#include "java_classes.hpp"

namespace jvm {

Settings& settings = *new Settings;

namespace {

using jint = std::int32_t;
using jlong = std::int64_t;

template <typename T>
constexpr std::size_t width = sizeof(T) == 8 && !std::is_same_v<T, Ref> ? 2 : 1;

template <typename Lambda, typename Result, typename... Parameters>
Slot call_with_slots([[maybe_unused]] Slot* next, Result (Lambda::*)(Parameters...) const) {
  const std::tuple<Parameters...> arguments{
      from_slot<Parameters>(*std::exchange(next, next + width<Parameters>))...};
  if constexpr (std::is_void_v<Result>) {
    return std::apply(Lambda(), arguments), 0;
  } else {
    return to_slot(std::apply(Lambda(), arguments));
  }
}

struct Natives {
  template <typename Lambda>
  void add(Symbol name, Lambda) {
    by_name.emplace(name, [](Slot* arguments) { return call_with_slots(arguments, &Lambda::operator()); });
  }
  std::unordered_map<Symbol, NativeFunction> by_name;
};

Ref not_null(Ref object) {
  if (object.is_null()) fail("NullPointerException");
  return object;
}

Ref string_or_null(std::string_view text) { return text.empty() ? Ref() : new_string(text); }

std::string array_type(const Klass& array) {
  return array.element->primitive != nullptr ? array.element->name() : "object array";
}

void arraycopy(Ref source, jint from, Ref target, jint to, jint count) {
  const Klass &source_class = klass_of(not_null(source)), &target_class = klass_of(not_null(target));
  if (source_class.element == nullptr)
    fail("ArrayStoreException", "arraycopy: source type ", source_class.name(), " is not an array");
  if (target_class.element == nullptr)
    fail("ArrayStoreException", "arraycopy: destination type ", target_class.name(), " is not an array");
  const Primitive* element = source_class.element->primitive;
  if (element != target_class.element->primitive) {
    fail("ArrayStoreException", "arraycopy: type mismatch: can not copy ", array_type(source_class),
         "[] into ", array_type(target_class), "[]");
  }
  const auto check = [&](const char* role, Ref array, jint start) {
    if (start >= 0 && jlong{start} + count <= array_length(array)) return;
    fail("ArrayIndexOutOfBoundsException", "arraycopy: ", start < 0 ? "" : "last ", role, " index ",
         start < 0 ? start : jlong{start} + count, " out of bounds for ", array_type(source_class), "[",
         array_length(array), "]");
  };
  check("source", source, from);
  check("destination", target, to);
  if (count < 0) fail("ArrayIndexOutOfBoundsException", "arraycopy: length ", count, " is negative");

  if (element != nullptr) {
    const std::size_t size = element->bytes;
    std::memmove(target.field_address(to * size), source.field_address(from * size), count * size);
  } else if (source_class.is_subtype_of(target_class)) {
    minispot::copy_slots(source, from, target, to, count);
  } else {
    for (jint i = 0; i < count; i++) {
      const Ref value = source.load(from + i);
      if (!value.is_null() && !klass_of(value).is_subtype_of(*target_class.element)) {
        fail("ArrayStoreException", "arraycopy: element type mismatch: can not cast one of the elements of ",
             source_class.element->name(), "[] to the type of the destination array, ",
             target_class.element->name());
      }
      target.store(to + i, value);
    }
  }
}

// In Java's order -0.0 comes before 0.0, and NaN last.
template <typename T>
void sort_as(Ref array, jint from, jint to) {
  const std::span part = elements_of<T>(array).subspan(from, to - from);
  if constexpr (std::is_floating_point_v<T>) {
    std::sort(part.begin(), std::partition(part.begin(), part.end(), [](T x) { return !std::isnan(x); }),
              [](T x, T y) { return x < y || (x == y && std::signbit(x) && !std::signbit(y)); });
  } else {
    std::sort(part.begin(), part.end());
  }
}

void add_objects(Natives& all) {
  all.add("Object.getClass", [](Ref self) { return mirror_of(&klass_of(self)); });
  all.add("Object.hashCode", [](Ref self) { return self.identity_hash(); });
  all.add("Object.copy", [](Ref self) { return minispot::clone(self); });
  all.add("Object.notify", [](Ref self) { minispot::monitor_notify(self); });
  all.add("Object.notifyAll", [](Ref self) { minispot::monitor_notify_all(self); });
  all.add("System.identityHashCode",
          [](Ref object) { return object.is_null() ? 0 : object.identity_hash(); });
  all.add("System.arraycopy", [](Ref source, jint from, Ref target, jint to, jint count) {
    arraycopy(source, from, target, to, count);
  });
  all.add("Reference.get", [](Ref self) { return self.load_acquire(minispot::Layout::key); });
  all.add("Reference.refer",
          [](Ref self, Ref referent) { self.store_release(minispot::Layout::key, referent); });
  all.add("Array.newInstance",
          [](Ref element, jint length) { return new_array(array_of(klass_in(not_null(element))), length); });
  all.add("Array.getLength", [](Ref array) {
    if (klass_of(not_null(array)).element == nullptr)
      fail("IllegalArgumentException", "Argument is not an array");
    return array_length(array);
  });
  all.add("Arrays.sortPrimitives", [](Ref array, jint from, jint to) {
    switch (klass_of(array).element->primitive->letter) {
      case 'B': return sort_as<std::int8_t>(array, from, to);
      case 'C': return sort_as<char16_t>(array, from, to);
      case 'S': return sort_as<std::int16_t>(array, from, to);
      case 'I': return sort_as<jint>(array, from, to);
      case 'J': return sort_as<jlong>(array, from, to);
      case 'F': return sort_as<float>(array, from, to);
      default: return sort_as<double>(array, from, to);
    }
  });
}

void add_classes(Natives& all) {
  all.add("Class.primitive",
          [](char16_t letter) { return mirror_of(&primitive_class(static_cast<char>(letter))); });
  all.add("Class.externalName", [](Ref self) { return new_string(klass_in(self).name()); });
  all.add("Class.innerName",
          [](Ref self) { return klass_in(self).is_nested ? new_string(klass_in(self).inner_name) : Ref(); });
  all.add("Class.isAssignableFrom",
          [](Ref self, Ref other) { return klass_in(not_null(other)).is_subtype_of(klass_in(self)); });
  all.add("Class.getSuperclass", [](Ref self) {
    return mirror_of(klass_in(self).has(Access::is_interface) ? nullptr : klass_in(self).super);
  });
  all.add("Class.getComponentType", [](Ref self) { return mirror_of(klass_in(self).element); });
  all.add("Class.getModifiers", [](Ref self) { return klass_in(self).flags & ~0x20U; });
  all.add("Class.isPrimitive", [](Ref self) { return klass_in(self).primitive != nullptr; });
  all.add("Class.desiredAssertionStatus", [] { return settings.assertions; });
  all.add("Class.forName", [](Ref name) {
    const std::string text = text_of(not_null(name));
    Klass* klass = text.find_first_of(Symbol("/\0", 2)) == std::string::npos && !text.starts_with(';')
                       ? find_class(internal_name(text))
                       : nullptr;
    if (klass == nullptr) fail("ClassNotFoundException", text);
    klass->initialize();
    return mirror_of(klass);
  });
  all.add("Class.enumValues", [](Ref self) {
    Klass& klass = klass_in(self);
    klass.initialize();
    return JavaThread::current().call(klass, "values", concat("()[", descriptor_of(klass.this_name)), {});
  });
  all.add("Class.getInterfaces", [](Ref self) -> Ref {
    const std::vector<Klass*>& interfaces = klass_in(self).interfaces;
    Local mirrors = new_array(array_of(*well_known.mirror), static_cast<jint>(interfaces.size()));
    for (std::size_t i = 0; i < interfaces.size(); i++) {
      const Ref mirror = mirror_of(interfaces[i]);
      mirrors.store(i, mirror);
    }
    return mirrors;
  });
  all.add("Throwable.currentBacktrace", [](Ref self) { return new_backtrace(&klass_of(self)); });
  all.add("NullPointerException.explain",
          [](const Site* site) { return string_or_null(explain_null_pointer(*site)); });
  all.add("StackTraceElement.lineAt", [](const Site* site) { return site->method->line_at(site->bci); });
  all.add("StackTraceElement.nameAt", [](const Site* site, jint which) {
    const Klass& holder = *site->method->holder;
    return string_or_null(holder.is_hidden ? ""
                          : which == 0     ? Symbol(holder.name())
                          : which == 1     ? site->method->name
                                           : holder.source_file);
  });
}

locale_t unicode() {
  static locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  static locale_t chosen = utf8 != nullptr ? utf8 : newlocale(LC_CTYPE_MASK, "C", nullptr);
  return chosen;
}

void add_strings(Natives& all) {
  all.add("String.intern", [](Ref self) { return *intern(std::u16string(chars_of(self)), self); });
  all.add("String.computeHash", [](Ref self) {
    std::uint32_t hash = 0;
    for (const char16_t c : chars_of(self)) hash = 31 * hash + c;
    return hash;
  });
  all.add("String.compareTo", [](Ref self, Ref other) {
    const std::u16string_view a = chars_of(self), b = chars_of(not_null(other));
    const auto [x, y] = std::ranges::mismatch(a, b);
    return static_cast<jint>(x == a.end() || y == b.end() ? std::ssize(a) - std::ssize(b) : *x - *y);
  });
  all.add("String.indexOf", [](Ref self, Ref text, jint from) {
    const std::u16string_view chars = chars_of(self);
    return static_cast<jint>(
        chars.find(chars_of(not_null(text)), std::clamp<jlong>(from, 0, std::ssize(chars))));
  });
  all.add("String.fromUtf8", [](Ref bytes) {
    return new_string(std::string_view(elements_of<char>(bytes).data(), bytes.bytes().size()));
  });
  all.add("String.getBytes", [](Ref self) {
    const std::string text = text_of(self);
    const Ref bytes = new_array(*well_known.bytes, static_cast<jint>(text.size()));
    std::ranges::copy(text, elements_of<char>(bytes).begin());
    return bytes;
  });
  all.add("Character.isAlpha", [](wint_t c) { return iswalpha_l(c, unicode()) != 0; });
  all.add("Character.upper", [](wint_t c) { return towupper_l(c, unicode()); });
  all.add("Character.lower", [](wint_t c) { return towlower_l(c, unicode()); });
}

void add_numbers(Natives& all) {
  all.add("Double.doubleToRawLongBits", [](jlong bits) { return bits; });
  all.add("Double.longBitsToDouble", [](jlong bits) { return bits; });
  all.add("Float.floatToRawIntBits", [](jint bits) { return bits; });
  all.add("Float.intBitsToFloat", [](jint bits) { return bits; });
  all.add("Long.bitCount", [](std::uint64_t x) { return std::popcount(x); });
  all.add("Long.numberOfLeadingZeros", [](std::uint64_t x) { return std::countl_zero(x); });
  all.add("Math.multiplyHigh",
          [](jlong x, jlong y) { return static_cast<jlong>(static_cast<__int128>(x) * y >> 64); });
  all.add("Numbers.shortest", [](double value, bool is_float) {
    constexpr auto style = std::chars_format::scientific;
    char text[32];
    char* end = is_float ? std::to_chars(text, std::end(text), static_cast<float>(value), style).ptr
                         : std::to_chars(text, std::end(text), value, style).ptr;
    if (text[1] != '.')
      end = std::to_chars(text, std::end(text), value, style, 1).ptr;  // Java wants two digits.
    return new_string(std::string_view(text, end));
  });
  all.add("Numbers.convert", [](Ref string, bool is_float) {
    const std::string text = text_of(string);
    char* end = nullptr;
    const double value = is_float ? std::strtof(text.c_str(), &end) : std::strtod(text.c_str(), &end);
    return end == text.c_str() + text.size() && !text.empty() ? value : std::nan("");
  });
#define JVM_MATH(name) all.add("Math." #name, [](double x) { return std::name(x); })
  JVM_MATH(sqrt), JVM_MATH(sin), JVM_MATH(cos), JVM_MATH(tan), JVM_MATH(asin), JVM_MATH(acos), JVM_MATH(atan);
  JVM_MATH(sinh), JVM_MATH(cosh), JVM_MATH(tanh), JVM_MATH(exp), JVM_MATH(expm1), JVM_MATH(log),
      JVM_MATH(log10);
  JVM_MATH(log1p), JVM_MATH(floor), JVM_MATH(ceil), JVM_MATH(rint);
#undef JVM_MATH
  all.add("Math.cbrt",
          [](double x) { return static_cast<double>(cbrtl(x)); });  // glibc's cbrt misses some exact cubes.
  all.add("Math.atan2", [](double y, double x) { return std::atan2(y, x); });
  all.add("Math.hypot", [](double x, double y) { return std::hypot(x, y); });
  all.add("Math.IEEEremainder", [](double x, double y) { return std::remainder(x, y); });
  all.add("Math.nextAfter", [](double x, double y) { return std::nextafter(x, y); });
  all.add("Math.fma", [](double x, double y, double z) { return std::fma(x, y, z); });
  all.add("Math.pow", [](double x, double y) {
    return std::abs(x) == 1 && !std::isfinite(y) ? std::nan("") : std::pow(x, y);
  });
}

void start_thread(Ref object, Ref name, bool daemon, jint priority, jlong stack_bytes) {
  const auto handed_over = std::make_shared<minispot::Global>(object);
  const auto body = [handed_over, stack_bytes] {
    JavaThread thread(std::max<jlong>(stack_bytes, 0));
    thread.object = std::exchange<Ref>(*handed_over, Ref());
    thread.run([&] { thread.call(klass_of(thread.object), "run", "()V", {thread.object.bits()}); });
  };
  const minispot::ManagedThread started(body,
                                        {text_of(name), daemon, priority, JavaThread::native_stack_bytes});
}

void add_threads(Natives& all) {
  all.add("Thread.currentThread", []() -> Ref { return JavaThread::current().object; });
  all.add("Thread.yield", [] { sched_yield(); });
  all.add("Thread.holdsLock", [](Ref object) { return minispot::holds_monitor(not_null(object)); });
  all.add("Thread.currentVmId", [] { return minispot::current_thread_id(); });
  all.add("Thread.wake", [](jlong id) { minispot::interrupt(id); });
  all.add("Thread.startInVm", [](Ref self, Ref name, bool daemon, jint priority, jlong stack) {
    start_thread(self, name, daemon, priority, stack);
  });
  all.add("Thread.park", [](Ref monitor, jlong millis) {
    const std::chrono::milliseconds time(
        std::min<jlong>(millis, 1LL << 42));  // Longer ones overflow as nanoseconds.
    try {
      if (monitor.is_null()) return minispot::sleep_for(time), true;
      return minispot::monitor_wait(monitor, millis == 0 ? std::nullopt : std::optional(time)), true;
    } catch (const minispot::InterruptedError&) {
      return false;
    }
  });
}

// The array may move while the thread blocks, so the bytes go through a buffer.
jint transfer(jint file, bool writing, const Local& array, jint from, jint count) {
  char buffer[8192];
  const std::size_t size = std::min<std::size_t>(count, sizeof buffer);
  if (writing) std::memcpy(buffer, array.field_address(from), size);
  ssize_t done = 0;
  {
    const minispot::BlockingScope blocking;
    done = TEMP_FAILURE_RETRY(writing ? write(file, buffer, size) : read(file, buffer, size));
    if (done < 0) fail("java/io/IOException", std::strerror(errno));
  }
  if (!writing) std::memcpy(array.field_address(from), buffer, done);
  return static_cast<jint>(done);
}

void run_shutdown_hooks() {
  const minispot::AttachScope attached;
  JavaThread thread;
  thread.adopt("DestroyJavaVM");
  thread.run([&] { thread.call(load_class("java/lang/Runtime"), "runHooks", "()V", {}); });
}

void add_system(Natives& all) {
  using namespace std::chrono;
  all.add("System.nanoTime", [] { return nanoseconds(steady_clock::now().time_since_epoch()).count(); });
  all.add("System.currentTimeMillis",
          [] { return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count(); });
  all.add("System.gc", [] { minispot::collect(); });
  all.add("System.exit", [](jint status) { minispot::exit_vm(status); });
  all.add("System.getenv", [](Ref name) {
    const char* value = std::getenv(text_of(not_null(name)).c_str());
    return value == nullptr ? Ref() : new_string(value);
  });
  all.add("System.initialProperty", [](Ref name) {
    const auto& known = settings.properties;
    const std::string wanted = text_of(not_null(name));
    const auto found =
        std::find_if(known.rbegin(), known.rend(), [&](const auto& entry) { return entry.first == wanted; });
    return found == known.rend() ? Ref() : new_string(found->second);
  });
  all.add("Runtime.halt", [](Ref, jint status) { std::_Exit(status); });
  all.add("Runtime.availableProcessors", [] { return settings.processors; });
  all.add("Runtime.maxMemory", [] { return minispot::heap_statistics().max_capacity; });
  all.add("Runtime.totalMemory", [] { return minispot::heap_statistics().capacity; });
  all.add("Runtime.freeMemory", [] {
    const minispot::HeapStatistics heap = minispot::heap_statistics();
    return heap.capacity - heap.used;
  });
  all.add("Runtime.runHooksAtShutdown", [] {
    static std::atomic<bool> added = false;
    if (!added.exchange(true)) minispot::add_shutdown_hook(run_shutdown_hooks);
  });
  all.add("FileDescriptor.transfer", [](jint file, bool writing, Ref array, jint from, jint count) {
    return transfer(file, writing, array, from, count);
  });
}

}  // namespace

NativeFunction find_native(const Method& method) {
  static const Natives& natives = *[] {
    auto* all = new Natives;
    for (const auto add : {add_objects, add_classes, add_strings, add_numbers, add_threads, add_system})
      add(*all);
    return all;
  }();
  const Symbol holder = method.holder->this_name;
  const auto found = natives.by_name.find(concat(holder.substr(holder.rfind('/') + 1), ".", method.name));
  return holder.starts_with("java/") && found != natives.by_name.end() ? found->second : nullptr;
}

}  // namespace jvm
