// Tells debuggers and profilers the names of compiled code, which is in no file that they could read.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>

namespace minispot {

// Adds a line to /tmp/perf-PID.map, where perf looks for such names.
void name_for_perf(const std::string& name, std::span<const std::byte> code);

// gdb knows the name for as long as the result lasts. It is null unless a debugger was there when the first
// code was named, since each name costs a small object file.
std::shared_ptr<void> name_for_gdb(const std::string& name, std::span<const std::byte> code);

}  // namespace minispot
