// A question about the java that wrote an hs_err_pid*.log as it died, or that answered `jcmd PID VM.info`.
#pragma once

#include "workbench/command.hpp"

namespace minispot {

bool is_crash_log(std::string_view text);

// The request with that java's release, machine and options, which hold no secret. What the request gives
// outranks the log. Throws UsageError.
Request ask_about_crash_log(Request request, const std::string& name, std::string text);

}  // namespace minispot
