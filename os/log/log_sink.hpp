// Where the lines of one -Xlog output go. spdlog stays behind log_sink.cpp. One thread at a time may write.
#pragma once

#include <functional>
#include <string>

#include "os/log/log_settings.hpp"

namespace minispot {

// Writes one line. Both this and opening throw a std::exception that gives the cause.
using LogSink = std::function<void(const std::string& line)>;

LogSink open_log_sink(const LogOutput& output);

}  // namespace minispot
