// The options of Java Flight Recorder (JFR), the JDK's profiler. Each holds a list such as
// "duration=60s,filename=a.jfr", and a mistake in one stops java. minispot records nothing.
#include <algorithm>
#include <map>
#include <span>

#include "flags/support/strings.hpp"
#include "workbench/late/late_check.hpp"
#include "workbench/late/late_wordings.hpp"
#include "workbench/late/recorder_keys.hpp"

namespace minispot {

namespace {

using Found = LateCheck::Found;

// What java says is wrong with a list.
struct Mistake {
  std::string text;
};

struct Item {
  std::string key;
  std::optional<std::string> value;
};

// Quotes of either kind keep a comma inside a value.
std::vector<Item> items_in(std::string_view list) {
  std::vector<Item> items(1);
  char quote = 0;
  for (const char c : list) {
    Item& item = items.back();
    if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else if (quote == 0 && c == ',') {
      items.emplace_back();
    } else if (quote == 0 && c == '=' && !item.value) {
      item.value = "";
    } else {
      (item.value ? *item.value : item.key) += c;
    }
  }
  if (quote != 0) throw Mistake{"Format error in diagnostic command arguments"};
  std::erase_if(items, [](const Item& it) { return it.key.empty() && !it.value; });
  return items;
}

// Removes the whole number at the start, and leaves its unit.
std::optional<double> take_number(std::string_view& text) {
  const std::string_view digits =
      text.substr(0, text.find_first_not_of("0123456789", text.starts_with('-') ? 1 : 0));
  text.remove_prefix(digits.size());
  const std::optional<std::int64_t> number = parse_number<std::int64_t>(digits);
  return number ? std::optional(static_cast<double>(*number)) : std::nullopt;
}

double seconds_in(const Item& item) {
  const std::string start = "Integer parsing error nanotime value: ";
  if (!item.value) throw Mistake{start + "syntax error, value is null"};
  std::string_view unit = *item.value;
  const std::optional<double> number = take_number(unit);
  if (!number) throw Mistake{start + "syntax error"};
  if (unit.empty() && *number == 0) return 0;
  constexpr std::pair<std::string_view, double> units[] = {{"ns", 1e-9}, {"us", 1e-6}, {"ms", 1e-3}, {"s", 1},
                                                           {"m", 60},    {"h", 3600},  {"d", 86400}};
  for (const auto& [name, seconds] : units) {
    if (unit == name) return *number * seconds;
  }
  throw Mistake{start + (unit.empty() ? "unit required" : "illegal unit")};
}

// The VM's parser looks only at the first letter of a unit. The one in Java is strict.
double bytes_in(const Item& item, bool is_strict) {
  const std::string start = "Parsing error memory size value: ";
  if (!item.value) throw Mistake{start + "syntax error, value is null"};
  const std::string text = lowercase(*item.value);
  std::string_view unit = text;
  const std::optional<double> number = take_number(unit);
  if (number && *number < 0) throw Mistake{start + "negative values not allowed"};
  const std::size_t power = unit.empty() ? std::string_view::npos : std::string_view("kmg").find(unit[0]);
  const bool is_exact =
      unit.empty() || (power != std::string_view::npos && (unit.size() == 1 || unit.substr(1) == "b"));
  if (!number || (is_strict && !is_exact)) throw Mistake{start + "invalid value"};
  return power == std::string_view::npos ? *number : *number * static_cast<double>(K << (10 * power));
}

bool truth_in(const Item& item, bool is_strict) {
  const std::string text = is_strict ? item.value.value_or("null") : lowercase(item.value.value_or(""));
  if (text == "true" || text == "false" || (text.empty() && !is_strict)) return text != "false";
  throw Mistake{format("Boolean parsing error in command argument '{}'. Could not parse: {}.", item.key,
                       item.value.value_or("null"))};
}

double number_in(const Item& item, RecorderKey::Type type, bool is_strict) {
  using Type = RecorderKey::Type;
  if (type == Type::time) return seconds_in(item);
  if (type == Type::size) return bytes_in(item, is_strict);
  if (type == Type::truth) return truth_in(item, is_strict) ? 1 : 0;
  if (type == Type::text) return 0;
  if (const auto count = parse_number<std::int64_t>(item.value.value_or("")))
    return static_cast<double>(*count);
  throw Mistake{format("Integer parsing error in command argument '{}'. Could not parse: {}.", item.key,
                       item.value.value_or("<null>"))};
}

// A list, with its values read as their keys' types.
struct Values {
  std::optional<double> number(const std::string& key) const {
    return numbers.contains(key) ? std::optional(numbers.at(key)) : std::nullopt;
  }

