// The built-in programs, which stand where java has a main class.
// Each runs on the main thread of a booted VM, returns the exit status, and throws UsageError for bad
// arguments.
#pragma once

#include <string>
#include <vector>

namespace minispot {

// Idle [SECONDS]
int idle_main(const std::vector<std::string>& arguments);

// Churn [THREADS] [SECONDS]
int churn_main(const std::vector<std::string>& arguments);

}  // namespace minispot
