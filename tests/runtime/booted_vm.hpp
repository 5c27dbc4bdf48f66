// A VM in the test's own process, for as long as a scope lasts.
#pragma once

#include <gtest/gtest.h>
#include <sys/resource.h>

#include <chrono>
#include <string>
#include <thread>
#include <vector>

#include "runtime/threads/threads.hpp"

namespace minispot::testing {

inline void boot(const std::vector<std::string>& options = {}, const std::string& release = "25") {
  JavaVMInitArgs args{.release = Release::named(release), .options = {{"-Xmx16m"}, {"-XX:+UseSerialGC"}}};
  for (const std::string& option : options) args.options.push_back({option});
  Threads::boot(args);
}

struct BootedVM {
  explicit BootedVM(const std::vector<std::string>& options = {}, const std::string& release = "25") {
    boot(options, release);
  }
  ~BootedVM() { Threads::destroy_vm(); }
  BootedVM(const BootedVM&) = delete;
  BootedVM& operator=(const BootedVM&) = delete;
};

// A condition that never comes true shows as the test program's timeout.
void wait_until(const auto& condition) {
  const ThreadBlockInVM blocked;
  while (!condition()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

// For tests whose child boots a VM: each child is a fresh process, since a forked one lacks the threads.
class InFreshProcess : public ::testing::Test {
 protected:
  InFreshProcess() {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    rlimit core{};
    getrlimit(RLIMIT_CORE, &core);
    core.rlim_cur = 0;
    setrlimit(RLIMIT_CORE, &core);
  }
};

}  // namespace minispot::testing
