// Text for people: 80 columns, and colour only on a terminal.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "flags/diagnostics.hpp"
#include "flags/flags.hpp"

namespace minispot {

inline constexpr std::size_t terminal_width = 80;

// Both spell out control characters, so users' text cannot steer the terminal.
void print(std::string_view text);
void print_error(std::string_view text);

// Breaks lines at spaces. The first starts with `prefix`, and the rest are indented as far.
// Control characters in the text are spelt out, as "\r".
std::string wrap(std::string_view prefix, std::string_view text);

// Columns as wide as their widest cell, under a bold first row.
std::string table(const std::vector<std::vector<std::string>>& rows);

// Spells out every control character of a name, in which even a line break is out of place.
std::string on_one_line(std::string_view text);

std::string bold(const std::string& text);
std::string faint(const std::string& text);

// A line that names the flags that were set but are only recognised. Empty if there are none.
std::string not_modelled_note(const Flags& flags);

// Prints a refusal as java does, on the same stream, and then its cause.
void print_startup_error(const StartupError& error);

// Runs a program's main, and turns what it throws into a message and an exit status. No other code ends the
// process on an ordinary error.
int exit_status_of(const std::function<int()>& main);

}  // namespace minispot
