// minispot for embedders: a precise, moving, parallel collector, and the threads around it.
//
// Three rules:
//  1. Objects move whenever the calling thread passes a *collection point*. The functions that are one
//     say so. Across one, keep a reference in a Local, a Global or a RootRange, never in a bare Ref.
//  2. Only the VM's threads may touch the heap: the one that made the VM, a ManagedThread, or one inside
//     an AttachScope.
//  3. A collection waits for all of those. So each must poll() often, and do its waiting
//     inside a BlockingScope.
//
// Misuse that can be noticed cheaply throws std::logic_error. Indexes are checked by assert.
#pragma once

#include <atomic>
#include <cassert>
#include <chrono>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace minispot {

// The options were refused, or the machine cannot hold the VM. what() starts with java's diagnostic.
struct BootError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// No room for an object even after a full collection, or none for a thread. The VM stays usable.
struct OutOfMemoryError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct StackOverflowError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// ---- Objects ----
// The shape of an object: slots, which the collector traces, and then raw bytes, which it does not.
// The tag is yours, to tell your kinds of object apart.
class Type {
 public:
  static constexpr std::size_t max_record_length = (1 << 15) - 1;
  static constexpr std::size_t max_array_length = (1 << 30) - 1;

  static constexpr Type record(std::uint8_t tag, std::size_t slots, std::size_t bytes = 0) {
    if (slots > max_record_length || bytes > max_record_length) throw std::length_error("record too large");
    return {1, tag, slots | bytes << 15};
  }
  static constexpr Type array(std::uint8_t tag, std::size_t slots) { return {2, tag, slots}; }
  static constexpr Type byte_array(std::uint8_t tag, std::size_t bytes) { return {3, tag, bytes}; }

  constexpr std::uint8_t tag() const { return static_cast<std::uint8_t>(_header >> 32); }
  constexpr std::size_t slots() const { return kind() == 1 ? length() & 0x7fff : kind() == 2 ? length() : 0; }
  constexpr std::size_t bytes() const { return kind() == 1 ? length() >> 15 : kind() == 2 ? 0 : length(); }

  // An object of this type starts with the word header(), and takes words() in all.
  constexpr std::uintptr_t header() const { return _header; }
  constexpr std::size_t words() const { return 1 + slots() + (bytes() + 7) / 8; }

 private:
  friend class Ref;
  constexpr explicit Type(std::uintptr_t header) : _header(header) {}
  constexpr Type(unsigned kind, std::uintptr_t tag, std::size_t length)
      : _header(tag << 32 | length << 2 | kind) {
    if (length > max_array_length) throw OutOfMemoryError("Requested array size exceeds VM limit");
  }
  constexpr unsigned kind() const { return _header & 3; }
  constexpr std::size_t length() const { return (_header & 0xffffffff) >> 2; }

  std::uintptr_t _header;
};

// One word: null, an object, a 63-bit integer, or a 62-bit constant of your own, such as `true`.
class Ref {
 public:
  static constexpr std::int64_t max_integer = INT64_MAX / 2;
  static constexpr std::int64_t min_integer = INT64_MIN / 2;
  static constexpr bool fits_integer(std::int64_t n) { return n >= min_integer && n <= max_integer; }

  constexpr Ref() = default;
  static constexpr Ref integer(std::int64_t n) { return from_bits(static_cast<std::uintptr_t>(n) << 1 | 1); }
  static constexpr Ref constant(std::uint64_t n) { return from_bits(n << 2 | 2); }
  static constexpr Ref from_bits(std::uintptr_t bits) { return Ref(bits); }

  constexpr bool is_null() const { return _bits == 0; }
  constexpr bool is_integer() const { return (_bits & 1) != 0; }
  constexpr bool is_constant() const { return (_bits & 3) == 2; }
  constexpr bool is_object() const { return _bits != 0 && (_bits & 3) == 0; }
  constexpr std::int64_t as_integer() const { return static_cast<std::int64_t>(_bits) >> 1; }
  constexpr std::uint64_t as_constant() const { return _bits >> 2; }
  constexpr std::uintptr_t bits() const { return _bits; }
  constexpr bool operator==(const Ref&) const = default;

  // Stays the same when the object moves. It has 24 bits. Any Ref has one.
  std::uint32_t identity_hash() const;

  // The rest is for objects only.
  Type type() const { return Type(Atomic(*address()).load(std::memory_order_relaxed) & 0xff'ffff'ffff); }
  std::uint8_t tag() const { return type().tag(); }
  std::size_t slot_count() const { return type().slots(); }

