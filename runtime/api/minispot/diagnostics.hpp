// What your VM shows to someone who looks at it from outside.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "objects.hpp"

namespace [[gnu::visibility("default")]] minispot {

// One line of a thread dump, such as "Main.run(Main.java:12)", and the monitors that the frame has entered.
struct StackFrame {
  std::string text;
  std::vector<Ref> locked{};
};

// While it lasts, the calling thread's entry in a thread dump lists the frames that `frames` returns,
// innermost first. Scopes nest. `frames` runs as a VM operation does, with this thread stopped at one of its
// collection points: it may read the heap, but not allocate.
class StackTraceScope {
 public:
  explicit StackTraceScope(std::function<std::vector<StackFrame>()> frames);
  ~StackTraceScope();
  StackTraceScope(const StackTraceScope&) = delete;
  StackTraceScope& operator=(const StackTraceScope&) = delete;

 private:
  friend class ThreadDump;
  std::function<std::vector<StackFrame>()> _frames;
  const StackTraceScope* _outer;
};

// The text that SIGQUIT prints: every thread, its frames and monitors, and any deadlock. A collection point.
std::string thread_dump();

}  // namespace minispot
