// G1's rules in releases after JDK 25.
#include "gc/sizing/g1_arguments.hpp"

namespace minispot {

void G1Arguments::fit_young_generation_in_heap() {
  if (!FLAG_IS_DEFAULT(NewSize) && NewSize > InitialHeapSize) {
    if (FLAG_IS_CMDLINE(NewSize))
      messages.logged_warning("gc,ergo", format("NewSize ({0}k) is greater than the initial heap size "
                                                "({1}k). A new NewSize of {1}k will be used.",
                                                NewSize / K, InitialHeapSize / K));
    FLAG_SET_ERGO(NewSize, InitialHeapSize, "lowered to InitialHeapSize");
  }
  if (!FLAG_IS_DEFAULT(MaxNewSize) && MaxNewSize > MaxHeapSize) {
    if (FLAG_IS_CMDLINE(MaxNewSize))
      messages.logged_warning("gc,ergo", format("MaxNewSize ({0}k) greater than the entire heap ({1}k). A "
                                                "new MaxNewSize of {1}k will be used.",
                                                MaxNewSize / K, MaxHeapSize / K));
    FLAG_SET_ERGO(MaxNewSize, MaxHeapSize, "lowered to MaxHeapSize");
  }
}

void G1Arguments::ignore_free_ratios() {
  constexpr auto reason = "the G1 collector resizes the heap by GCTimeRatio alone";
  FLAG_SET_DEFAULT_IF_DEFAULT(MinHeapFreeRatio, 0, reason);
  FLAG_SET_DEFAULT_IF_DEFAULT(MaxHeapFreeRatio, 100, reason);
}

}  // namespace minispot
