// The format, version 2.0: a prologue, then entries. An entry is a header, a name that ends in a zero,
// and data that is aligned to 8 bytes.
#include "runtime/services/perf_data.hpp"

#include <array>
#include <atomic>
#include <bit>
#include <cstring>
#include <new>

#include "flags/log/timeline.hpp"
#include "gc/collected_heap.hpp"
#include "os/os_linux.hpp"
#include "os/perf_memory.hpp"
#include "runtime/services/watcher_thread.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/universe.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

namespace {

enum class Units : std::uint8_t { none = 1, bytes = 2, ticks = 3, events = 4, string = 5, hertz = 6 };
enum class Variability : std::uint8_t { constant = 1, monotonic = 2, variable = 3 };

struct Prologue {
  std::array<std::uint8_t, 4> magic{0xca, 0xfe, 0xc0, 0xc0};
  std::uint8_t is_little_endian = std::endian::native == std::endian::little;
  std::uint8_t major_version = 2;
  std::uint8_t minor_version = 0;
  std::atomic<bool> accessible = false;  // Readers wait for this.
  std::uint32_t used = sizeof(Prologue);
  std::uint32_t overflow = 0;  // Bytes of entries that did not fit.
  std::int64_t modification_time = 0;
  std::uint32_t first_entry = sizeof(Prologue);
  std::uint32_t entries = 0;
};

struct EntryHeader {
  std::uint32_t length;
  std::uint32_t name_offset;
  std::uint32_t vector_length;  // Zero for a single number.
  char type;                    // As in a class file: J for long, B for byte.
  std::uint8_t is_supported;
  Units units;
  Variability variability;
  std::uint32_t data_offset;
};

static_assert(sizeof(Prologue) == 32 && sizeof(EntryHeader) == 20);

class PerfDataWriter {
 public:
  explicit PerfDataWriter(std::span<std::byte> memory)
      : _memory(memory), _prologue(*new(memory.data()) Prologue) {}

  PerfCounter add_long(std::string_view name, Units units, Variability variability) {
    return {reinterpret_cast<std::int64_t*>(add_entry(name, 0, units, variability))};
  }

  void add_string(std::string_view name, std::string_view text) {
    text = text.substr(0, 1024);
    if (std::byte* data = add_entry(name, text.size() + 1, Units::string, Variability::constant)) {
      std::memcpy(data, text.data(), text.size());
    }
  }

  void publish() { _prologue.accessible = true; }

 private:
  // Returns where the data goes, or null if there is no room.
  std::byte* add_entry(std::string_view name, std::size_t vector_length, Units units,
                       Variability variability) {
    const auto data_offset = static_cast<std::uint32_t>(align_up(sizeof(EntryHeader) + name.size() + 1, 8));
    const auto length =
        static_cast<std::uint32_t>(data_offset + (vector_length == 0 ? 8 : align_up(vector_length, 8)));
    if (_prologue.used + length > _memory.size()) {
      _prologue.overflow += length;
      return nullptr;
    }
    std::byte* entry = &_memory[_prologue.used];
    new (entry) EntryHeader{.length = length,
                            .name_offset = sizeof(EntryHeader),
                            .vector_length = static_cast<std::uint32_t>(vector_length),
                            .type = vector_length == 0 ? 'J' : 'B',
                            .is_supported = name.starts_with("java."),
                            .units = units,
                            .variability = variability,
                            .data_offset = data_offset};
    std::memcpy(entry + sizeof(EntryHeader), name.data(), name.size());
    _prologue.used += length;
    _prologue.entries++;
    return entry + data_offset;
  }

  std::span<std::byte> _memory;
  Prologue& _prologue;
};

// These are the figures that jstat shows. The WatcherThread copies them now and then, so that allocation need
// not keep them current.
class StatSampler {
 public:
  static constexpr std::int64_t interval = 50'000'000;

  explicit StatSampler(PerfDataWriter& writer)
      : _ticks(writer.add_long("sun.os.hrt.ticks", Units::ticks, Variability::monotonic)),
        _eden(writer, "generation.0.space.0"),
        _survivor(writer, "generation.0.space.2"),
        _old(writer, "generation.1.space.0"),
        _young(writer, 0),
        _full(writer, 1) {
    // jstat wants these too. They stay zero, since minispot has no such spaces.
    for (const char* unused : {"generation.0.space.1", "metaspace", "compressedclassspace"}) {
      [[maybe_unused]] const Space space(writer, unused);
    }
  }

