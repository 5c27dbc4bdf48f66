// The JDK's libmanagement asks the VM for one table of functions, the "jmm" interface. Each MXBean's native
// methods call through it: ThreadMXBean.getThreadCpuTime ends in jmm_GetThreadCpuTimeWithKind.

#include "services/management.hpp"

#include <unistd.h>

#include <algorithm>
#include <minispot/heap.hpp>
#include <minispot/java_services.hpp>

#include "classfile/class_unloading.hpp"
#include "prims/jni.hpp"
#include "runtime/arguments.hpp"
#include "runtime/java_calls.hpp"
#include "runtime/threads.hpp"
#include "services/thread_service.hpp"

namespace jvm {
namespace {

int64_t init_done_milliseconds = 0;
int32_t jmm_version = 0;

int64_t in_milliseconds(std::chrono::nanoseconds time) { return time.count() / 1'000'000; }

std::vector<int64_t> thread_ids_in(Ref array) {
  const std::span<int64_t> ids = elements_of<int64_t>(not_null(array));
  return {ids.begin(), ids.end()};
}

// ---- CPU time ----

int64_t cpu_time_of_java_thread(int64_t id, jboolean with_system_time) {
  if (id < 0) fail("IllegalArgumentException", "Invalid thread ID");
  const int64_t native_id = ThreadService::native_id_of(id);
  if (native_id == 0) return -1;
  using minispot::CpuTimeKind;
  return minispot::cpu_time_of(native_id,
                               with_system_time != 0 ? CpuTimeKind::user_and_system : CpuTimeKind::user);
}

int64_t jmm_GetThreadCpuTimeWithKind(JNIEnv*, int64_t id, jboolean with_system_time) {
  return in_vm([&] { return cpu_time_of_java_thread(id, with_system_time); });
}

void jmm_GetThreadCpuTimesWithKind(JNIEnv*, Handle ids, Handle times, jboolean with_system_time) {
  in_vm([&] {
    size_t index = 0;
    for (const int64_t id : thread_ids_in(ids)) {
      const int64_t time = cpu_time_of_java_thread(id, with_system_time);
      elements_of<int64_t>(times)[index++] = time;
    }
  });
}

// ---- Threads ----

int32_t jmm_GetThreadInfo(JNIEnv*, Handle ids, int32_t max_depth, Handle infos) {
  in_vm([&] { ThreadService::describe(thread_ids_in(ids), max_depth, false, false, infos); });
  return 0;
}

Handle jmm_DumpThreads(JNIEnv*, Handle given, jboolean with_monitors, jboolean with_synchronizers,
                       int32_t max_depth) {
  return in_vm([&] {
    const std::vector<int64_t> ids = given.bits != 0 ? thread_ids_in(given) : ThreadService::all_ids();
    Local infos = new_array_of(boot_class("java/lang/management/ThreadInfo"), ids.size());
    ThreadService::describe(ids, max_depth, with_monitors != 0, with_synchronizers != 0, infos);
    return infos;
  });
}

Handle jmm_FindDeadlocks(JNIEnv*, jboolean only_monitors) {
  return in_vm([&] { return ThreadService::find_deadlocks(only_monitors == 0); });
}

Handle jmm_FindMonitorDeadlockedThreads(JNIEnv* env) { return jmm_FindDeadlocks(env, 1); }

// ---- Memory. minispot has one collector and one heap, whichever of HotSpot's the flags have sized it for.
// ----

Local new_memory_usage(int64_t initial, size_t used, size_t committed, int64_t max) {
  return construct(boot_class("java/lang/management/MemoryUsage"), "(JJJJ)V", initial,
                   static_cast<int64_t>(used), static_cast<int64_t>(committed), max);
}

Handle jmm_GetMemoryUsage(JNIEnv*, jboolean of_heap) {
  return in_vm([&] {
    if (of_heap == 0)
      return new_memory_usage(-1, 0, 0, -1);  // It is the sum of the other pools, and there are none.
    const minispot::HeapStatistics heap = minispot::heap_statistics();
    const size_t max = minispot::max_memory(), committed = std::min(heap.capacity, max);
    return new_memory_usage(arguments().flags->get<int64_t>("InitialHeapSize"),
                            std::min(heap.used, committed), committed, static_cast<int64_t>(max));
  });
}

Handle jmm_GetMemoryPoolUsage(JNIEnv* env, Handle /*pool*/) { return jmm_GetMemoryUsage(env, 1); }

// Null is the interface's answer for a pool that does not note its usage after each collection.
Handle jmm_GetPoolCollectionUsage(JNIEnv*, Handle /*pool*/) { return {}; }

// An array with the one bean, which is the same object every time.
template <typename Make>
Local only_bean(Place& kept, Symbol interface, const Make& make) {
  Klass& helper = boot_class("sun/management/ManagementFactoryHelper");
  const ObjectLocker locked(helper.mirror);
  if (kept.offset == 0) kept = new_permanent_place(Local(make(helper)));
  Local beans = new_array_of(boot_class(interface), 1);
  beans.store(0, kept.load<Ref>());
  return beans;
}

Handle jmm_GetMemoryPools(JNIEnv*, Handle /*manager*/) {
  static Place pool;
  constexpr int64_t no_threshold = -1;
  return in_vm([&] {
    return only_bean(pool, "java/lang/management/MemoryPoolMXBean", [&](Klass& helper) {
      return call_static<Ref>(helper, "createMemoryPool", {}, new_string("Sliding Heap"), true, no_threshold,
                              no_threshold);
    });
  });
}

Handle jmm_GetMemoryManagers(JNIEnv*, Handle /*pool*/) {
  static Place collector;
  return in_vm([] {
    return only_bean(collector, "java/lang/management/MemoryManagerMXBean", [](Klass& helper) {
      return call_static<Ref>(helper, "createGarbageCollector", {}, new_string("Sliding Collector"), Ref());
    });
  });
}

// ---- Single numbers and switches ----

// The interface has -1 for what a VM does not know.
int64_t jmm_GetLongAttribute(JNIEnv*, Handle /*bean*/, int32_t attribute) {
  return in_vm([&]() -> int64_t {
    switch (attribute) {
      case 1 /* classes loaded */: return class_counts().loaded;
      case 2 /* classes unloaded */: return class_counts().unloaded;
      case 3: return Threads::counts().started;
      case 4: return Threads::counts().live;
      case 5: return Threads::counts().peak;
      case 6: return Threads::counts().daemons;
      case 7: return init_done_milliseconds;
      case 9: return in_milliseconds(minispot::heap_statistics().total_pause);
      case 10: return static_cast<int64_t>(minispot::heap_statistics().collections);
      case 11: return in_milliseconds(minispot::uptime());
      case 201: return getpid();
      default: return -1;
    }
  });
}

constexpr int32_t JMM_VERBOSE_GC = 21, JMM_VERBOSE_CLASS = 22, JMM_THREAD_CPU_TIME = 24,
                  JMM_STAT_PEAK_THREAD_COUNT = 801;

[[noreturn]] void fail_jmm(const std::string& what) {
  fail("UnsupportedOperationException", what, " is not implemented by this VM");
}

bool jmm_GetBoolAttribute(JNIEnv*, int32_t attribute) {
  if (attribute == JMM_VERBOSE_GC) return minispot::is_logged("gc");
  if (attribute == JMM_VERBOSE_CLASS) return minispot::is_logged("class,load");
  return attribute == JMM_THREAD_CPU_TIME && minispot::is_cpu_time_enabled();
}

bool jmm_SetBoolAttribute(JNIEnv* env, int32_t attribute, jboolean value) {
  const bool before = jmm_GetBoolAttribute(env, attribute);
  in_vm([&] {
    if (attribute == JMM_THREAD_CPU_TIME) return minispot::set_cpu_time_enabled(value != 0);
    if (attribute != JMM_VERBOSE_GC && attribute != JMM_VERBOSE_CLASS)
      fail_jmm(concat("jmm_SetBoolAttribute ", attribute));
    minispot::run_diagnostic_command(concat("VM.log what=", attribute == JMM_VERBOSE_GC ? "gc" : "class+load",
                                            value != 0 ? "=info" : "=off"));
  });
  return before;
}

bool jmm_ResetStatistic(JNIEnv*, Slot /*subject*/, int32_t statistic) {
  return in_vm([&] {
    if (statistic != JMM_STAT_PEAK_THREAD_COUNT) fail_jmm(concat("jmm_ResetStatistic ", statistic));
    return Threads::reset_peak_count(), true;
  });
}

// ---- Flags, for HotSpotDiagnosticMXBean.getVMOption ----

struct FlagReport {
  Handle name;
  Slot value;
  int32_t type, origin;
  uint32_t is_writeable : 1 = 0, is_external : 1 = 0;
  void* reserved[2]{};
};

FlagReport report_flag(Ref name) {
  constexpr int32_t types[] = {1, 3, 3, 4, 2},
                    origins[] = {1, 2, 4, 5, 6};  // In the order of Value and of SetBy.
  const Handle kept = Handle::make_local(name);
  const std::string text = utf8_of(name);
  const minispot::VMFlags::Value value = arguments().flags->value(text);
  const auto as_word = []<typename T>(const T& held) {
    if constexpr (std::is_same_v<T, std::string>) {
      return Slot{Handle::make_local(new_string(held)).bits};
    } else {
      return to_slot(held);
    }
  };
  return {kept, std::visit(as_word, value), types[value.index()],
          origins[static_cast<int>(arguments().flags->origin(text))]};
}

// Returns how many of the names are flags.
int32_t jmm_GetVMGlobals(JNIEnv*, Handle names, FlagReport* reports, int32_t room) {
  return in_vm([&] {
    if (names.bits == 0) fail_jmm("jmm_GetVMGlobals for all flags");
    int32_t found = 0;
    for (int32_t i = 0; i < std::min(room, array_length(names)); i++) {
      try {
        reports[i] = report_flag((*names).load(i));
        found++;
      } catch (const std::invalid_argument&) {
        reports[i] = {};
      }
    }
    return found;
  });
}

// ---- The table ----

int32_t jmm_GetVersion(JNIEnv*) { return jmm_version; }

// A bit for each feature. These are the CPU time of this thread and of others, and the two kinds of held
// locks.
int32_t jmm_GetOptionalSupport(JNIEnv*, uint32_t* features) { return *features = 0b111'1000, 0; }

#define JMM(name) reinterpret_cast<const void*>(jmm_##name)
#define JMM_LEFT_OUT(name) \
  reinterpret_cast<const void*>(+[] { return in_vm([]() -> void* { fail_jmm("jmm_" #name); }); })

std::vector<const void*> jmm_functions(bool is_version_3) {
  std::vector<const void*> table{nullptr,
                                 nullptr,
                                 JMM(GetVersion),
                                 JMM(GetOptionalSupport),
                                 JMM(GetThreadInfo),
                                 JMM(GetMemoryPools),
                                 JMM(GetMemoryManagers),
                                 JMM(GetMemoryPoolUsage),
                                 JMM_LEFT_OUT(GetPeakMemoryPoolUsage),
                                 JMM_LEFT_OUT(GetOneThreadAllocatedMemory),
                                 JMM_LEFT_OUT(GetThreadAllocatedMemory),
                                 JMM(GetMemoryUsage),
                                 JMM(GetLongAttribute),
                                 JMM(GetBoolAttribute),
                                 JMM(SetBoolAttribute),
                                 JMM_LEFT_OUT(GetLongAttributes),
                                 JMM(FindMonitorDeadlockedThreads),
                                 JMM_LEFT_OUT(GetThreadCpuTime),
                                 JMM_LEFT_OUT(GetVMGlobalNames),
                                 JMM(GetVMGlobals),
                                 JMM_LEFT_OUT(GetInternalThreadTimes),
                                 JMM(ResetStatistic),
                                 JMM_LEFT_OUT(SetPoolSensor),
                                 JMM_LEFT_OUT(SetPoolThreshold),
                                 JMM(GetPoolCollectionUsage),
                                 JMM_LEFT_OUT(GetGCExtAttributeInfo),
                                 JMM_LEFT_OUT(GetLastGCStat),
                                 JMM(GetThreadCpuTimeWithKind),
                                 JMM(GetThreadCpuTimesWithKind),
                                 JMM_LEFT_OUT(DumpHeap0),
                                 JMM(FindDeadlocks),
                                 JMM_LEFT_OUT(SetVMGlobal),
                                 JMM_LEFT_OUT(GetTotalThreadAllocatedMemory),
                                 JMM(DumpThreads),
                                 JMM_LEFT_OUT(SetGCNotificationEnabled),
                                 JMM_LEFT_OUT(GetDiagnosticCommands),
                                 JMM_LEFT_OUT(GetDiagnosticCommandInfo),
                                 JMM_LEFT_OUT(GetDiagnosticCommandArgumentsInfo),
                                 JMM_LEFT_OUT(ExecuteDiagnosticCommand),
                                 JMM_LEFT_OUT(SetDiagnosticFrameworkNotificationEnabled)};
  if (!is_version_3) table.insert(table.begin() + 9, JMM_LEFT_OUT(GetTotalThreadAllocatedMemory));
  return table;
}

}  // namespace

void Management::record_vm_init_completed() {
  init_done_milliseconds = in_milliseconds(std::chrono::system_clock::now().time_since_epoch());
}

// JDK 17 asks for version 3, and the later ones for version 4.
JVM_ENTRY const void* JVM_GetManagement(int32_t version) {
  if (version != 0x20030000 && version != 0x20040000) return nullptr;
  static const auto& table = *new std::vector(jmm_functions((jmm_version = version) == 0x20030000));
  return static_cast<const void*>(table.data());
}

}  // namespace jvm
