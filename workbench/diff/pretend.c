// Preloaded into a real JVM, this shows it the machine of the sysroot in $MINISPOT_SYSROOT: its processors,
// its memory and its cgroup files. It limits nothing. `diff --java` and the oracle both use it.
#undef _FILE_OFFSET_BITS  // Each function is defined under both of its names.
#define _GNU_SOURCE       // NOLINT(bugprone-reserved-identifier)
#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/magic.h>
#include <sched.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static int starts_with(const char* text, const char* prefix) {
  return strncmp(text, prefix, strlen(prefix)) == 0;
}

// The sysroot's copy of a path. Cgroup files never fall through to the real machine.
static const char* redirect(const char* path, char* buffer) {
  const char* root = getenv("MINISPOT_SYSROOT");
  if (!root || path[0] != '/') return path;
  snprintf(buffer, PATH_MAX, "%s%s", root, path);
  int always = starts_with(path, "/sys/fs/cgroup") || starts_with(path, "/proc/cgroups") ||
               starts_with(path, "/proc/self/cgroup") || starts_with(path, "/proc/self/mountinfo");
  return always || access(buffer, F_OK) == 0 ? buffer : path;
}

// Gives `read` each line of one of the sysroot's files, and returns its last answer that is not zero.
static long long find_in(const char* path, long long (*read)(const char* line)) {
  char buffer[PATH_MAX];
  FILE* file = REAL(fopen)(redirect(path, buffer), "re");
  if (!file) return 0;
  long long found = 0;
  char* line = NULL;
  for (size_t room = 0; getline(&line, &room, file) > 0;) {
    const long long answer = read(line);
    if (answer != 0) found = answer;
  }
  free(line);
  fclose(file);
  return found;
}

// Counts a list such as "0-3,8".
static long long cpus_in_list(const char* list) {
  long long count = 0;
  for (char* end = NULL;; list = end + 1) {
    const long long first = strtoll(list, &end, 10);
    if (end == list) return count;
    count += 1 + (*end == '-' ? strtoll(end + 1, &end, 10) - first : 0);
    if (*end != ',') return count;
  }
}

static const char* after(const char* line, const char* key) {
  return starts_with(line, key) ? line + strlen(key) : "";
}
static long long allowed_cpus(const char* line) { return cpus_in_list(after(line, "Cpus_allowed_list:")); }
static long long total_memory(const char* line) { return atoll(after(line, "MemTotal:")) * 1024; }
static long long address_space_limit(const char* line) { return atoll(after(line, "Max address space")); }

// The kind of file system that a line of mountinfo puts at /sys/fs/cgroup.
static long long cgroup_magic(const char* line) {
  int matched = 0;
  sscanf(line, "%*s %*s %*s %*s /sys/fs/cgroup%*[ ]%n", &matched);
  if (matched == 0) return 0;
  if (strstr(line, " - cgroup2 ")) return CGROUP2_SUPER_MAGIC;
  return strstr(line, " - cgroup ")  ? CGROUP_SUPER_MAGIC
         : strstr(line, " - tmpfs ") ? TMPFS_MAGIC
                                     : SYSFS_MAGIC;
}

#define WRAP_FOPEN(name)                             \
  FILE* name(const char* path, const char* mode) {   \
    char buffer[PATH_MAX];                           \
    return REAL(name)(redirect(path, buffer), mode); \
  }
WRAP_FOPEN(fopen)
WRAP_FOPEN(fopen64)

#define WRAP_OPEN(name)                                     \
  int name(const char* path, int flags, ...) {              \
    char buffer[PATH_MAX];                                  \
    va_list rest;                                           \
    va_start(rest, flags);                                  \
    mode_t mode = va_arg(rest, mode_t);                     \
    va_end(rest);                                           \
    return REAL(name)(redirect(path, buffer), flags, mode); \
  }
WRAP_OPEN(open)
WRAP_OPEN(open64)

#define WRAP_STAT(name)                             \
  int name(const char* path, struct name* out) {    \
    char buffer[PATH_MAX];                          \
    return REAL(name)(redirect(path, buffer), out); \
  }
WRAP_STAT(stat)
WRAP_STAT(stat64)

// What stat() compiles to in JDKs built against an older glibc.
// NOLINTNEXTLINE(bugprone-reserved-identifier): the name is glibc's.
int __xstat64(int version, const char* path, struct stat64* out) {
  (void)version;
  return stat64(path, out);
}

#define WRAP_STATFS(name)                                                  \
  int name(const char* path, struct name* out) {                           \
    if (strcmp(path, "/sys/fs/cgroup") != 0) return REAL(name)(path, out); \
    memset(out, 0, sizeof *out);                                           \
    out->f_type = find_in("/proc/self/mountinfo", cgroup_magic);           \
    return 0;                                                              \
  }
WRAP_STATFS(statfs)
WRAP_STATFS(statfs64)

long sysconf(int name) {
  switch (name) {
    case _SC_NPROCESSORS_CONF: return find_in("/sys/devices/system/cpu/possible", cpus_in_list);
    case _SC_NPROCESSORS_ONLN: return find_in("/sys/devices/system/cpu/online", cpus_in_list);
    case _SC_PHYS_PAGES: return find_in("/proc/meminfo", total_memory) / getpagesize();
    default: return REAL(sysconf)(name);
  }
}

int sched_getaffinity(pid_t pid, size_t size, cpu_set_t* set) {
  (void)pid;
  CPU_ZERO_S(size, set);
  for (size_t cpu = (size_t)find_in("/proc/self/status", allowed_cpus); cpu-- > 0;) CPU_SET_S(cpu, size, set);
  return 0;
}

#define WRAP_GETRLIMIT(name, type)                                                                           \
  int name(__rlimit_resource_t resource, struct type* limit) {                                               \
    int status = REAL(name)(resource, limit);                                                                \
    long long address_space = resource == RLIMIT_AS ? find_in("/proc/self/limits", address_space_limit) : 0; \
    if (address_space != 0) limit->rlim_cur = (rlim_t)address_space;                                         \
    return status;                                                                                           \
  }
WRAP_GETRLIMIT(getrlimit, rlimit)
WRAP_GETRLIMIT(getrlimit64, rlimit64)

// Lets the JVM commit the initial heap of a machine larger than the real one.
// Large pages must still fail where there are none.
#define WRAP_MMAP(name)                                                            \
  void* name(void* at, size_t size, int prot, int flags, int fd, off64_t offset) { \
    if ((flags & MAP_ANONYMOUS) && !(flags & MAP_HUGETLB)) flags |= MAP_NORESERVE; \
    return REAL(name)(at, size, prot, flags, fd, offset);                          \
  }
WRAP_MMAP(mmap)
WRAP_MMAP(mmap64)
