#include "os/log/log_sink.hpp"

#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <filesystem>

#include "os/log/log_decorations.hpp"

namespace minispot {

static spdlog::sink_ptr make_sink(const LogOutput& output) {
  using namespace spdlog::sinks;
  if (output.name == "stdout") return std::make_shared<stdout_sink_st>();
  if (output.name == "stderr") return std::make_shared<stderr_sink_st>();

  // spdlog would make a missing folder, and would rotate a device. Java does neither.
  const std::filesystem::path path = expand_log_file_name(output.path());
  if (path.has_parent_path() && !exists(path.parent_path())) {
    throw spdlog::spdlog_ex("No such file or directory");
  }
  if (output.file_count == 0 || (exists(path) && !is_regular_file(path))) {
    return std::make_shared<basic_file_sink_st>(path, /*truncate=*/true);
  }
  const std::uint64_t size = output.file_size == 0 ? max_uintx : output.file_size;
  return std::make_shared<rotating_file_sink_st>(path, size, output.file_count, /*rotate_on_open=*/true);
}

LogSink open_log_sink(const LogOutput& output) {
  const spdlog::sink_ptr sink = make_sink(output);
  sink->set_pattern("%v");
  return [sink](const std::string& line) {
    sink->log(spdlog::details::log_msg("", spdlog::level::info, line));
    sink->flush();
  };
}

}  // namespace minispot
