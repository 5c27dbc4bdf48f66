#include "os/perf_memory.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "flags/log/log.hpp"
#include "flags/log/timeline.hpp"
#include "flags/support/strings.hpp"
#include "os/descriptors.hpp"
#include "os/os_linux.hpp"

namespace minispot {

// The file is reached only through its open folder, so that nobody can swap the path after the checks.
static std::atomic<int> open_folder = -1;
static std::array<char, 16> file_name;
static pid_t file_owner;
static std::atomic<bool> remove_at_exit;

// getpwuid would load NSS modules, which a static program cannot. The tools search every user's folder,
// so the number will do for a user who is not in the file.
static std::string user_name() {
  const uid_t user = geteuid();
  std::string name = std::to_string(user);
  std::FILE* users = std::fopen("/etc/passwd", "re");
  if (users == nullptr) return name;
  std::array<char, 4096> buffer;
  passwd entry{};
  for (passwd* found = nullptr; fgetpwent_r(users, &entry, buffer.data(), buffer.size(), &found) == 0;) {
    if (entry.pw_uid != user) continue;
    name = entry.pw_name;
    break;
  }
  std::fclose(users);
  return name;
}

std::string PerfMemory::user_folder() { return "/tmp/hsperfdata_" + user_name(); }

static int refuse(int descriptor, const std::string& path, const char* why) {
  log_info(perf, memops)("Cannot use {}: {}. The counters stay private.", path, why);
  if (descriptor >= 0) close(descriptor);
  return -1;
}

// Anyone can write to /tmp, so the folder may be a trap. These two return -1 if they refuse.
static int open_directory_secure(const std::string& path) {
  const auto open_it = [&] {
    return os::past_standard_streams(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  };
  int folder = open_it();
  if (folder < 0 && errno == ENOENT && (mkdir(path.c_str(), 0755) == 0 || errno == EEXIST))
    folder = open_it();
  if (folder < 0)
    return refuse(folder, path, errno == ENOTDIR ? "it is a link or a file" : std::strerror(errno));
  struct stat status{};
  if (fstat(folder, &status) != 0 || status.st_uid != geteuid())
    return refuse(folder, path, "it is someone else's");
  if ((status.st_mode & (S_IWGRP | S_IWOTH)) != 0) return refuse(folder, path, "others may write to it");
  return folder;
}

// A process that is killed leaves its file. So a file is removed if no process has its id and nobody holds
// its lock. The lock protects a process in another container, whose id means nothing here.
static void cleanup_sharedmem_files(int folder) {
  alignas(dirent64) std::array<char, 4 * K> entries;
  for (ssize_t size = 0; (size = getdents64(folder, entries.data(), entries.size())) > 0;) {
    for (const char* at = entries.data(); at < entries.data() + size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(at);
      at += entry->d_reclen;
      const pid_t owner = parse_number<pid_t>(entry->d_name).value_or(0);
      if (owner <= 0 || kill(owner, 0) == 0 || errno != ESRCH) continue;
      const int file = openat(folder, entry->d_name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
      if (file < 0) continue;
      if (flock(file, LOCK_EX | LOCK_NB) == 0) unlinkat(folder, entry->d_name, 0);
      close(file);
    }
  }
}

static bool fill_with_zeros(int file, std::size_t size) {
  static std::array<char, 4 * K> zeros;
  // A write past `ulimit -f` brings SIGXFSZ, which ends a host that has no handler for it.
  if (rlimit limit{}; getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur < size) {
    errno = EFBIG;
    return false;
  }
  while (size > 0) {
    const ssize_t written = write(file, zeros.data(), std::min(size, zeros.size()));
    if (written < 0) return false;
    size -= static_cast<std::size_t>(written);
  }
  return true;
}

static int create_sharedmem_file(int folder, const std::string& path, std::size_t size) {
  const int file = os::past_standard_streams(
      openat(folder, file_name.data(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600));
  if (file < 0) return refuse(file, path, std::strerror(errno));
  struct stat status{};
  if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode) || status.st_nlink != 1) {
    return refuse(file, path, "it is not a plain file with one name");
  }
  // Containers that share /tmp can have equal process ids. The lock lasts as long as the mapping.
  if (flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    return refuse(file, path, "it is locked by another process");
  if (status.st_size != 0 && ftruncate(file, 0) != 0) return refuse(file, path, std::strerror(errno));
  // Take the disk space now: on a full disk, a later write through the mapping would be a SIGBUS.
  // fallocate would also pick the blocks, and freeing those takes a tenth of a short run.
  if (!fill_with_zeros(file, size)) {
    const char* why = std::strerror(errno);
    unlinkat(folder, file_name.data(), 0);
    return refuse(file, path, why);
  }
  return file;
}

static void* mmap_create_shared(const std::string& folder_path, std::size_t size) {
  file_owner = getpid();
  std::snprintf(file_name.data(), file_name.size(), "%d", file_owner);
  const std::string path = folder_path + "/" + file_name.data();
  const int folder = open_directory_secure(folder_path);
  if (folder >= 0) cleanup_sharedmem_files(folder);
  const int file = folder < 0 ? -1 : create_sharedmem_file(folder, path, size);
  if (file < 0) {
    if (folder >= 0) close(folder);
    return MAP_FAILED;
  }
  open_folder = folder;
  void* memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  close(file);
  if (memory == MAP_FAILED) PerfMemory::remove_file();
  TIMELINE_ASKED("mmap: {} of {}", Bytes{size}, path);
  return memory;
}

std::span<std::byte> PerfMemory::create_memory_region(const Flags& flags, const std::string& folder) {
  const std::size_t size = align_up(static_cast<std::size_t>(flags.PerfDataMemorySize), os::vm_page_size());
  void* memory = flags.PerfDisableSharedMem ? MAP_FAILED : mmap_create_shared(folder, size);
  if (memory == MAP_FAILED)
    memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED)
    vm_exit_during_initialization("Could not create PerfData Memory region", std::strerror(errno));
  return os::process().perf_memory = {static_cast<std::byte*>(memory), size};
}

void PerfMemory::delete_memory_region() {
  remove_file();
  if (const auto region = std::exchange(os::process().perf_memory, {}); !region.empty())
    munmap(region.data(), region.size());
}

void PerfMemory::remove_file() {
  const int folder = open_folder.exchange(-1);
  if (folder < 0) return;
  if (getpid() == file_owner)
    unlinkat(folder, file_name.data(), 0);  // A forked child leaves it to its parent.
  close(folder);
}

static void perfMemory_exit_helper() {
  if (remove_at_exit) PerfMemory::remove_file();
}

void PerfMemory::register_atexit() {
  const Step step("PerfMemory::register_atexit");
  remove_at_exit = os::process().plan.removes_counters_at_exit;
  if (!remove_at_exit) return;
  [[maybe_unused]] static const int once = std::atexit(perfMemory_exit_helper);
}

}  // namespace minispot
