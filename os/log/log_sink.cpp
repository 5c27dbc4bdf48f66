#include "os/log/log_sink.hpp"

// pkg-config asks for the compiled library.
#undef SPDLOG_COMPILED_LIB
#undef SPDLOG_SHARED_LIB

#include <spdlog/details/null_mutex.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <sys/stat.h>

#include <cstring>

#include "os/descriptors.hpp"
#include "os/log/log_decorations.hpp"

namespace minispot {

namespace {

// spdlog's own rotation names its files otherwise, and shifts them all. In java's, gc.log becomes gc.log.0,
// then gc.log.1, and so on around a ring.
class RotatingFile final : public spdlog::sinks::base_sink<spdlog::details::null_mutex> {
 public:
  explicit RotatingFile(const LogOutput& output)
      : _path(expand_log_file_name(output.path())), _count(output.file_count), _limit(output.file_size) {
    struct stat status{};
    const bool exists = stat(_path.c_str(), &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) _count = 0;  // A device or a pipe stays where it is.
    if (exists && _count > 0) {
      _next = first_free_or_oldest();
      archive();
    }
    open_file();
  }
  ~RotatingFile() override { close(_file); }

 private:
  void sink_it_(const spdlog::details::log_msg& message) override {
    spdlog::memory_buf_t line;
    formatter_->format(message, line);
    for (std::string_view rest(line.data(), line.size()); !rest.empty();) {
      const ssize_t written = write(_file, rest.data(), rest.size());
      if (written < 0 && errno != EINTR) fail();
      if (written > 0) rest.remove_prefix(static_cast<std::size_t>(written));
    }
    _size += line.size();
    if (_count == 0 || _limit == 0 || _size < _limit) return;
    close(std::exchange(_file, -1));
    archive();
    open_file();
  }

  void flush_() override {}

  [[noreturn]] static void fail() { throw std::runtime_error(std::strerror(errno)); }

  void open_file() {
    _file = os::past_standard_streams(
        open(_path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC, 0666));
    if (_file < 0) fail();
    _size = 0;
  }

  std::string archive_name(std::uint64_t number) const {
    return format("{}.{:0{}}", _path, number, std::to_string(_count - 1).size());
  }

  std::uint64_t first_free_or_oldest() const {
    std::vector<std::pair<time_t, long>> changed;
    for (struct stat status{}; changed.size() < _count;) {
      if (stat(archive_name(changed.size()).c_str(), &status) != 0) return changed.size();
      changed.emplace_back(status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
    }
    return static_cast<std::uint64_t>(std::ranges::min_element(changed) - changed.begin());
  }

  // Going on after a failure would empty a file that was not saved.
  void archive() {
    if (rename(_path.c_str(), archive_name(_next).c_str()) != 0 && errno != ENOENT) fail();
    _next = (_next + 1) % _count;
  }

  const std::string _path;
  std::uint64_t _count;
  const std::uint64_t _limit;
  std::uint64_t _next = 0;
  std::uint64_t _size = 0;
  int _file = -1;
};

spdlog::sink_ptr make_sink(const LogOutput& output) {
  if (output.name == "stdout") return std::make_shared<spdlog::sinks::stdout_sink_st>();
  if (output.name == "stderr") return std::make_shared<spdlog::sinks::stderr_sink_st>();
  return std::make_shared<RotatingFile>(output);
}

}  // namespace

LogSink open_log_sink(const LogOutput& output) {
  const spdlog::sink_ptr sink = make_sink(output);
  sink->set_pattern("%v");
  return [sink](const std::string& line) {
    sink->log(spdlog::details::log_msg("", spdlog::level::info, line));
    sink->flush();
  };
}

}  // namespace minispot
