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
#include "services/memory_service.hpp"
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

// ---- Allocated bytes ----

std::atomic<bool> counts_allocated_bytes = true;

int64_t jmm_GetOneThreadAllocatedMemory(JNIEnv*, int64_t id) {
  return in_vm([&] { return minispot::allocated_bytes_of({ThreadService::native_id_of(id)})[0]; });
}

void jmm_GetThreadAllocatedMemory(JNIEnv*, Handle java_ids, Handle sizes) {
  in_vm([&] {
    std::vector<int64_t> ids = thread_ids_in(java_ids);
    for (int64_t& id : ids) id = ThreadService::native_id_of(id);
    const std::vector<int64_t> bytes = minispot::allocated_bytes_of(ids);
    std::ranges::copy(bytes, elements_of<int64_t>(sizes).data());
  });
}

int64_t jmm_GetTotalThreadAllocatedMemory(JNIEnv*) { return in_vm(Threads::total_allocated_bytes); }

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

// ---- Memory ----

Handle jmm_GetMemoryPools(JNIEnv*, Handle /*manager*/) { return in_vm(MemoryService::pools); }
Handle jmm_GetMemoryManagers(JNIEnv*, Handle /*pool*/) { return in_vm(MemoryService::collectors); }
Handle jmm_GetPeakMemoryPoolUsage(JNIEnv*, Handle /*pool*/) { return in_vm(MemoryService::peak_usage); }
Handle jmm_GetPoolCollectionUsage(JNIEnv*, Handle /*pool*/) {
  return in_vm(MemoryService::usage_after_collection);
}

Handle jmm_GetMemoryPoolUsage(JNIEnv*, Handle /*pool*/) {
  return in_vm([] { return MemoryService::heap_usage(minispot::heap_statistics()); });
}

Handle jmm_GetMemoryUsage(JNIEnv* env, jboolean of_heap) {
  return of_heap != 0 ? jmm_GetMemoryPoolUsage(env, {}) : in_vm(MemoryService::usage_outside_heap);
}

// A GcInfo must have at least one attribute of the VM's own choosing. HotSpot's is this one too.
struct AttributeInfo {
  const char* name;
  char type;
  const char* description;
};

int32_t jmm_GetGCExtAttributeInfo(JNIEnv*, Handle /*collector*/, AttributeInfo* infos, int32_t room) {
  if (room > 0) infos[0] = {"GcThreadCount", 'I', "How many threads may take part in a collection"};
  return std::min(room, 1);
}

struct CollectionInfo {
  int64_t number;  // Zero before the first collection.
  int64_t start, end;
  Handle usages_before, usages_after;  // Arrays with room for each pool.
  int32_t attribute_room;
  Slot* attributes;
  int32_t attribute_count;
};

void jmm_GetLastGCStat(JNIEnv*, Handle /*collector*/, CollectionInfo* info) {
  in_vm([&] {
    const std::optional<MemoryService::Collection> last = MemoryService::last_collection();
    info->number = last ? static_cast<int64_t>(last->report.after.collections) : 0;
    if (!last) return;
    info->start = in_milliseconds(last->end - last->report.time);
    info->end = in_milliseconds(last->end);
    const Local before = MemoryService::heap_usage(last->report.before),
                after = MemoryService::heap_usage(last->report.after);
    (*info->usages_before).store(0, before);
    (*info->usages_after).store(0, after);
    info->attribute_count = std::min(info->attribute_room, 1);
    if (info->attribute_count > 0)
      info->attributes[0] = std::max<Slot>(arguments().flags->get<Slot>("ParallelGCThreads"), 1);
  });
}

void jmm_SetGCNotificationEnabled(JNIEnv*, Handle /*collector*/, jboolean is_wanted) {
  in_vm([&] { MemoryService::set_notifying(is_wanted != 0); });
}

// ---- Single numbers and switches ----

enum LongAttribute : int32_t {
  classes_loaded = 1,
  classes_unloaded,
  threads_started,
  threads_live,
  threads_at_peak,
  daemon_threads,
  init_done_time,
  collection_time = 9,
  collection_count,
  vm_uptime,
  writeable_flag_count = 104,
  process_id = 201,
  collection_attribute_count = 401
};

// The interface has -1 for what a VM does not know.
int64_t jmm_GetLongAttribute(JNIEnv*, Handle /*bean*/, LongAttribute attribute) {
  return in_vm([&]() -> int64_t {
    switch (attribute) {
      case classes_loaded: return class_counts().loaded;
      case classes_unloaded: return class_counts().unloaded;
      case threads_started: return Threads::counts().started;
      case threads_live: return Threads::counts().live;
      case threads_at_peak: return Threads::counts().peak;
      case daemon_threads: return Threads::counts().daemons;
      case init_done_time: return init_done_milliseconds;
      case collection_time: return in_milliseconds(minispot::heap_statistics().total_pause);
      case collection_count: return static_cast<int64_t>(minispot::heap_statistics().collections);
      case vm_uptime: return in_milliseconds(minispot::uptime());
      case writeable_flag_count: return 0;
      case process_id: return getpid();
      case collection_attribute_count: return 1;
    }
    return -1;
  });
}

