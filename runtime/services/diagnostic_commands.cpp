#include "runtime/services/diagnostic_commands.hpp"

#include <algorithm>
#include <bit>
#include <cerrno>

#include "flags/support/strings.hpp"
#include "gc/collected_heap.hpp"
#include "os/log/log_file.hpp"
#include "os/os_linux.hpp"
#include "runtime/heap/mutators.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/universe.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

namespace {

using CommandWords = std::vector<std::string>;

using CommandTable = std::map<std::string, DiagnosticCommand>;

CommandTable all_commands();

DiagnosticCommand find_diagnostic_command(const std::string& name) {
  const CommandTable commands = all_commands();
  const auto found = commands.find(name);
  if (found == commands.end())
    throw std::invalid_argument(format("Unknown diagnostic command {}. Try help.", name));
  return found->second;
}

std::string help_command(const CommandWords& arguments) {
  if (!arguments.empty() && arguments[0] != "-all") {
    return format("{}\n{}\n", arguments[0], find_diagnostic_command(arguments[0]).description);
  }
  std::string text = "The following commands are available:\n";
  for (const auto& [name, command] : all_commands()) {
    text += arguments.empty() ? name + "\n" : format("{}\n\t{}\n\n", name, command.description);
  }
  return text + "\nFor more information about a specific command use 'help <command>'.\n";
}

std::string version_command(const CommandWords& /*arguments*/) {
  return format("Minispot 64-Bit VM version {}\nJDK {} ergonomics\n", MINISPOT_VERSION,
                Threads::flags().release().name);
}

std::string command_line_command(const CommandWords& /*arguments*/) {
  return format("VM Arguments:\njvm_args: {}\njava_command: {}\n", vm().launch.vm_options,
                vm().launch.command);
}

// Java reads a file of properties as Latin-1, so the rest of Unicode goes as UTF-16 escapes.
std::string escape_property(std::string_view text, bool is_key) {
  std::string escaped;
  for (std::size_t at = 0; at < text.size();) {
    const auto lead = static_cast<unsigned char>(text[at++]);
    const int followers = std::max(std::countl_one(lead) - 1, 0);
    unsigned point = followers == 0 ? lead : lead & (0x3fU >> followers);
    for (int i = 0; i < followers && at < text.size(); i++) point = point << 6 | (text[at++] & 0x3f);
    if (point > 0xffff) {
      escaped += format("\\u{:04X}\\u{:04X}", 0xd7c0 + (point >> 10), 0xdc00 + (point & 0x3ff));
    } else if (point < ' ' || point > '~') {
      escaped += point == '\n' ? "\\n" : format("\\u{:04X}", point);
    } else {
      const auto c = static_cast<char>(point);
      if (contains("\\=:#!", {&c, 1}) || (c == ' ' && (is_key || at == 1))) escaped += '\\';
      escaped += c;
    }
  }
  return escaped;
}

std::string properties_command(const CommandWords& /*arguments*/) {
  std::string text;
  for (const auto& [name, value] : vm().launch.properties) {
    text += format("{}={}\n", escape_property(name, true), escape_property(value, false));
  }
  return text;
}

std::string uptime_command(const CommandWords& arguments) {
  const std::string date = iso8601_time(std::chrono::system_clock::now(), /*utc=*/false) + ": ";
  return format("{}{:.3f} s\n", arguments.empty() ? "" : date, os::elapsedTime());
}

std::string set_flag_command(const CommandWords& arguments) {
  if (arguments.size() != 2) throw std::invalid_argument("VM.set_flag takes a flag's name and a value");
  set_manageable_flag(arguments[0], arguments[1]);
  return "";
}

std::string heap_info_command(const CommandWords& /*arguments*/) {
  const HeapStatistics heap = heap_statistics();
  const HeapUsage usage = Universe::heap()->usage();
  std::string text = format("minispot heap   total reserved {}K, committed {}K, used {}K\n",
                            heap.max_capacity / K, heap.capacity / K, heap.used / K);
  for (const auto& [name, space] :
       {std::pair{"eden", usage.eden}, {"survivor", usage.survivor}, {"old", usage.old}}) {
    text += format(" {:8} space {}K, {:3}% used\n", name, space.capacity / K,
                   100 * space.used / std::max<std::size_t>(space.capacity, 1));
  }
  return text;
}

CommandTable all_commands() {
  CommandTable commands{
      {"help", {"Lists the commands, or describes the one that you name.", help_command}},
      {"VM.version", {"Prints the version, and whose ergonomics the VM follows.", version_command, ""}},
      {"VM.flags",
       {"Prints the flags that are not at their defaults, or with -all every one.", vm_flags_command,
        "-all"}},
      {"VM.command_line", {"Prints the options and the program.", command_line_command, ""}},
      {"VM.system_properties", {"Prints what -D has set.", properties_command, ""}},
      {"VM.uptime",
       {"Prints the seconds since the boot, after the time of day with -date.", uptime_command, "-date"}},
      {"VM.set_flag", {"VM.set_flag NAME VALUE changes a manageable flag.", set_flag_command}},
      {"VM.log",
       {"Changes the log: what=, output=, decorators=, output_options=, or one of list, disable and rotate.",
        vm_log_command}},
      {"Thread.print",
       {"Prints every thread, with its frames and monitors.", [](auto&) { return thread_dump(); }, "-l -e"}},
      {"GC.run", {"Collects the whole heap.", [](auto&) { return collect(), ""; }, ""}},
      {"GC.heap_info", {"Prints the size and the use of each space.", heap_info_command, ""}},
      {"GC.class_histogram",
       {"Counts the live objects of each class.", [](auto&) { return class_histogram_text(); },
        "-all -parallel"}},
  };
  const std::lock_guard locker(vm().added_commands.lock);
  commands.insert(vm().added_commands.by_name.begin(), vm().added_commands.by_name.end());
  return commands;
}

// Quotes keep spaces in a word, and are dropped.
CommandWords words_of_command(std::string_view line) {
  CommandWords words;
  char quote = 0;
  bool is_in_word = false;
  for (const char c : line) {
    const bool separates = quote == 0 && is_space(c);
    if (!std::exchange(is_in_word, !separates) && !separates) words.emplace_back();
    if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else if (!separates) {
      words.back() += c;
    }
  }
  if (quote != 0) throw std::invalid_argument("A quote in the command has no end");
  return words;
}

// "-all=true" is "-all", and "-all=false" is nothing.
void check_command_options(const std::string& name, std::string_view allowed, CommandWords& arguments) {
  std::erase_if(arguments, [](const std::string& argument) { return argument.ends_with("=false"); });
  for (std::string_view argument : arguments) {
    if (std::ranges::count(split(allowed, ' '), take_until(argument, '=')) != 0) continue;
    throw std::invalid_argument(format("Unknown argument in diagnostic command: {} takes {}", name,
                                       allowed.empty() ? "none" : allowed));
  }
}

}  // namespace

