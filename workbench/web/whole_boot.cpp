// A prediction has only the steps that decide. This puts them among the steps that only act, as a real boot
// would take them. tests/workbench/page_answers_test.cpp compares the result with -Xlog:boot.
#include <algorithm>
#include <ranges>

#include "gc/sizing/worker_policy.hpp"
#include "workbench/web/answers.hpp"

namespace minispot::web {

namespace {

struct OutlineStep {
  int depth;
  const char* name;
  bool acts = true;  // If not, the step is there only if the prediction has it.
};

std::vector<OutlineStep> outline(const Flags& flags) {
  const bool watcher_is_early = flags.release().starts_watcher_thread_early;
  return {{1, "os::init"},
          {1, "Arguments::parse", false},
          {1, "os::init_before_ergo", false},
          {1, "Arguments::apply_ergo", false},
          {1, "JVMFlagLimit::check_all_constraints", false},
          {1, "os::init_2"},
          {2, "os::Linux::fast_thread_clock_init"},
          {2, "SafepointMechanism::initialize"},
          {2, "SR_initialize"},
          {2, "signal_sets_init"},
          {2, "install_signal_handlers"},
          {2, "os::set_minimum_stack_sizes"},
          {2, "os::Linux::capture_initial_stack"},
          {2, "os::Linux::libpthread_init"},
          {2, "os::Linux::numa_init", false},
          {2, "raise_fd_limit"},
          {2, "PerfMemory::register_atexit"},
          {2, "prio_init"},
          {1, "vm_init_globals"},
          {2, "perfMemory_init"},
          {1, "os::create_main_thread"},
          {1, "init_globals"},
          {2, "management_init"},
          {2, "compilationPolicy_init"},
          {2, "codeCache_init"},
          {2, "universe_init"},
          {3, "Universe::reserve_heap"},
          {3, "CollectedHeap::initialize"},
          {4, "WorkerThreads::initialize_workers", has_gc_workers(flags)},
          {4, "PretouchTask::pretouch", flags.AlwaysPreTouch},
          {3, "Metaspace::global_initialize"},
          {1, "WatcherThread::start", watcher_is_early},
          {1, "VMThread::create"},
          {1, "os::initialize_jdk_signal_support"},
          {1, "AttachListener::vm_start"},
          {1, "WatcherThread::start", !watcher_is_early}};
}

}  // namespace

std::vector<Timeline::Event> whole_boot(const Prediction& prediction, const Machine& host) {
  const std::vector<Timeline::Event>& decided = prediction.timeline;
  if (decided.empty()) return {};  // The launcher refused.

  std::vector<Timeline::Event> events{{.what = Text("Threads::create_vm")}};
  const auto begins_a_step = [](const Timeline::Event& event) {
    return event.depth == 0 && event.verb == nullptr;
  };
  const bool ends_early =
      std::ranges::find_if(decided | std::views::reverse, begins_a_step)->what.str() != "universe_init";
  auto next = decided.begin();
  for (const auto& [depth, name, acts] : outline(prediction.flags)) {
    if (next != decided.end() && next->what.str() == name) {
      const bool refuses = next->has_thrown;
      for (const auto end = std::find_if(next + 1, decided.end(), begins_a_step); next != end; ++next)
        events.emplace_back(*next).depth += depth;
      if (refuses) break;
    } else if (next == decided.end() && ends_early) {
      events.front().has_thrown = true;  // An older release refused between two steps.
      break;
    } else if (acts) {
      events.push_back({.depth = depth, .what = Text("{}", name)});
    }
    if (std::string_view(name) == "os::init")
      events.push_back({.depth = depth + 1, .verb = "read", .what = host.summary()});
  }
  return events;
}

}  // namespace minispot::web