  Ref load(std::size_t index) const { return Ref(slot(index)); }
  void store(std::size_t index, Ref value) const { slot(index) = value._bits, barrier(index, value); }

  // For a slot that threads race on. One that loads a reference sees what was written before it was stored.
  Ref load_acquire(std::size_t index) const {
    return Ref(Atomic(slot(index)).load(std::memory_order_acquire));
  }
  void store_release(std::size_t index, Ref value) const {
    Atomic(slot(index)).store(value._bits, std::memory_order_release);
    barrier(index, value);
  }
  bool compare_and_store(std::size_t index, Ref expected, Ref value) const {
    if (!Atomic(slot(index)).compare_exchange_strong(expected._bits, value._bits)) return false;
    barrier(index, value);
    return true;
  }

  // Good until the next collection point, and aligned to 8.  NOLINTBEGIN(bugprone-sizeof-expression)
  std::span<std::byte> bytes() const {
    const Type shape = type();
    return {reinterpret_cast<std::byte*>(address() + 1 + shape.slots()), shape.bytes()};
  }
  template <typename T>
  T read(std::size_t offset = 0) const {
    T value;
    std::memcpy(static_cast<void*>(&value), raw<T>(offset), sizeof(T));
    return value;
  }
  template <typename T>
  void write(const T& value, std::size_t offset = 0) const {
    std::memcpy(raw<T>(offset), static_cast<const void*>(&value), sizeof(T));
  }

 private:
  using Atomic = std::atomic_ref<std::uintptr_t>;
  constexpr explicit Ref(std::uintptr_t bits) : _bits(bits) {}
  std::uintptr_t* address() const { return assert(is_object()), reinterpret_cast<std::uintptr_t*>(_bits); }
  std::uintptr_t& slot(std::size_t index) const { return assert(index < slot_count()), address()[1 + index]; }
  template <typename T>
  std::byte* raw(std::size_t offset) const {
    static_assert(std::is_trivially_copyable_v<T> && !std::is_base_of_v<Ref, T>, "a Ref belongs in a slot");
    assert(offset + sizeof(T) <= type().bytes());
    return bytes().data() + offset;
  }
  void barrier(std::size_t index, Ref value) const;  // NOLINTEND(bugprone-sizeof-expression)

  std::uintptr_t _bits = 0;
};

class Local;

// What the inline paths need. It may change in any version.
namespace detail {

struct Mutator {
  std::uintptr_t* top;  // The thread-local allocation buffer.
  std::uintptr_t* end;
  Local* locals;
  const std::atomic<std::uintptr_t>* poll_word;  // The low bit calls for poll_slowly.
  std::uintptr_t stack_limit;
};
extern constinit thread_local Mutator mutator [[gnu::tls_model("initial-exec")]];
extern std::uintptr_t young_start;
struct WeakEntry;

Ref allocate_slowly(Type type, std::span<Ref> first_slots);
void remember(std::uintptr_t* slot);
void poll_slowly();
void check_stack_slowly();

}  // namespace detail

inline void Ref::barrier(std::size_t index, Ref value) const {
  if (_bits < detail::young_start && value._bits >= detail::young_start && value.is_object()) [[unlikely]] {
    detail::remember(address() + 1 + index);
  }
}

// A new object, whose first slots hold the given values. The other slots are null and the bytes are zero.
// A collection point, which keeps its own arguments safe. Throws OutOfMemoryError.
template <std::convertible_to<Ref>... Refs>
[[gnu::always_inline]] inline Ref allocate(Type type, const Refs&... first_slots) {
  assert(sizeof...(Refs) <= type.slots());
  std::uintptr_t* word = detail::mutator.top;
  if (static_cast<std::size_t>(detail::mutator.end - word) < type.words()) [[unlikely]] {
    Ref values[] = {first_slots..., Ref()};
    return detail::allocate_slowly(type, {values, sizeof...(Refs)});
  }
  const Ref object = Ref::from_bits(reinterpret_cast<std::uintptr_t>(word));
  std::uintptr_t* const end = detail::mutator.top = word + type.words();
  __builtin_prefetch(word + 128, 1);  // Hides the cache misses of fresh memory.
  *word++ = type.header();
  ((*word++ = Ref(first_slots).bits()), ...);
  while (word != end) *word++ = 0;
  return object;
}

