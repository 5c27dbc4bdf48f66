// Differences between predictions that their values do not show,
// so that "no difference" is never said of those.
#pragma once

#include "runtime/arguments/prediction.hpp"

namespace minispot {

// Each is a sentence. The predictions must have their records.
std::vector<std::string> unseen_changes(const std::vector<Prediction>& predictions);

// What follows at run time from the JDK's taking a flag for the user's choice. Empty for most flags.
std::string effect_of_being_given(const Flags& flags, std::string_view name);

// Whether an option or a rule gave the flag, so that the JDK's rules leave it alone.
bool counts_as_given(const Flags& flags, std::string_view name);

}  // namespace minispot