  std::map<std::string, double> numbers;
  std::multimap<std::string, std::string> texts;
  std::vector<std::string> other_keys;
};

// Java takes a key for a misspelling if one letter is missing or extra, or if few are wrong.
bool is_misspelling(std::string_view written, std::string_view key) {
  const std::string word = lowercase(written);
  if (word.size() == key.size()) {
    std::size_t wrong = 0;
    for (std::size_t at = 0; at < key.size(); at++) wrong += word[at] != key[at] ? 1U : 0U;
    return wrong <= (key.size() < 6 ? 1U : 2U);
  }
  const auto [shorter, longer] =
      std::minmax<std::string_view>({word, key}, [](auto a, auto b) { return a.size() < b.size(); });
  const auto same = static_cast<std::size_t>(std::ranges::mismatch(shorter, longer).in1 - shorter.begin());
  return shorter.substr(same) == longer.substr(same + 1);
}

class JfrOptionSet {
 public:
  explicit JfrOptionSet(const LateCheck& check) : _check(check) {}

  void check() const {
    if (flags.origin("FlightRecorder") != Origin::DEFAULT && !flags.is_on("FlightRecorder")) {
      for (const JavaOption& option : _check.settings.recordings) {
        _check.passes_over(option, {Message::Channel::output_stream, "Flight Recorder is disabled."},
                           "-XX:-FlightRecorder turns the recorder off");
      }
      return;
    }
    if (flags.origin("FlightRecorderOptions") != Origin::DEFAULT) {
      const JavaOption* option = flags.last_option("FlightRecorderOptions");
      check_recorder(option != nullptr ? *option : JavaOption{"-XX:FlightRecorderOptions"});
    }
    for (const JavaOption& option : _check.settings.recordings) check_recording(option);
  }

 private:
  // JFR starts in steps, and java names the one that failed.
  [[noreturn]] void refuse(const JavaOption& option, const std::string& words, int step) const {
    messages.say({Message::Channel::error_stream, words, "", true});
    vm_exit_during_initialization(
        wording::recorder_failed(release, "Failure when starting JFR on_create_vm_{}", step),
        came_from(option));
  }

  Values read(std::string_view list, std::span<const RecorderKey> keys, bool is_in_java) const {
    Values values;
    for (const Item& item : items_in(list)) {
      const auto key = std::ranges::find(keys, item.key, &RecorderKey::name);
      if (key == keys.end() || !key->jdks.contains(release.jdk)) {
        values.other_keys.push_back(item.key);
        continue;
      }
      const bool may_repeat = item.key == "settings" || item.key == "report-on-exit";
      if (values.texts.contains(item.key) && !may_repeat) {
        throw Mistake{is_in_java ? wording::repeated_recorder_key(
                                       release, "Option {} can only be specified once.", item.key)
                                 : "Duplicates in diagnostic command arguments"};
      }
      values.texts.emplace(item.key, item.value.value_or(""));
      values.numbers[item.key] = number_in(item, key->type, is_in_java);
    }
    return values;
  }

  static Mistake unknown(const std::string& key) {
    return {format("Unknown argument '{}' in diagnostic command.", key)};
  }

  // ---- -XX:FlightRecorderOptions ----

  // Oracle's JDK 8 had these keys, so old command lines still do.
  Mistake removed_or_unknown(const std::string& key) const {
    const std::string use = wording::recorder_syntax(release, "Use -XX:StartFlightRecording:");
    std::string advice;
    if (key == "defaultrecording") {
      advice = format("{}disk=false to create an in-memory recording.", use);
    } else if (key == "loglevel") {
      advice = "Use -Xlog:jfr=... instead.";
    } else if (std::ranges::count(split("maxsize,maxage,settings,disk,dumponexit,dumponexitpath", ','),
                                  key) != 0) {
      advice = format("{}{}=... instead.", use, key == "dumponexitpath" ? "filename" : key);
    } else if (key != "checkpointbuffersize") {
      return unknown(key);
    }
    return {format("-XX:FlightRecorderOptions={}=... has been removed. {}", key, advice)};
  }

