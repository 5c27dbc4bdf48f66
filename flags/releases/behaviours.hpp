// Every way in which the releases behave differently: name, value in JDK 25, JDK bug id if confirmed,
// meaning. Each is a field of Release, and `--jdk 21+NAME` or `--jdk 21-NAME` switches it.
#pragma once

// clang-format off
#define MINISPOT_BEHAVIOURS(behaviour) \
  /* Containers */ \
  behaviour(cpu_shares_limit_processors,         false, "8281181", "CPU shares, or cpu.weight, cap the processor count where there is no quota.") \
  behaviour(detects_cgroup_v2_by_statfs,         true,  "8349988", "The file system at /sys/fs/cgroup tells v2 from v1, so v2 needs no /proc/cgroups.") \
  behaviour(needs_cpuset_row,                    true,  "8347129", "Where /proc/cgroups is consulted, no limit is read unless it lists cpuset.") \
  behaviour(prefers_mount_under_sys_fs_cgroup,   true,  "",        "Of two mounts of one controller, the one under /sys/fs/cgroup wins.") \
  behaviour(allows_colons_in_cgroup_path,        true,  "",        "A cgroup's path is read whole, and not just up to its first colon.") \
  behaviour(searches_for_cgroup_v1_folder,       true,  "8343191", "If a v1 cgroup is not the mounted one, each tail of its path is tried below the mount.") \
  behaviour(notices_moved_cgroup,                true,  "8343191", "A cgroup outside the namespace gets a warning, and the limits of the mount's top.") \
  behaviour(walks_up_cgroup_hierarchy,           true,  "8322420", "A limit on a parent cgroup is found.") \
  behaviour(loses_cpu_limit_at_top,              true,  "",        "If the lowest CPU limit is at the mount's top, the cgroup just below it is read instead.") \
  behaviour(reads_hierarchical_memory_limit,     false, "8217338", "A v1 cgroup with no memory limit of its own takes the one in memory.stat.") \
  behaviour(takes_v2_limit_above_host_memory,    true,  "",        "A v2 memory limit counts even where the host has less than that.") \
  /* Choosing the collector */ \
  behaviour(g1_on_server_class_machine,          true,  "",        "A server-class machine gets G1, not Parallel.") \
  behaviour(g1_on_every_machine,                 false, "",        "Every machine gets G1, so the server-class test is not made.") \
  behaviour(selects_gc_in_gc_config,             true,  "",        "Exactly one collector flag ends up on, Serial's included, or the VM refuses to start.") \
  /* The heap's size */ \
  behaviour(percentages_override_max_ram,        true,  "8222252", "A RAM percentage or MaxRAM that is given outranks the default MaxRAM and compressed oops.") \
  behaviour(max_ram_caps_memory,                 true,  "",        "Memory past the default MaxRAM, 128 GiB, does not count towards the heap.") \
  behaviour(initial_heap_is_minimal,             false, "",        "InitialRAMPercentage defaults to 0, so the heap starts as small as it can.") \
  behaviour(containers_get_75_percent,           false, "8350596", "MaxRAMPercentage defaults to 75 in a container.") \
  behaviour(limits_address_space_first,          true,  "",        "The address-space limit applies to the maximum heap before the reach of compressed oops does.") \
  behaviour(minimum_outranks_address_space,      true,  "",        "A computed initial heap is raised to the given minimum, even past its share of the address space.") \
  behaviour(counts_collector_address_space,      true,  "",        "Under an address-space limit, ZGC's heap is cut by the factor that it reserves.") \
  behaviour(refuses_heap_below_2m,               true,  "",        "A maximum heap under 2 MiB is refused as such.") \
  behaviour(raises_low_heap_base,                true,  "",        "Under compressed oops, a HeapBaseMinAddress below its default is raised to that.") \
  /* Generations, regions and their threads */ \
  behaviour(new_size_leaves_room_for_old,        true,  "",        "NewSize is lowered, with a warning, to fit in the initial heap, and the change shows in its origin.") \
  behaviour(new_size_warning_gives_sizes,        true,  "",        "That warning gives the sizes.") \
  behaviour(warns_of_max_new_size_too_small,     false, "",        "Serial, Parallel and CMS warn, as G1 does, when they raise a given MaxNewSize to NewSize.") \
  behaviour(generations_add_up_to_initial_heap,  true,  "",        "The two generations are sized together, so that they always add up to the initial heap.") \
  behaviour(parallel_needs_eight_large_pages,    false, "",        "Parallel aligns to large pages only if the maximum heap holds eight of them.") \
  behaviour(g1_region_size_rounds_up,            true,  "",        "G1's region size comes from the maximum heap rounded up, not the average heap rounded down.") \
  behaviour(g1_new_ratio_leaves_one_region,      true,  "",        "However large NewRatio is, MaxNewSize is at least one G1 region.") \
  behaviour(g1_allows_huge_regions,              true,  "",        "G1HeapRegionSize may be set as high as 512 MiB, not 32.") \
  behaviour(g1_plans_for_ergonomic_regions,      true,  "",        "Unless G1HeapRegionSize is given, compressed oops allow for regions of 32 MiB, not the largest.") \
  behaviour(g1_refinement_threads_are_ergonomic, true,  "",        "G1ConcRefinementThreads shows as ergonomic, and 0 means none.") \
  behaviour(g1_refuses_more_concurrent_threads,  false, "",        "G1 fails while it builds the heap if ConcGCThreads exceeds ParallelGCThreads.") \
  behaviour(constrains_concurrent_threads,       false, "",        "Under G1 and CMS a constraint holds ConcGCThreads to at most ParallelGCThreads.") \
  behaviour(z_has_dynamic_workers,               true,  "",        "ZGC uses only the workers that it needs, so it gets 25% of the processors, not 12.5%.") \
  behaviour(z_limits_workers_by_heap,            true,  "",        "ZGC gets at most one worker for each 100 MiB of heap.") \
  behaviour(z_is_always_generational,            true,  "",        "ZGC has generations whatever ZGenerational says.") \
  behaviour(shenandoah_has_generations,          true,  "",        "ShenandoahGCMode may be generational.") \
  behaviour(shenandoah_has_fixed_workers,        true,  "",        "Shenandoah turns UseDynamicNumberOfGCThreads off.") \
  /* The compilers */ \
  behaviour(compiler_count_fits_code_cache,      true,  "",        "The computed CICompilerCount is at least 2, and no more than the code cache has buffers for.") \
  behaviour(has_one_compilation_policy,          true,  "",        "CICompilerCount is computed alike with and without TieredCompilation.") \
  behaviour(one_compiler_needs_one_thread,       true,  "",        "With only C1 or only C2, the computed CICompilerCount may be 1.") \
  behaviour(xint_turns_off_tiering,              true,  "",        "-Xint turns TieredCompilation off.") \
  behaviour(xint_has_no_compiler_threads,        true,  "",        "-Xint makes CICompilerCount 0.") \
  behaviour(emulates_client_vm,                  true,  "",        "NeverActAsServerClassMachine also gives C1 alone, one compiler thread and a MaxRAM of 1 GiB.") \
  /* Options */ \
  behaviour(reads_argument_files,                true,  "",        "The launcher expands @file and reads JDK_JAVA_OPTIONS.") \
  behaviour(reads_vm_options_file,               true,  "",        "-XX:VMOptionsFile exists.") \
  behaviour(takes_long_launcher_options,         true,  "",        "The launcher knows --class-path, --module, --version and their like.") \
  behaviour(cuts_option_variables_short,         false, "",        "Only the first 1023 bytes and 64 options of a variable such as JAVA_TOOL_OPTIONS are read.") \
  behaviour(checks_ranges_as_it_parses,          true,  "",        "Each flag has a declared range and constraint, and is refused in the same words outside them.") \
  behaviour(ignores_only_unknown_options,        true,  "",        "IgnoreUnrecognizedVMOptions does not excuse a wrong value for a known flag.") \
  behaviour(finds_ignore_option_in_variables,    true,  "",        "IgnoreUnrecognizedVMOptions in a variable also excuses the options before it.") \
  behaviour(parses_values_by_type,               true,  "",        "A value is read as the flag's own type: too large is refused, and .5 or 1e2 is a double.") \
  behaviour(takes_whole_number_for_double,       true,  "",        "A percentage may be written without a decimal point.") \
  behaviour(takes_hexadecimal_sizes,             true,  "",        "A size may be written as 0x20000000.") \
  behaviour(parses_direct_memory_like_xmx,       false, "",        "MaxDirectMemorySize is read as -Xmx is, and refused in words of its own.") \
  behaviour(limits_stack_size_option,            true,  "",        "-Xss may be 0 and may not pass 1 GiB.") \
  behaviour(calls_locked_flag_improper,          true,  "",        "The refusal of a locked flag ends with \"Improperly specified VM option\".") \
  behaviour(obsolete_warning_omits_value,        true,  "",        "The warning about an obsolete flag gives its name without its value.") \
  behaviour(command_line_origin_is_sticky,       true,  "",        "A flag still counts as given on the command line after ergonomics has changed it.") \
  behaviour(prints_flag_origins,                 true,  "",        "PrintFlagsFinal shows each flag's origin, not just \":=\".") \
  behaviour(has_unified_logging,                 true,  "",        "-Xlog exists, and some warnings go through it.") \
  behaviour(every_log_output_takes_options,      true,  "",        "Options for a log on stdout or stderr are checked, not ignored.") \
  /* os::init_2 */ \
  behaviour(checks_sr_signum_range,              true,  "",        "A _JAVA_SR_SIGNUM outside 12 to 64 gets a warning, and SIGUSR2 is used.") \
  behaviour(sr_signum_must_be_all_digits,        true,  "",        "So does a _JAVA_SR_SIGNUM with anything after its digits.") \
  behaviour(sr_failure_is_initialization_error,  true,  "",        "A suspend signal that cannot be handled is an error of initialization, on stdout.") \
  behaviour(checks_each_kind_of_stack,           true,  "",        "Java threads and the VM's own have separate, smaller minimum stacks.") \
  behaviour(checks_for_large_pages_early,        true,  "",        "UseLargePages turns off at once on a machine with none, not when a reservation fails.") \
  behaviour(numa_fallback_is_ergonomic,          true,  "",        "UseNUMA shows as ergonomic once a single node has turned it off.") \
  behaviour(priorities_need_root,                false, "",        "ThreadPriorityPolicy=1 falls back to 0 for anyone but root.") \
  behaviour(polls_by_page_trap,                  false, "",        "A safepoint protects the polling page, and the fault of the next poll parks each thread.") \
  behaviour(always_captures_initial_stack,       false, "",        "The first thread's stack is looked up even when the VM does not run on it.")
// clang-format on
