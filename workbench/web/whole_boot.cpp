// The stops of a boot in order: the steps of a prediction, among those that only act.
#include <algorithm>
#include <ranges>

#include "gc/sizing/worker_policy.hpp"
#include "workbench/web/boot_story.hpp"

namespace minispot::web {

namespace {

using Event = Timeline::Event;

struct OutlineStep {
  int depth;
  const char* name;  // Null where the step round it goes on, and asks something of the kernel.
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
          {4, nullptr, has_gc_workers(flags)},
          {4, "PretouchTask::pretouch", flags.AlwaysPreTouch},
          {3, "Metaspace::global_initialize"},
          {1, "WatcherThread::start", watcher_is_early},
          {1, "VMThread::create"},
          {1, "os::initialize_jdk_signal_support"},
          {1, "AttachListener::vm_start"},
          {1, "WatcherThread::start", !watcher_is_early}};
}

// The timeline that -Xlog:boot would print, but with nothing that is asked of the kernel.
std::vector<Event> whole_timeline(const Prediction& prediction, const Machine& host) {
  const std::vector<Event>& decided = prediction.timeline;
  if (decided.empty()) return {};  // The launcher refused.

  std::vector<Event> events{{.what = Text("Threads::create_vm")}};
  const auto begins_a_step = [](const Event& event) { return event.depth == 0 && event.verb == nullptr; };
  const bool ends_early =
      std::ranges::find_if(decided | std::views::reverse, begins_a_step)->what.str() != "universe_init";
  auto next = decided.begin();
  for (const auto& [depth, name, acts] : outline(prediction.flags)) {
    if (name == nullptr) {
      if (acts) events.push_back({.depth = depth, .verb = "asked"});
      continue;
    }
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

std::vector<Stop> stops_of(const std::vector<Event>& timeline) {
  std::vector<Stop> stops;
  std::vector<std::string> open;  // The steps that have begun and not ended, from the outermost in.
  const auto stop_within = [&](int depth) -> Stop& {
    const bool is_there = stops.back().depth == (stops.back().resumes ? depth : depth - 1);
    if (!is_there) stops.push_back({open.at(static_cast<std::size_t>(depth - 1)), depth, true});
    return stops.back();
  };
  const Event* refusing = nullptr;
  for (const Event& event : timeline) {
    if (event.verb == nullptr) {
      open.resize(static_cast<std::size_t>(event.depth));
      stops.push_back({open.emplace_back(event.what.str()), event.depth});
      if (event.has_thrown) refusing = &event;  // The steps round it threw as well, but they began earlier.
      continue;
    }
    Stop& stop = stop_within(event.depth);
    if (event.decision) stop.decisions.push_back(*event.decision);
    if (std::string_view(event.verb) == "read" && std::ranges::count(stop.reads, event.what.str()) == 0)
      stop.reads.push_back(event.what.str());
  }
  if (refusing != nullptr) stop_within(refusing->depth + 1).refuses = true;
  return stops;
}

}  // namespace

std::vector<Stop> whole_boot(const Prediction& prediction, const Machine& machine) {
  std::vector<Stop> stops = stops_of(whole_timeline(prediction, machine));
  // What no step of the VM refused, the launcher did: an option of its own, or the main class.
  if (prediction.error && std::ranges::none_of(stops, &Stop::refuses))
    stops.push_back({.name = "JLI_Launch", .refuses = true});
  for (Stop& stop : stops) {
    if (stop.refuses) continue;
    stop.outcome = decided_outcome(stop, prediction);
    act_out(stop, prediction, machine);
  }
  return stops;
}

}  // namespace minispot::web
