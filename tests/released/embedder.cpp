// A program written against the header of release 0.1.0, which uses each name that it published.
// It must compile and pass, unchanged, against every later release.
#include <cstdio>
#include <minispot/minispot.hpp>
#include <thread>

namespace {

using namespace minispot;

int failures = 0;

void expect(bool holds, const char* what) {
  if (holds) return;
  std::printf("broken: %s\n", what);
  failures++;
}

#define EXPECT(condition) expect(condition, #condition)

template <typename Error, typename Action>
bool throws(Action action) {
  try {
    action();
  } catch (const Error&) {
    return true;
  }
  return false;
}

constexpr Type pair = Type::record(7, 2, 8);
static_assert(pair.tag() == 7 && pair.slots() == 2 && pair.bytes() == 8 && pair.words() == 4);
static_assert(pair.header() != Type::array(7, 2).header() && Type::byte_array(1, 9).words() == 3);
static_assert(Type::max_record_length >= 32767 && Type::max_array_length >= (1 << 30) - 1);
static_assert(Ref().is_null() && Ref::integer(Ref::min_integer).as_integer() == INT64_MIN / 2);
static_assert(Ref::fits_integer(Ref::max_integer) && Ref::integer(1).is_integer());
static_assert(Ref::constant(3).is_constant() && Ref::constant(3).as_constant() == 3);
static_assert(Ref::from_bits(Ref::integer(5).bits()) == Ref::integer(5));

void use_objects() {
  const Local object = allocate(pair, Ref::integer(1));
  const std::uint32_t hash = object.identity_hash();
  object.write(2.5);
  const Local other = allocate(Type::array(8, 3));
  object.store(1, other);
  other.store_release(0, Ref::integer(4));
  EXPECT(other.compare_and_store(0, Ref::integer(4), Ref::integer(5)));
  collect(Generation::young);
  collect();
  EXPECT(object.is_object() && object.tag() == 7 && object.type().slots() == object.slot_count());
  EXPECT(object.load(1).load_acquire(0) == Ref::integer(5));
  EXPECT(object.read<double>() == 2.5 && object.bytes().size() == 8 && object.identity_hash() == hash);
  EXPECT(throws<OutOfMemoryError>([] { allocate(Type::byte_array(1, 1 << 29)); }));

  const HeapStatistics heap = heap_statistics();
  EXPECT(heap.used <= heap.capacity && heap.capacity <= heap.max_capacity);
  EXPECT(heap.collections >= 2 && heap.full_collections >= 1 && heap.longest_pause <= heap.total_pause);
}

void use_roots() {
  Ref fixed[1];
  Ref stack[2];
  Ref* top = stack;
  std::vector<Ref> growing;
  const RootRange fixed_root{std::span<Ref>(fixed)};
  const RootRange stack_root(stack, &top);
  const RootRange growing_root(growing);
  const Global global = allocate(pair, Ref::integer(1));
  fixed[0] = allocate(pair, Ref::integer(2));
  stack[0] = allocate(pair, Ref::integer(3));
  top++;
  growing.push_back(allocate(pair, Ref::integer(4)));

  bool was_cleaned = false;
  const Weak alive(global);
  Weak(allocate(pair), [&] { was_cleaned = true; }).detach();
  collect(Generation::all);
  EXPECT(was_cleaned && alive.get() == global && Weak().get().is_null());
  std::int64_t digits = 0;
  for (const Ref root : {Ref(global), fixed[0], stack[0], growing[0]})
    digits = digits * 10 + root.load(0).as_integer();
  EXPECT(digits == 1234);
}

void use_threads() {
  std::int64_t own_id = 0;
  const ManagedThread managed(
      [&] {
        poll();
        check_stack();
        own_id = current_thread_id();
      },
      ThreadSettings{.name = "worker", .daemon = false, .priority = 5, .stack_size = 0});
  managed.join();
  EXPECT(own_id == managed.id());
  EXPECT(throws<StackOverflowError>([] { ManagedThread([] { throw StackOverflowError("deep"); }).join(); }));

  std::size_t live = 0;
  std::thread foreign([&] {
    const AttachScope attached("foreign", true);
    live = live_thread_ids().size();
  });
  {
    const BlockingScope blocking;
    foreign.join();
  }
  EXPECT(live >= 2);

  bool has_run = false;
  run_at_safepoint("Released", [&] { has_run = true; });
  EXPECT(has_run);

  EXPECT(cpu_time_of(current_thread_id()) > 0 && cpu_time_of_process() >= 0 && cpu_load_of_process() <= 1);
  EXPECT(cpu_time_of(std::vector{current_thread_id()}, CpuTimeKind::user).size() == 1);
  set_cpu_time_enabled(false);
  EXPECT(!is_cpu_time_enabled() && cpu_time_of(current_thread_id(), CpuTimeKind::user_and_system) == -1);
}

void use_flags(const VMFlags& flags) {
  EXPECT(flags.get<std::size_t>("MaxHeapSize") == 32 << 20);
  EXPECT(flags.origin("MaxHeapSize") == VMFlags::SetBy::command_line);
  EXPECT(flags.value("Depth") == VMFlags::Value(std::int64_t{9}));
  EXPECT(flags.origin("Depth") == VMFlags::SetBy::ergonomics);
  EXPECT(throws<std::invalid_argument>([&] { flags.value("NoSuchFlag"); }));
  static_assert(VMFlags::SetBy::environment != VMFlags::SetBy::config_file);
}

}  // namespace

int main() {
  EXPECT(throws<BootError>([] { const VM refused({.arguments = {"-Xfoo"}}); }));

  bool hook_has_run = false;
  {
    const VM vm(VMOptions{
        .arguments = {"-Xmx32m", "-XX:+UseSerialGC"},
        .release = "21",
        .read_java_environment = false,
        .own_flags = {OwnFlag{"Depth", std::int64_t{1}, "How deep.", {{std::int64_t{0}, std::int64_t{10}}}}},
        .ergonomics = [](VMFlags& flags, int processors, std::uint64_t memory) {
          if (flags.origin("Depth") == VMFlags::SetBy::default_value && processors > 0 && memory > 0)
            flags.set_ergonomic("Depth", std::int64_t{9}, "there is room");
        }});
    add_shutdown_hook([&] { hook_has_run = true; });
    use_flags(vm.flags());
    use_objects();
    use_roots();
    use_threads();
  }
  EXPECT(hook_has_run);
  return failures == 0 ? 0 : 1;
}
