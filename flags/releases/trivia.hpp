// Behaviours that change only a message, the way that a flag shows or a few bytes, or in which no two JDKs
// differ. They have the form of those in behaviours.hpp, and are apart so that its reader can pass them by.
#pragma once

// clang-format off
#define MINISPOT_TRIVIA(behaviour) \
  /* The words of a message, or whether there is one */ \
  behaviour(new_size_warning_gives_sizes, from("23"), measured, \
      "The warning about a NewSize that fills the initial heap gives the sizes.") \
  behaviour(warns_of_max_new_size_too_small, before("9"), measured, \
      "Serial, Parallel and CMS warn, as G1 does, when they raise a given MaxNewSize to NewSize.") \
  behaviour(warns_of_old_size_under_minimum, from("17.0.12", "21.0.4", "22.0.2", "23"), "JDK-8329223", \
      "An OldSize below the old generation's part of the minimum heap gets a warning.") \
  behaviour(warns_of_class_space_change, from("24"), measured, \
      "A CompressedClassSpaceSize that was given and is changed gets a warning.") \
  behaviour(parses_direct_memory_like_xmx, before("9"), measured, \
      "MaxDirectMemorySize is read as -Xmx is, and refused in words of its own.") \
  behaviour(calls_locked_flag_improper, from("23"), measured, \
      "The refusal of a locked flag ends with \"Improperly specified VM option\".") \
  behaviour(obsolete_warning_omits_value, from("9"), measured, \
      "The warning about an obsolete flag gives its name without its value.") \
  behaviour(warns_of_excess_log_options, from("17"), measured, \
      "A fifth part of -Xlog gets a warning, and is not dropped in silence.") \
  behaviour(sr_failure_is_initialization_error, from("17"), measured, \
      "A suspend signal that cannot be handled is an error of initialization, on stdout.") \
  /* How a flag shows in PrintFlagsFinal */ \
  behaviour(shows_serial_as_ergonomic, from("9"), measured, \
      "On a small machine UseSerialGC is turned on, and not just implied.") \
  behaviour(shenandoah_choices_are_ergonomic, from("25.0.5"), measured, \
      "The flags that Shenandoah's mode turns on show as ergonomic.") \
  behaviour(given_compiler_count_is_ergonomic, before("9"), measured, \
      "With TieredCompilation, a CICompilerCount that was given shows as set by ergonomics.") \
  behaviour(numa_fallback_is_ergonomic, from("25"), measured, \
      "UseNUMA shows as ergonomic once a single node has turned it off.") \
  behaviour(unsegmented_cache_shows_one_page, from("21"), measured, \
      "Without segments, NonNMethodCodeHeapSize becomes one page.") \
  behaviour(unsegmented_cache_shows_zero, from("9") & before("10"), measured, \
      "Without segments, NonNMethodCodeHeapSize becomes 0.") \
  behaviour(prints_flag_origins, from("9"), measured, \
      "PrintFlagsFinal shows each flag's origin, not just \":=\".") \
  behaviour(prints_locked_flags, from("26"), measured, \
      "PrintFlagsFinal lists diagnostic and experimental flags without their being unlocked.") \
  /* True of every JDK that was run, so that only an edit shows the other way */ \
  behaviour(allows_colons_in_cgroup_path, always, measured, \
      "A cgroup's path is read whole, and not just up to its first colon.") \
  behaviour(loses_cpu_limit_at_top, always, measured, \
      "If the lowest CPU limit is at the mount's top, the cgroup just below it is read instead.") \
  /* A few bytes */ \
  behaviour(g1_rounds_card_arrays, from("18") & before("23"), measured, \
      "G1RemSetArrayOfCardsEntries is a multiple of 4.") \
  behaviour(c2_has_larger_buffer, from("17"), measured, \
      "Each C2 thread keeps 1 KiB more of the code cache.") \
  behaviour(c2_has_wider_buffer_margins, from("11.0.8"), measured, \
      "Each C2 thread keeps 320 bytes more of the code cache, as margins round its buffer.") \
  behaviour(code_segments_round_up, from("25.0.3"), measured, \
      "Each segment is rounded up to whole pages, so the default code cache is a page over 240 MiB.") \
  behaviour(stack_has_page_to_spare, from("8u265") & before("8u504"), measured, \
      "The least stack is 232 KiB, not 228. Of the builds that were run, only Azul Zulu's have that.")
// clang-format on
