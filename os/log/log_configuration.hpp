// Connects the log to its outputs, for the length of one VM's life.
#pragma once

#include "flags/diagnostics.hpp"
#include "flags/log/log_settings.hpp"

namespace minispot {

namespace LogConfiguration {

// Opens the outputs. Throws StartupError if a file cannot be opened.
void initialize(const LogSettings& settings);

// For a running VM. A file that is open stays so. update() throws as initialize() does, and changes nothing
// then.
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
