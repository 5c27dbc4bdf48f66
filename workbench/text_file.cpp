#include "workbench/text_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <filesystem>

#include "flags/diagnostics.hpp"
#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"

namespace minispot {

namespace {

// Closes the file. Returns errno, or 0.
int write_and_close(int file, std::string_view text, bool syncs) {
  int error = 0;
  while (!text.empty() && error == 0) {
    const ssize_t count = write(file, text.data(), text.size());
    if (count < 0) error = errno;
    if (count > 0) text.remove_prefix(static_cast<std::size_t>(count));
  }
  if (error == 0 && syncs && fsync(file) != 0) error = errno;
  return close(file) != 0 && error == 0 ? errno : error;
}

// Signals wait meanwhile, so that none leaves the temporary file behind.
int write_then_rename(const std::string& path, std::string_view text, const struct stat* old) {
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  const std::string temporary =
      std::filesystem::path(path).replace_filename(format(".minispot-{}", getpid()));
  const int file = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  int error = file < 0 ? errno : 0;
  if (file >= 0) {
    if (old != nullptr) fchmod(file, old->st_mode & 0777);
    error = write_and_close(file, text, true);
    if (error == 0 && rename(temporary.c_str(), path.c_str()) != 0) error = errno;
    if (error != 0) unlink(temporary.c_str());
  }
  if (error == EFBIG) std::signal(SIGXFSZ, SIG_IGN);  // The message says more than that signal would.
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  return error;
}

}  // namespace

std::string read_text_file(const std::string& path, std::size_t limit, const char* what) {
  const int file = path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  std::string text;
  ssize_t count = file < 0 ? -1 : 1;
  for (char buffer[16384]; count > 0 && text.size() <= limit;) {
    count = read(file, buffer, sizeof buffer);
    if (count > 0) text.append(buffer, static_cast<std::size_t>(count));
  }
  const int error = errno;
  if (file >= 0) close(file);
  if (count < 0) throw UsageError(format("cannot read {}: {}", path, std::strerror(error)));
  if (text.size() > limit)
    throw UsageError(format("{} is larger than {}, the limit for {}", path, Bytes{limit}, what));
  return text;
}

std::string_view without_byte_order_mark(std::string_view text) {
  take_prefix(text, "\xEF\xBB\xBF");
  return text;
}

void replace_file(const std::string& path, std::string_view text) {
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  int error = 0;
  if (exists && !S_ISREG(old.st_mode)) {  // A pipe or a device cannot be replaced.
    const int file = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    error = file < 0 ? errno : write_and_close(file, text, false);
  } else if (exists && access(path.c_str(), W_OK) != 0) {
    error = errno;
  } else {
    std::error_code failure;
    const std::string target = std::filesystem::canonical(path, failure);  // A link stays a link.
    error = write_then_rename(failure ? path : target, text, exists ? &old : nullptr);
  }
  if (error != 0) throw UsageError(format("cannot write {}: {}", path, std::strerror(error)));
}

}  // namespace minispot
