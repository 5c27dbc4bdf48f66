// The rest of the typed flags, in the form of globals.hpp. Few rules need these, so a rule reads one
// as flags.Name and not by its bare name.
#pragma once

// clang-format off
// Flags that no JDK has. They exist only when minispot boots.
#define MINISPOT_OWN_FLAGS(flag) \
  flag(bool,     OwnsProcess,                     false,     "product",      ANY,                 "Set up the process's signals, first stack and limits as java does. The launcher turns it on.") \
  flag(bool,     CollectOnlyAtPolls,              false,     "product",      ANY,                 "Never collect in an allocation, but at the thread's next poll or blocking call.") \
  flag(bool,     UseStoreBarrier,                 true,      "product",      ANY,                 "Rely on the program's store barrier. Without it plain stores are right, and every collection is full.") \
  flag(bool,     CollectAtEveryAllocation,        false,     "product",      ANY,                 "Collect before each allocation, so that objects move as often as they can.") \
  flag(uint,     CollectionInterval,              1,         "product",      RANGE(1, 1000000000), "CollectAtEveryAllocation acts at only one in this many collection points.") \
  flag(bool,     PoisonOldCopies,                 false,     "product",      ANY,                 "Make the place that an object moved from unusable, so that a stale reference fails.")

// Flags that JDK 25 lacks. Where a release lacks one too, it keeps the value here.
#define MINISPOT_OTHER_RELEASE_FLAGS(flag) \
  flag(bool,     UseContainerCpuShares,           false,     "product",      ANY,                 "Count each 1024 CPU shares as one processor.") \
  flag(bool,     PreferContainerQuotaForCPUCount, true,      "product",      ANY,                 "With both a quota and shares, go by the quota and not by the smaller.") \
  flag(bool,     UseCGroupMemoryLimitForHeap,     false,     "experimental", ANY,                 "Cap memory by the limit at the top of the cgroup v1 memory mount.") \
  flag(bool,     UseParallelOldGC,                false,     "product",      ANY,                 "Parallel's old generation. Turning it on selects Parallel.") \
  flag(bool,     ZGenerational,                   false,     "product",      ANY,                 "Pick the generational one of two ZGCs.") \
  flag(bool,     UseConcMarkSweepGC,              false,     "product",      ANY,                 "Size the heap and the workers as CMS does.") \
  flag(bool,     UseParNewGC,                     false,     "product",      ANY,                 "The parallel young collector that CMS pairs with.") \
  flag(uintx,    MaxRAMFraction,                  4,         "product",      RANGE(1, 18446744073709551615), "N stands for a MaxRAMPercentage of 100/N.") \
  flag(uintx,    DefaultMaxRAMFraction,           4,         "product",      ANY,                 "An older name for MaxRAMFraction.") \
  flag(uintx,    MinRAMFraction,                  2,         "product",      RANGE(1, 18446744073709551615), "N stands for a MinRAMPercentage of 100/N.") \
  flag(uintx,    InitialRAMFraction,              64,        "product",      RANGE(1, 18446744073709551615), "N stands for an InitialRAMPercentage of 100/N.") \
  flag(size_t,   OldSize,                         5452592,   "product",      ANY,                 "Initial bytes of the old generation.") \
  flag(size_t,   CMSYoungGenPerWorker,            64 * M,    "pd product",   RANGE(1, 18446744073709551615), "Young generation bytes that CMS allows for each worker.") \
  flag(bool,     ForceNUMA,                       false,     "product",      ANY,                 "Keep UseNUMA on with a single node.") \
  flag(bool,     UseLinuxPosixThreadCPUClocks,    true,      "product",      ANY,                 "Read a thread's CPU time from its clock, not from /proc.") \
  flag(bool,     UseMembar,                       true,      "pd product",   ANY,                 "Fence each thread state change. Off, the serialize page stands in for the fence.") \
  flag(size_t,   HotCodeHeapSize,                 0,         "experimental", ANY,                 "A fourth segment of the code cache, for the code that runs most.")

