// The memory behind the performance counters: a mapped file, /tmp/hsperfdata_USER/PID, which is where
// jps and jcmd look. Only the thread that boots or destroys the VM maps and unmaps it.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "flags/flags.hpp"

namespace minispot::PerfMemory {

// Returns memory that is all zeros. The memory is private, and no file, if the flags say so or if the file
// cannot be made safely. Throws StartupError if there is no memory at all.
std::span<std::byte> create_memory_region(const Flags& flags, const std::string& folder);
void delete_memory_region();

// Returns the folder in which the JDK's tools look for the file, whatever TMPDIR says.
std::string user_folder();

// Removes the file, but leaves its memory mapped. Any thread may call it, also in a signal handler.
void remove_file();

// Makes exit() remove the file, if the plan says so.
void register_atexit();

}  // namespace minispot::PerfMemory
