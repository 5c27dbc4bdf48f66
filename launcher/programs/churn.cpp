// Churn [THREADS] [SECONDS]: keeps the collector busy, and checks that it loses nothing.
//
// The threads share a table of lists. Each builds a list, puts it in place of another, and checks a third.
// The program uses only what an embedder has.

#include <atomic>
#include <cstdio>
#include <random>

#include "flags/diagnostics.hpp"
#include "flags/log/log.hpp"
#include "flags/support/text.hpp"
#include "launcher/programs/programs.hpp"
#include "runtime/api/minispot/minispot.hpp"

namespace minispot {

namespace {

// The next cell, and a number. The raw bytes hold the sum of the numbers from here to the end.
constexpr Type cell = Type::record(1, 2, sizeof(std::int64_t));
constexpr std::size_t longest_list = 200;

Ref build_list(std::minstd_rand& random) {
  Ref list;
  std::int64_t sum = 0;
  for (std::size_t left = random() % longest_list; left > 0; left--) {
    const auto number = static_cast<std::int64_t>(random());
    list = allocate(cell, list, Ref::integer(number));
    list.write(sum += number);
  }
  return list;
}

void check_list(Ref list) {
  for (Ref next; !list.is_null(); list = next) {
    next = list.load(0);
    const std::int64_t rest = next.is_null() ? 0 : next.read<std::int64_t>();
    if (list.read<std::int64_t>() != rest + list.load(1).as_integer())
      throw std::logic_error("a list is damaged");
  }
}

// Most lists die at once, as most objects do.
std::uint64_t churn(const Global& table, unsigned seed, const std::function<bool()>& goes_on) {
  std::minstd_rand random(seed);
  std::uint64_t lists = 0;
  do {
    const Ref list = build_list(random);
    if (lists++ % 16 == 0) table.store_release(random() % table.slot_count(), list);
    check_list(table.load_acquire(random() % table.slot_count()));
    poll();
  } while (goes_on());
  return lists;
}

}  // namespace

int churn_main(const std::vector<std::string>& arguments) {
  if (arguments.size() > 2) throw UsageError("usage: Churn [THREADS] [SECONDS]");
  const unsigned thread_count = number_argument(arguments, 0, "Churn: THREADS", 2U, 1U, 1024U);
  const std::chrono::duration<double> time(number_argument(arguments, 1, "Churn: SECONDS", 2.0, 0.0, 1e6));
  const auto deadline = std::chrono::steady_clock::now() + time;

  // The table's lists come to about a quarter of the heap, or 32 MiB if that is less.
  const std::size_t live_bytes = std::min<std::size_t>(heap_statistics().max_capacity / 4, 32 << 20);
  const Global table = allocate(Type::array(2, 1 + live_bytes / (longest_list / 2 * cell.words() * 8)));

  std::atomic<std::uint64_t> lists = 0;
  std::atomic<bool> failed = false;
  const auto goes_on = [&] { return !failed && std::chrono::steady_clock::now() < deadline; };
  const auto reporting_errors = [&](const std::function<void()>& work) {
    try {
      work();
    } catch (const std::exception& error) {
      if (!failed.exchange(true)) std::fprintf(stderr, "Churn: %s\n", error.what());
    }
  };

  std::vector<ManagedThread> threads;
  reporting_errors([&] {
    for (unsigned i = 0; i < thread_count; i++) {
      threads.emplace_back([&, i] { reporting_errors([&] { lists += churn(table, i + 1, goes_on); }); },
                           ThreadSettings{.name = format("Churn-{}", i)});
    }
  });
  for (const ManagedThread& thread : threads) thread.join();
  if (failed) return 1;
  const std::int64_t cpu_time = cpu_time_of(current_thread_id());
  log_info(os, thread)("The main thread used {} ns of CPU time", cpu_time);

  const HeapStatistics heap = heap_statistics();
  std::puts(
      format(
          "Checked {} lists on {} threads through {} collections, {} of them full. Longest pause: {:.3f} ms",
          lists.load(), thread_count, heap.collections, heap.full_collections,
          static_cast<double>(heap.longest_pause.count()) / 1e6)
          .c_str());
  return 0;
}

}  // namespace minispot