constexpr int32_t JMM_VERBOSE_GC = 21, JMM_VERBOSE_CLASS = 22, JMM_THREAD_CPU_TIME = 24,
                  JMM_THREAD_ALLOCATED_MEMORY = 25;
constexpr int32_t JMM_STAT_PEAK_THREAD_COUNT = 801, JMM_STAT_PEAK_POOL_USAGE = 805;

[[noreturn]] void fail_jmm(const std::string& what) {
  fail("UnsupportedOperationException", what, " is not implemented by this VM");
}

bool jmm_GetBoolAttribute(JNIEnv*, int32_t attribute) {
  if (attribute == JMM_VERBOSE_GC) return minispot::is_logged_to_stdout("gc");
  if (attribute == JMM_VERBOSE_CLASS) return minispot::is_logged_to_stdout("class,load");
  if (attribute == JMM_THREAD_ALLOCATED_MEMORY) return counts_allocated_bytes;
  return attribute == JMM_THREAD_CPU_TIME && minispot::is_cpu_time_enabled();
}

bool jmm_SetBoolAttribute(JNIEnv* env, int32_t attribute, jboolean value) {
  const bool before = jmm_GetBoolAttribute(env, attribute);
  in_vm([&] {
    if (attribute == JMM_THREAD_CPU_TIME) return minispot::set_cpu_time_enabled(value != 0);
    if (attribute == JMM_THREAD_ALLOCATED_MEMORY) return counts_allocated_bytes.store(value != 0);
    if (attribute != JMM_VERBOSE_GC && attribute != JMM_VERBOSE_CLASS)
      fail_jmm(concat("jmm_SetBoolAttribute ", attribute));
    minispot::run_diagnostic_command(concat("VM.log what=", attribute == JMM_VERBOSE_GC ? "gc" : "class+load",
                                            value != 0 ? "=info" : "=off"));
  });
  return before;
}

bool jmm_ResetStatistic(JNIEnv*, Slot /*subject*/, int32_t statistic) {
  return in_vm([&] {
    switch (statistic) {
      case JMM_STAT_PEAK_THREAD_COUNT: Threads::reset_peak_count(); break;
      case JMM_STAT_PEAK_POOL_USAGE: MemoryService::reset_peak_usage(); break;
      default: fail_jmm(concat("jmm_ResetStatistic ", statistic));
    }
    return true;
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
  // The interface's numbers, in the order of VMFlags::Value and of VMFlags::SetBy.
  constexpr int32_t types[] = {1, 3, 3, 4, 2};
  constexpr int32_t origins[] = {1, 2, 4, 5, 6};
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
// No names stands for those that a program may change, which are none.
int32_t jmm_GetVMGlobals(JNIEnv*, Handle names, FlagReport* reports, int32_t room) {
  return in_vm([&] {
    int32_t found = 0;
    for (int32_t i = 0; names.bits != 0 && i < std::min(room, array_length(names)); i++) {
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

struct OptionalSupport {
  uint32_t low_memory_detection : 1 = 0, compilation_time : 1 = 0, thread_contention : 1 = 0;
  uint32_t own_cpu_time : 1 = 1, others_cpu_time : 1 = 1, held_monitors : 1 = 1, held_synchronizers : 1 = 1;
  uint32_t allocated_bytes : 1 = 1, diagnostic_commands : 1 = 0, unused : 23 = 0;
};

int32_t jmm_GetOptionalSupport(JNIEnv*, OptionalSupport* features) {
  *features = {};
  return JNI_OK;
}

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
                                 JMM(GetPeakMemoryPoolUsage),
                                 JMM(GetOneThreadAllocatedMemory),
                                 JMM(GetThreadAllocatedMemory),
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
                                 JMM(GetGCExtAttributeInfo),
                                 JMM(GetLastGCStat),
                                 JMM(GetThreadCpuTimeWithKind),
                                 JMM(GetThreadCpuTimesWithKind),
                                 JMM_LEFT_OUT(DumpHeap0),
                                 JMM(FindDeadlocks),
                                 JMM_LEFT_OUT(SetVMGlobal),
                                 JMM(GetTotalThreadAllocatedMemory),
                                 JMM(DumpThreads),
                                 JMM(SetGCNotificationEnabled),
                                 JMM_LEFT_OUT(GetDiagnosticCommands),
                                 JMM_LEFT_OUT(GetDiagnosticCommandInfo),
                                 JMM_LEFT_OUT(GetDiagnosticCommandArgumentsInfo),
                                 JMM_LEFT_OUT(ExecuteDiagnosticCommand),
                                 JMM_LEFT_OUT(SetDiagnosticFrameworkNotificationEnabled)};
  if (!is_version_3) table.insert(table.begin() + 9, JMM(GetTotalThreadAllocatedMemory));
  return table;
}

}  // namespace

void Management::record_vm_init_completed() {
  init_done_milliseconds = in_milliseconds(std::chrono::system_clock::now().time_since_epoch());
}

// JDK 17 asks for version 3, and the later ones for version 4.
JVM_ENTRY const void* JVM_GetManagement(int32_t version) {
  if (version != 0x20030000 && version != 0x20040000) return nullptr;
  jmm_version = version;
  static const auto& table = *new std::vector(jmm_functions(version == 0x20030000));
  return static_cast<const void*>(table.data());
}

}  // namespace jvm
