// What the JDKs were measured to take beside their heaps, by release.
#pragma once

#include "flags/releases/version.hpp"
#include "flags/support/units.hpp"

namespace minispot {

// The tables that a collector keeps beside the heap, in percent of a heap size.
struct CollectorCost {
  std::string_view collector;
  Updates jdks;                 // The last row that applies counts.
  double untouched;             // Of the initial heap: what is filled in at once, such as a card table.
  double touched;               // Of the initial heap, under AlwaysPreTouch.
  double touched_of_maximum;    // The same for tables that cover the whole reserved range.
  double full;                  // Of the maximum heap, after it has been filled and collected.
  std::uint64_t fixed;          // Bytes, always.
  std::uint64_t fixed_touched;  // Bytes under AlwaysPreTouch, mostly a mark stack.
  std::uint64_t per_region;     // Bytes for each committed G1 region.
};

inline constexpr CollectorCost collector_costs[] = {
    {"Serial", from("8"), 0.2, 0.33, 0, 0.4, 0, 0, 0},
    {"Parallel", from("8"), 0.33, 0.33, 0, 3.0, 0, 0, 0},
    {"Parallel", from("23"), 0.2, 0.2, 0, 2.0, 0, 0, 0},
    {"Concurrent Mark Sweep", from("8"), 0.39, 0.3, 1.56, 2.0, 0, 33 * M, 0},
    {"G1", from("8"), 0.2, 3.71, 0, 10.0, 0, 33 * M, 9 * K},
    {"G1", from("11"), 0.2, 3.52, 0, 5.0, 0, 0, 9 * K},
    {"G1", from("17"), 0.2, 3.52, 0, 4.0, 0, 0, 8 * K},
    {"G1", from("20"), 0.2, 1.95, 0, 2.5, 0, 0, 3 * K},
    {"G1", from("23"), 0.2, 1.95, 0, 2.5, 0, 0, K},
    {"G1", from("26"), 0.39, 2.15, 0, 2.7, 0, 0, K},
    {"Z", from("11"), 0, 0, 0, 10.0, 32 * M, 0, 0},
    {"Z", from("13"), 0, 0, 0, 10.0, M, 0, 0},
    {"Shenandoah", from("8"), 0, 1.56, 0, 3.3, 2 * M, 0, 0},
    {"Shenandoah", from("24"), 0, 1.4, 0.16, 3.3, 2 * M, 0, 0},
};

// The resident size of `java -version` with a small heap: the VM's code, its shared classes and libc.
inline constexpr std::pair<Updates, std::uint64_t> vm_itself[] = {{from("8"), 23 * M},
                                                                  {from("11"), 28 * M},
                                                                  {from("17"), 34 * M},
                                                                  {from("21"), 36 * M},
                                                                  {from("24"), 38 * M}};

// ZGC holds 36 MiB of the heap back as a reserve, and touches none of that.
inline constexpr Updates z_keeps_untouched_reserve = before("12");

// With transparent huge pages, ZGC fills in the whole initial heap at once.
inline constexpr Updates z_fills_in_huge_pages = from("12");

// Each of G1's workers has a bit for every card of the reserved heap.
inline constexpr Updates g1_workers_have_card_bitmaps = before("9");

}  // namespace minispot