// ---- Roots ----
#pragma GCC diagnostic push
#if __GNUC__ >= 12
#pragma GCC diagnostic ignored "-Wdangling-pointer"  // It cannot see that each Local unlinks itself.
#endif
// A Ref that follows its object. It belongs to the thread that made it, and costs a few stores.
// Locals may end in any order, but the newest is the cheapest.
class Local : public Ref {
 public:
  Local(Ref value = Ref()) : Ref(value), _next(detail::mutator.locals) { detail::mutator.locals = this; }
  Local(const Local& other) : Local(Ref(other)) {}
  Local& operator=(const Local& other) { return *this = Ref(other); }  // NOLINT(*-self-assignment)
  Local& operator=(Ref value) { return Ref::operator=(value), *this; }
  ~Local() {
    if (detail::mutator.locals != this) [[unlikely]] {
      unlink_from_middle();
    } else {
      detail::mutator.locals = _next;
    }
  }

 private:
  friend class Roots;
  void unlink_from_middle() const;
  Local* _next;
};
#pragma GCC diagnostic pop

// Makes roots of slots in your own memory, such as an operand stack or a fiber. Any thread may destroy it.
class RootRange {
 public:
  explicit RootRange(std::span<Ref> slots);
  explicit RootRange(std::vector<Ref>& slots);  // Whatever it holds at the time.
  RootRange(Ref* base, Ref* const* top);        // From `base` to wherever `*top` points at the time.
  ~RootRange();
  RootRange(const RootRange&) = delete;
  RootRange& operator=(const RootRange&) = delete;

 private:
  friend class Roots;
  explicit RootRange(std::function<std::span<Ref>()> slots);

  std::function<std::span<Ref>()> _slots;
  RootRange* _previous = nullptr;
  RootRange* _next = nullptr;
};

// A Ref that follows its object, and that threads may share. Making one takes a lock.
class Global : public Ref {
 public:
  Global(Ref value = Ref()) : Ref(value) {}
  Global(const Global& other) : Ref(other) {}
  Global& operator=(const Global& other) { return *this = Ref(other); }  // NOLINT(*-self-assignment)
  Global& operator=(Ref value) { return Ref::operator=(value), *this; }

 private:
  RootRange _root{std::span(static_cast<Ref*>(this), 1)};
};

// Follows an object without keeping it alive. Once a collection finds the object dead, get() is null and
// the cleanup runs, on the thread that caused the collection, before its collection point returns.
// A cleanup may allocate, and must not throw. Destroying every copy of the Weak cancels it, if not yet due.
class Weak {
 public:
  Weak() = default;
  explicit Weak(Ref object, std::function<void()> cleanup = nullptr);

  Ref get() const;

  // Lets the cleanup outlive this handle, which is then empty.
  void detach();

 private:
  std::shared_ptr<detail::WeakEntry> _entry;
};

// ---- The heap ----
enum class Generation { young, all };

// A collection point.
void collect(Generation generation = Generation::all);

struct HeapStatistics {
  std::size_t used, capacity, max_capacity;  // Bytes.
  std::uint64_t collections, full_collections;
  std::chrono::nanoseconds total_pause, longest_pause;
};
HeapStatistics heap_statistics();

// ---- Threads ----
// A collection point. Allocation polls only once in 32 KiB, so call this in every loop that may run long.
inline void poll() {
  // Under release 8 the load itself may stop the thread.
  std::atomic_signal_fence(std::memory_order_seq_cst);
  if ((detail::mutator.poll_word->load(std::memory_order_relaxed) & 1) != 0) detail::poll_slowly();
  std::atomic_signal_fence(std::memory_order_seq_cst);
}

// Throws StackOverflowError unless the stack has StackShadowPages to spare. Call it as you recurse.
inline void check_stack() {
  const auto frame = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  if (frame < detail::mutator.stack_limit) [[unlikely]]
    detail::check_stack_slowly();
}

// Collections go ahead without this thread, which meanwhile must not touch the heap or any root, or
// make or destroy a Local. A collection point.
class BlockingScope {
 public:
  BlockingScope();
  ~BlockingScope();
  BlockingScope(const BlockingScope&) = delete;
  BlockingScope& operator=(const BlockingScope&) = delete;

 private:
  bool _entered;
};

struct ThreadSettings {
  std::string name{};          // "Thread-N" if empty.
  bool daemon = false;         // The VM's shutdown does not wait for a daemon.
  int priority = 5;            // 1 to 10. It counts under -XX:ThreadPriorityPolicy=1.
  std::size_t stack_size = 0;  // Zero stands for -Xss.
};

