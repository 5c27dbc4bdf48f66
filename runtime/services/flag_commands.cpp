// The diagnostic commands that read and change settings: the flags and the log.
#include "flags/print_flags.hpp"
#include "flags/support/sizes.hpp"
#include "flags/support/strings.hpp"
#include "os/log/log_configuration.hpp"
#include "runtime/services/diagnostic_commands.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/threads/vm_thread.hpp"

namespace minispot {

static FlagValue parse_flag_value(const FlagSpec& spec, const std::string& text) {
  if (spec.is_string()) return text;
  if (spec.is_bool()) {
    if (text == "1" || lowercase(text) == "true") return true;
    if (text == "0" || lowercase(text) == "false") return false;
    throw std::invalid_argument("flag value must be a boolean (1/0 or true/false)");
  }
  std::optional<FlagValue> value;
  if (spec.type == "double") {
    value = parse_number<double>(text);
  } else if (spec.is_signed()) {
    value = parse_number<std::int64_t>(text);
  } else {
    value = parse_size(text);
  }
  if (!value) throw std::invalid_argument(format("{} error: the value must be a {}", spec.name, spec.type));
  if (!spec.in_range(*value)) {
    throw std::invalid_argument(
        format("{} error: must have value in range [{}...{}]", spec.name, spec.min, spec.max));
  }
  return *value;
}

void set_manageable_flag(const std::string& name, const std::string& value) {
  const FlagSpec* spec = Threads::flags().find(name);
  if (spec == nullptr) throw std::invalid_argument(format("flag {} does not exist", name));
  if (!contains(spec->kind, "manageable")) {
    throw std::invalid_argument(
        format("flag '{}' cannot be changed: only 'writeable' flags can be set", name));
  }
  const FlagValue parsed = parse_flag_value(*spec, value);
  // Threads read the flags without a lock.
  VMThread::execute_here("SetFlag", [&] {
    const_cast<Flags&>(Threads::flags())
        .set(spec->name, parsed, Origin::ATTACH_ON_DEMAND, Text("a tool set it"), MINISPOT_HERE);
  });
}

std::string print_flag_as_option(const std::string& name) {
  const Flags& flags = Threads::flags();
  const FlagSpec* spec = flags.find(name);
  if (spec == nullptr) return format("no such flag '{}'", name);
  if (!flags.is_modelled(name) && !flags.is_declared(name) && flags.origin(name) == Origin::DEFAULT) {
    return format("flag '{}' is not modelled", name);
  }
  if (spec->is_bool()) return format("-XX:{}{}", flags.is_on(name) ? "+" : "-", name);
  return format("-XX:{}={}", name, to_string(flags.value(name)));
}

std::string vm_flags_command(const std::vector<std::string>& arguments) {
  return (arguments.empty() ? command_line_listing : flags_listing)(Threads::flags());
}

static void change_log(const std::string& option) {
  std::string mistake = "Invalid option";
  const Flags defaults(Threads::flags().release());
  const Messages messages(defaults, [&](const Message& message) { mistake = message.text; });
  LogSettings settings = LogConfiguration::settings();
  if (!settings.parse(option, defaults, messages)) throw std::invalid_argument(mistake);
  LogConfiguration::update(settings);
}

std::string vm_log_command(const std::vector<std::string>& arguments) {
  if (arguments.empty()) return run_diagnostic_command("help VM.log");
  std::map<std::string_view, std::string_view> given{
      {"what", ""}, {"output", ""}, {"decorators", ""}, {"output_options", ""}};
  for (std::string_view value : arguments) {
    const std::string_view key = take_until(value, '=');
    if (key == "list") return LogConfiguration::settings().describe();
    if (key == "disable") return change_log(":disable"), "";
    if (key == "rotate") return LogConfiguration::rotate_all_outputs(), "";
    if (!given.contains(key))
      throw std::invalid_argument(format("Unknown argument '{}' in diagnostic command.", key));
    given[key] = value;
  }
  std::string output(given["output"]);
  if (std::string_view path = output; contains(path, ":")) {  // A colon would end this part of the option.
    take_prefix(path, "file=");
    output = format("file=\"{}\"", path);
  }
  change_log(format(":{}:{}:{}:{}", given["what"], output, given["decorators"], given["output_options"]));
  return "";
}

}  // namespace minispot
