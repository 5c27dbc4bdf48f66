// The input is a release's number, then -Xlog options without the "-Xlog", one to a line. No file is opened.
#include "flags/log/log_settings.hpp"
#include "flags/support/strings.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace minispot;
  if (size == 0) return -1;
  Flags flags(Release::all()[data[0] % 5]);
  LogSettings settings;
  for (const std::string_view option : split({reinterpret_cast<const char*>(data) + 1, size - 1}, '\n')) {
    if (!settings.parse(option, flags, Messages(flags))) break;
  }
  for (const LogOutput& output : settings.outputs()) output.level_for({"gc", "heap"});
  return 0;
}
