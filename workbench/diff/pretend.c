// Preloaded into a real JVM so that it sees the machine described by $ORACLE_SYSROOT.
// preloading.py derives the other ORACLE_* numbers from the files in that folder.
#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier)
#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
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

static long long number(const char* name) {
  const char* text = getenv(name);
  return text ? atoll(text) : 0;
}

static int starts_with(const char* text, const char* prefix) {
  return strncmp(text, prefix, strlen(prefix)) == 0;
}

// The sysroot's copy of a path. Cgroup files never fall through to the real machine.
static const char* redirect(const char* path, char* buffer) {
  const char* root = getenv("ORACLE_SYSROOT");
  if (!root || path[0] != '/') return path;
  snprintf(buffer, PATH_MAX, "%s%s", root, path);
  int always = starts_with(path, "/sys/fs/cgroup") || starts_with(path, "/proc/cgroups") ||
               starts_with(path, "/proc/self/cgroup") || starts_with(path, "/proc/self/mountinfo");
  return always || access(buffer, F_OK) == 0 ? buffer : path;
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
    out->f_type = number("ORACLE_CGROUP_MAGIC");                           \
    return 0;                                                              \
  }
WRAP_STATFS(statfs)
WRAP_STATFS(statfs64)

long sysconf(int name) {
  switch (name) {
    case _SC_NPROCESSORS_CONF: return number("ORACLE_CPUS_POSSIBLE");
    case _SC_NPROCESSORS_ONLN: return number("ORACLE_CPUS_ONLINE");
    case _SC_PHYS_PAGES: return number("ORACLE_MEMORY") / getpagesize();
    default: return REAL(sysconf)(name);
  }
}

int sched_getaffinity(pid_t pid, size_t size, cpu_set_t* set) {
  (void)pid;
  CPU_ZERO_S(size, set);
  for (long long cpu = number("ORACLE_CPUS_ALLOWED"); cpu-- > 0;) CPU_SET_S(cpu, size, set);
  return 0;
}

#define WRAP_GETRLIMIT(name, type)                                               \
  int name(__rlimit_resource_t resource, struct type* limit) {                   \
    int status = REAL(name)(resource, limit);                                    \
    long long address_space = number("ORACLE_ADDRESS_SPACE");                    \
    if (resource == RLIMIT_AS && address_space) limit->rlim_cur = address_space; \
    return status;                                                               \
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
