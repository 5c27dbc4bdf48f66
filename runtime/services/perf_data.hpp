// The counters that jps, jstat and `jcmd PID PerfCounter.print` read, in HotSpot's hsperfdata format.
#pragma once

#include <cstdint>
#include <string>

#include "runtime/arguments/java_vm_init_args.hpp"

namespace minispot {

// jps shows the property sun.java.command as the main class, or else the name of the executable.
void perfMemory_init(const Flags& flags, const JavaVMInitArgs& args,
                     const std::map<std::string, std::string>& properties);
void perfMemory_exit();

}  // namespace minispot
