// The modelled flags, one line each: type, name, default, kind, range or constraint, description.
//
// A line describes its flag in the newest release that has it. Which releases those are, and what older
// ones do differently, is in the generated catalog.inc. A flag that is in no JDK exists in every release.
#pragma once

// clang-format off
#define MINISPOT_FLAGS(flag) \
  /* The machine */ \
  flag(int,      ActiveProcessorCount,            -1,        "product",      ANY,                 "Processors to assume, whatever the machine has. Zero or less means ask the machine.") \
  flag(bool,     UseContainerSupport,             true,      "product",      ANY,                 "Let cgroup limits lower the processor count and the memory size.") \
  flag(bool,     UseContainerCpuShares,           false,     "product",      ANY,                 "Count each 1024 CPU shares as one processor.") \
  flag(bool,     PreferContainerQuotaForCPUCount, true,      "product",      ANY,                 "With both a quota and shares, go by the quota and not by the smaller.") \
  flag(bool,     UseCGroupMemoryLimitForHeap,     false,     "experimental", ANY,                 "Cap memory by the limit at the top of the cgroup v1 memory mount.") \
  flag(bool,     UseCpuAllocPath,                 false,     "diagnostic",   ANY,                 "Read the affinity mask the way machines with 1024 CPUs or more must.") \
  flag(bool,     AlwaysActAsServerClassMachine,   false,     "product",      ANY,                 "Pass the server-class test on any machine.") \
  flag(bool,     NeverActAsServerClassMachine,    false,     "pd product",   ANY,                 "Fail the server-class test on any machine.") \
  /* The collector */ \
  flag(bool,     UseSerialGC,                     false,     "product",      ANY,                 "Size the heap as the Serial collector does, and collect with one thread.") \
  flag(bool,     UseParallelGC,                   false,     "product",      ANY,                 "Size the heap and the workers as the Parallel collector does.") \
  flag(bool,     UseParallelOldGC,                false,     "product",      ANY,                 "Parallel's old generation. Turning it on selects Parallel.") \
  flag(bool,     UseG1GC,                         false,     "product",      ANY,                 "Size the heap and the workers as G1 does.") \
  flag(bool,     UseZGC,                          false,     "product",      ANY,                 "Size the heap and the workers as ZGC does.") \
  flag(bool,     ZGenerational,                   false,     "product",      ANY,                 "Pick the generational one of two ZGCs.") \
  flag(bool,     UseShenandoahGC,                 false,     "product",      ANY,                 "Size the heap and the workers as Shenandoah does.") \
  flag(bool,     UseEpsilonGC,                    false,     "experimental", ANY,                 "Allocate until the heap is full, and never collect.") \
  flag(bool,     UseConcMarkSweepGC,              false,     "product",      ANY,                 "Size the heap and the workers as CMS does.") \
  flag(bool,     UseParNewGC,                     false,     "product",      ANY,                 "The parallel young collector that CMS pairs with.") \
  /* Heap size */ \
  flag(size_t,   MaxHeapSize,                     130862280, "product",      CHECK(heap_size),    "The heap never grows past this many bytes. Also -Xmx.") \
  flag(size_t,   InitialHeapSize,                 0,         "product",      CHECK(heap_size),    "Bytes of heap committed at boot. Zero means work it out. Also -Xms.") \
  flag(size_t,   MinHeapSize,                     0,         "product",      CHECK(heap_size),    "The heap never shrinks below this many bytes. Zero means work it out. Also -Xms.") \
  flag(size_t,   SoftMaxHeapSize,                 0,         "manageable",   CHECK(soft_max_heap_size), "A heap size that a concurrent collector tries to stay under.") \
  flag(uint64_t, MaxRAM,                          128 * G,   "pd product",   ANY,                 "The memory that the percentages apply to. Left alone, it only caps the machine's.") \
  flag(double,   MaxRAMPercentage,                25.0,      "product",      RANGE(0, 100),       "Share of memory for the largest heap, except on a small machine.") \
  flag(double,   MinRAMPercentage,                50.0,      "product",      RANGE(0, 100),       "Share of memory for the largest heap on a small machine. It is no minimum.") \
  flag(double,   InitialRAMPercentage,            1.5625,    "product",      RANGE(0, 100),       "Share of memory for the initial heap.") \
  flag(uintx,    MaxRAMFraction,                  4,         "product",      RANGE(1, 18446744073709551615), "N stands for a MaxRAMPercentage of 100/N.") \
  flag(uintx,    DefaultMaxRAMFraction,           4,         "product",      ANY,                 "An older name for MaxRAMFraction.") \
  flag(uintx,    MinRAMFraction,                  2,         "product",      RANGE(1, 18446744073709551615), "N stands for a MinRAMPercentage of 100/N.") \
  flag(uintx,    InitialRAMFraction,              64,        "product",      RANGE(1, 18446744073709551615), "N stands for an InitialRAMPercentage of 100/N.") \
  flag(size_t,   ErgoHeapSizeLimit,               0,         "product",      ANY,                 "A cap on a computed MaxHeapSize. Zero means none.") \
  flag(bool,     AggressiveHeap,                  false,     "product",      ANY,                 "Give about half of memory to a fixed-size heap under Parallel.") \
  flag(bool,     UseCompressedOops,               false,     "product lp64_product", ANY,         "Size the heap for 32-bit references, which reach just under 32 GiB.") \
  flag(int,      ObjectAlignmentInBytes,          8,         "product lp64_product", RANGE_AND(8, 256, power_of_two), "Objects start at multiples of this, which stretches the reach of compressed oops.") \
  flag(size_t,   HeapBaseMinAddress,              2 * G,     "pd product",   CHECK(heap_size),    "The lowest address for the heap. It comes off the reach of compressed oops.") \
  /* Generations and regions */ \
  flag(size_t,   NewSize,                         1363144,   "product",      ANY,                 "Initial bytes of the young generation. Also -Xmn.") \
  flag(size_t,   MaxNewSize,                      max_uintx, "product",      ANY,                 "The young generation never grows past this many bytes. Also -Xmn.") \
  flag(size_t,   OldSize,                         5452592,   "product",      ANY,                 "Initial bytes of the old generation.") \
  flag(uintx,    NewRatio,                        2,         "product",      RANGE(0, 18446744073709551614), "The old generation is this many times the young one.") \
  flag(uintx,    SurvivorRatio,                   8,         "product",      RANGE_AND(1, 18446744073709551613, survivor_ratio), "Eden is this many times one survivor space.") \
  flag(size_t,   MinHeapDeltaBytes,               170392,    "product",      RANGE(0, 9223372036854775808), "The smallest step by which HotSpot resizes the heap.") \
  flag(uintx,    MinHeapFreeRatio,                40,        "manageable",   RANGE(0, 100),       "After a full collection the heap grows until this percentage is free.") \
  flag(uintx,    MaxHeapFreeRatio,                70,        "manageable",   RANGE(0, 100),       "After a full collection the heap shrinks until at most this percentage is free.") \
  flag(size_t,   G1HeapRegionSize,                0,         "product",      RANGE(0, 536870912), "Bytes in one G1 region. Zero means aim for 2048 regions.") \
  flag(size_t,   CMSYoungGenPerWorker,            64 * M,    "pd product",   RANGE(1, 18446744073709551615), "Young generation bytes that CMS allows for each worker.") \
  flag(uint,     GCCardSizeInBytes,               512,       "product",      RANGE_AND(128, 1024, power_of_two), "Heap bytes for each card table entry. It sets the heap's alignment.") \
  /* Threads of the collector and the compilers */ \
  flag(uint,     ParallelGCThreads,               0,         "product",      RANGE(0, 2147483647), "Workers for a collection that stops the world.") \
  flag(uint,     ConcGCThreads,                   0,         "product",      CHECK(concurrent_threads), "Workers that HotSpot runs beside the program.") \
  flag(uint,     G1ConcRefinementThreads,         0,         "product",      RANGE(0, 268435455), "Threads that G1 may use to keep its remembered sets current.") \
  flag(bool,     UseDynamicNumberOfGCThreads,     true,      "product",      ANY,                 "Start a worker when a job first needs it, not at boot.") \
  flag(size_t,   HeapSizePerGCThread,             43620760,  "product",      RANGE(4096, 18446744073709551615), "Bytes of heap that justify one more active worker.") \
  flag(intx,     CICompilerCount,                 2,         "product",      RANGE_AND(0, 2147483647, compiler_count), "JIT compiler threads that HotSpot would allow.") \
  flag(bool,     CICompilerCountPerCPU,           false,     "product",      ANY,                 "Work CICompilerCount out from the processor count.") \
  flag(bool,     TieredCompilation,               true,      "pd product",   ANY,                 "Count on both JIT compilers, not on C2 alone.") \
  flag(intx,     TieredStopAtLevel,               4,         "product",      RANGE(0, 4),         "The highest JIT tier. 1 to 3 mean C1 alone, and 0 no compiler.") \
  /* Memory */ \
  flag(bool,     AlwaysPreTouch,                  false,     "product",      ANY,                 "Write to each heap page as it is committed, so that the kernel backs it now.") \
  flag(size_t,   PreTouchParallelChunkSize,       4 * M,     "pd product",   RANGE(4096, 9223372036854775807), "Bytes that a worker takes at a time while pre-touching.") \
  flag(bool,     UseNUMA,                         false,     "product",      ANY,                 "Spread the heap over the NUMA nodes. It turns off on a machine with one.") \
  flag(bool,     ForceNUMA,                       false,     "product",      ANY,                 "Keep UseNUMA on with a single node.") \
  flag(bool,     UseLargePages,                   false,     "pd product",   ANY,                 "Back the heap with large pages. It turns off on a machine with none.") \
  flag(bool,     UseTransparentHugePages,         false,     "product",      ANY,                 "Ask the kernel for transparent huge pages in the heap.") \
  /* Stacks */ \
  flag(intx,     ThreadStackSize,                 1024,      "pd product",   RANGE(0, 1048576),   "Stack of a Java thread, in KiB. Zero means the default. Also -Xss, in bytes.") \
  flag(intx,     VMThreadStackSize,               1024,      "pd product",   RANGE(0, 9007199254740991), "Stack of the VM's own threads, in KiB. Zero means the default.") \
  flag(intx,     StackRedPages,                   1,         "pd product",   RANGE(1, 3),         "Pages in the lowest guard zone of a Java thread's stack.") \
  flag(intx,     StackYellowPages,                2,         "pd product",   RANGE(2, 7),         "Pages in the guard zone above the red one.") \
  flag(intx,     StackReservedPages,              1,         "pd product",   RANGE(0, 11),        "Pages in the guard zone above the yellow one.") \
  flag(intx,     StackShadowPages,                20,        "pd product",   RANGE(10, 50),       "Pages of headroom that a stack check demands above the guard zones.") \
  /* Threads, safepoints and signals */ \
  flag(bool,     UseThreadPriorities,             true,      "pd product",   ANY,                 "Pass thread priorities on to the kernel, if ThreadPriorityPolicy allows.") \
  flag(int,      ThreadPriorityPolicy,            0,         "product",      RANGE(0, 1),         "0 ignores priorities. 1 turns them into nice values.") \
  flag(bool,     UseLinuxPosixThreadCPUClocks,    true,      "product",      ANY,                 "Read a thread's CPU time from its clock, not from /proc.") \
  flag(bool,     UseMembar,                       true,      "pd product",   ANY,                 "Fence each thread state change. Off, the serialize page stands in for the fence.") \
  flag(bool,     SafepointTimeout,                false,     "product",      ANY,                 "Name the threads that are late for a safepoint.") \
  flag(double,   SafepointTimeoutDelay,           10000.0,   "product",      RANGE(0, 9218868437227), "Milliseconds after which a thread counts as late.") \
  flag(bool,     AbortVMOnSafepointTimeout,       false,     "diagnostic",   ANY,                 "Crash after naming the late threads.") \
  flag(bool,     ReduceSignalUsage,               false,     "product",      ANY,                 "Leave SIGQUIT, SIGHUP, SIGINT and SIGTERM alone. Also -Xrs.") \
  flag(bool,     UseSignalChaining,               true,      "product",      ANY,                 "Pass a signal that is not the VM's on to the handler that was there before.") \
  flag(bool,     AllowUserSignalHandlers,         false,     "product",      ANY,                 "Leave in place a fault handler that was there before.") \
  flag(bool,     MaxFDLimit,                      true,      "product",      ANY,                 "Raise the soft limit on open files to the hard one.") \
  /* Perf memory */ \
  flag(bool,     UsePerfData,                     true,      "product",      ANY,                 "Publish counters where jps and jcmd find them.") \
  flag(bool,     PerfDisableSharedMem,            false,     "product",      ANY,                 "Keep the counters in private memory, with no file.") \
  flag(int,      PerfDataMemorySize,              32768,     "product",      RANGE(128, 2097152), "Bytes of perf memory.") \
  flag(bool,     PerfAllowAtExitRegistration,     false,     "product",      ANY,                 "Also remove the counters' file if the process ends through exit().") \
  /* A full heap */ \
  flag(bool,     UseGCOverheadLimit,              true,      "product",      ANY,                 "Throw OutOfMemoryError when collections take nearly all the time and free nearly nothing.") \
  flag(uint,     GCTimeLimit,                     98,        "product",      RANGE(0, 100),       "The percentage of time in collections that counts as nearly all.") \
  flag(uint,     GCHeapFreeLimit,                 2,         "product",      RANGE(0, 100),       "The percentage of the heap that counts as nearly nothing.") \
  flag(bool,     ExitOnOutOfMemoryError,          false,     "product",      ANY,                 "End the process with status 3 when the heap runs out.") \
  flag(bool,     PrintClassHistogram,             false,     "manageable",   ANY,                 "On SIGQUIT, also list the live objects by class.") \
  /* Finding a forgotten root */ \
  flag(bool,     VerifyBeforeGC,                  false,     "diagnostic",   ANY,                 "Check every root and reference before a collection.") \
  flag(bool,     VerifyAfterGC,                   false,     "diagnostic",   ANY,                 "Check every root and reference after a collection.") \
  flag(bool,     CollectAtEveryAllocation,        false,     "product",      ANY,                 "Collect before each allocation, so that objects move as often as they can.") \
  flag(uint,     CollectionInterval,              1,         "product",      RANGE(1, 1000000000), "CollectAtEveryAllocation acts at only one in this many collection points.") \
  flag(bool,     PoisonOldCopies,                 false,     "product",      ANY,                 "Make the place that an object moved from unusable, so that a stale reference fails.") \
  /* Options about options */ \
  flag(bool,     UnlockDiagnosticVMOptions,       false,     "diagnostic",   ANY,                 "Allow diagnostic flags after this one.") \
  flag(bool,     UnlockExperimentalVMOptions,     false,     "experimental", ANY,                 "Allow experimental flags after this one.") \
  flag(bool,     IgnoreUnrecognizedVMOptions,     false,     "product",      ANY,                 "Skip unknown options in silence.") \
  flag(bool,     PrintWarnings,                   true,      "product",      ANY,                 "Print the VM's warnings.") \
  flag(bool,     PrintFlagsInitial,               false,     "product",      ANY,                 "List the flags before any option applies, then exit.") \
  flag(bool,     PrintFlagsFinal,                 false,     "product",      ANY,                 "List the flags once ergonomics is done.") \
  flag(bool,     PrintCommandLineFlags,           false,     "product",      ANY,                 "List on one line the flags that an option or ergonomics has set.")
// clang-format on
