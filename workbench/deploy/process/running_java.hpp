// --pid: a question about a java that is running.
#pragma once

#include "workbench/command.hpp"

namespace minispot {

// The request with that process's release, machine, options and variables, and its counts of threads and
// classes. They hold no secret. Throws UsageError.
Request ask_about_running_java(Request request);

}  // namespace minispot
