"""The stops of the tour, in the order of the boot."""

from typing import NamedTuple


class Stop(NamedTuple):
    function: str  # Where to break.
    hotspot: str
    story: str
    worth_printing: str


STOPS = [
    Stop("main", "main in main.c, then JLI_Launch in java.c",
         "The launcher keeps its own options and hands the rest to Threads::create_vm, which is the whole boot in "
         "one screen. java would load libjvm first, and boot on a new thread.",
         "print *argv@argc; list Threads::create_vm"),
    Stop("os::init", "os::init in os_linux.cpp",
         "The first questions to the kernel: page size, CPUs and memory. No option is known yet, so these are the "
         "host's numbers and not the container's.",
         "finish; print os::vm_page_size()"),
    Stop("Arguments::parse", "Arguments::parse in arguments.cpp",
         "Options are applied from a flags file, JAVA_TOOL_OPTIONS, the command line and _JAVA_OPTIONS, in that "
         "order, so the last one wins. Each flag remembers its origin.",
         "print _args.options; flag MaxHeapSize"),
    Stop("OSContainer::init", "OSContainer::init in osContainer_linux.cpp",
         "Container detection. /proc/self/mountinfo says where cgroups are mounted, and /proc/self/cgroup which one "
         "this process is in. It comes after parsing, because an option can turn it off.",
         "print machine.physical_memory; flag UseContainerSupport"),
    Stop("SystemView::active_processor_count", "os::active_processor_count in os_linux.cpp",
         "ActiveProcessorCount wins if it is set. Otherwise the count is the affinity mask, capped by the "
         "container's quota. The count of online CPUs is only a fallback.",
         "print ActiveProcessorCount; print _machine.allowed_cpus"),
    Stop("GCConfig::select_gc", "GCConfig::select_gc in gcConfig.cpp",
         "Unless an option names a collector, 2 processors and 1792 MiB make a server-class machine, which gets G1. "
         "Anything smaller gets Serial.",
         "print _system._processors; print _system._memory"),
    Stop("Arguments::set_heap_size", "Arguments::set_heap_size in arguments.cpp",
         "The heap gets a quarter of memory, or half on a small machine, within what the address space and "
         "compressed oops allow. It starts at a 64th.",
         "print FLAG_IS_DEFAULT(MaxHeapSize); break-flag MaxHeapSize"),
    Stop("os::init_2", "os::init_2 in os_linux.cpp",
         "The flags are known, so the process can be made ready for threads. The next stops are its steps.",
         "list; flag"),
    Stop("os::fast_thread_clock_init", "os::Linux::fast_thread_clock_init in os_linux.cpp, up to JDK 21",
         "Tries a thread's CPU-time clock. Where that fails, CPU time comes from /proc, in steps of 10 ms.",
         "flag UseLinuxPosixThreadCPUClocks"),
    Stop("os::polling_page_init", "os::init_2 in JDK 8; later SafepointMechanism::initialize in safepointMechanism.cpp",
         "Maps the page that JDK 8 protects to stop its threads: the next poll faults, and the handler parks the "
         "thread. Later releases poll a word for each thread.",
         "finish; print os::get_polling_page()"),
    Stop("SR_initialize", "SR_initialize in signals_posix.cpp",
         "Installs the handler of the suspend signal, SIGUSR2 unless _JAVA_SR_SIGNUM says otherwise. Samplers use "
         "it. Safepoints do not.",
         "info args"),
    Stop("PosixSignals::signal_sets_init", "signal_sets_init in signals_posix.cpp",
         "Decides which signals each new thread unblocks. -Xrs leaves the shutdown signals out.",
         "flag ReduceSignalUsage"),
    Stop("PosixSignals::install_signal_handlers", "install_signal_handlers in signals_posix.cpp",
         "One handler takes the faults: a poll, a stack overflow or a real crash. An earlier handler is kept, and "
         "gets the signals that are not the VM's.",
         "flag UseSignalChaining"),
    Stop("OSArguments::set_minimum_stack_sizes", "os::set_minimum_stack_sizes in os.cpp",
         "A Java thread needs room for the VM's frames, the guard zones and the shadow zone: 136 KiB. A smaller "
         "-Xss is refused here.",
         "flag ThreadStackSize; flag StackShadowPages"),
    Stop("os::set_stack_sizes", "the end of os::set_minimum_stack_sizes in os.cpp",
         "Keeps the sizes, in whole pages, for the threads to come.",
         "info args"),
    Stop("os::capture_initial_stack", "os::Linux::capture_initial_stack in os_linux.cpp",
         "The first thread's stack grows on demand, so its bounds must be worked out. minispot boots on that "
         "thread. java does not, and since JDK 11 it skips this step.",
         "info proc mappings"),
    Stop("libpthread_init", "os::Linux::libpthread_init in os_linux.cpp",
         "Reads the versions of glibc and its threads, for -Xlog:os.",
         "next; next; print libc"),
    Stop("OSArguments::numa_init", "os::Linux::numa_init in os_linux.cpp",
         "UseNUMA turns itself off on a machine with one node. Large pages had their fallback before ergonomics.",
         "flag UseNUMA; flag UseLargePages"),
    Stop("raise_fd_limit", "the MaxFDLimit block of os::init_2 in os_linux.cpp",
         "Raises the soft limit on open files to the hard one.",
         "flag MaxFDLimit"),
    Stop("PerfMemory::register_atexit", "the atexit call of os::init_2 in os_linux.cpp",
         "If asked, arranges for the counters' file to be removed even when the process ends through exit().",
         "flag PerfAllowAtExitRegistration"),
    Stop("os::prio_init", "prio_init in os_linux.cpp",
         "There are ten thread priorities, and by default Linux never hears of them. Policy 1 makes them nice values.",
         "flag ThreadPriorityPolicy"),
    Stop("Universe::reserve_heap", "Universe::reserve_heap in universe.cpp",
         "The sizes are final. Address space for the largest heap is reserved, which costs no memory, and then the "
         "initial heap is committed.",
         "print bytes; flag InitialHeapSize"),
    Stop("WorkerThreads::initialize_workers", "WorkerThreads::initialize_workers in workerThread.cpp",
         "The collector's pool. Since JDK 11 a worker starts only when a collection first needs it.",
         "flag ParallelGCThreads; finish; info threads"),
    Stop("Threads::destroy_vm", "Threads::destroy_vm in threads.cpp",
         "Shutdown waits for the last non-daemon thread, runs the hooks, and undoes the boot in reverse.",
         "info threads; flag"),
    Stop("SafepointSynchronize::begin", "SafepointSynchronize::begin in safepoint.cpp",
         "The first safepoint. The VM thread arms every Java thread's poll, and waits until each is parked, blocked "
         "or in native code. Under -version the only one is the last, at shutdown; `scripts/tour Churn` has many.",
         "backtrace; info threads"),
]
