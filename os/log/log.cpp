// The log's outputs, over spdlog's sinks. One lock covers them all.
#include "os/log/log.hpp"

#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cstdio>
#include <filesystem>
#include <mutex>

#include "flags/strings.hpp"
#include "os/log/log_configuration.hpp"
#include "os/log/log_decorations.hpp"

namespace minispot {

namespace {

struct OpenOutput {
  LogOutput settings;
  LogDecorations decorations;
  spdlog::sink_ptr sink;  // Made at first use for stdout and stderr, since most boots log nothing.
};

struct Outputs {
  std::mutex lock;
  std::vector<OpenOutput> list;
};

// The lowest level that any output wants, so that most calls are turned away without the lock.
std::atomic<LogLevel> lowest_level = LogLevel::warning;

spdlog::sink_ptr make_sink(const LogOutput& output) {
  using namespace spdlog::sinks;
  spdlog::sink_ptr sink;
  if (output.name == "stdout") {
    sink = std::make_shared<stdout_sink_st>();
  } else if (output.name == "stderr") {
    sink = std::make_shared<stderr_sink_st>();
  } else {
    // spdlog would make a missing folder, and would rotate a device. Java does neither.
    const std::filesystem::path path = expand_log_file_name(output.path());
    if (path.has_parent_path() && !exists(path.parent_path()))
      throw spdlog::spdlog_ex("No such file or directory");
    if (output.file_count == 0 || (exists(path) && !is_regular_file(path))) {
      sink = std::make_shared<basic_file_sink_st>(path, /*truncate=*/true);
    } else {
      sink =
          std::make_shared<rotating_file_sink_st>(path, output.file_size == 0 ? max_uintx : output.file_size,
                                                  output.file_count, /*rotate_on_open=*/true);
    }
  }
  sink->set_pattern("%v");
  return sink;
}

std::vector<OpenOutput> open_outputs(const LogSettings& settings) {
  std::vector<OpenOutput> list;
  for (const LogOutput& output : settings.outputs()) {
    try {
      list.push_back(
          {output, LogDecorations(output.decorators), output.is_file() ? make_sink(output) : nullptr});
    } catch (const std::exception& error) {
      output.fail_to_open(error.what());
    }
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
    const std::string text = output.decorations.prefix(_level, tags) + std::string(line);
    try {
      if (!output.sink) output.sink = make_sink(output.settings);
      output.sink->log(spdlog::details::log_msg("", spdlog::level::info, text));
      output.sink->flush();
    } catch (const spdlog::spdlog_ex& error) {
      // A full disk must not stop the program. Say so once, and give the output up.
      warning(format("Could not write log {}: {}", output.settings.name, error.what()));
      output.settings.selections.clear();
    }
  }
}

void LogConfiguration::initialize(const LogSettings& settings) {
  std::vector<OpenOutput> list = open_outputs(settings);
  LogLevel lowest = LogLevel::off;
  for (const LogOutput& output : settings.outputs()) {
    for (const LogSelection& selection : output.selections) lowest = std::min(lowest, selection.level);
  }
  const std::scoped_lock hold(outputs().lock);
  outputs().list = std::move(list);
  lowest_level = lowest;
}

void LogConfiguration::finalize() { initialize(LogSettings()); }

void print_message(const Message& message) {
  switch (message.channel) {
    case Message::Channel::vm_warning: warning(message.text); break;
    case Message::Channel::log_warning: Log(LogLevel::warning, message.tags).write(message.text); break;
    case Message::Channel::log_error: Log(LogLevel::error, message.tags).write(message.text); break;
    case Message::Channel::error_stream: std::fputs((message.text + '\n').c_str(), stderr); break;
    case Message::Channel::output_stream: std::fputs((message.text + '\n').c_str(), stdout); break;
  }
}

void warning(const std::string& text) {
  std::fputs(("Minispot 64-Bit VM warning: " + text + '\n').c_str(), stderr);
}

}  // namespace minispot
