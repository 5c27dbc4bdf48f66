#include "os/log/timeline.hpp"

#include "os/log/log.hpp"
#include "os/machine/os.hpp"

namespace minispot {

namespace {

thread_local Timeline* listener = nullptr;

}  // namespace

Timeline::Timeline(const Flags& flags)
    : _flags(flags), _outer(listener), _decisions_seen(flags.decisions().size()) {
  listener = this;
}

Timeline::~Timeline() {
  listener = _outer;
  if (!log_is_enabled(info, boot)) return;
  catch_up_on_decisions();
  for (const Event& event : _events) log_info(boot)("{}", describe(event));
}

bool Timeline::is_listening() { return listener != nullptr; }

void Timeline::add(const char* verb, Text what) {
  listener->catch_up_on_decisions();
  listener->_events.push_back({.depth = listener->_depth, .verb = verb, .what = std::move(what)});
}

void Timeline::catch_up_on_decisions() {
  for (; _decisions_seen < _flags.decisions().size(); _decisions_seen++) {
    _events.push_back({.depth = _depth, .verb = "decided", .decision = _decisions_seen});
  }
}

std::string Timeline::describe(const Event& event) const {
  const std::string indent(2 * static_cast<std::size_t>(event.depth), ' ');
  if (event.verb == nullptr) {
    return format("{:8.3f} ms  {}{}", static_cast<double>(event.nanoseconds) / 1e6, indent, event.what.str());
  }
  std::string what = event.what.str();
  if (event.decision) {
    const Decision& decision = _flags.decisions()[*event.decision];
    const std::string value = decision.write ? " = " + to_string(decision.write->new_value) : "";
    what = format("{}{}: {}", decision.subject, value, decision.reason.str());
  }
  return format("{:13}{}{} {}", "", indent, event.verb, what);
}

Timeline::Step::Step(const char* name) : _timeline(listener) {
  if (_timeline == nullptr) return;
  add(nullptr, name);
  _event = _timeline->_events.size() - 1;
  _timeline->_depth++;
  _start = os::javaTimeNanos();
}

Timeline::Step::~Step() {
  if (_timeline == nullptr) return;
  _timeline->_events[_event].nanoseconds = os::javaTimeNanos() - _start;
  _timeline->catch_up_on_decisions();
  _timeline->_depth--;
}

}  // namespace minispot
