// The socket of the Attach Listener, and the thread that serves it.
#pragma once

#include <sys/un.h>

#include <memory>

namespace minispot {

class AttachServer;

// Letting go of the result ends the thread, once its command is done. Throws std::runtime_error.
std::shared_ptr<AttachServer> start_attach_server(const sockaddr_un& address);

}  // namespace minispot
