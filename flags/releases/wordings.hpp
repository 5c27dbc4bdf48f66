// Messages that other releases word differently. A rule names the message, and gives JDK 25's words:
//
//     wording::new_size_overrides_ratio(release, "-XX:NewSize and -XX:MaxNewSize override -XX:NewRatio")
#pragma once

#include <array>
#include <optional>

#include "flags/releases/release.hpp"
#include "flags/support/text.hpp"

namespace minispot {

// The other words for one message. All take the same operands, and the first that applies is used.
template <typename... Operands>
struct Wording {
  struct Other {
    bool (*applies)(const Release&) = nullptr;
    Format<Operands...> words = "";
  };

  std::string operator()(const Release& release, Format<Operands...> words, Operands... operands) const {
    for (const Other& other : others) {
      if (other.applies != nullptr && other.applies(release)) return format(other.words, operands...);
    }
    return format(words, operands...);
  }

  Other others[4];
};

// For the rows of a table of wordings.
#define WITHOUT_BEHAVIOUR(behaviour) [](const Release& it) { return !it.behaviour; }
#define IN_UPDATES(updates) [](const Release& it) { return (updates).contains(it.jdk); }

namespace wording {

using Name = std::string_view;
using Size = std::uint64_t;

extern const Wording<Size, Size, Size> new_size_fills_initial_heap;
extern const Wording<Size, Size> new_size_exceeds_max_new_size;
extern const Wording<> new_size_overrides_ratio;
extern const Wording<Name, Name> locked_flag;
extern const Wording<Name, Name, Name> obsolete_flag;
extern const Wording<Name, Size> stack_too_small;
extern const Wording<Name, int, int, int, int> bad_suspend_signal;
extern const Wording<Name, Name> bad_log_output_option;
extern const Wording<Name, Name, Name, Name, Name> line_of_flag;
extern const Wording<Name, Name, Name> moved_cgroup;
extern const Wording<Size> no_room_for_heap;

}  // namespace wording

}  // namespace minispot
