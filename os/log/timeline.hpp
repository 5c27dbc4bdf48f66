// The story that -Xlog:boot tells: nested steps, each with its time and with what it read, decided
// and asked of the kernel.
//
// The first steps run before -Xlog is parsed, so a Timeline collects and prints only at its end.
// It listens to the thread that made it. With none listening, the macros do nothing.
#pragma once

#include <cstdint>
#include <vector>

#include "flags/flags.hpp"

namespace minispot {

class Timeline {
 public:
  explicit Timeline(const Flags& flags);
  ~Timeline();
  Timeline(const Timeline&) = delete;
  Timeline& operator=(const Timeline&) = delete;

  static bool is_listening();
  static void add(const char* verb, Text what);

  class Step {
   public:
    explicit Step(const char* name);
    ~Step();
    Step(const Step&) = delete;
    Step& operator=(const Step&) = delete;

   private:
    Timeline* _timeline;
    std::size_t _event = 0;
    std::int64_t _start = 0;
  };

 private:
  struct Event {
    int depth;
    const char* verb;  // Null for a step.
    Text what;
    std::optional<std::size_t> decision;  // Its place in the record, in place of `what`.
    std::int64_t nanoseconds = 0;
  };

  void catch_up_on_decisions();
  std::string describe(const Event& event) const;

  const Flags& _flags;
  Timeline* _outer;
  std::size_t _decisions_seen;
  std::vector<Event> _events;
  int _depth = 0;
};

// Times the rest of the enclosing block.
#define TIMELINE_STEP(name) const ::minispot::Timeline::Step timeline_step(name)

#define MINISPOT_TIMELINE(verb, ...)                                                                     \
  (::minispot::Timeline::is_listening() ? ::minispot::Timeline::add(verb, ::minispot::Text(__VA_ARGS__)) \
                                        : void())
#define TIMELINE_READ(...) MINISPOT_TIMELINE("read", __VA_ARGS__)
#define TIMELINE_ASKED(...) MINISPOT_TIMELINE("asked", __VA_ARGS__)

}  // namespace minispot
