// The story that -Xlog:boot tells: the nested steps of a boot, each with its time and with what it read,
// decided and asked of the kernel.
//
// The first steps run before -Xlog is parsed, so a Timeline collects events and prints them only at its end.
// A Timeline listens to the thread that made it. Where none listens, a Step and the macros do nothing.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "flags/flags.hpp"

namespace minispot {

class Timeline {
 public:
  struct Event {
    int depth;
    const char* verb;                     // "read", "decided" or "asked", or null where a step begins.
    Text what;                            // For a step, this is its name.
    std::optional<std::size_t> decision;  // A decision has its place in Flags::decisions, and no `what`.
    std::int64_t nanoseconds = 0;
    bool has_thrown = false;  // The step ended in an exception, as when java refuses to start.
  };

  explicit Timeline(const Flags& flags);
  ~Timeline();
  Timeline(const Timeline&) = delete;
  Timeline& operator=(const Timeline&) = delete;

  static bool is_listening() { return _listener != nullptr; }
  static void add(const char* verb, Text what);

  // Hands over the events so far, which are then not printed.
  std::vector<Event> take_events();

  // Marks the rest of the enclosing block as one step. docs/steps.json has a row for each.
  class Step {
   public:
    explicit Step(const char* name) {
      if (_timeline != nullptr) begin(name);
    }
    ~Step() {
      if (_timeline != nullptr) end();
    }
    Step(const Step&) = delete;
    Step& operator=(const Step&) = delete;

   private:
    void begin(const char* name);
    void end();

    Timeline* _timeline = _listener;
    std::size_t _event = 0;
    std::int64_t _start = 0;
  };

  // Keeps what happens in the rest of the enclosing block out of the story.
  class Pause {
   public:
    Pause() : _paused(std::exchange(_listener, nullptr)) {}
    ~Pause() { _listener = _paused; }
    Pause(const Pause&) = delete;
    Pause& operator=(const Pause&) = delete;

   private:
    Timeline* const _paused;
  };

 private:
  void catch_up_on_decisions();
  std::string describe(const Event& event) const;

  static inline constinit thread_local Timeline* _listener = nullptr;

  const Flags& _flags;
  Timeline* _outer;
  std::size_t _decisions_seen;
  std::vector<Event> _events;
  int _depth = 0;
};

using Step = Timeline::Step;

#define MINISPOT_TIMELINE(verb, ...)                                                                     \
  (::minispot::Timeline::is_listening() ? ::minispot::Timeline::add(verb, ::minispot::Text(__VA_ARGS__)) \
                                        : void())
#define TIMELINE_READ(...) MINISPOT_TIMELINE("read", __VA_ARGS__)
#define TIMELINE_ASKED(...) MINISPOT_TIMELINE("asked", __VA_ARGS__)

}  // namespace minispot
