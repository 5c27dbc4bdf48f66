// What a JVM needs besides a heap and threads: the answers that Java's own library asks for, and a voice in
// -Xlog. Another language has little use for these, so minispot.hpp leaves this header out.
#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "vm.hpp"

namespace [[gnu::visibility("default")]] minispot {

// Every option that a VM made from these would read, in order: with those from the environment, and with each
// -XX:VMOptionsFile replaced by what it holds. It needs no VM. Throws BootError.
std::vector<std::string> all_options(const VMOptions& options);

// ---- The rest need a VM. Any thread may call them. ----

// Runtime.availableProcessors. It reads the affinity and the container's limits afresh.
int active_processor_count();

// Runtime.maxMemory: -Xmx, less the survivor space that HotSpot's Serial and Parallel collectors keep empty.
std::size_t max_memory();

bool is_containerized();
std::chrono::nanoseconds uptime();

// A line at the level "info", for -Xlog. Tags are separated by commas, as in "class,load".
bool is_logged(std::string_view tags);
bool is_logged_to_stdout(std::string_view tags);  // Which is what Java's beans call verbose.
void log_line(std::string_view tags, std::string_view text);

// Shows the rest of a block as a step in -Xlog:boot. Steps nest, and are printed when the outermost ends.
class BootStep {
 public:
  explicit BootStep(const char* name);
  ~BootStep();
  BootStep(const BootStep&) = delete;
  BootStep& operator=(const BootStep&) = delete;

 private:
  struct State;
  std::unique_ptr<State> _state;
};

}  // namespace minispot
