// -Xlog[:[selections][:[output][:[decorators][:output-options]]]]
#include "flags/log/log_settings.hpp"

#include <algorithm>
#include <array>

#include "flags/releases/catalog.hpp"
#include "flags/releases/wordings.hpp"
#include "flags/support/similarity.hpp"
#include "flags/support/sizes.hpp"
#include "flags/support/strings.hpp"

namespace minispot {

namespace {

constexpr std::array<std::string_view, 6> level_names{"trace", "debug", "info", "warning", "error", "off"};

// Long and short names, in the order of LogDecorator.
constexpr std::array<std::string_view, 24> decorator_names{
    "time",         "t",  "utctime",   "utc", "uptime",      "u",  "timemillis", "tm",
    "uptimemillis", "um", "timenanos", "tn",  "uptimenanos", "un", "hostname",   "hn",
    "pid",          "p",  "tid",       "ti",  "level",       "l",  "tags",       "tg"};

constexpr std::string_view timeline_tag = "boot";  // The one tag that no JDK has.
constexpr std::size_t max_tags = 5;
constexpr std::size_t max_selections = 320;
constexpr std::uint64_t max_file_count = 1000;

// What java would log at level error, before it refuses the option.
struct Mistake {
  std::string text;
};

LogLevel parse_level(std::string_view text) {
  const auto* name = std::ranges::find(level_names, lowercase(text));
  if (name != level_names.end()) return static_cast<LogLevel>(name - level_names.begin());
  ClosestName closest(text, 0.4);
  for (const std::string_view level : level_names) closest.consider(level);
  throw Mistake{format("Invalid level '{}' in log selection.{}", text, closest.suggestion())};
}

std::string parse_tag(std::string_view text, Jdk jdk) {
  std::string tag = lowercase(text);
  if (tag == timeline_tag) return tag;
  ClosestName closest(text, 0.5);
  for (const CatalogTagSet& known : Catalog::log_tags()) {
    if (known.jdks.contains(jdk) && known.tags == tag) return tag;
  }
  for (const CatalogTagSet& known : Catalog::log_tags()) {
    if (known.jdks.contains(jdk)) closest.consider(known.tags);
  }
  throw Mistake{format("Invalid tag '{}' in log selection.{}", text, closest.suggestion())};
}

LogSelection parse_selection(std::string_view text, Jdk jdk) {
  LogSelection selection;
  const bool has_level = contains(text, "=");
  std::string_view tags = take_until(text, '=');
  if (has_level) selection.level = parse_level(text);
  if (lowercase(tags) == "all") return {.wildcard = true, .level = selection.level};

  selection.wildcard = tags.ends_with('*');
  if (selection.wildcard) tags.remove_suffix(1);
  for (const std::string_view name : split_fields(tags, '+')) {
    std::string tag = parse_tag(name, jdk);
    if (selection.tags.size() == max_tags) {
      throw Mistake{
          format("Too many tags in log selection '{}' (can only have up to 5 tags).", selection.tags[0])};
    }
    if (std::ranges::count(selection.tags, tag) != 0) {
      throw Mistake{format("Log selection contains duplicates of tag {}.", tag)};
    }
    selection.tags.push_back(std::move(tag));
  }
  return selection;
}

std::set<LogDecorator> parse_decorators(std::string_view text) {
  std::set<LogDecorator> decorators;
  if (lowercase(text) == "none") return decorators;
  for (const std::string_view word : split_fields(text, ',')) {
    const auto* name = std::ranges::find(decorator_names, lowercase(word));
    if (name == decorator_names.end()) throw Mistake{format("Invalid decorator '{}'.", word)};
    decorators.insert(static_cast<LogDecorator>((name - decorator_names.begin()) / 2));
  }
  return decorators;
}

void parse_output_options(std::string_view options, LogOutput& output, const Flags& flags) {
  for (std::string_view value : split(options, ',')) {
    const bool has_value = contains(value, "=");
    const std::string_view key = take_until(value, '=');
    if (has_value && output.is_file() && key == "filecount") {
      output.file_count = parse_number<std::uint64_t>(value).value_or(max_uintx);
      if (output.file_count > max_file_count)
        throw Mistake{"Invalid option: filecount must be in range [0, 1000]"};
    } else if (has_value && output.is_file() && key == "filesize") {
      const std::optional<std::uint64_t> size = parse_size(value);
      if (!size) throw Mistake{format("Invalid option: filesize must be in range [0, {}]", max_uintx)};
      output.file_size = *size;
    } else if (!has_value || key != "foldmultilines" || !flags.release().every_log_output_takes_options) {
      throw Mistake{wording::bad_log_output_option(
          flags.release(), "Invalid option '{0}' for log output ({1}).", key, output.name)};
    } else if (value != "true" && value != "false") {  // No line of ours has a break to fold.
      throw Mistake{"Invalid option: foldmultilines must be 'true' or 'false'."};
    }
  }
}

// Splits at colons outside double quotes. The fifth part is whatever is left over.
std::vector<std::string_view> split_parts(std::string_view text) {
  std::vector<std::string_view> parts;
  for (std::size_t at = 0; at < text.size() && parts.size() < 4; at++) {
    if (text[at] == '"') {
      at = text.find('"', at + 1);
      if (at == std::string_view::npos)
        throw Mistake{format("Missing terminating quote in -Xlog option '{}'", text)};
    } else if (text[at] == ':') {
      parts.push_back(text.substr(0, at));
      text.remove_prefix(at + 1);
      at = std::string_view::npos;  // The loop's step makes this 0.
    }
  }
  parts.push_back(text);
  return parts;
}

std::string output_name(std::string_view text) {
  if (text.empty()) return "stdout";
  if (text == "stdout" || text == "stderr") return std::string(text);
  if (!take_prefix(text, "file=") && text.find('=') < text.find('"')) {
    throw Mistake{format("Unsupported log output type: {}", text)};
  }
  if (text.size() >= 2 && text.starts_with('"') && text.ends_with('"'))
    text = text.substr(1, text.size() - 2);
  if (contains(text, "\"")) throw Mistake{"Output name can not be partially quoted."};
  return "file=" + std::string(text);
}

void warn_if_nothing_matches(const LogSelection& selection, Jdk jdk, const Messages& messages) {
  if (selection.selects({timeline_tag})) return;
  bool has_any = false;  // JDK 9 and 10 do not list theirs.
  for (const CatalogTagSet& known : Catalog::log_tag_sets()) {
    if (!known.jdks.contains(jdk)) continue;
    if (selection.selects(split(known.tags, '+'))) return;
    has_any = true;
  }
  if (!has_any) return;
  messages.logged_warning("logging", format("No tag set matches selection: {}{}.", join(selection.tags, "+"),
                                            selection.wildcard ? "*" : ""));
}

}  // namespace

std::string_view to_string(LogLevel level) { return level_names[static_cast<std::size_t>(level)]; }

bool LogSelection::selects(const std::vector<std::string_view>& tag_set) const {
  if (!wildcard && tags.size() != tag_set.size()) return false;
  return std::ranges::all_of(tags,
                             [&](const std::string& tag) { return std::ranges::count(tag_set, tag) != 0; });
}

LogLevel LogOutput::level_for(const std::vector<std::string_view>& tag_set) const {
  const auto last = std::find_if(selections.rbegin(), selections.rend(),
                                 [&](const LogSelection& selection) { return selection.selects(tag_set); });
  return last == selections.rend() ? LogLevel::off : last->level;
}

LogSettings::LogSettings()
    : _outputs{{.name = "stdout", .selections = {{.wildcard = true, .level = LogLevel::warning}}},
               {.name = "stderr"}} {}

bool LogSettings::parse(std::string_view option, const Flags& flags, const Messages& messages) try {
  if (option == ":disable") {
    _outputs = {{.name = "stdout"}, {.name = "stderr"}};
    return true;
  }
  // Lines are written at once either way.
  if (flags.find("AsyncLogBufferSize") != nullptr && option.starts_with(":async")) return true;
  const std::string whole_option = "-Xlog" + std::string(option);
  if (!option.empty() && !take_prefix(option, ":")) return false;

  std::vector<std::string_view> parts = split_parts(option);
  if (parts.size() == 5 && flags.release().warns_of_excess_log_options)
    messages.logged_warning("logging", format("Ignoring excess -Xlog options: \"{}\"", parts[4]));
  parts.resize(4);
  configure(parts[0].empty() ? "all" : parts[0], parts[1], parts[2], parts[3], flags, messages);
  if (_outputs.back().option.empty()) _outputs.back().option = whole_option;
  return true;
} catch (const Mistake& mistake) {
  messages.say({Message::Channel::log_error, mistake.text, "logging", true});
  return false;
}

bool LogSettings::log_gc_to(std::string_view output, const Flags& flags, const Messages& messages) try {
  configure("gc", output, "", "", flags, messages);
  if (_outputs.back().option.empty()) _outputs.back().option = format("-Xloggc:{}", output);
  return true;
} catch (const Mistake& mistake) {
  messages.say({Message::Channel::log_error, mistake.text, "logging", true});
  return false;
}

void LogSettings::configure(std::string_view what, std::string_view where, std::string_view decorators,
                            std::string_view options, const Flags& flags, const Messages& messages) {
  // minispot's own boot logs under every release, so one without -Xlog borrows JDK 25's tags.
  const Jdk jdk = flags.release().has_unified_logging ? flags.release().jdk : Jdk{};
  std::vector<LogSelection> selections;
  for (const std::string_view text : split_fields(what, ',')) {
    if (selections.size() == max_selections) {
      throw Mistake{
          format("Can not have more than {} log selections in a single configuration.", max_selections)};
    }
    selections.push_back(parse_selection(text, jdk));
  }
  const std::set<LogDecorator> chosen =
      decorators.empty() ? LogOutput().decorators : parse_decorators(decorators);

  LogOutput& output = find_or_add_output(where, options, flags, messages);
  output.decorators = chosen;
  for (const LogSelection& selection : selections) {
    warn_if_nothing_matches(selection, jdk, messages);
    output.selections.push_back(selection);
  }
}

LogOutput& LogSettings::find_or_add_output(std::string_view where, std::string_view options,
                                           const Flags& flags, const Messages& messages) {
  auto output = _outputs.end();
  if (where.starts_with('#')) {
    const std::size_t index = parse_number<std::size_t>(where.substr(1)).value_or(_outputs.size());
    if (index >= _outputs.size()) throw Mistake{format("Invalid output index '{}'", where)};
    output = _outputs.begin() + static_cast<std::ptrdiff_t>(index);
  } else {
    output = std::ranges::find(_outputs, output_name(where), &LogOutput::name);
  }

  if (output == _outputs.end()) {
    LogOutput added{.name = output_name(where), .options = std::string(options)};
    try {
      parse_output_options(options, added, flags);
    } catch (const Mistake& mistake) {
      throw Mistake{mistake.text + '\n' + added.initialization_failed()};
    }
    return _outputs.emplace_back(std::move(added));
  }
  if (flags.release().every_log_output_takes_options && !output->is_file()) {
    parse_output_options(options, *output, flags);
  } else if (!options.empty()) {
    messages.logged_warning("logging", "Output options for existing outputs are ignored.");
  }
  return *output;
}

void LogSettings::drop_file_of(const std::string& option) {
  std::erase_if(_outputs,
                [&](const LogOutput& output) { return output.is_file() && output.option == option; });
}

LogSettings LogSettings::console_on_stderr() const {
  LogSettings console = *this;
  console._outputs.resize(2);
  console._outputs[0].name = "stderr";
  return console;
}

std::string LogSettings::describe() const {
  std::string text = "Log output configuration:\n";
  for (const LogOutput& output : _outputs) {
    std::vector<std::string> selections;
    for (const LogSelection& selection : output.selections) {
      const std::string tags = join(selection.tags, "+") + (selection.wildcard ? "*" : "");
      selections.push_back(
          format("{}={}", selection.tags.empty() ? "all" : tags, to_string(selection.level)));
    }
    std::vector<std::string> decorators;
    decorators.reserve(output.decorators.size());
    for (const LogDecorator decorator : output.decorators) {
      decorators.emplace_back(decorator_names.at(2 * static_cast<std::size_t>(decorator)));
    }
    text += format(" #{}: {} {} {}\n", &output - _outputs.data(), output.name,
                   selections.empty() ? "all=off" : join(selections, ","),
                   decorators.empty() ? "none" : join(decorators, ","));
  }
  return text;
}

std::string LogOutput::initialization_failed() const {
  return format("Initialization of output '{}' using options '{}' failed.", name,
                options.empty() ? "(null)" : options);
}

void LogOutput::fail_to_open(const std::string& cause) const {
  fail_to_create_vm(
      format("Error opening log file '{}': {}\n{}\nInvalid -Xlog option '{}', see error log for details.",
             path(), cause, initialization_failed(), option));
}

}  // namespace minispot
