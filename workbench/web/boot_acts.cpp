// What each step of a boot would ask of the kernel, and what it would add to the process.
#include <algorithm>
#include <map>

#include "flags/support/strings.hpp"
#include "gc/sizing/worker_policy.hpp"
#include "runtime/arguments/metaspace.hpp"
#include "workbench/web/boot_story.hpp"

namespace minispot::web {

namespace {

std::string name_of_signal(int signal) {
  static const std::map<int, const char*> names{
      {SIGHUP, "SIGHUP"},   {SIGINT, "SIGINT"},   {SIGQUIT, "SIGQUIT"}, {SIGILL, "SIGILL"},
      {SIGBUS, "SIGBUS"},   {SIGFPE, "SIGFPE"},   {SIGSEGV, "SIGSEGV"}, {SIGUSR2, "SIGUSR2"},
      {SIGPIPE, "SIGPIPE"}, {SIGTERM, "SIGTERM"}, {SIGXFSZ, "SIGXFSZ"}};
  return names.contains(signal) ? names.at(signal) : format("signal {}", signal);
}

std::string names_of_signals(const ProcessPlan::Signals& signals) {
  std::vector<std::string> names;
  for (const int signal : signals) names.push_back(name_of_signal(signal));
  return join(names, ", ");
}

// Each public function is the act of one step.
class Acts {
 public:
  Acts(Stop& stop, const Prediction& prediction, const Machine& machine)
      : _stop(stop), _prediction(prediction), _flags(prediction.flags), _machine(machine) {}

  void fast_thread_clock_init() {
    if (_plan.probes_total_time_clock) call("clock_getres: the clock of a thread's total time");
    if (_plan.probes_user_time_clock) call("clock_getres: the clock of a thread's user time");
    say(format("A thread's total time will come from {}, and its user time from {}.",
               _plan.probes_total_time_clock ? "a clock" : "/proc",
               _plan.probes_user_time_clock ? "a clock" : "/proc"));
  }

  void safepoint_mechanism() {
    const bool has_one_page = _flags.release().polls_by_page_trap;
    call(format("mmap: {} for polling", has_one_page ? "a page" : "a protected and a readable page"));
    if (!has_one_page) add_page("protected");
    add_page("readable");
    say(has_one_page
            ? "There is one polling page, which each safepoint protects."
            : "There are two polling pages, and a safepoint points each thread at the protected one.");
    if (!_plan.has_serialize_page) return;
    call("mmap: the memory serialize page");
    add_page("serialize");
    say("UseMembar is off, so there is also a serialize page, which stands in for a memory fence.");
  }

  void SR_initialize() {
    take_signals({_prediction.suspend_signal});
    say(format("The suspend signal is {}.", name_of_signal(_prediction.suspend_signal)));
  }

  void signal_sets_init() {
    say(format("No thread will block {} or the suspend signal.", names_of_signals(_plan.unblocked)));
  }

  void install_signal_handlers() {
    take_signals(_plan.faults);
    take_signals(_plan.early_dump_signals);
    say(!_plan.early_dump_signals.empty()  ? "It takes SIGQUIT as well, which asks for a dump of the threads."
        : !_plan.late_dump_signals.empty() ? "This release takes SIGQUIT only near the end of the boot."
                                           : "ReduceSignalUsage (-Xrs) is on, so it leaves SIGQUIT alone.");
  }

  void capture_initial_stack() { call("getrlimit: how far the first thread's stack may grow"); }

  void raise_fd_limit() {
    if (!_plan.raises_fd_limit) return say("MaxFDLimit is off, so the limit stays as it is.");
    call("setrlimit: as many open files as the hard limit allows, unless the soft one does already");
  }

  void register_atexit() {
    say(_plan.removes_counters_at_exit ? "exit() will remove the file of counters."
                                       : "PerfAllowAtExitRegistration is off, so it does nothing.");
  }

  void prio_init() {
    say(_flags.UseThreadPriorities && _flags.ThreadPriorityPolicy == 1
            ? "Java's priorities will become nice values."
            : "Linux will not hear of Java's priorities.");
  }

  void perfMemory_init() {
    if (!_flags.UsePerfData)
      return say("UsePerfData is off, so there are no counters, and jps lists no JVM.");
    const std::uint64_t size =
        align_up(static_cast<std::uint64_t>(_flags.PerfDataMemorySize), _machine.page_size);
    _stop.parts.push_back({"space", "Counters for jstat", size, "PerfDataMemorySize"});
    if (_flags.PerfDisableSharedMem)
      return say("PerfDisableSharedMem keeps the counters in private memory, so there is no file to read.");
    call(format("mmap: {} of the file /tmp/hsperfdata_USER/PID", Bytes{size}));
  }

