// The attach protocol, version 1. A request is five texts that each end in a zero: "1", an operation and
// three arguments. The reply is a status on a line of its own, and then the output.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace minispot {

// Nothing while the request is incomplete. For a Java thread to call.
std::optional<std::string> answer_attach_request(std::string_view request);

}  // namespace minispot
