// A prediction as named values, for the commands that set several side by side.
#pragma once

#include <optional>

#include "runtime/prediction.hpp"

namespace minispot {

// `name` is a flag, or one of the facts "processors", "memory" and "collector".
// Nothing where the VM does not start or has no such flag. The collector is then "refused".
std::optional<FlagValue> outcome(const Prediction& prediction, std::string_view name);

// The same for people: "1 GiB", and "-" for nothing.
std::string display_outcome(const Prediction& prediction, std::string_view name);

}  // namespace minispot
