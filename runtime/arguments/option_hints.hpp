// The cause behind a refused option, where java's own message hides it.
#pragma once

#include <string>
#include <string_view>

#include "flags/flags.hpp"

namespace minispot {

// "Name" out of "+Name" or "Name=value".
std::string_view flag_name_in(std::string_view argument);

// Where the option came from, and a line for each thing that looks wrong with it.
std::string explain_refusal(const JavaOption& option, const Flags& flags);

// About characters that a terminal hides, or shows as something else. May be empty.
std::string hint_for_characters(std::string_view text);

// For a name that the release lacks: which releases have it, or what it resembles. May be empty.
std::string hint_for_flag_name(std::string_view name, const Flags& flags);

}  // namespace minispot
