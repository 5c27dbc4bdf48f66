#include "flags/releases/wordings.hpp"

#include "flags/releases/version.hpp"

namespace minispot::wording {

// clang-format off
constexpr Wording<Size, Size, Size> new_size_fills_initial_heap{{
  {WITHOUT_BEHAVIOUR(new_size_warning_gives_sizes),
   "NewSize was set larger than initial heap size, will use initial heap size."},
}};
constexpr Wording<Size, Size> new_size_exceeds_max_new_size{{
  {IN_UPDATES(from("26")),
   "NewSize ({0}k) is greater than MaxNewSize ({1}k). A new MaxNewSize of {0}k will be used."},
}};
constexpr Wording<> new_size_overrides_ratio{{
  {IN_UPDATES(from("26")),
   "-XX:NewSize and -XX:MaxNewSize overrides -XX:NewRatio"},
}};
constexpr Wording<Name, Name> locked_flag{{
  {WITHOUT_BEHAVIOUR(calls_locked_flag_improper),
   "{0}"},
}};
constexpr Wording<Name, Name, Name> obsolete_flag{{
  {WITHOUT_BEHAVIOUR(obsolete_warning_omits_value),
   "ignoring option {2}; support was removed in {1}"},
}};
constexpr Wording<Name, Size> stack_too_small{{
  {WITHOUT_BEHAVIOUR(checks_each_kind_of_stack),
   "\nThe stack size specified is too small, Specify at least {1}k"},
}};
constexpr Wording<Name, int, int, int, int> bad_suspend_signal{{
  {WITHOUT_BEHAVIOUR(sr_signum_must_be_all_digits),
   "You set _JAVA_SR_SIGNUM={4}. It must be in range [{1}, {2}]. Using {3} instead."},
}};
constexpr Wording<Name, Name> bad_log_output_option{{
  {WITHOUT_BEHAVIOUR(every_log_output_takes_options),
   "Invalid option '{0}' for log file output."},
}};
constexpr Wording<Name, Name, Name, Name, Name> line_of_flag{{
  {IN_UPDATES(before("11")),
   "{:>9} {:<39}  = {:<29} {:>20} {{{}}}\n"},
}};
constexpr Wording<Name, Name, Name> moved_cgroup{{
  {IN_UPDATES(from("26")),
   "Cgroup {} controller path at '{}' seems to have moved to '{}'. Detected limits won't be accurate"},
}};
constexpr Wording<Size> no_room_for_heap{{
  {IN_UPDATES(before("25")),
   "Could not reserve enough space for {}KB object heap"},
}};
// clang-format on

}  // namespace minispot::wording