// A handle to a thread that the VM starts. The thread runs on if the handle is dropped.
class ManagedThread {
 public:
  // A collection point. Throws OutOfMemoryError if the system has no thread to give.
  explicit ManagedThread(std::function<void()> body, const ThreadSettings& settings = {});

  std::int64_t id() const;

  // Waits for the body to end, and throws what it threw. A collection point.
  void join() const;

 private:
  struct State;
  std::shared_ptr<State> _state;
};

// Lets any thread use the heap: one that you started, or a callback inside a BlockingScope.
class AttachScope {
 public:
  explicit AttachScope(const std::string& name = "", bool daemon = false);
  ~AttachScope();
  AttachScope(const AttachScope&) = delete;
  AttachScope& operator=(const AttachScope&) = delete;

 private:
  enum { nothing, attached, unblocked } _did = nothing;
};

std::int64_t current_thread_id();             // Zero on a thread that is not the VM's.
std::vector<std::int64_t> live_thread_ids();  // A collection point.

// A VM operation: runs on the VM thread while all others are stopped. It may use Globals, load and store,
// but not allocate. What it throws is thrown here. A collection point.
void run_at_safepoint(const std::string& name, const std::function<void()>& operation);

// Runs when the VM is destroyed, and on SIGTERM, SIGINT and SIGHUP.
void add_shutdown_hook(std::function<void()> hook);

// ThreadMXBean's contract: nanoseconds, or -1 for a thread that is dead or unknown, or while measuring is
// off. An id below 1 throws std::invalid_argument. A collection point.
enum class CpuTimeKind { user, user_and_system };
std::int64_t cpu_time_of(std::int64_t thread_id, CpuTimeKind kind = CpuTimeKind::user_and_system);
std::vector<std::int64_t> cpu_time_of(const std::vector<std::int64_t>& thread_ids,
                                      CpuTimeKind kind = CpuTimeKind::user_and_system);
void set_cpu_time_enabled(bool enabled);
bool is_cpu_time_enabled();
std::int64_t cpu_time_of_process();

// From 0 to 1: the part of its processors, or of its container's allowance, used since the last call.
double cpu_load_of_process();

// ---- Booting ----
class Flags;

// The -XX flags by name: the JDK's and your own. An unknown name throws std::invalid_argument.
class VMFlags {
 public:
  using Value = std::variant<bool, std::int64_t, std::uint64_t, double, std::string>;
  enum class SetBy { default_value, command_line, environment, config_file, ergonomics };

  Value value(const std::string& name) const;
  SetBy origin(const std::string& name) const;

  // A number or bool converts to any arithmetic T.
  template <typename T>
  T get(const std::string& name) const {
    const auto convert = [&](const auto& held) -> T {
      if constexpr (std::is_convertible_v<decltype(held), T>) return static_cast<T>(held);
      throw std::invalid_argument("the flag " + name + " has another type");
    };
    return std::visit(convert, value(name));
  }

  // For VMOptions::ergonomics. It overrides the user, unless you test origin() first.
  void set_ergonomic(const std::string& name, const Value& value, const std::string& reason);

 private:
  friend class VM;
  explicit VMFlags(Flags& flags) : _flags(flags) {}
  VMFlags(const VMFlags&) = default;
  Flags& _flags;
};

struct OwnFlag {
  std::string name;
  VMFlags::Value default_value;  // It gives the flag its type.
  std::string description{};
  std::optional<std::pair<VMFlags::Value, VMFlags::Value>> range{};
};

struct VMOptions {
  std::vector<std::string> arguments{};  // As for java: "-Xmx64m", "-XX:+UseSerialGC", "-Xlog:gc".
  std::string release = "25";            // Whose ergonomics and safepoints: "8", "11", "17", "21" or "25".
  bool read_java_environment = false;    // Whether JAVA_TOOL_OPTIONS and the like count.
  std::vector<OwnFlag> own_flags{};
  std::function<void(VMFlags&, int processors, std::uint64_t memory)> ergonomics{};  // Runs after the JDK's.
};

// A process has one VM at a time. The thread that makes it is its main thread, and must also destroy it.
class VM {
 public:
  // Throws BootError, having undone its steps.
  explicit VM(const VMOptions& options = {});

  // Waits for the threads that are no daemons, runs the hooks and frees the heap. Roots turn null.
  ~VM();
  VM(const VM&) = delete;
  VM& operator=(const VM&) = delete;

  const VMFlags& flags() const;

 private:
  struct State;
  std::unique_ptr<State> _state;
};

}  // namespace minispot