// Flags that rules read or set on the side. HotSpot may also change them in ways that are not modelled,
// so each is listed only once a rule has set it by ergonomics.
#define MINISPOT_SIDE_FLAGS(flag) \
  flag(ccstr,    NativeMemoryTracking,            "off",     "product",      ANY,                 "How closely HotSpot accounts for its own memory: off, summary or detail.") \
  flag(ccstr,    SharedArchiveFile,               "",        "product",      ANY,                 "An archive of classes, parsed in advance, to map at boot.") \
  flag(uint,     MinMetaspaceFreeRatio,           40,        "product",      RANGE(0, 99),        "After a collection metaspace may grow until this percentage is free.") \
  flag(uint,     MaxMetaspaceFreeRatio,           70,        "product",      RANGE(0, 100),       "After a collection metaspace shrinks until at most this percentage is free.") \
  flag(bool,     UseNUMAInterleaving,             false,     "product",      ANY,                 "Spread memory other than the heap over the NUMA nodes too.") \
  /* The compilers */ \
  flag(ccstr,    CompilationMode,                 "default", "product",      ANY,                 "Which compilers run: default, quick-only, high-only or high-only-quick-internal.") \
  flag(bool,     ProfileInterpreter,              true,      "pd product",   ANY,                 "The interpreter gathers profiles for the compilers.") \
  flag(bool,     EnableJVMCI,                     false,     "JVMCI experimental", ANY,                 "Offer the interface for compilers written in Java.") \
  flag(bool,     UseJVMCICompiler,                false,     "JVMCI experimental", ANY,                 "Use a compiler that is written in Java in place of C2.") \
  flag(uintx,    CodeCacheExpansionSize,          64 * K,    "pd product",   RANGE(32768, 18446744073709551615), "The step by which the code cache is committed.") \
  flag(double,   SweeperThreshold,                15.0,      "product",      RANGE(0, 100),       "The percentage of the code cache that must be stale before it is cleaned.") \
  flag(bool,     UseCountedLoopSafepoints,        false,     "C2 product",   ANY,                 "Compiled loops with a counter poll for safepoints too.") \
  flag(uintx,    LoopStripMiningIter,             0,         "C2 product",   ANY,                 "Turns of a compiled loop with a counter between two polls.") \
  flag(bool,     UseCondCardMark,                 false,     "product",      ANY,                 "Test a card before marking it.") \
  flag(intx,     CompileThreshold,                10000,     "pd product",   ANY,                 "Calls of a method before it is compiled, with one compiler.") \
  flag(intx,     OnStackReplacePercentage,        140,       "pd product",   ANY,                 "Turns of a loop before it is compiled, as a percentage of CompileThreshold.") \
  /* Any collector */ \
  flag(bool,     UseAdaptiveSizePolicy,           true,      "product",      ANY,                 "Parallel resizes its spaces to meet its goals.") \
  flag(uintx,    GCPauseIntervalMillis,           0,         "product",      ANY,                 "The span of time in which one pause of MaxGCPauseMillis is allowed.") \
  flag(uint,     InitialTenuringThreshold,        7,         "product",      RANGE(0, 16),        "The age at which Parallel first makes objects old.") \
  flag(uint,     GCDrainStackTargetSize,          64,        "product",      RANGE(0, 8192),      "Work that a collector's thread leaves in its queue for others to take.") \
  flag(size_t,   MarkStackSize,                   4 * M,     "product",      RANGE(1, 2147483646), "Entries in the stack for marking, at first.") \
  flag(size_t,   MarkStackSizeMax,                512 * M,   "product",      RANGE(1, 2147483646), "Entries in the stack for marking, at most.") \
  flag(uint,     AdaptiveSizePolicyWeight,        10,        "product",      RANGE(0, 100),       "How much the latest collection counts in Parallel's averages, as a percentage.") \
  flag(uint,     TargetSurvivorRatio,             50,        "product",      RANGE(0, 100),       "How full a survivor space should be after a collection, as a percentage.") \
  flag(uintx,    TLABWasteTargetPercent,          1,         "product",      RANGE(1, 100),       "The share of eden that threads' unused buffers may waste.") \
  flag(uint,     MarkSweepDeadRatio,              5,         "product",      RANGE(0, 100),       "The share of a space that a full collection may leave dead, to move less.") \
  flag(uint,     InitiatingHeapOccupancyPercent,  45,        "product",      RANGE(0, 100),       "How full the heap is when G1 first starts to mark.") \
  flag(bool,     ExplicitGCInvokesConcurrent,     false,     "product",      ANY,                 "System.gc() starts a concurrent collection, not a pause.") \
  /* G1 */ \
  flag(uint,     G1NewSizePercent,                5,         "experimental", RANGE(0, 100),       "The least share of the heap for the young generation.") \
  flag(uint,     G1MaxNewSizePercent,             60,        "experimental", RANGE(0, 100),       "The greatest share of the heap for the young generation.") \
  flag(uint,     G1RemSetArrayOfCardsEntries,     0,         "experimental", RANGE(0, 65536),     "Cards that a remembered set holds in one array.") \
  flag(uint,     G1RemSetHowlNumBuckets,          0,         "experimental", RANGE(0, 1024),      "Parts into which a remembered set splits one region's cards.") \
  flag(uint,     G1RemSetHowlMaxNumBuckets,       8,         "experimental", RANGE(1, 1024),      "A cap on G1RemSetHowlNumBuckets.") \
  flag(uint,     G1EagerReclaimRemSetThreshold,   0,         "experimental", ANY,                 "A huge object with more remembered cards than this waits for marking.") \
  /* ZGC */ \
  flag(uint,     ZYoungGCThreads,                 0,         "diagnostic",   ANY,                 "Workers for the young generation.") \
  flag(uint,     ZOldGCThreads,                   0,         "diagnostic",   ANY,                 "Workers for the old generation.") \
  flag(bool,     ZUncommit,                       true,      "product",      ANY,                 "Give unused heap back to the system.") \
  flag(double,   ZYoungCompactionLimit,           25.0,      "product",      RANGE(0, 100),       "The percentage of the heap that young garbage may waste.") \
  /* Shenandoah */ \
  flag(ccstr,    ShenandoahGCMode,                "satb",    "product",      ANY,                 "The kind of collection: satb, generational or passive.") \
  flag(ccstr,    ShenandoahGCHeuristics,          "adaptive", "product",      ANY,                 "What starts a collection: adaptive, static, compact or aggressive.") \
  flag(bool,     ShenandoahImplicitGCInvokesConcurrent, false,     "experimental", ANY,                 "A collection that the VM asks for is concurrent.") \
  flag(uintx,    ShenandoahAllocationThreshold,   0,         "experimental", RANGE(0, 100),       "Collect once this percentage of the heap has been allocated. Zero turns that off.") \
  flag(uintx,    ShenandoahGarbageThreshold,      25,        "experimental", RANGE(0, 100),       "A region is emptied only if this percentage of it is dead.") \
  flag(uintx,    ShenandoahImmediateThreshold,    70,        "experimental", RANGE(0, 100),       "Move nothing if this percentage of the garbage lies in wholly dead regions.") \
  flag(uintx,    ShenandoahGuaranteedGCInterval,  300000,    "experimental", ANY,                 "Milliseconds after which even an idle heap is collected.") \
  flag(uintx,    ShenandoahUncommitDelay,         300000,    "experimental", ANY,                 "Milliseconds after which an empty region goes back to the system.") \
  flag(bool,     ShenandoahAlwaysClearSoftRefs,   false,     "experimental", ANY,                 "Treat soft references as weak ones.") \
  flag(size_t,   ShenandoahRegionSize,            0,         "experimental", ANY,                 "Bytes in a region. Zero means work it out.") \
  flag(size_t,   ShenandoahMinRegionSize,         256 * K,   "experimental", ANY,                 "The smallest region size that Shenandoah works out by itself.") \
  flag(size_t,   ShenandoahMaxRegionSize,         32 * M,    "experimental", ANY,                 "The largest region size that Shenandoah works out by itself.") \
  flag(size_t,   ShenandoahTargetNumRegions,      2048,      "experimental", ANY,                 "The number of regions to aim for.")

// Flags that rules read or set on the side, and that JDK 25 lacks.
#define MINISPOT_OTHER_SIDE_FLAGS(flag) \
  flag(bool,     CMSConcurrentMTEnabled,          true,      "product",      ANY,                 "CMS marks with several threads.") \
  flag(size_t,   CMSRescanMultiple,               32,        "product",      ANY,                 "The size of a CMS task for rescanning, in units of 32 KiB.") \
  flag(size_t,   CMSConcMarkMultiple,             32,        "product",      ANY,                 "The size of a CMS task for marking, in units of 32 KiB.") \
  flag(size_t,   InitialBootClassLoaderMetaspaceSize, 4 * M,     "product",      ANY,                 "The first piece of metaspace for the JDK's own classes.") \
  flag(bool,     UseAOT,                          false,     "experimental", ANY,                 "Load code that was compiled ahead of time.")
// clang-format on
