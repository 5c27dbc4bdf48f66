#include "os/machine/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>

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

std::optional<std::string> resolve_in_root(const std::string& root, const std::string& path) {
  if (path.size() >= PATH_MAX) return std::nullopt;
  constexpr int max_links = 40;  // The kernel's own limit.
  int links = 0;
  std::string resolved;  // Below the root, and free of links.
  std::string pending = path;
  for (std::string_view rest = pending; !rest.empty();) {
    const std::string_view name = take_until(rest, '/');
    if (name.empty() || name == ".") continue;
    if (name == "..") {
      if (!resolved.empty()) resolved.resize(resolved.rfind('/'));
      continue;
    }
    const std::string next = resolved + '/' + std::string(name);
    std::array<char, PATH_MAX> target;
    const ssize_t length = readlink((root + next).c_str(), target.data(), target.size());
    if (length < 0 && errno == EINVAL) {  // It exists, and is no link.
      resolved = next;
      continue;
    }
    if (length <= 0 || ++links > max_links) return std::nullopt;
    if (target[0] == '/') resolved.clear();
    pending = std::string(target.data(), static_cast<std::size_t>(length)) + '/' + std::string(rest);
    rest = pending;
  }
  return root + resolved;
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