  void sample() const {
    const ThreadsLocker no_collection;
    const HeapUsage usage = Universe::heap()->usage();
    const GCTotals& totals = Universe::heap()->totals();
    _ticks.set(static_cast<std::int64_t>(os::elapsedTime() * 1e9));
    _eden.set(usage.eden.capacity, usage.eden.used);
    _survivor.set(usage.survivor.capacity, usage.survivor.used);
    _old.set(usage.old.capacity, usage.old.used);
    _young.set(totals.collections - totals.full_collections, totals.total_pause - totals.full_pause);
    _full.set(totals.full_collections, totals.full_pause);
  }

 private:
  struct Space {
    Space(PerfDataWriter& writer, const std::string& name)
        : capacity(writer.add_long("sun.gc." + name + ".capacity", Units::bytes, Variability::variable)),
          used(writer.add_long("sun.gc." + name + ".used", Units::bytes, Variability::variable)) {}
    void set(std::size_t new_capacity, std::size_t new_used) const {
      capacity.set(static_cast<std::int64_t>(new_capacity));
      used.set(static_cast<std::int64_t>(new_used));
    }
    PerfCounter capacity, used;
  };

  struct Collector {
    Collector(PerfDataWriter& writer, int number)
        : invocations(writer.add_long(format("sun.gc.collector.{}.invocations", number), Units::events,
                                      Variability::monotonic)),
          time(writer.add_long(format("sun.gc.collector.{}.time", number), Units::ticks,
                               Variability::monotonic)) {}
    void set(std::uint64_t count, std::chrono::nanoseconds pauses) const {
      invocations.set(static_cast<std::int64_t>(count));
      time.set(pauses.count());
    }
    PerfCounter invocations, time;
  };

  PerfCounter _ticks;
  Space _eden, _survivor, _old;
  Collector _young, _full;
};

}  // namespace

void perfMemory_init(const Flags& flags) {
  const Step step("perfMemory_init");
  if (!flags.UsePerfData) return;
  PerfDataWriter writer(PerfMemory::create_memory_region(flags, PerfMemory::user_folder()));

  PerfCounters& counters = vm().counters;
  counters.started_threads = writer.add_long("java.threads.started", Units::events, Variability::monotonic);
  counters.live_threads = writer.add_long("java.threads.live", Units::none, Variability::variable);
  counters.daemon_threads = writer.add_long("java.threads.daemon", Units::none, Variability::variable);
  counters.safepoints = writer.add_long("sun.rt.safepoints", Units::events, Variability::monotonic);
  counters.safepoint_time = writer.add_long("sun.rt.safepointTime", Units::ticks, Variability::monotonic);
  counters.safepoint_sync_time =
      writer.add_long("sun.rt.safepointSyncTime", Units::ticks, Variability::monotonic);
  writer.add_long("sun.os.hrt.frequency", Units::hertz, Variability::constant).set(1'000'000'000);

  const auto uptime = static_cast<std::int64_t>(os::elapsedTime() * 1000);
  const std::int64_t now = std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
  writer.add_long("sun.rt.vmInitDoneTime", Units::none, Variability::constant).set(now);
  // JDK 25's `jstat -t` counts from here. Older ones read sun.os.hrt.ticks.
  writer.add_long("sun.rt.createVmBeginTime", Units::none, Variability::constant).set(now - uptime);
  writer.add_string("sun.rt.javaCommand", vm().launch.command);
  writer.add_string("java.rt.vmArgs", vm().launch.vm_options);
  writer.add_string("java.rt.vmFlags", "");
  writer.add_string("java.property.java.vm.name", "Minispot 64-Bit VM");
  writer.add_string("java.property.java.vm.version", MINISPOT_VERSION);
  // The first digit says whether a tool can attach.
  writer.add_string("sun.rt.jvmCapabilities",
                    (flags.DisableAttachMechanism ? "0" : "1") + std::string(63, '0'));

  WatcherThread::enroll({StatSampler::interval, [sampler = StatSampler(writer)] { sampler.sample(); }});
  writer.publish();
}

void perfMemory_exit() {
  const Step step("perfMemory_exit");
  vm().counters = {};
  PerfMemory::delete_memory_region();
}

}  // namespace minispot
