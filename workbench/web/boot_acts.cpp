// What a boot with these flags would reserve and start. A real boot judges this in
// tests/workbench/page_answers_test.cpp.
#include "gc/sizing/worker_policy.hpp"
#include "runtime/arguments/metaspace.hpp"
#include "workbench/web/answers.hpp"

namespace minispot::web {

namespace {

Json sized(const char* name, std::uint64_t bytes) {
  return Json::object().set("name", name).set("bytes", bytes).set("text", to_string(Bytes{bytes}));
}

// `flag` gives the size, so the page can show the space as soon as that is decided.
Json space(const char* name, std::uint64_t bytes, const char* flag, const char* step) {
  return sized(name, bytes).set("kind", "space").set("flag", flag).set("step", step);
}

void add_spaces(Json& parts, const Flags& flags) {
  parts.add(space("Heap", flags.MaxHeapSize, "MaxHeapSize", "Universe::reserve_heap")
                .set("pieces", Json::array().add(sized("to start with", flags.InitialHeapSize))));
  if (flags.UseCompressedClassPointers) {
    parts.add(space("Class space", flags.CompressedClassSpaceSize, "CompressedClassSpaceSize",
                    "Metaspace::global_initialize"));
  }
  parts.add(sized("Other metaspace", Metaspace::node_size)
                .set("kind", "space")
                .set("step", "Metaspace::global_initialize"));
  Json segments = Json::array();
  if (flags.SegmentedCodeCache) {
    segments.add(sized("for quickly compiled code", flags.ProfiledCodeHeapSize))
        .add(sized("for the VM's own", flags.NonNMethodCodeHeapSize))
        .add(sized("for optimised code", flags.NonProfiledCodeHeapSize));
  }
  parts.add(space("Code cache", flags.ReservedCodeCacheSize, "ReservedCodeCacheSize", "codeCache_init")
                .set("pieces", segments));
  if (flags.UsePerfData) {
    parts.add(space("Counters for jstat", static_cast<std::uint64_t>(flags.PerfDataMemorySize),
                    "PerfDataMemorySize", "perfMemory_init"));
  }
}

void add_polling_pages(Json& parts, const Flags& flags, const Machine& machine) {
  const auto add = [&](const char* access) {
    parts.add(Json::object()
                  .set("kind", "pages")
                  .set("name", format("{}, {}", access, Bytes{machine.page_size}))
                  .set("step", "SafepointMechanism::initialize"));
  };
  if (!flags.release().polls_by_page_trap) add("protected");
  add("readable");
}

void add_threads(Json& parts, const Flags& flags, const HeapSizes& heap) {
  const auto add = [&](const std::string& name, const char* step) {
    parts.add(Json::object().set("kind", "thread").set("name", name).set("step", step));
  };
  add("main", "os::create_main_thread");
  if (has_gc_workers(flags)) {
    const bool starts_all = !flags.UseDynamicNumberOfGCThreads && heap.workers > 1;
    add(starts_all ? format("GC Thread#0 to #{}", heap.workers - 1) : "GC Thread#0",
        "WorkerThreads::initialize_workers");
  }
  if (flags.UsePerfData) add("VM Periodic Task Thread", "WatcherThread::start");
  add("VM Thread", "VMThread::create");
  add("Signal Dispatcher", "os::initialize_jdk_signal_support");
  if (!flags.DisableAttachMechanism && (flags.StartAttachListener || flags.ReduceSignalUsage))
    add("Attach Listener", "AttachListener::vm_start");
}

}  // namespace

Json process_json(const Prediction& prediction, const Machine& machine) {
  Json parts = Json::array();
  add_spaces(parts, prediction.flags);
  add_polling_pages(parts, prediction.flags, machine);
  add_threads(parts, prediction.flags, prediction.heap);
  return parts;
}

}  // namespace minispot::web
