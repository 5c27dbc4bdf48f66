// The log's outputs. One lock covers them all.
#include "os/log/log.hpp"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <mutex>

#include "flags/support/strings.hpp"
#include "os/log/log_configuration.hpp"
#include "os/log/log_decorations.hpp"
#include "os/log/log_sink.hpp"

namespace minispot {

namespace {

struct OpenOutput {
  LogOutput settings;
  LogDecorations decorations;
  LogSink sink;  // Made at first use for stdout and stderr, since most boots log nothing.
};

struct Outputs {
  std::mutex lock;
  std::vector<OpenOutput> list;
  LogSettings settings;
};

// The lowest level that any output wants, so that most calls are turned away without the lock.
std::atomic<LogLevel> lowest_level = LogLevel::warning;

LogSink sink_for(const LogOutput& output, const std::vector<OpenOutput>& already_open) {
  for (const OpenOutput& open : already_open) {
    if (open.settings.name == output.name) return open.sink;
  }
  try {
    return output.is_file() ? open_log_sink(output) : nullptr;
  } catch (const std::exception& error) {
    output.fail_to_open(error.what());
  }
}

std::vector<OpenOutput> open_outputs(const LogSettings& settings,
                                     const std::vector<OpenOutput>& already_open = {}) {
  std::vector<OpenOutput> list;
  for (const LogOutput& output : settings.outputs()) {
    list.push_back({output, LogDecorations(output.decorators), sink_for(output, already_open)});
  }
  return list;
}

// Never destroyed, since a daemon thread may still log while the process exits.
Outputs& outputs() {
  static auto* const the_outputs = new Outputs{.list = open_outputs(LogSettings())};
  return *the_outputs;
}

std::vector<std::string_view> tag_set(std::string_view tags) {
  std::vector<std::string_view> names = split(tags, ',');
  for (std::string_view& name : names) name = trim(name);
  return names;
}

}  // namespace

bool Log::is_enabled() const {
  if (_level < lowest_level.load(std::memory_order_relaxed)) return false;
  const std::vector<std::string_view> tags = tag_set(_tags);
  const std::scoped_lock hold(outputs().lock);
  return std::ranges::any_of(
      outputs().list, [&](const OpenOutput& output) { return _level >= output.settings.level_for(tags); });
}

void Log::write(std::string_view line) const {
  const std::vector<std::string_view> tags = tag_set(_tags);
  const std::scoped_lock hold(outputs().lock);
  for (OpenOutput& output : outputs().list) {
    if (_level < output.settings.level_for(tags)) continue;
    const std::string text = output.decorations.prefix(_level, tags) + printable(line);
    try {
      if (!output.sink) output.sink = open_log_sink(output.settings);
      output.sink(text);
    } catch (const std::exception& error) {
      // A full disk must not stop the program. Say so once, and give the output up.
      warning(format("Could not write log {}: {}", output.settings.name, error.what()));
      output.settings.selections.clear();
    }
  }
}

// Needs the lock.
static void adopt_outputs(const LogSettings& settings, std::vector<OpenOutput> list) {
  LogLevel lowest = LogLevel::off;
  for (const LogOutput& output : settings.outputs()) {
    for (const LogSelection& selection : output.selections) lowest = std::min(lowest, selection.level);
  }
  outputs().list = std::move(list);
  outputs().settings = settings;
  lowest_level = lowest;
}

void LogConfiguration::initialize(const LogSettings& settings) {
  const std::scoped_lock hold(outputs().lock);
  adopt_outputs(settings, open_outputs(settings));
}

void LogConfiguration::update(const LogSettings& settings) {
  const std::scoped_lock hold(outputs().lock);
  adopt_outputs(settings, open_outputs(settings, outputs().list));
}

LogSettings LogConfiguration::settings() {
  const std::scoped_lock hold(outputs().lock);
  return outputs().settings;
}

// Opening a file archives what it held.
void LogConfiguration::rotate_all_outputs() {
  const std::scoped_lock hold(outputs().lock);
  for (OpenOutput& output : outputs().list) {
    if (output.settings.is_file() && output.settings.file_count > 0)
      output.sink = sink_for(output.settings, {});
  }
}

void LogConfiguration::finalize() { initialize(LogSettings()); }

// A carriage return stays where no terminal shows it, since java's own message has it.
static void write_line(std::FILE* stream, const std::string& text) {
  std::fputs((printable(text, isatty(fileno(stream)) != 0 ? "\n\t" : "\n\t\r") + '\n').c_str(), stream);
}

void print_message(const Message& message) {
  switch (message.channel) {
    case Message::Channel::vm_warning: warning(message.text); break;
    case Message::Channel::log_warning: Log(LogLevel::warning, message.tags).write(message.text); break;
    case Message::Channel::log_error: Log(LogLevel::error, message.tags).write(message.text); break;
    case Message::Channel::error_stream: write_line(stderr, message.text); break;
    case Message::Channel::output_stream: write_line(stdout, message.text); break;
  }
}

void warning(const std::string& text) { write_line(stderr, "Minispot 64-Bit VM warning: " + text); }

}  // namespace minispot