  void create_main_thread() {
    call(format("mmap: {} of guard zones at the end of the stack", Bytes{_prediction.stacks.guard_zones}));
    _stop.parts.push_back({"thread", "main"});
  }

  void codeCache_init() {
    Part cache{"space", "Code cache", _flags.ReservedCodeCacheSize, "ReservedCodeCacheSize"};
    if (_flags.SegmentedCodeCache) {
      cache.pieces = {{"for quickly compiled code", _flags.ProfiledCodeHeapSize},
                      {"for the VM's own", _flags.NonNMethodCodeHeapSize},
                      {"for optimised code", _flags.NonProfiledCodeHeapSize}};
      std::erase_if(cache.pieces, [](const Part::Piece& piece) { return piece.bytes == 0; });
    }
    say(format("The code cache has {}, in {}.", Bytes{cache.bytes},
               cache.pieces.empty() ? "one piece" : format("{} segments", cache.pieces.size())));
    reserve_if_plentiful({cache});
  }

  void reserve_heap() {
    reserve(
        {"space", "Heap", _flags.MaxHeapSize, "MaxHeapSize", {{"to start with", _flags.InitialHeapSize}}});
    if (_flags.UseLargePages || _flags.UseTransparentHugePages) call("madvise: large pages for the heap");
    if (_flags.UseNUMA) call("mbind: the heap, spread over the NUMA nodes");
    say(_flags.UseCompressedOops ? "Oops are compressed, so the heap goes at a low address if one is free."
                                 : "Oops are not compressed, so the heap may lie anywhere.");
  }

  // The workers start first, so with workers the heap becomes usable only when this step resumes.
  void initialize_heap() {
    if (has_gc_workers(_flags) && !_stop.resumes) return;
    if (!_stop.resumes) say(format("The {} collector has no workers.", _prediction.heap.collector));
    call(format("mprotect: the heap's first {}, to be read and written", Bytes{_flags.InitialHeapSize}));
    say("minispot's collector also maps tables of its own, which are not shown.");
  }

  void initialize_workers() {
    const unsigned pool = _prediction.heap.workers;
    start_workers(0, first_workers());
    say(format("It starts {} of {} worker{}{}.", first_workers(), pool, pool == 1 ? "" : "s",
               first_workers() < pool ? ", and the rest wait until a collection needs them" : ""));
    say(format("ParallelGCThreads is {}: {}.", _flags.ParallelGCThreads,
               Explanation(_prediction).deciding_reasons("ParallelGCThreads")));
    if (_flags.UseZGC)
      say("These are the workers of minispot's collector. ZGC itself starts all of its own.");
  }

  // The thread that boots takes a share of the chunks, so one worker fewer is needed.
  void pretouch() {
    const std::uint64_t bytes = _flags.InitialHeapSize;
    const std::uint64_t chunk =
        align_up(std::min<std::uint64_t>(_flags.PreTouchParallelChunkSize, bytes), _machine.page_size);
    const std::uint64_t hands =
        std::min<std::uint64_t>((bytes + chunk - 1) / chunk, _prediction.heap.workers);
    if (has_gc_workers(_flags)) start_workers(first_workers(), static_cast<unsigned>(hands - 1));
    say(format("It takes a page fault for each page of {}.", Bytes{bytes}));
  }

  void initialize_metaspace() {
    std::vector<Part> spaces{{"space", "Other metaspace", Metaspace::node_size}};
    if (_flags.UseCompressedClassPointers) {
      spaces.push_back({"space", "Class space", _flags.CompressedClassSpaceSize, "CompressedClassSpaceSize"});
    } else {
      say("Class pointers are not compressed, so there is no class space.");
    }
    reserve_if_plentiful(spaces);
  }

  void start_watcher_thread() {
    if (!_flags.UsePerfData) return say("UsePerfData is off, so minispot has no task, and starts no thread.");
    start_thread("VM Periodic Task Thread", _prediction.stacks.vm_thread);
  }

  void create_vm_thread() { start_thread("VM Thread", _prediction.stacks.vm_thread); }

  void initialize_jdk_signal_support() {
    take_signals(_plan.terminations);
    start_thread("Signal Dispatcher", _prediction.stacks.vm_thread);
    take_signals(_plan.late_dump_signals);
    if (_plan.terminations.empty()) say("ReduceSignalUsage (-Xrs) is on, so it takes no signal.");
  }

