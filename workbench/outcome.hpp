// A prediction as named values, for the commands that set several side by side.
#pragma once

#include <optional>

#include "runtime/arguments/prediction.hpp"

namespace minispot {

using Outcome = std::optional<FlagValue>;

// `name` is a flag, or one of the facts "processors", "memory" and "collector".
// Nothing where the VM does not start or has no such flag. The collector is then "refused".
Outcome outcome(const Prediction& prediction, std::string_view name);
Outcome outcome(const Prediction& prediction, FlagId flag);

// A whole number in one release may be a double, or have a sign, in the next.
bool is_same_outcome(const Outcome& one, const Outcome& other);
std::optional<double> as_number(const Outcome& value);

// The same for people: "1 GiB", and "-" for nothing.
std::string display_outcome(const Prediction& prediction, std::string_view name);
std::string display_outcome(std::string_view name, const Outcome& value);

}  // namespace minispot
