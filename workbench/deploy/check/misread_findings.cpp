// Findings about options that java accepts, but reads otherwise than they were meant.
#include <algorithm>

#include "flags/support/strings.hpp"
#include "workbench/deploy/check/findings.hpp"

namespace minispot {

namespace {

void add_misread(Checkup& checkup, const JavaOption& option, const std::string& what,
                 const std::vector<std::string>& meant) {
  const OptionEdit fix{{option.text}, meant};
  checkup.add({"misread-option", Severity::warning, format("{} {}.", quote(option), what),
               fix.sentence() + '.', option, fix});
}

bool is_list_of(std::string_view text, std::initializer_list<std::string_view> names) {
  return !text.empty() && std::ranges::all_of(split(text, ','), [&](std::string_view word) {
    return std::ranges::count(names, lowercase(word)) != 0;
  });
}

// -Xlog:WHAT:OUTPUT:DECORATORS:OPTIONS. Whatever stands second is a file's name, and a fifth part is dropped.
void check_log_option(Checkup& checkup, const JavaOption& option) {
  const std::vector<std::string_view> parts = split_fields(option.text, ':');
  if (parts.size() < 3 || contains(option.text, "\"")) return;
  const std::string head = format("-Xlog:{}", parts[1]);
  const std::string tail = option.text.substr(head.size() + 1 + parts[2].size());
  if (is_list_of(parts[2], {"time", "utctime", "uptime", "timemillis", "uptimemillis", "timenanos",
                            "uptimenanos", "hostname", "pid", "tid", "level", "tags", "none"})) {
    add_misread(checkup, option,
                format("logs to a file named '{}', because the output comes before the decorators", parts[2]),
                {format("{}:stdout:{}", head, parts[2])});
  } else if (is_list_of(parts[2], {"trace", "debug", "info", "warning", "error", "off"})) {
    add_misread(checkup, option,
                format("logs to a file named '{}', because a level follows '=' and not ':'", parts[2]),
                {format("{}={}{}", head, parts[2], tail.empty() ? "" : ":stdout" + tail)});
  } else if (parts.size() > 5 && !parts[5].empty()) {
    std::string meant = option.text;
    std::replace(meant.begin() + (parts[4].data() - option.text.data()), meant.end(), ':', ',');
    add_misread(checkup, option, format("loses '{}', because output options are parted by commas", parts[5]),
                {meant});
  }
}

void check_log_selections(Checkup& checkup, const std::vector<JavaOption>& options) {
  const std::vector<Message>& messages = checkup.prediction.messages;
  for (std::size_t i = 0; i < std::min(messages.size(), Checkup::max_findings); i++) {
    std::string_view text = messages[i].text;
    if (!take_prefix(text, "No tag set matches selection: ")) continue;
    const std::string tags(take_until(text, '.'));
    const auto option = std::ranges::find_if(options, [&](const JavaOption& it) {
      return it.text.starts_with("-Xlog") && contains(lowercase(it.text), tags);
    });
    if (option != options.end())
      add_misread(checkup, *option, format("selects {}, which no line of the log has", tags), {});
  }
}

void check_property(Checkup& checkup, const JavaOption& option) {
  const std::string& text = option.text;
  const std::string_view name = std::string_view(text).substr(0, text.find('='));
  // Some properties do hold options, for a process that the program starts.
  const bool holds_options = contains(lowercase(name), "opt") || contains(lowercase(name), "arg");
  if (!holds_options && (contains(text, " -X") || contains(text, " -D"))) {
    add_misread(checkup, option, "is one word, so all of it is the value of one property",
                replacement_for(text, checkup.prediction.flags).options);
  } else if (text.starts_with("-DXm") || text.starts_with("-DXX:") || text.starts_with("-D-X")) {
    add_misread(checkup, option, "sets a property of that name, and nothing else",
                {'-' + text.substr(text.find('X'))});
  }
}

void check_placeholder(Checkup& checkup, const JavaOption& option) {
  if (!option.text.starts_with("-X") || option.text.starts_with("-XX:On") || !contains(option.text, "${"))
    return;
  checkup.add({"misread-option", Severity::warning,
               format("{} keeps its ${{...}} as it is written: java expands no variables.", quote(option)),
               "Write the value out, or pass the option through a shell.", option});
}

void check_units(Checkup& checkup) {
  const Flags& flags = checkup.prediction.flags;
  const auto ends_in_digit = [](const JavaOption& option) {
    return std::isdigit(static_cast<unsigned char>(option.text.back())) != 0;
  };
  for (const char* flag : {"MaxDirectMemorySize", "MetaspaceSize", "MaxMetaspaceSize", "MaxNewSize", "MaxRAM",
                           "SoftMaxHeapSize"}) {
    const JavaOption* option = flags.last_option(flag);
    if (option == nullptr || !ends_in_digit(*option)) continue;
    const std::string_view digits =
        std::string_view(option->text).substr(option->text.find_last_not_of("0123456789") + 1);
    const std::uint64_t size = parse_number<std::uint64_t>(digits).value_or(0);
    if (size > 0 && size < 64 * K && !contains(option->text, "0x"))
      add_misread(checkup, *option, format("is {} bytes, because it has no unit", size),
                  {option->text + 'm'});
  }
  for (const char* flag : {"MaxRAMPercentage", "MinRAMPercentage", "InitialRAMPercentage"}) {
    const JavaOption* option = flags.last_option(flag);
    const double percent = option != nullptr ? std::get<double>(flags.value(flag)) : 0;
    if (percent >= 0.25 && percent < 1 && checkup.prediction.memory <= 64 * G) {
      add_misread(checkup, *option,
                  format("is {}% of memory, since it is a percentage and no fraction", percent),
                  {format("-XX:{}={:.1f}", flag, 100 * percent)});
    }
  }
  if (const JavaOption* option = flags.last_option("MaxGCPauseMillis");
      option != nullptr && !ends_in_digit(*option)) {
    add_misread(checkup, *option,
                format("is {} milliseconds, because the letter multiplies as in a size",
                       flags.number("MaxGCPauseMillis")),
                {option->text.substr(0, option->text.size() - 1)});
  }
}

void check_stack_size_unit(Checkup& checkup) {
  const Flags& flags = checkup.prediction.flags;
  const JavaOption* option = flags.last_option("ThreadStackSize");
  const Bytes stack{static_cast<std::uint64_t>(flags.ThreadStackSize) * K};
  if (option == nullptr || !option->text.starts_with("-XX:") || stack.count < 128 * M) return;
  const OptionEdit fix{{option->text}, {format("-Xss{}k", std::max<std::uint64_t>(stack.count / M, 256))}};
  checkup.add(
      {"thread-stack-size-unit", Severity::warning,
       format("{} gives each thread a stack of {}, because the flag counts in KiB.", quote(*option), stack),
       fix.sentence() + '.', *option, fix});
}

void check_young_size(Checkup& checkup) {
  const Flags& flags = checkup.prediction.flags;
  for (auto decision = flags.decisions().rbegin(); decision != flags.decisions().rend(); ++decision) {
    if (decision->subject != "MaxNewSize" || !decision->option || !decision->write) continue;
    const auto* given = std::get_if<std::uint64_t>(&decision->write->new_value);
    if (given != nullptr && *given >= flags.MaxHeapSize) {
      add_misread(checkup, *decision->option,
                  format("asks for the whole heap of {} or more, so java cuts it down and leaves next to no "
                         "old generation",
                         Bytes{flags.MaxHeapSize}),
                  {});
    }
    return;
  }
}

}  // namespace

void check_misread_options(Checkup& checkup) {
  const std::vector<JavaOption> options = checkup.what_if.all_options();
  for (const JavaOption& option : options) {
    if (option.text.starts_with("-Xlog:") && checkup.what_if.release().has_unified_logging)
      check_log_option(checkup, option);
    if (option.text.starts_with("-D")) check_property(checkup, option);
    check_placeholder(checkup, option);
  }
  check_log_selections(checkup, options);
  check_units(checkup);
  check_stack_size_unit(checkup);
  check_young_size(checkup);
}

}  // namespace minispot
