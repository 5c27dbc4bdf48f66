#include "runtime/services/attach_listener.hpp"

#include <sys/socket.h>
#include <sys/stat.h>

#include "flags/log/log.hpp"
#include "flags/log/timeline.hpp"
#include "runtime/services/attach_server.hpp"
#include "runtime/threads/interface_support.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

// A signal handler may remove the socket.
static sockaddr_un socket_address{.sun_family = AF_UNIX};
static std::atomic<pid_t> socket_owner;  // Zero while there is no socket.

static void stop_server() {
  AttachListener::remove_socket();
  vm().attach.server.reset();
}

static void start_server() try {
  socket_owner = getpid();
  vm().attach.server = start_attach_server(socket_address);
} catch (const std::runtime_error& error) {
  AttachListener::remove_socket();
  log_warning(attach)("No tool can attach: {}", error.what());
}

// Only this user's own file counts. Otherwise any user could change what a SIGQUIT does.
static bool is_own_file(const std::string& path) {
  struct stat status{};
  return lstat(path.c_str(), &status) == 0 && (status.st_uid == geteuid() || status.st_uid == 0);
}

void AttachListener::vm_start(const Flags& flags) {
  const Step step("AttachListener::vm_start");
  const ThreadBlockInVM blocked;
  const std::lock_guard locker(vm().attach.lock);
  vm().attach.is_allowed = !flags.DisableAttachMechanism;
  std::snprintf(socket_address.sun_path, sizeof(socket_address.sun_path), "/tmp/.java_pid%d", getpid());
  unlink(socket_address.sun_path);  // A tool would mistake a killed process's socket for ours.
  TIMELINE_ASKED("unlink: any stale socket at {}", std::string(socket_address.sun_path));
  // A tool that finds no socket asks for one by SIGQUIT, which under -Xrs or in a host may be someone else's.
  if (vm().attach.is_allowed && (flags.StartAttachListener || !PosixSignals::is_installed(SIGQUIT)))
    start_server();
}

bool AttachListener::is_init_trigger() {
  const std::lock_guard locker(vm().attach.lock);
  if (!vm().attach.is_allowed || (vm().attach.server != nullptr && is_own_file(socket_address.sun_path)))
    return false;
  const std::string trigger = format(".attach_pid{}", getpid());
  if (!is_own_file(trigger) && !is_own_file("/tmp/" + trigger)) return false;
  stop_server();  // If there is one, whatever cleans /tmp has removed its socket.
  start_server();
  return true;
}

void AttachListener::stop() {
  const ThreadBlockInVM blocked;
  const std::lock_guard locker(vm().attach.lock);
  vm().attach.is_allowed = false;
  stop_server();
}

void AttachListener::remove_socket() {
  if (socket_owner.exchange(0) == getpid()) unlink(socket_address.sun_path);
}

}  // namespace minispot
