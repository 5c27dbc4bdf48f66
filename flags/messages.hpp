// Messages: where a starting VM sends its warnings and other remarks.
//
// A rule cannot print. A boot gives it a listener that does, and a prediction one that collects.
#pragma once

#include <functional>

#include "flags/flags.hpp"

namespace minispot {

class Messages {
 public:
  using Listener = std::function<void(const Message&)>;

  // With no listener, every message is dropped. The flags must outlive this object.
  explicit Messages(const Flags& flags, Listener listener = {})
      : _flags(flags), _listener(std::move(listener)) {}

  void say(const Message& message) const {
    if (_listener) _listener(message);
  }

  void warning(std::string text) const {
    if (_flags.PrintWarnings) say({Message::Channel::vm_warning, std::move(text)});
  }

  // A warning that goes to the log under these tags, in a release that has such a log.
  void logged_warning(std::string tags, std::string text) const {
    if (!_flags.release().has_unified_logging) return warning(std::move(text));
    say({Message::Channel::log_warning, std::move(text), std::move(tags)});
  }

 private:
  const Flags& _flags;
  Listener _listener;
};

}  // namespace minispot
