// Each output of -Xlog is one spdlog logger. Its pattern has a flag for each of the output's decorators,
// which are the bracketed columns at the start of a line. One lock covers all the outputs.
#include "os/log/log_configuration.hpp"

// pkg-config asks for the compiled library.
#undef SPDLOG_COMPILED_LIB
#undef SPDLOG_SHARED_LIB
#include <spdlog/logger.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <mutex>

#include "flags/support/strings.hpp"
#include "os/log/log_file.hpp"
#include "os/os_linux.hpp"

namespace minispot {

namespace {

using LogMessage = spdlog::details::log_msg;

spdlog::level::level_enum spdlog_level(LogLevel level) {
  using namespace spdlog::level;
  return std::array{trace, debug, info, warn, err, off}[static_cast<std::size_t>(level)];
}

// One column of a line, such as [0.004s], padded to the widest value that it has held.
class DecoratorFlag final : public spdlog::custom_flag_formatter {
 public:
  explicit DecoratorFlag(LogDecorator decorator) : _decorator(decorator) {}

  void format(const LogMessage& message, const std::tm& /*time*/, spdlog::memory_buf_t& line) override {
    std::string text = value(message);
    _width = std::max(_width, text.size());
    text.resize(_width, ' ');
    line.append(text.data(), text.data() + text.size());
  }

  std::unique_ptr<custom_flag_formatter> clone() const override {
    return std::make_unique<DecoratorFlag>(_decorator);
  }

 private:
  std::string value(const LogMessage& message) const {
    using minispot::format;
    const std::int64_t millis = message.time.time_since_epoch() / std::chrono::milliseconds(1);
    switch (_decorator) {
      case LogDecorator::time: return iso8601_time(message.time, /*utc=*/false);
      case LogDecorator::utctime: return iso8601_time(message.time, /*utc=*/true);
      case LogDecorator::uptime: return format("{:.3f}s", os::elapsedTime());
      case LogDecorator::timemillis: return format("{}ms", millis);
      case LogDecorator::uptimemillis: return format("{:.0f}ms", os::elapsedTime() * 1e3);
      case LogDecorator::timenanos: return format("{}ns", os::javaTimeNanos());
      case LogDecorator::uptimenanos: return format("{:.0f}ns", os::elapsedTime() * 1e9);
      case LogDecorator::hostname: return host_name();
      case LogDecorator::pid: return std::to_string(getpid());
      case LogDecorator::tid: return std::to_string(message.thread_id);
      case LogDecorator::level: return spdlog::level::to_string_view(message.level).data();
      case LogDecorator::tags: return message.source.funcname;  // See write_to_outputs.
    }
    return "";
  }

  const LogDecorator _decorator;
  std::size_t _width = 0;
};

// The default decorators give the pattern "[%C][%K][%L] %v".
std::unique_ptr<spdlog::formatter> formatter_for(const LogOutput& output) {
  auto formatter = std::make_unique<spdlog::pattern_formatter>();
  std::string pattern;
  for (const LogDecorator decorator : output.decorators) {
    const auto flag = static_cast<char>('A' + static_cast<int>(decorator));
    formatter->add_flag<DecoratorFlag>(flag, decorator);
    pattern += {'[', '%', flag, ']'};
  }
  formatter->set_pattern(pattern.empty() ? "%v" : pattern + " %v");
  return formatter;
}

class FileSink final : public spdlog::sinks::base_sink<spdlog::details::null_mutex> {
 public:
  explicit FileSink(const LogOutput& output) : _file(output) {}

 private:
  void sink_it_(const LogMessage& message) override {
    spdlog::memory_buf_t line;
    formatter_->format(message, line);
    _file.write({line.data(), line.size()});
  }
  void flush_() override {}

  LogFile _file;
};

spdlog::sink_ptr open_sink(const LogOutput& output) try {
  if (output.name == "stdout") return std::make_shared<spdlog::sinks::stdout_sink_st>();
  if (output.name == "stderr") return std::make_shared<spdlog::sinks::stderr_sink_st>();
  return std::make_shared<FileSink>(output);
} catch (const std::runtime_error& error) {
  output.fail_to_open(error.what());
}

LogLevel lowest_level_of(const LogOutput& output) {
  LogLevel lowest = LogLevel::off;
  for (const LogSelection& selection : output.selections) lowest = std::min(lowest, selection.level);
  return lowest;
}

std::unique_ptr<spdlog::logger> make_logger(const LogOutput& output, spdlog::sink_ptr sink) {
  auto logger = std::make_unique<spdlog::logger>(output.name, std::move(sink));
  logger->set_formatter(formatter_for(output));
  logger->set_level(spdlog_level(lowest_level_of(output)));

  // A full disk must not stop the program, so an output that fails is reported once and given up.
  logger->set_error_handler([self = logger.get()](const std::string& cause) {
    warning(format("Could not write log {}: {}", self->name(), cause));
    self->set_level(spdlog::level::off);
  });
  return logger;
}

struct Outputs {
  Outputs() { configure(LogSettings(), /*keep_files=*/false); }

