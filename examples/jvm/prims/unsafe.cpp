// jdk.internal.misc.Unsafe: raw access to fields and memory. Atomics, locks and buffers are all built on it.
// Every method here is an instance method, and so gets the Unsafe itself first.

#include "prims/unsafe.hpp"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <minispot/threads.hpp>

#include "classfile/system_dictionary.hpp"
#include "prims/jni.hpp"
#include "prims/native_lookup.hpp"
#include "runtime/mapped_faults.hpp"
#include "runtime/reflection.hpp"
#include "runtime/threads.hpp"

namespace jvm {
namespace {

Place unsafe_place(Ref base, int64_t signed_offset) {
  const auto offset = static_cast<size_t>(signed_offset);
  if (offset < first_static_offset || base.is_null()) [[likely]]
    return {base, offset};
  Place place = place_of(klass_from_mirror(base).fields[(offset - first_static_offset) / sizeof(Slot)]);
  place.offset += offset % sizeof(Slot);
  return place;
}

// With no object, the offset is an address, which may lie in a mapped file.
template <typename Action>
auto access_at(Ref base, int64_t offset, const Action& action) {
  if (!base.is_null()) [[likely]]
    return action(unsafe_place(base, offset));
  return catching_mapped_faults([&] { return action(Place{base, static_cast<size_t>(offset)}); });
}

template <typename T>
void add_accessors(std::vector<VmMethod>& methods, const std::string& type) {
  const auto get = [](Ref, Ref base, int64_t offset) {
    return access_at(base, offset, [](Place place) { return place.load<T>(); });
  };
  methods.emplace_back("get" + type, get);
  methods.emplace_back("get" + type + "Volatile", get);
  methods.emplace_back("put" + type, [](Ref, Ref base, int64_t offset, T value) {
    access_at(base, offset, [&](Place place) { place.store(value); });
  });
  methods.emplace_back("put" + type + "Volatile", [](Ref, Ref base, int64_t offset, T value) {
    access_at(base, offset, [&](Place place) { place.store_volatile(value); });
  });
}

template <typename T>
T exchange_at(Ref base, int64_t offset, T expected, T value) {
  return access_at(base, offset, [&](Place place) { return place.compare_and_exchange(expected, value); });
}

template <typename T>
void add_atomics(std::vector<VmMethod>& methods, const std::string& type) {
  add_accessors<T>(methods, type);
  methods.emplace_back("compareAndExchange" + type, [](Ref, Ref base, int64_t offset, T expected, T value) {
    return exchange_at(base, offset, expected, value);
  });
  methods.emplace_back("compareAndSet" + type, [](Ref, Ref base, int64_t offset, T expected, T value) {
    return exchange_at(base, offset, expected, value) == expected;
  });
}

char* raw_address(Ref base, int64_t offset) { return unsafe_place(base, offset).address<char>(); }

void add_memory(std::vector<VmMethod>& methods) {
  methods.insert(
      methods.end(),
      {
          {"allocateMemory0", [](Ref, int64_t bytes) { return std::malloc(static_cast<size_t>(bytes)); }},
          {"reallocateMemory0",
           [](Ref, int64_t old, int64_t bytes) {
             return std::realloc(raw_address({}, old), static_cast<size_t>(bytes));
           }},
          {"freeMemory0", [](Ref, int64_t address) { std::free(raw_address({}, address)); }},
          {"setMemory0",
           [](Ref, Ref base, int64_t offset, int64_t bytes, char value) {
             catching_mapped_faults([&] { std::fill_n(raw_address(base, offset), bytes, value); });
           }},
          {"copyMemory0",
           [](Ref, Ref from, int64_t from_offset, Ref to, int64_t to_offset, int64_t bytes) {
             catching_mapped_faults([&] {
               std::memmove(raw_address(to, to_offset), raw_address(from, from_offset),
                            static_cast<size_t>(bytes));
             });
           }},
          {"copySwapMemory0",
           [](Ref, Ref from, int64_t from_offset, Ref to, int64_t to_offset, int64_t bytes, int64_t size) {
             char* const start = raw_address(to, to_offset);
             catching_mapped_faults([&] {
               std::memmove(start, raw_address(from, from_offset), static_cast<size_t>(bytes));
               for (char* element = start; element < start + bytes; element += size)
                 std::reverse(element, element + size);
             });
           }},
      });
  for (const char* fence : {"fullFence", "loadFence", "storeFence"}) {
    methods.emplace_back(fence, [] {
      static thread_local std::atomic<int> word;  // An exchange orders all that is before it and after it.
      word.exchange(0);
    });
  }
}

const Field& reflected_field(Ref reflected, bool is_static) {
  const Field& field = Reflection::field_of(reflected);
  if (field.has(Access::is_static) != is_static) fail("IllegalArgumentException");
  return field;
}

void add_classes_and_fields(std::vector<VmMethod>& methods) {
  methods.insert(
      methods.end(),
      {
          {"objectFieldOffset0",
           [](Ref, Ref field) { return unsafe_offset_of(reflected_field(field, false)); }},
          {"staticFieldOffset0",
           [](Ref, Ref field) { return unsafe_offset_of(reflected_field(field, true)); }},
          {"staticFieldBase0", [](Ref, Ref field) { return reflected_field(field, true).holder->mirror; }},
          {"objectFieldOffset1",
           [](Ref, Ref mirror, Ref name) {
             const Field* const field = klass_from_mirror(mirror).declared_field(utf8_of(name));
             if (field == nullptr) fail("InternalError", utf8_of(name));
             return unsafe_offset_of(*field);
           }},
          {"arrayBaseOffset0", [] { return static_cast<int32_t>(header_bytes); }},
          {"arrayIndexScale0",
           [](Ref, Ref mirror) {
             const Klass* const element = klass_from_mirror(mirror).element;
             if (element == nullptr) fail("IllegalArgumentException", "not an array class");
             return static_cast<int32_t>(element->primitive != nullptr ? element->primitive->bytes
                                                                       : sizeof(Ref));
           }},
          {"shouldBeInitialized0",
           [](Ref, Ref mirror) { return !klass_from_mirror(mirror).is_initialized(); }},
          {"ensureClassInitialized0", [](Ref, Ref mirror) { klass_from_mirror(mirror).initialize(); }},
          {"allocateInstance", [](Ref, Ref mirror) { return klass_from_mirror(mirror).new_instance(); }},
          {"defineClass0",
           [](Ref, Ref name, Ref bytes, int32_t start, int32_t count, const Ref& loader, const Ref& domain) {
             if (start < 0 || count < 0 || start > array_length(not_null(bytes)) - count)
               fail("ArrayIndexOutOfBoundsException");
             const std::string text = name.is_null() ? "" : internal_name(utf8_of(name));
             const std::string copy(elements_of<char>(bytes).data() + start, static_cast<size_t>(count));
             ClassLoaderData& data = ClassLoaderData::of(loader);
             return define_class({text, copy, data, domain, "__JVM_DefineClass__"});
           }},
      });
}

// Memory that threads share may be freed only once none is in the middle of an access that found it open.
bool wait_for_scoped_accesses() {
  const JavaThread& self = JavaThread::current();
  for (bool is_in_use = true; is_in_use;) {
    minispot::run_at_safepoint("CloseScopedMemory", [&] {
      is_in_use = false;
      Threads::for_each([&](const JavaThread& thread) {
        for (const Frame* frame = thread.first_frame(); frame != nullptr && &thread != &self;
             frame = thread.next_frame(frame))
          is_in_use |=
              frame->method->holder == self.top->method->holder && frame->method->name.ends_with("Internal");
      });
    });
  }
  return true;
}

}  // namespace

int64_t unsafe_offset_of(const Field& field) {
  const auto index = static_cast<size_t>(&field - field.holder->fields.data());
  return static_cast<int64_t>(field.has(Access::is_static) ? first_static_offset + index * sizeof(Slot)
                                                           : field.offset);
}

void add_unsafe_natives(VmMethods& all) {
  const VmMethod register_natives{"registerNatives", [] {}};  // They are bound already.
  std::vector<VmMethod>& methods = all["jdk/internal/misc/Unsafe"] = {
      register_natives,
      {"throwException", [](Ref, Ref throwable) { throw_exception(not_null(throwable)); }},
      {"park", [](Ref, bool is_deadline, int64_t time) { Threads::park(is_deadline, time); }},
      {"unpark",
       [](Ref, Ref thread) {
         if (!thread.is_null()) Threads::unpark(thread);
       }},
      {"getLoadAverage0",
       [](Ref, Ref loads, int32_t count) { return getloadavg(elements_of<double>(loads).data(), count); }},
  };
  add_accessors<uint8_t>(methods, "Boolean");
  add_accessors<int8_t>(methods, "Byte");
  add_accessors<uint16_t>(methods, "Char");
  add_accessors<int16_t>(methods, "Short");
  add_accessors<float>(methods, "Float");
  add_accessors<double>(methods, "Double");
  add_atomics<int32_t>(methods, "Int");
  add_atomics<int64_t>(methods, "Long");
  add_atomics<Ref>(methods, "Reference");
  add_memory(methods);
  add_classes_and_fields(methods);

  all["jdk/internal/misc/ScopedMemoryAccess"] = {register_natives,
                                                 {"closeScope0", [] { return wait_for_scoped_accesses(); }}};

  // The JDK counts some of its own doings. Here the counters work, but jstat does not see them.
  all["jdk/internal/perf/Perf"] = {
      register_natives,
      {"createLong", [](Ref, Ref, int32_t, int32_t,
                        int64_t value) { return new_direct_buffer(new int64_t(value), sizeof value); }},
      {"highResCounter",
       [] {
         return int64_t{
             std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count()};
       }},
      {"highResFrequency", [] { return int64_t{1'000'000'000}; }},
  };
}

}  // namespace jvm
