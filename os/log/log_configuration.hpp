// Connects the log to its outputs, for the length of one VM's life.
#pragma once

#include "flags/diagnostics.hpp"
#include "flags/log/log_settings.hpp"

namespace minispot {

namespace LogConfiguration {

// Opens the outputs. Without settings, warnings go to stdout. Throws StartupError if a file cannot be opened.
void initialize(const std::optional<LogSettings>& settings);

// These three are for a running VM, in which a file that is open stays so. If update() throws, as
// initialize() may, it has changed nothing.
LogSettings settings();
void update(const LogSettings& settings);
void rotate_all_outputs();

// Closes the files, and goes back to warnings on stdout.
void finalize();

}  // namespace LogConfiguration

// Prints a message of the starting VM where java would.
void print_message(const Message& message);

// A warning of the running VM, on stderr.
void warning(const std::string& text);

}  // namespace minispot