  void start_attach_listener() {
    call("unlink: any stale socket at /tmp/.java_pidPID");
    if (_flags.DisableAttachMechanism) return say("DisableAttachMechanism is on, so no tool can attach.");
    if (!_flags.StartAttachListener && !_flags.ReduceSignalUsage)
      return say("The listener will start when a tool asks for it with SIGQUIT.");
    start_thread("Attach Listener", _prediction.stacks.java_thread);
    say(_flags.StartAttachListener ? "StartAttachListener starts the listener now."
                                   : "A tool could not ask for the listener by a signal, so it starts now.");
  }

 private:
  void say(const std::string& sentence) { _stop.outcome += (_stop.outcome.empty() ? "" : " ") + sentence; }
  void call(std::string text) { _stop.calls.push_back(std::move(text)); }

  void take_signals(const ProcessPlan::Signals& signals) {
    if (!signals.empty()) call("sigaction: a handler for " + names_of_signals(signals));
  }

  void add_page(const char* access) {
    _stop.parts.push_back({"pages", format("{}, {}", access, Bytes{_machine.page_size})});
  }

  void reserve(const Part& space) {
    call(format("mmap: {} of addresses, for the {}", Bytes{space.bytes}, lowercase(space.name)));
    _stop.parts.push_back(space);
  }

  void reserve_if_plentiful(const std::vector<Part>& spaces) {
    if (_machine.address_space_limit)
      return say("The address space is limited, so minispot does not reserve what it would leave empty.");
    for (const Part& space : spaces) reserve(space);
  }

  void start_thread(const char* name, std::uint64_t stack) {
    call(format("pthread_create: \"{}\", with a stack of {}", name, Bytes{stack}));
    _stop.parts.push_back({"thread", name});
  }

  unsigned first_workers() const { return _flags.UseDynamicNumberOfGCThreads ? 1 : _prediction.heap.workers; }

  // Starts the workers that are numbered from `first` up to, but not with, `end`.
  void start_workers(unsigned first, unsigned end) {
    if (end <= first) return;
    const bool is_one = end == first + 1;
    call(format("pthread_create: \"GC Thread#{}\"{} with a stack of {}", first,
                is_one ? "," : format(" to \"GC Thread#{}\", each", end - 1),
                Bytes{_prediction.stacks.vm_thread}));
    _stop.parts.push_back(
        {"thread", format("GC Thread#{}{} ({} of {})", first, is_one ? "" : format(" to #{}", end - 1),
                          end - first, _prediction.heap.workers)});
  }

  Stop& _stop;
  const Prediction& _prediction;
  const Flags& _flags;
  const Machine& _machine;
  const ProcessPlan _plan = plan_java_process(_flags);
};

}  // namespace

void act_out(Stop& stop, const Prediction& prediction, const Machine& machine) {
  static const std::map<std::string_view, void (Acts::*)()> acts{
      {"os::Linux::fast_thread_clock_init", &Acts::fast_thread_clock_init},
      {"SafepointMechanism::initialize", &Acts::safepoint_mechanism},
      {"SR_initialize", &Acts::SR_initialize},
      {"signal_sets_init", &Acts::signal_sets_init},
      {"install_signal_handlers", &Acts::install_signal_handlers},
      {"os::Linux::capture_initial_stack", &Acts::capture_initial_stack},
      {"raise_fd_limit", &Acts::raise_fd_limit},
      {"PerfMemory::register_atexit", &Acts::register_atexit},
      {"prio_init", &Acts::prio_init},
      {"perfMemory_init", &Acts::perfMemory_init},
      {"os::create_main_thread", &Acts::create_main_thread},
      {"codeCache_init", &Acts::codeCache_init},
      {"Universe::reserve_heap", &Acts::reserve_heap},
      {"CollectedHeap::initialize", &Acts::initialize_heap},
      {"WorkerThreads::initialize_workers", &Acts::initialize_workers},
      {"PretouchTask::pretouch", &Acts::pretouch},
      {"Metaspace::global_initialize", &Acts::initialize_metaspace},
      {"WatcherThread::start", &Acts::start_watcher_thread},
      {"VMThread::create", &Acts::create_vm_thread},
      {"os::initialize_jdk_signal_support", &Acts::initialize_jdk_signal_support},
      {"AttachListener::vm_start", &Acts::start_attach_listener}};
  if (const auto act = acts.find(stop.name); act != acts.end())
    (Acts(stop, prediction, machine).*act->second)();
}

}  // namespace minispot::web
