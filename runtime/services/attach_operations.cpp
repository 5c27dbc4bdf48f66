#include "runtime/services/attach_operations.hpp"

#include <fstream>

#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"
#include "flags/support/units.hpp"
#include "runtime/api/minispot/minispot.hpp"
#include "runtime/services/diagnostic_commands.hpp"

namespace minispot {

namespace {

constexpr std::size_t longest_request = 16 * K;
constexpr int bad_version = 101;  // The tools know this status.

using OperationArguments = std::span<const std::string_view>;

std::string inspect_heap(OperationArguments arguments) {
  if (!arguments[0].empty() && arguments[0] != "-live" && arguments[0] != "-all") {
    throw std::invalid_argument(format("Invalid argument to inspectheap operation: {}", arguments[0]));
  }
  std::string histogram = class_histogram_text();
  const std::string path(arguments[1]);
  if (path.empty()) return histogram;
  if (!(std::ofstream(path) << histogram << std::flush)) throw std::runtime_error("Failed to write " + path);
  return format("Heap inspection file created: {}\n", path);
}

std::string perform_operation(std::string_view name, OperationArguments arguments) {
  const std::string first(arguments[0]);
  if (name == "jcmd") return run_diagnostic_command(first);
  if (name == "threaddump") return thread_dump();
  if (name == "inspectheap") return inspect_heap(arguments);
  if (name == "printflag") return print_flag_as_option(first) + "\n";
  if (name == "setflag") return set_manageable_flag(first, std::string(arguments[1])), "";
  if (name == "properties") return run_diagnostic_command("VM.system_properties");
  if (name == "agentProperties") return "";  // There are no agents.
  throw std::invalid_argument(format("Operation {} not recognized!", name));
}

}  // namespace

std::optional<std::string> answer_attach_request(std::string_view request) {
  const std::vector<std::string_view> texts = split_fields(request, '\0');
  if (texts.size() > 1 && texts[0] != "1") return format("{}\n", bad_version);
  if (request.size() > longest_request) return format("-1\nThe request is over {}\n", Bytes{longest_request});
  if (texts.size() < 6) return std::nullopt;  // Five, and what follows the last zero.
  try {
    return "0\n" + perform_operation(texts[1], std::span(texts).subspan(2, 3));
  } catch (const std::exception& error) {
    return format("-1\n{}\n", error.what());
  } catch (...) {
    return "-1\nThe command failed\n";
  }
}

}  // namespace minispot
