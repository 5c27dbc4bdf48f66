"""The stops of the tour, in the order of the boot."""

from typing import NamedTuple


class Stop(NamedTuple):
    function: str  # Where to break.
    hotspot: str
    story: str
    worth_printing: str
    java_symbols: tuple[str, ...] = ()  # Where to break in a real JVM, if not at the same name.
    why_missing: str = "the compiler inlined it into its caller, or this release has no such function"


STOPS = [
    Stop("main", "main in main.c, then JLI_Launch in java.c",
         "The launcher keeps its own options and hands the rest to Threads::create_vm, which is the whole boot in "
         "one screen. java would load libjvm first, and boot on a new thread.",
         "print *argv@argc; list Threads::create_vm",
         ("JLI_Launch",)),
    Stop("JNI_CreateJavaVM", "JNI_CreateJavaVM in jni.cpp",
         "The one way into a JVM, for the launcher and for any program that embeds one. It allows one VM at a time.",
         "print args.options"),
    Stop("Threads::create_vm", "Threads::create_vm in threads.cpp",
         "The whole boot, as a list of calls. First it decides the flags, and then it builds what they describe.",
         "backtrace"),
    Stop("os::init", "os::init in os_linux.cpp",
         "The first questions to the kernel: page size, CPUs and memory. No option is known yet, so these are the "
         "host's numbers and not the container's.",
         "list; info auxv"),
    Stop("Arguments::parse", "Arguments::parse in arguments.cpp",
         "Options are applied from a flags file, JAVA_TOOL_OPTIONS, the command line and _JAVA_OPTIONS, in that "
         "order, so the last one wins. Each flag remembers its origin.",
         "print _args.options; flag MaxHeapSize"),
    Stop("OSContainer::init", "OSContainer::init in osContainer_linux.cpp",
         "A cgroup is how Linux limits the CPU and memory of a group of processes, such as a container. "
         "/proc/self/mountinfo says where cgroups are mounted, and /proc/self/cgroup which one "
         "this process is in. It comes after parsing, because an option can turn it off.",
         "flag UseContainerSupport"),
    Stop("os::active_processor_count", "os::active_processor_count in os_linux.cpp",
         "ActiveProcessorCount wins if it is set. Otherwise the count is the affinity mask, capped by the "
         "container's quota. The count of online CPUs is only a fallback.",
         "flag ActiveProcessorCount; print system.machine"),
    Stop("GCConfig::select_gc", "GCConfig::select_gc in gcConfig.cpp",
         "Unless an option names a collector, 2 processors and 1792 MiB make a server-class machine, which gets G1. "
         "Anything smaller gets Serial. Choosing values that no option gave is called ergonomics.",
         "print _system.initial_active_processor_count; print _system.physical_memory; flag UseG1GC"),
    Stop("Arguments::set_heap_size", "Arguments::set_heap_size in arguments.cpp",
         "The heap gets a quarter of memory, or half on a small machine, within what the address space and "
         "compressed oops (references of 32 bits) allow. It starts at a 64th.",
         "print FLAG_IS_DEFAULT(MaxHeapSize); break-flag MaxHeapSize"),
    Stop("os::init_2", "os::init_2 in os_linux.cpp",
         "The flags are known, so the process can be made ready for threads. The next stops are its steps.",
         "list; flag"),
    Stop("os::fast_thread_clock_init", "os::Linux::fast_thread_clock_init in os_linux.cpp, up to JDK 21",
         "Tries a thread's CPU-time clock. Where that fails, CPU time comes from /proc, in steps of 10 ms.",
         "list",
         ("os::Linux::fast_thread_clock_init",)),
    Stop("os::polling_page_init", "os::init_2 in JDK 8; later SafepointMechanism::initialize in safepointMechanism.cpp",
         "Maps the page that JDK 8 protects to stop its threads: the next poll faults, and the handler parks the "
         "thread. Later releases poll a word for each thread.",
         "finish; print os::polling_page",
         ("SafepointMechanism::initialize",), "JDK 8 does this in the body of os::init_2"),
    Stop("SR_initialize", "SR_initialize in signals_posix.cpp",
         "Installs the handler of the suspend signal, SIGUSR2 unless _JAVA_SR_SIGNUM says otherwise. Samplers use "
         "it. Safepoints, the pauses in which every Java thread is stopped, do not.",
         "info args"),
    Stop("PosixSignals::signal_sets_init", "signal_sets_init in signals_posix.cpp",
         "Decides which signals each new thread unblocks. -Xrs leaves the shutdown signals out.",
         "flag ReduceSignalUsage",
         ("signal_sets_init", "os::Linux::signal_sets_init")),
    Stop("PosixSignals::install_signal_handlers", "install_signal_handlers in signals_posix.cpp",
         "One handler takes the faults: a poll, a stack overflow or a real crash. An earlier handler is kept, and "
         "gets the signals that are not the VM's.",
         "flag UseSignalChaining",
         ("install_signal_handlers", "os::Linux::install_signal_handlers")),
    Stop("OSArguments::set_minimum_stack_sizes", "os::set_minimum_stack_sizes in os.cpp",
         "A Java thread needs room for the VM's frames, the guard zones (pages that fault when the stack reaches "
         "them) and the shadow zone (room kept free for native code): 136 KiB. A smaller "
         "-Xss is refused here.",
         "flag ThreadStackSize; flag StackShadowPages",
         ("os::set_minimum_stack_sizes", "os::Posix::set_minimum_stack_sizes")),
    Stop("os::set_stack_sizes", "the end of os::set_minimum_stack_sizes in os.cpp",
         "Keeps the sizes, in whole pages, for the threads to come.",
         "info args",
         why_missing="in HotSpot it is part of a larger function"),
    Stop("os::capture_initial_stack", "os::Linux::capture_initial_stack in os_linux.cpp",
         "The first thread's stack grows on demand, so its bounds must be worked out. minispot boots on that "
         "thread. java does not, and since JDK 11 it skips this step.",
         "info proc mappings",
         ("os::Linux::capture_initial_stack",)),
    Stop("libpthread_init", "os::Linux::libpthread_init in os_linux.cpp",
         "Reads the versions of glibc and its threads, for -Xlog:os.",
         "next; next; print libc",
         ("os::Linux::libpthread_init",)),
    Stop("OSArguments::numa_init", "os::Linux::numa_init in os_linux.cpp",
         "UseNUMA turns itself off on a machine with one node. Large pages had their fallback before ergonomics.",
         "flag UseNUMA; flag UseLargePages",
         ("os::Linux::numa_init",)),
    Stop("raise_fd_limit", "the MaxFDLimit block of os::init_2 in os_linux.cpp",
         "Raises the soft limit on open files to the hard one.",
         "flag MaxFDLimit",
         why_missing="in HotSpot it is part of a larger function"),
    Stop("PerfMemory::register_atexit", "the atexit call of os::init_2 in os_linux.cpp",
         "If asked, arranges for the counters' file to be removed even when the process ends through exit().",
         "flag PerfAllowAtExitRegistration",
         why_missing="in HotSpot it is part of a larger function"),
    Stop("prio_init", "prio_init in os_linux.cpp",
         "There are ten thread priorities, and by default Linux never hears of them. Policy 1 makes them nice values.",
         "flag ThreadPriorityPolicy",
         ("prio_init",)),
    Stop("vm_init_globals", "vm_init_globals in init.cpp",
         "What must exist before the first Java thread. Here that is the file of counters that jps and jstat read.",
         "flag UsePerfData"),
    Stop("init_globals", "init_globals in init.cpp",
         "Builds the large parts of the VM in order: the code cache, the heap and metaspace.",
         "list"),
    Stop("codeCache_init", "codeCache_init in codeCache.cpp",
         "Reserves the addresses for all the machine code that the JVM will make. From 240 MiB up it has three "
         "segments. minispot has no compiler, so its own stays empty.",
         "flag ReservedCodeCacheSize; flag SegmentedCodeCache"),
    Stop("Universe::reserve_heap", "Universe::reserve_heap in universe.cpp",
         "The sizes are final. Address space for the largest heap is reserved, which costs no memory, and then the "
         "initial heap is committed. It goes where references of 32 bits would be cheapest to use.",
         "print bytes; flag MaxHeapSize; flag InitialHeapSize"),
    Stop("WorkerThreads::initialize_workers", "WorkerThreads::initialize_workers in workerThread.cpp",
         "The collector's pool. Since JDK 11 a worker starts only when a collection first needs it.",
         "flag ParallelGCThreads; finish; info threads",
         ("WorkerThreads::initialize_workers", "WorkGang::initialize_workers", "AbstractWorkGang::initialize_workers")),
    Stop("Metaspace::global_initialize", "Metaspace::global_initialize in metaspace.cpp",
         "Metaspace holds what the JVM knows of each class. It lies outside the heap, so -Xmx does not limit it.",
         "flag CompressedClassSpaceSize; flag MaxMetaspaceSize"),
    Stop("VMThread::create", "VMThread::create in vmThread.cpp",
         "The VM thread does the work for which all Java threads must stand still, such as a collection.",
         "flag VMThreadStackSize"),
    Stop("SafepointSynchronize::begin", "SafepointSynchronize::begin in safepoint.cpp",
         "The boot is over, and this is the first safepoint. Each Java thread checks a word now and then, which is "
         "called polling. The VM sets those words, and waits until every thread has stopped or is blocked.",
         "backtrace; info threads"),
    Stop("SlidingHeap::collect", "the doit() of a VM_GC_Operation, such as VM_G1CollectForAllocation",
         "The first collection. Each thread allocates from a buffer of its own, its TLAB, and one found no room for "
         "another buffer. The collector marks what can be reached, and slides it together.",
         "backtrace; flag ParallelGCThreads", ("CollectedHeap::trace_heap_before_gc",)),
    Stop("os::thread_cpu_time", "os::thread_cpu_time in os_linux.cpp",
         "A thread's CPU time is a clock of the kernel's, whose id is made from the thread's. Without that clock "
         "it is read from /proc, in steps of 10 ms.",
         "info args; finish"),
    Stop("DestroyJavaVM", "jni_DestroyJavaVM in jni.cpp",
         "The program has returned, and the launcher ends the VM.",
         "info threads", ("jni_DestroyJavaVM",)),
    Stop("Threads::destroy_vm", "Threads::destroy_vm in threads.cpp",
         "Shutdown waits for the last thread that is no daemon, runs the hooks, and undoes the boot in reverse.",
         "flag"),
]
