// The keys that Java Flight Recorder takes in its two options, and the releases that have each.
#pragma once

#include <string_view>

#include "flags/releases/version.hpp"

namespace minispot {

struct RecorderKey {
  enum class Type { text, truth, count, size, time };

  std::string_view name;
  Type type;
  Updates jdks = from("8");
};

// For -XX:StartFlightRecording, which describes one recording.
inline constexpr RecorderKey recording_keys[] = {
    {"name", RecorderKey::Type::text},
    {"settings", RecorderKey::Type::text},
    {"delay", RecorderKey::Type::time},
    {"duration", RecorderKey::Type::time},
    {"disk", RecorderKey::Type::truth},
    {"filename", RecorderKey::Type::text},
    {"maxage", RecorderKey::Type::time},
    {"maxsize", RecorderKey::Type::size},
    {"flush-interval", RecorderKey::Type::time, from("17")},
    {"dumponexit", RecorderKey::Type::truth},
    {"path-to-gc-roots", RecorderKey::Type::truth},
    {"report-on-exit", RecorderKey::Type::text, from("25")},
};

// For -XX:FlightRecorderOptions, which configures the recorder itself.
inline constexpr RecorderKey recorder_keys[] = {
    {"repository", RecorderKey::Type::text},
    {"dumppath", RecorderKey::Type::text, from("20")},
    {"threadbuffersize", RecorderKey::Type::size},
    {"globalbuffersize", RecorderKey::Type::size},
    {"numglobalbuffers", RecorderKey::Type::count},
    {"memorysize", RecorderKey::Type::size},
    {"maxchunksize", RecorderKey::Type::size},
    {"old-object-queue-size", RecorderKey::Type::count},
    {"samplethreads", RecorderKey::Type::truth},
    {"stackdepth", RecorderKey::Type::count},
    {"retransform", RecorderKey::Type::truth},
    {"preserve-repository", RecorderKey::Type::truth, from("21")},
};

}  // namespace minispot