  void check_recorder(const JavaOption& option) const try {
    const Values values = read(to_string(flags.value("FlightRecorderOptions")), recorder_keys, false);
    if (!values.other_keys.empty()) throw removed_or_unknown(values.other_keys[0]);

    constexpr std::pair<const char*, std::uint64_t> least_values[] = {{"memorysize", M},
                                                                      {"globalbuffersize", 64 * K},
                                                                      {"numglobalbuffers", 2},
                                                                      {"threadbuffersize", 4 * K}};
    int given = 0;
    for (const auto& [key, least] : least_values) {
      if (!values.number(key)) continue;
      given++;
      if (*values.number(key) >= static_cast<double>(least)) continue;
      throw Mistake{
          format("Value specified for option \"{}\" is {}\nThis value is lower than the minimum {}", key,
                 values.texts.find(key)->second,
                 least < K ? format("required number {}", least) : format("size required {}k", least / K))};
    }
    if (values.number("maxchunksize").value_or(M) < M)
      throw Mistake{"java.lang.IllegalArgumentException: Max chunk size must be at least 1048576"};
    if (given > 1) _check.not_checked(option, "these sizes of the recorder's buffers fit together");
  } catch (const Mistake& mistake) {
    refuse(option, mistake.text, 2);
  }

  // ---- -XX:StartFlightRecording ----

  // Whatever character follows the option's name is taken for its '=' or ':'.
  void check_recording(const JavaOption& option) const {
    const std::size_t start = std::min(option.text.size(), sizeof "-XX:StartFlightRecording");
    Values values;
    try {
      values =
          read(std::string_view(option.text).substr(start), recording_keys, release.jfr_takes_event_settings);
      if (!release.jfr_takes_event_settings && !values.other_keys.empty())
        throw unknown(values.other_keys[0]);
    } catch (const Mistake& mistake) {
      if (release.jfr_takes_event_settings) refuse(option, mistake.text, 3);
      refuse(option, "java.lang.IllegalArgumentException: " + mistake.text, 2);
    }
    try {
      check_event_settings(option, values);
      check_schedule(values);
      check_destination(option, values);
    } catch (const Mistake& mistake) {
      refuse(option, mistake.text, 3);
    }
  }

  // A settings file says which events to record. The JDK has two, and any other key overrides a line of it.
  void check_event_settings(const JavaOption& option, const Values& values) const {
    for (const auto& [key, name] : values.texts) {
      if (key == "report-on-exit")
        _check.not_checked(option, format("`jfr view` has a view called {}", name));
      if (key != "settings" ||
          std::ranges::count(split("default,profile,default.jfc,profile.jfc,none", ','), name) != 0)
        continue;
      if (name.empty())
        throw Mistake{"No settings specified. Use settings=none to start without any settings"};
      if (_check.look_for(name) == Found::nothing)
        throw Mistake{wording::no_recorder_settings(release, "Could not find file '{}'", name)};
      _check.not_checked(option, format("{} is a valid file of JFR settings", name));
    }
    for (const std::string& key : values.other_keys) {
      for (const RecorderKey& known : recording_keys) {
        if (known.jdks.contains(release.jdk) && is_misspelling(key, known.name))
          throw Mistake{format("Error! Did you mean '{}' instead of '{}'?", known.name, key)};
      }
      _check.not_checked(option,
                         format("the recording's settings file has a setting {} that takes this value, "
                                "or else has none of that name, in which case java only warns",
                                key));
    }
  }

  static void check_schedule(const Values& values) {
    if (const auto name = values.texts.find("name");
        name != values.texts.end() && parse_number<int>(name->second))
      throw Mistake{"Name of recording can't be numeric"};
    if (values.texts.contains("filename") && values.number("dumponexit") == 0 && !values.number("duration")) {
      throw Mistake{
          "Filename can only be set for a time bound recording or if dumponexit=true. Set "
          "duration/dumponexit or omit filename."};
    }
    for (const char* key : {"duration", "delay"}) {
      if (values.number(key).value_or(1) < 1)
        throw Mistake{format("Could not start recording, {} must be at least 1 second.", key)};
    }
    if (values.number("flush-interval") && values.number("disk") == 0)
      throw Mistake{"Flush can only be set for recordings that are to disk."};
  }

  // Java creates the file at once, to be sure that it can.
  void check_destination(const JavaOption& option, const Values& values) const {
    const auto file = values.texts.find("filename");
    if (file == values.texts.end()) return;
    const std::string& path = file->second;
    const Found folder = _check.look_for_folder_of(path.substr(0, path.find_last_not_of('/') + 1));
    if (folder == Found::nothing)
      throw Mistake{format("Could not start recording, not able to write to file {}.", path)};
    if (folder == Found::unseen)
      _check.not_checked(option, format("the folder of {} exists, since java does not create it", path));
  }

  const LateCheck& _check;
  Flags& flags = _check.flags;
  const Messages& messages = _check.messages;
  const Release& release = flags.release();
};

}  // namespace

void check_flight_recorder(const LateCheck& check) { JfrOptionSet(check).check(); }

}  // namespace minispot
