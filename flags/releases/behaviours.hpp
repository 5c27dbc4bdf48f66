// The ways in which the releases behave differently. A row has a name, the updates in which it holds, how
// that is known, and its meaning. Each is a field of Release, and `--jdk 21+NAME` or `--jdk 21-NAME` switches
// it. Those that hardly matter are in trivia.hpp.
//
// The updates were found by running the builds in builds.inc. Between two of those, they follow the source.
#pragma once

// clang-format off
#define MINISPOT_BEHAVIOURS(behaviour) \
  /* Containers */ \
  behaviour(reads_cgroup_limits, before("9") | from("10"), "JDK-8146115", \
      "The VM knows of containers, and reads the limits of its cgroup.") \
  behaviour(reads_cgroup_v2, from("8u372", "11.0.16", "15"), "JDK-8230305", \
      "Limits under cgroup v2 are seen.") \
  behaviour(cpu_shares_limit_processors, before("11.0.17", "17.0.5", "19"), "JDK-8281181", \
      "CPU shares, or cpu.weight, cap the processor count where there is no quota.") \
  behaviour(shares_cap_quota, from("10") & before("11"), measured, \
      "With both a quota and shares, the lower always counts.") \
  behaviour(detects_cgroup_v2_by_statfs, from("11.0.32", "17.0.20", "21.0.10", "25"), "JDK-8349988", \
      "The file system at /sys/fs/cgroup tells v2 from v1, so v2 needs no /proc/cgroups.") \
  behaviour(needs_cpuset_row, before("11.0.30", "17.0.18", "21.0.7", "24") | from("11.0.32", "17.0.20", "21.0.10", "25"), "JDK-8347129", \
      "Where /proc/cgroups is consulted, no limit is read unless it lists cpuset.") \
  behaviour(prefers_mount_under_sys_fs_cgroup, from("8u372", "11.0.18", "17.0.6", "20"), "JDK-8293472", \
      "Of two mounts of one controller, the one under /sys/fs/cgroup wins.") \
  behaviour(searches_for_cgroup_v1_folder, from("21.0.10", "24.0.2", "25"), "JDK-8343191", \
      "If a v1 cgroup is not the mounted one, each tail of its path is tried below the mount.") \
  behaviour(notices_moved_cgroup, from("21.0.10", "24.0.2", "25"), "JDK-8343191", \
      "A cgroup outside the namespace gets a warning, and the limits of the mount's top.") \
  behaviour(walks_up_cgroup_hierarchy, from("21.0.9", "24"), "JDK-8322420", \
      "A limit on a parent cgroup is found.") \
  behaviour(forgets_own_cpu_limit, (from("21.0.9", "24") & before("21.0.10", "24.0.2", "25")) | from("26"), measured, \
      "A CPU limit on a parent cgroup is taken even where the process's own cgroup has a lower one.") \
  behaviour(forgets_own_memory_limit, from("21.0.9", "24") & before("21.0.10", "24.0.2", "25"), "JDK-8343191", \
      "A parent cgroup's memory limit is taken even where the process's own is lower.") \
  behaviour(searches_only_below_host_memory, from("26"), measured, \
      "A parent's memory limit is passed over unless it is below the host's memory.") \
  behaviour(takes_memory_limit_of_zero, from("26"), measured, \
      "A memory limit of 0 counts, so that no heap fits.") \
  behaviour(reads_hierarchical_memory_limit, (from("8u292", "11.0.8", "13") & before("21.0.9", "24")) | from("21.0.13", "25.0.5", "26"), "JDK-8217338", \
      "A v1 cgroup with no memory limit of its own takes the one in memory.stat.") \
  behaviour(takes_v2_limit_above_host_memory, before("8u372", "11.0.18", "17.0.5", "20") | from("21.0.9", "24"), measured, \
      "A v2 memory limit counts even where the host has less than that.") \
  behaviour(takes_v1_limit_above_host_memory, before("8u372", "11.0.18", "17.0.5", "20"), "JDK-8292083", \
      "A v1 memory limit counts even where the host has less than that.") \
  /* Choosing the collector */ \
  behaviour(g1_on_server_class_machine, from("9"), measured, \
      "A server-class machine gets G1, not Parallel.") \
  behaviour(g1_on_every_machine, from("27"), measured, \
      "Every machine gets G1, so the server-class test is not made.") \
  behaviour(selects_gc_in_gc_config, from("11"), measured, \
      "Exactly one collector flag ends up on, Serial's included, or the VM refuses to start.") \
  behaviour(par_new_needs_cms, from("9"), measured, \
      "UseParNewGC is refused without CMS.") \
  /* The heap's size */ \
  behaviour(percentages_override_max_ram, from("13"), "JDK-8222252", \
      "A RAM percentage or MaxRAM that is given outranks the default MaxRAM and compressed oops.") \
  behaviour(max_ram_caps_memory, before("26"), measured, \
      "Memory past the default MaxRAM, 128 GiB, does not count towards the heap.") \
  behaviour(max_ram_shows_memory, from("26") & before("27"), measured, \
      "MaxRAM is set to the memory that was found, or to 1 GiB for a client VM, before the heap is sized.") \
  behaviour(checks_end_of_heap, from("26"), measured, \
      "HeapBaseMinAddress + MaxHeapSize must not wrap around.") \
  behaviour(initial_heap_is_minimal, from("26"), measured, \
      "InitialRAMPercentage defaults to 0, so the heap starts as small as it can.") \
  behaviour(containers_get_75_percent, never, "JDK-8350596", \
      "MaxRAMPercentage defaults to 75 in a container.") \
  behaviour(limits_address_space_first, from("20"), measured, \
      "The address-space limit applies to the maximum heap before the reach of compressed oops does.") \
  behaviour(minimum_outranks_address_space, from("17"), measured, \
      "A computed initial heap is raised to the given minimum, even past its share of the address space.") \
  behaviour(counts_collector_address_space, from("17"), measured, \
      "Under an address-space limit, ZGC's heap is cut by the factor that it reserves.") \
  behaviour(refuses_heap_below_2m, from("9"), measured, \
      "A maximum heap under 2 MiB is refused as such.") \
  behaviour(raises_low_heap_base, from("9"), measured, \
      "Under compressed oops, a HeapBaseMinAddress below its default is raised to that.") \
  /* Generations, regions and their threads */ \
  behaviour(new_size_leaves_room_for_old, from("9"), measured, \
      "NewSize is lowered, with a warning, to fit in the initial heap, and the change shows in its origin.") \
  behaviour(generations_add_up_to_initial_heap, from("9"), measured, \
      "The two generations are sized together, so that they always add up to the initial heap.") \
  behaviour(parallel_needs_eight_large_pages, before("17"), measured, \
      "Parallel aligns to large pages only if the maximum heap holds eight of them.") \
  behaviour(parallel_aligns_to_large_pages_at_once, from("26"), measured, \
      "Parallel aligns to large pages if the maximum heap holds four, whatever the minimum heap.") \
  behaviour(g1_fits_young_generation_in_heap, from("26"), measured, \
      "G1 lowers a NewSize above the initial heap and a MaxNewSize above the maximum, with a warning.") \
  behaviour(g1_takes_young_sizes_from_variables, from("26"), measured, \
      "G1 heeds NewSize, MaxNewSize and NewRatio from a variable or a file, and not just from the command line.") \
  behaviour(g1_allows_less_collection_time, from("26"), measured, \
      "G1's GCTimeRatio is 24, not 12, which allows collections 4% of the time.") \
  behaviour(g1_allows_more_collection_time, before("9"), measured, \
      "G1's GCTimeRatio is 9, not 12, which allows collections 10% of the time.") \
  behaviour(g1_marks_cards_conditionally, from("26"), "JEP 522", \
      "G1 turns UseCondCardMark on.") \
  behaviour(g1_ignores_free_ratios, from("27"), measured, \
      "Under G1, MinHeapFreeRatio defaults to 0 and MaxHeapFreeRatio to 100.") \
  behaviour(g1_limits_drain_stack, from("11") & before("22"), measured, \
      "G1 sets GCDrainStackTargetSize by ergonomics.") \
  behaviour(g1_lowers_mark_stack_limit, before("12"), measured, \
      "G1 lowers the default of MarkStackSizeMax to 16777216 entries.") \
  behaviour(g1_mark_stack_grows_by_doubling, from("23"), measured, \
      "G1 rounds MarkStackSize up to a power of two.") \
  behaviour(g1_sets_mark_stack_limit, from("23") & before("27"), measured, \
      "G1 sets MarkStackSizeMax by ergonomics, as it does MarkStackSize.") \
  behaviour(g1_remembers_cards_in_containers, from("18"), "JDK-8017163", \
      "G1's remembered sets are arrays and bitmaps of cards, sized by the G1RemSet flags.") \
  behaviour(g1_region_size_rounds_up, from("17"), measured, \
      "G1's region size comes from the maximum heap rounded up, not the average heap rounded down.") \
  behaviour(g1_new_ratio_leaves_one_region, from("17"), measured, \
      "However large NewRatio is, MaxNewSize is at least one G1 region.") \
  behaviour(g1_allows_huge_regions, from("18"), measured, \
      "G1HeapRegionSize may be set as high as 512 MiB, not 32.") \
  behaviour(g1_plans_for_ergonomic_regions, from("21.0.13", "25"), measured, \
      "Unless G1HeapRegionSize is given, compressed oops allow for regions of 32 MiB, not the largest.") \
  behaviour(g1_refinement_threads_are_ergonomic, from("9"), measured, \
      "G1ConcRefinementThreads shows as ergonomic, and 0 means none.") \
  behaviour(g1_refuses_more_concurrent_threads, before("9"), measured, \
      "G1 fails while it builds the heap if ConcGCThreads exceeds ParallelGCThreads.") \
  behaviour(constrains_concurrent_threads, from("9") & before("20"), measured, \
      "Under G1 and CMS a constraint holds ConcGCThreads to at most ParallelGCThreads.") \
  behaviour(z_has_dynamic_workers, from("17"), measured, \
      "ZGC uses only the workers that it needs, so it gets 25% of the processors, not 12.5%.") \
  behaviour(z_limits_workers_by_heap, from("17"), measured, \
      "ZGC gets at most one worker for each 100 MiB of heap.") \
  behaviour(z_is_always_generational, from("24"), measured, \
      "ZGC has generations whatever ZGenerational says.") \
  behaviour(z_limits_ages_by_heap, from("21.0.3", "23") & before("26"), measured, \
      "ZGC lowers MaxTenuringThreshold where the heap has too little room for so many ages.") \
  behaviour(z_aligns_heap_before_soft_max, from("21.0.3", "22.0.1", "23"), measured, \
      "ZGC takes its 90% for SoftMaxHeapSize after the heap is aligned, not before.") \
  behaviour(shenandoah_has_generations, from("24"), measured, \
      "ShenandoahGCMode may be generational.") \
  behaviour(shenandoah_generations_are_product, from("25"), "JEP 521", \
      "Shenandoah's generational mode works without UnlockExperimentalVMOptions.") \
  behaviour(shenandoah_has_fixed_workers, from("22"), measured, \
      "Shenandoah turns UseDynamicNumberOfGCThreads off.") \
  behaviour(shenandoah_has_incremental_update, before("24"), measured, \
      "ShenandoahGCMode may be iu.") \
  /* The compilers */ \
  behaviour(compiler_count_fits_code_cache, from("11.0.8", "12"), measured, \
      "The computed CICompilerCount is at least 2, and no more than the code cache has buffers for.") \
  behaviour(has_one_compilation_policy, from("17"), measured, \
      "CICompilerCount is computed alike with and without TieredCompilation.") \
  behaviour(one_compiler_needs_one_thread, from("25"), measured, \
      "With only C1 or only C2, the computed CICompilerCount may be 1.") \
  behaviour(xint_turns_off_tiering, from("11"), measured, \
      "-Xint turns TieredCompilation off.") \
  behaviour(xint_has_no_compiler_threads, from("25"), measured, \
      "-Xint makes CICompilerCount 0.") \
  behaviour(emulates_client_vm, from("9") & before("27"), measured, \
      "NeverActAsServerClassMachine also gives C1 alone, one compiler thread and a MaxRAM of 1 GiB.") \
  behaviour(client_max_ram_limits_heap, from("9") & before("11"), measured, \
      "NeverActAsServerClassMachine sets MaxRAM to 1 GiB before the heap is sized, so the heap is smaller.") \
  behaviour(compiler_count_fits_non_nmethod_heap, from("26"), measured, \
      "The buffers that bound CICompilerCount must fit in NonNMethodCodeHeapSize, not in the whole code cache.") \
  behaviour(limits_compiler_count_by_processors, from("27"), measured, \
      "A CICompilerCount above twice the processors is refused.") \
  /* The code cache and metaspace */ \
  behaviour(code_cache_has_segments, from("9"), "JEP 197", \
      "A large code cache is split into three segments, and its size shows as ergonomic.") \
  behaviour(c1_alone_keeps_small_code_cache, from("17"), measured, \
      "With TieredStopAtLevel below 4 the code cache stays at 48 MiB, not 240.") \
  behaviour(caps_sweeper_threshold, from("15") & before("20"), measured, \
      "SweeperThreshold is lowered so that it comes to at most 1.2 MiB of the code cache.") \
  behaviour(xint_turns_off_segments, from("17.0.10", "20"), measured, \
      "-Xint turns SegmentedCodeCache off, with a warning.") \
  behaviour(code_cache_follows_its_segments, from("23"), "JDK-8311248", \
      "A ReservedCodeCacheSize that was not given becomes the sum of the segments.") \
  behaviour(has_elastic_metaspace, from("16"), "JEP 387", \
      "Metaspace is committed in steps of 64 KiB, and the class space is at most 80% of MaxMetaspaceSize.") \
  behaviour(class_space_fits_metaspace, before("9") | from("10"), "JDK-8087291", \
      "Where metaspace is not elastic, the class space shrinks to fit in MaxMetaspaceSize.") \
  behaviour(class_space_has_large_chunks, from("17.0.7", "21"), "JDK-8294677", \
      "The class space is a multiple of 16 MiB, not 4.") \
  behaviour(class_pointers_need_compressed_oops, before("15"), "JDK-8241825", \
      "Class pointers are compressed only if references are.") \
  /* Options */ \
  behaviour(reads_argument_files, from("9"), measured, \
      "The launcher expands @file and reads JDK_JAVA_OPTIONS.") \
  behaviour(reads_vm_options_file, from("9"), measured, \
      "-XX:VMOptionsFile exists.") \
  behaviour(takes_long_launcher_options, from("9"), measured, \
      "The launcher knows --class-path, --module, --version and their like.") \
  behaviour(cuts_option_variables_short, before("9"), measured, \
      "Only the first 1023 bytes and 64 options of a variable such as JAVA_TOOL_OPTIONS are read.") \
  behaviour(checks_ranges_as_it_parses, from("9"), measured, \
      "Each flag has a declared range and constraint, and is refused in the same words outside them.") \
  behaviour(ignores_only_unknown_options, from("9"), measured, \
      "IgnoreUnrecognizedVMOptions does not excuse a wrong value for a known flag.") \
  behaviour(finds_ignore_option_in_variables, from("9"), measured, \
      "IgnoreUnrecognizedVMOptions in a variable also excuses the options before it.") \
  behaviour(parses_values_by_type, from("19"), measured, \
      "A value is read as the flag's own type: too large is refused, and .5 or 1e2 is a double.") \
  behaviour(takes_whole_number_for_double, from("9"), measured, \
      "A percentage may be written without a decimal point.") \
  behaviour(takes_hexadecimal_sizes, from("9"), measured, \
      "A size may be written as 0x20000000.") \
  behaviour(limits_stack_size_option, from("10"), measured, \
      "-Xss may be 0 and may not pass 1 GiB.") \
  behaviour(tenuring_flags_set_threshold, from("9"), measured, \
      "AlwaysTenure and NeverTenure set MaxTenuringThreshold.") \
  behaviour(command_line_origin_is_sticky, from("9"), measured, \
      "A flag still counts as given on the command line after ergonomics has changed it.") \
  behaviour(has_unified_logging, from("9"), measured, \
      "-Xlog exists, and some warnings go through it.") \
  behaviour(knows_security_manager_words, (from("8u472") & before("8u504")) | from("12"), "JDK-8191053", \
      "java.security.manager may be allow or disallow. Of the builds of JDK 8, only Azul Zulu takes them.") \
  behaviour(refuses_security_manager, from("24"), "JEP 486", \
      "Any java.security.manager but disallow is refused.") \
  behaviour(every_log_output_takes_options, from("20"), measured, \
      "Options for a log on stdout or stderr are checked, not ignored.") \
  /* Modules, class-data sharing and the flight recorder */ \
  behaviour(has_modules, from("9"), "JEP 261", \
      "The JDK is made of modules, and the properties that start with jdk.module are reserved.") \
  behaviour(drops_empty_module_option, from("25"), measured, \
      "An --add-opens with an empty value is passed over, not refused.") \
  behaviour(ships_shared_archive, from("12"), "JEP 341", \
      "The JDK comes with an archive of its classes, so -Xshare:on needs no other.") \
  behaviour(dynamic_archive_needs_base, before("18"), measured, \
      "ArchiveClassesAtExit with no base archive loaded is refused, not passed over with a warning.") \
  behaviour(checks_archive_paths_without_sharing, before("18"), measured, \
      "A malformed SharedArchiveFile is refused even where sharing is off.") \
  behaviour(dumps_archive_without_sharing, before("18"), measured, \
      "ArchiveClassesAtExit refuses an option such as --patch-module even under -Xshare:off.") \
  behaviour(aot_cache_is_no_shared_archive, from("25"), measured, \
      "AOTCache and AOTMode have checks and messages of their own, and not those of SharedArchiveFile.") \
  behaviour(checks_aot_file_names, from("25"), measured, \
      "The name of an AOT cache may not be empty, be a list, or hold %p twice.") \
  behaviour(jfr_takes_event_settings, from("17"), measured, \
      "StartFlightRecording takes a key that it does not know for a setting of events, and is strict about values.") \
  /* os::init_2 */ \
  behaviour(checks_sr_signum_range, from("9"), measured, \
      "A _JAVA_SR_SIGNUM outside 12 to 64 gets a warning, and SIGUSR2 is used.") \
  behaviour(sr_signum_must_be_all_digits, from("22"), measured, \
      "A _JAVA_SR_SIGNUM with anything after its digits gets a warning, and SIGUSR2 is used.") \
  behaviour(checks_each_kind_of_stack, from("9"), measured, \
      "Java threads and the VM's own have separate, smaller minimum stacks.") \
  behaviour(checks_for_large_pages_early, from("17"), measured, \
      "UseLargePages turns off at once on a machine with none, not when a reservation fails.") \
  behaviour(priorities_need_root, before("9"), measured, \
      "ThreadPriorityPolicy=1 falls back to 0 for anyone but root.") \
  behaviour(polls_by_page_trap, before("10"), measured, \
      "A safepoint protects the polling page, and the fault of the next poll parks each thread.") \
  behaviour(always_captures_initial_stack, before("9"), measured, \
      "The first thread's stack is looked up even when the VM does not run on it.") \
  /* The VM's own threads */ \
  behaviour(takes_sigquit_in_init_2, from("17"), measured, \
      "The handler for SIGQUIT is installed with those for faults, so an early SIGQUIT does not kill the VM.") \
  behaviour(starts_watcher_thread_early, from("21"), measured, \
      "The thread for periodic tasks starts before the VM thread, and not at the end of the boot.") \
  behaviour(reads_user_time_from_clock, from("25.0.5"), "JDK-8372584", \
      "A thread's user time comes from a clock of the kernel's, and not from a file in /proc.")
// clang-format on