  // Nothing changes unless every file opens.
  void configure(const LogSettings& wanted, bool keep_files) {
    std::vector<spdlog::sink_ptr> sinks;
    for (const LogOutput& output : wanted.outputs()) {
      const auto open = std::ranges::find(loggers, output.name, &spdlog::logger::name);
      const bool is_kept = keep_files && output.is_file() && open != loggers.end();
      sinks.push_back(is_kept ? (*open)->sinks()[0] : open_sink(output));
    }
    settings = wanted;
    loggers.clear();
    LogLevel lowest = LogLevel::off;
    for (const LogOutput& output : settings.outputs()) {
      loggers.push_back(make_logger(output, sinks[loggers.size()]));
      lowest = std::min(lowest, lowest_level_of(output));
    }
    Log::lowest_level = lowest;
  }

  bool wants(std::size_t output, LogLevel level, const std::vector<std::string_view>& tags) const {
    return loggers[output]->should_log(spdlog_level(level)) &&
           level >= settings.outputs()[output].level_for(tags);
  }

  std::mutex lock;
  LogSettings settings;
  std::vector<std::unique_ptr<spdlog::logger>> loggers;  // In the order of settings.outputs().
};

// The outputs are never destroyed, since a daemon thread may still log while the process exits.
Outputs& outputs() {
  static auto* const the_outputs = new Outputs;
  return *the_outputs;
}

std::vector<std::string_view> tag_set(std::string_view tags) {
  std::vector<std::string_view> names = split(tags, ',');
  for (std::string_view& name : names) name = trim(name);
  return names;
}

bool some_output_wants(LogLevel level, std::string_view tag_list) {
  const std::vector<std::string_view> tags = tag_set(tag_list);
  const std::scoped_lock hold(outputs().lock);
  for (std::size_t i = 0; i < outputs().loggers.size(); i++) {
    if (outputs().wants(i, level, tags)) return true;
  }
  return false;
}

// A spdlog message has no tags, so they travel in its field for the name of the function.
void write_to_outputs(LogLevel level, std::string_view tag_list, std::string_view line) {
  const std::vector<std::string_view> tags = tag_set(tag_list);
  const std::string names = join({tags.begin(), tags.end()}, ",");
  const std::string text = printable(line);
  const std::scoped_lock hold(outputs().lock);
  for (std::size_t i = 0; i < outputs().loggers.size(); i++) {
    if (outputs().wants(i, level, tags))
      outputs().loggers[i]->log({nullptr, 0, names.c_str()}, spdlog_level(level),
                                spdlog::string_view_t(text));
  }
}

constexpr LogOutputs spdlog_outputs{some_output_wants, write_to_outputs};

// Most boots have no -Xlog and nothing to warn of, and so never make a logger.
std::atomic<bool> is_configured;

}  // namespace

void LogConfiguration::initialize(const std::optional<LogSettings>& settings) {
  Log::outputs = &spdlog_outputs;
  if (!settings && !is_configured) return;
  const std::scoped_lock hold(outputs().lock);
  outputs().configure(settings.value_or(LogSettings()), /*keep_files=*/false);
  is_configured = settings.has_value();
}

void LogConfiguration::update(const LogSettings& settings) {
  const std::scoped_lock hold(outputs().lock);
  outputs().configure(settings, /*keep_files=*/true);
  is_configured = true;
}

LogSettings LogConfiguration::settings() {
  const std::scoped_lock hold(outputs().lock);
  return outputs().settings;
}

// Opening a file archives what it held.
void LogConfiguration::rotate_all_outputs() {
  const std::scoped_lock hold(outputs().lock);
  for (std::size_t i = 0; const LogOutput& output : outputs().settings.outputs()) {
    if (output.is_file() && output.file_count > 0)
      outputs().loggers[i] = make_logger(output, open_sink(output));
    i++;
  }
}

void LogConfiguration::finalize() { initialize(std::nullopt); }

// A carriage return stays where no terminal shows it, since java's own message has it.
static void write_line(std::FILE* stream, const std::string& text) {
  std::fputs((printable(text, isatty(fileno(stream)) != 0 ? "\n\t" : "\n\t\r") + '\n').c_str(), stream);
}

void print_message(const Message& message) {
  switch (message.channel) {
    case Message::Channel::vm_warning: warning(message.text); break;
    case Message::Channel::log_warning:
      write_to_outputs(LogLevel::warning, message.tags, message.text);
      break;
    case Message::Channel::log_error: write_to_outputs(LogLevel::error, message.tags, message.text); break;
    case Message::Channel::error_stream: write_line(stderr, message.text); break;
    case Message::Channel::output_stream: write_line(stdout, message.text); break;
  }
}

void warning(const std::string& text) { write_line(stderr, "Minispot 64-Bit VM warning: " + text); }

}  // namespace minispot
