// One thread serves all clients, and waits for none of them, so one that stalls holds up nobody.
#include "runtime/services/attach_server.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include <cstring>
#include <list>
#include <system_error>

#include "flags/log/log.hpp"
#include "os/descriptors.hpp"
#include "os/os_linux.hpp"
#include "os/signals_posix.hpp"
#include "runtime/services/attach_operations.hpp"
#include "runtime/threads/threads.hpp"

namespace minispot {

namespace {

constexpr std::size_t most_clients = 32;
constexpr std::int64_t client_patience = 60'000'000'000;  // Between one piece of progress and the next.

class Descriptor {
 public:
  explicit Descriptor(int number) : _number(os::past_standard_streams(number)) {}
  ~Descriptor() {
    if (_number >= 0) close(_number);
  }
  Descriptor(const Descriptor&) = delete;
  operator int() const { return _number; }

 private:
  const int _number;
};

// A tool that has connected. It sends one request and gets one reply, and then the VM hangs up.
class AttachClient {
 public:
  explicit AttachClient(int socket) : _socket(socket) {}
  ~AttachClient() { shutdown(_socket, SHUT_RDWR); }  // The child of a fork may hold the socket too.

  bool is_trusted() const {
    ucred peer{};
    socklen_t size = sizeof(peer);
    if (getsockopt(_socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0) return false;
    return peer.uid == 0 || (peer.uid == geteuid() && peer.gid == getegid());
  }

  pollfd awaited_event() const { return {_socket, static_cast<short>(_reply ? POLLOUT : POLLIN), 0}; }
  bool has_stalled() const { return os::javaTimeNanos() - _last_progress > client_patience; }

  // Reads or writes as much as it can without waiting. Returns false once the client is done with.
  bool make_progress() {
    const bool goes_on = _reply ? send_some() : receive_some();
    _last_progress = os::javaTimeNanos();
    return goes_on;
  }

 private:
  static bool may_try_again(ssize_t result) { return result < 0 && (errno == EAGAIN || errno == EINTR); }

  bool receive_some() {
    std::array<char, 4 * K> bytes;
    const ssize_t count = recv(_socket, bytes.data(), bytes.size(), 0);
    if (count <= 0) return may_try_again(count);
    _request.append(bytes.data(), static_cast<std::size_t>(count));
    _reply = answer_attach_request(_request);
    return true;
  }

  bool send_some() {
    const ssize_t count = send(_socket, _reply->data() + _sent, _reply->size() - _sent, MSG_NOSIGNAL);
    if (count <= 0) return may_try_again(count);
    _sent += static_cast<std::size_t>(count);
    return _sent < _reply->size();
  }

  const Descriptor _socket;
  std::string _request;
  std::optional<std::string> _reply;
  std::size_t _sent = 0;
  std::int64_t _last_progress = os::javaTimeNanos();
};

}  // namespace

class AttachServer {
 public:
  // Throws std::runtime_error.
  explicit AttachServer(const sockaddr_un& address) {
    listen_at(address);
    std::optional<SignalMask> mask;  // The new thread inherits it.
    if (os::process().plan.own_threads_block_signals) mask.emplace(SIG_BLOCK, PosixSignals::all_but_faults());
    _thread = JavaThread::start("Attach Listener", [this] { serve(); },
                                {.daemon = true, .priority = NearMaxPriority});
  }

  ~AttachServer() {
    eventfd_write(_stop, 1);
    _thread->join();
  }

 private:
  // A tool connects as soon as the name exists, so the socket gets its name only when it is ready.
  void listen_at(const sockaddr_un& address) const {
    sockaddr_un draft = address;
    std::strncat(draft.sun_path, ".tmp", 5);
    unlink(draft.sun_path);
    if (_socket < 0 || _stop < 0 ||
        bind(_socket, reinterpret_cast<const sockaddr*>(&draft), sizeof(draft)) != 0 ||
        listen(_socket, most_clients) != 0 || chmod(draft.sun_path, S_IRUSR | S_IWUSR) != 0 ||
        lchown(draft.sun_path, geteuid(), getegid()) != 0 || rename(draft.sun_path, address.sun_path) != 0) {
      const int error = errno;
      unlink(draft.sun_path);
      throw std::system_error(error, std::generic_category(), address.sun_path);
    }
  }

  void serve() {
    for (std::list<AttachClient> clients;;) {
      std::vector<pollfd> events{{_stop, POLLIN, 0}, {_socket, POLLIN, 0}};
      for (const AttachClient& client : clients) events.push_back(client.awaited_event());
      {
        const ThreadToNative in_native;
        ::poll(events.data(), events.size(), clients.empty() ? -1 : 1000);
      }
      if (events[0].revents != 0) return;
      auto event = events.begin() + 2;
      for (auto client = clients.begin(); client != clients.end(); ++event) {
        const bool stays = event->revents != 0 ? client->make_progress() : !client->has_stalled();
        client = stays ? std::next(client) : clients.erase(client);
      }
      if (events[1].revents != 0) accept_client(clients);
    }
  }

  void accept_client(std::list<AttachClient>& clients) const {
    const int socket = accept4(_socket, nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK);
    if (socket < 0) {
      const ThreadBlockInVM blocked;
      usleep(50'000);  // With no descriptor left, the same client is ready again at once.
    } else if (!clients.emplace_back(socket).is_trusted()) {
      log_info(attach)("Refused a client of another user or group");
      clients.pop_back();
    } else if (clients.size() > most_clients) {
      clients.pop_front();
    }
  }

  const Descriptor _socket{socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0)};
  const Descriptor _stop{eventfd(0, EFD_CLOEXEC)};
  std::shared_ptr<JavaThread> _thread;
};

std::shared_ptr<AttachServer> start_attach_server(const sockaddr_un& address) {
  return std::make_shared<AttachServer>(address);
}

}  // namespace minispot
