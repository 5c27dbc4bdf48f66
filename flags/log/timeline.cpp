#include "flags/log/timeline.hpp"

#include <chrono>
#include <exception>
#include <utility>

#include "flags/log/log.hpp"

namespace minispot {

static std::int64_t now() {
  return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::nanoseconds(1);
}

Timeline::Timeline(const Flags& flags)
    : _flags(flags), _outer(_listener), _decisions_seen(flags.decisions().size()) {
  _listener = this;
}

Timeline::~Timeline() {
  _listener = _outer;
  if (!log_is_enabled(info, boot)) return;
  catch_up_on_decisions();
  for (const Event& event : _events) log_info(boot)("{}", describe(event));
}

std::vector<Timeline::Event> Timeline::take_events() {
  catch_up_on_decisions();
  return std::exchange(_events, {});
}

void Timeline::add(const char* verb, Text what) {
  _listener->catch_up_on_decisions();
  _listener->_events.push_back({.depth = _listener->_depth, .verb = verb, .what = std::move(what)});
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

void Timeline::Step::begin(const char* name) {
  add(nullptr, Text("{}", name));
  _event = _timeline->_events.size() - 1;
  _timeline->_depth++;
  _start = now();
}

void Timeline::Step::end() {
  _timeline->_events[_event].nanoseconds = now() - _start;
  _timeline->_events[_event].has_thrown = std::uncaught_exceptions() > 0;
  _timeline->catch_up_on_decisions();
  _timeline->_depth--;
}

}  // namespace minispot
