#include "os/machine/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "flags/diagnostics.hpp"
#include "flags/log/timeline.hpp"
#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"
#include "os/machine/machine.hpp"

namespace minispot {

namespace {

std::optional<std::string> read_all(int file, std::size_t limit) {
  std::string text;
  std::array<char, 4096> buffer;
  while (true) {
    const ssize_t count = read(file, buffer.data(), buffer.size());
    if (count == 0) return text;
    if (count > 0) text.append(buffer.data(), static_cast<std::size_t>(count));
    if (count < 0 && errno != EAGAIN && errno != EINTR) return std::nullopt;
    if (count < 0) fcntl(file, F_SETFL, 0);  // A pipe with a slow writer: now wait.
    if (text.size() > limit) {
      errno = EFBIG;
      return std::nullopt;
    }
  }
}

}  // namespace

std::optional<std::string> read_file(const std::string& path, std::size_t limit) {
  // Without O_NONBLOCK, opening a pipe that nobody writes to would wait for ever.
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
  if (file < 0) return std::nullopt;
  std::optional<std::string> text = read_all(file, limit);
  const int error = errno;
  close(file);
  errno = error;
  return text;
}

std::optional<std::string> read_kernel_file(const std::string& path) {
  std::optional<std::string> text = read_file(path, max_machine_file_size);
  if (!text && errno == EISDIR) return "";
  if (!text && errno == EFBIG) {
    throw UsageError(
        format("{} is larger than {}, the limit for a machine's file", path, Bytes{max_machine_file_size}));
  }
  return text;
}

Machine::FileReader Machine::noting_each_read(FileReader read) {
  return [read = std::move(read)](const std::string& path) {
    std::optional<std::string> text = read(path);
    const auto lines = text ? std::ranges::count(*text, '\n') : 0;
    TIMELINE_READ("{}: {}", path,
                  !text       ? "no such file"
                  : lines > 1 ? format("{} lines", lines)
                              : trim(*text));
    return text;
  };
}

}  // namespace minispot
