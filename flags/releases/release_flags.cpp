// The flags of a release or an architecture that the hand-written table does not describe.
#include "flags/flags.hpp"
#include "flags/releases/catalog.hpp"

namespace minispot {

void Flags::adopt_release() {
  _remembers_command_line = _release.command_line_origin_is_sticky;
  if (!_release.has_unified_logging) _logged_warnings = Message::Channel::vm_warning;

  for (std::size_t i = 0; i < _states.size(); i++) {
    const auto flag = static_cast<FlagId>(i);
    if (Catalog::history(table_line(flag).name).empty()) continue;  // minispot's own, or an experiment's.
    const FlagSpec* real = Catalog::find(table_line(flag).name, _release.jdk, _architecture);
    state(flag) = {.spec = real != nullptr ? real : &table_line(flag), .exists = real != nullptr};
    if (real != nullptr) set_field(flag, real->value_of(real->default_value));
  }
}

void Flags::move_to(Architecture architecture) {
  if (architecture == _architecture) return;
  Flags moved(_release, architecture);
  moved.recording = recording;
  moved._decisions = std::move(_decisions);
  moved._messages = std::move(_messages);
  *this = std::move(moved);
}

}  // namespace minispot