std::optional<std::string> system_property(const std::string& name) {
  const auto held = VMState::hold();
  if (held == nullptr || !held->launch.properties.contains(name)) return std::nullopt;
  return held->launch.properties.at(name);
}

void add_diagnostic_command(const std::string& name, const std::string& description,
                            std::function<std::string(const std::vector<std::string>&)> run) {
  Mutators::enter("add_diagnostic_command");
  if (words_of_command(name) != CommandWords{name} || all_commands().contains(name) || !run) {
    throw std::invalid_argument(
        format("a command needs a function and a new name of one word, not \"{}\"", name));
  }
  // Shared, so that each use sees the function's state, and copying the table copies none of it.
  auto shared = [function = std::make_shared<decltype(run)>(std::move(run))](const CommandWords& arguments) {
    return (*function)(arguments);
  };
  const std::lock_guard locker(vm().added_commands.lock);
  vm().added_commands.by_name[name] = {description, std::move(shared)};
}

std::string run_diagnostic_command(const std::string& line) {
  Mutators::enter("run_diagnostic_command");
  CommandWords arguments = words_of_command(line);
  if (arguments.empty()) return "";
  const std::string name = arguments.front();
  arguments.erase(arguments.begin());
  const DiagnosticCommand command = find_diagnostic_command(name);
  if (command.options) check_command_options(name, *command.options, arguments);
  return command.run(arguments);
}

}  // namespace minispot
