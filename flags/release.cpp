#include "flags/release.hpp"

#include "flags/diagnostics.hpp"

namespace minispot {

Release Release::named(std::string_view name) {
  if (name == "25") return {};
  if (name == "21") return {"21", "21.0.10", Jdk::jdk21};
  if (name == "17") return {"17", "17.0.18", Jdk::jdk17};
  if (name == "11") return {"11", "11.0.30", Jdk::jdk11, true, false, false, false};
  if (name == "8") return {"8", "8u472", Jdk::jdk8, false, true, true, false};
  throw UsageError("unknown release " + std::string(name));
}

}  // namespace minispot
