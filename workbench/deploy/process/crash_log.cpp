#include "workbench/deploy/process/crash_log.hpp"

#include <algorithm>

#include "flags/print_flags.hpp"
#include "flags/support/strings.hpp"
#include "runtime/arguments/option_hints.hpp"
#include "runtime/arguments/option_sources.hpp"
#include "workbench/deploy/assumptions.hpp"
#include "workbench/deploy/manifests/image.hpp"
#include "workbench/deploy/manifests/manifests.hpp"
#include "workbench/deploy/process/secrets.hpp"
#include "workbench/what_if.hpp"

namespace minispot {

namespace {

constexpr std::size_t max_logged_options = 2000;  // Each may be tried by itself.

// What follows the first `key` in the text. Empty if there is none.
std::string_view after(std::string_view text, std::string_view key) {
  const std::size_t at = text.find(key);
  return at == std::string_view::npos ? "" : text.substr(at + key.size());
}

std::string_view up_to(std::string_view text, std::string_view end) { return text.substr(0, text.find(end)); }

std::string_view line_after(std::string_view text, std::string_view key) {
  return trim(up_to(after(text, key), "\n"));
}

// Zero for "no quota", -1 and the like.
std::uint64_t number_after(std::string_view text, std::string_view key) {
  const std::string_view line = line_after(text, key);
  return parse_number<std::uint64_t>(line.substr(0, line.find_first_not_of("0123456789"))).value_or(0);
}

// By name, from lines in the form of -XX:+PrintFlagsFinal. A string may be a secret, and a flag that was set
// after the start is none of ergonomics' doing, so those are left out.
std::map<std::string, std::string> flags_in(std::string_view listing) {
  std::map<std::string, std::string> values;
  for (std::string_view line : split(listing, '\n')) {
    const std::string_view type = take_word(line);
    const std::string name(take_word(line));
    if (take_word(line).ends_with('=') && !type.starts_with("ccstr") && !contains(line, "management}") &&
        !contains(line, "attach}"))
      values[name] = take_word(line);
  }
  return values;
}

class CrashLog {
 public:
  CrashLog(const std::string& name, std::string_view text)
      : _text(text), _system(after(text, "S Y S T E M")), container{.file = name, .place = name} {
    for (const char* part : {"\nVM Arguments:", "\nCPU:", "\nMemory: ", "\nvm_info: "}) {
      if (!contains(text, part))
        throw UsageError(
            format("the log has no line with '{}', so it is cut short or was edited", trim(part)));
    }
    read_release();
    read_machine();
    _machine = machine_for(own);
    _release = Release::named(own.options["jdk"]);
    read_options();
    compare_with_prediction();
  }

  Machine machine_for(const Request& request) const {
    Machine machine = choose_machine(request).machine;
    machine.kind = Machine::Kind::process;
    if (const std::uint64_t kib = number_after(line_after(_system, "\nrlimit"), ", AS "))
      machine.address_space_limit = kib * K;
    return machine;
  }

 private:
  // "OpenJDK 64-Bit Server VM (25.472-b08) for linux-amd64 JRE (Zulu 8.90) (1.8.0_472-b08), built on ..."
  void read_release() {
    const std::string_view info = up_to(line_after(_text, "\nvm_info: "), ", built on");
    const std::string_view platform = up_to(after(info, ") for "), " ");
    if (!is_listed(platform, "linux-amd64 linux-aarch64"))
      throw UsageError(
          format("the log is from {}, and only Linux on x86-64 and arm64 is modelled", platform));
    own.options["arch"] = platform.substr(6);
    const std::string version = version_at(info.substr(info.rfind('(') + 1));
    if (version.empty()) throw UsageError("the log's line vm_info names no version of the JDK");
    own.options["jdk"] = release_for(parse_number<int>(version) > 8 ? version + ".0.0" : version, container);
  }

  // The log has the limits as java saw them: its "physical" memory is the container's, and its "initial
  // active" CPUs are those that the quota, the shares and the affinity left.
  void read_machine() {
    auto& options = own.options;
    const std::string_view cgroup = up_to(after(_system, "\ncontainer_type:"), "\n\n");
    const std::uint64_t seen = number_after(line_after(_system, "\nMemory: "), "physical ") * K;
    const std::uint64_t host =
        cgroup.empty() ? seen : std::max(seen, number_after(_system, "\nMemTotal:") * K);
    const std::string_view cpu = line_after(_system, "\nCPU:");
    const std::uint64_t total = number_after(cpu, "total ");
    if (seen == 0 || total == 0) throw UsageError("the log gives no amount of memory, or no count of CPUs");
    options["page-size"] = std::to_string(number_after(_system, "\nMemory: "));
    options["host-memory"] = std::to_string(host);
    if (seen < host) options["memory"] = std::to_string(seen);

    std::uint64_t active = number_after(cpu, "initial active ");
    if (active == 0 || active > total || contains(arguments(), "-XX:ActiveProcessorCount=")) active = total;
    options["host-cpus"] = std::to_string(cgroup.empty() ? active : total);
    if (cgroup.empty()) {
      std::string_view uname = after(line_after(_system, "\nuname:"), "Linux ");
      for (int word = 0; word < 2; word++) {  // A host's name may come first.
        const std::string_view kernel = take_word(uname);
        if (contains(kernel, ".") && parse_number<int>(up_to(kernel, "."))) options.emplace("kernel", kernel);
      }
      container.notes.emplace_back(
          "The log shows no container. If java ran in one, it saw no limits: give them with --memory and "
          "--cpus.");
      return;
    }
    options["cgroup"] = contains(up_to(cgroup, "\n"), "v1") ? "v1" : "v2";
    const std::uint64_t period = number_after(cgroup, "\ncpu_period:");
    const std::uint64_t millicpus =
        period == 0 ? 0 : (number_after(cgroup, "\ncpu_quota:") * 1000 + period - 1) / period;
    if (millicpus != 0) options["cpus"] = format("{}m", std::max<std::uint64_t>(millicpus, 10));
    if (active < (millicpus != 0 ? (millicpus + 999) / 1000 : total))
      options["cpuset-cpus"] = format("0-{}", active - 1);
    if (const std::uint64_t shares = number_after(cgroup, "\ncpu_shares:"); shares >= 2 && shares <= 262144)
      options["cpu-shares"] = std::to_string(shares);
  }

  std::string_view arguments() const { return up_to(after(_text, "\nVM Arguments:"), "\njava_command:"); }

  // "jvm_args" has the options from every source in order, those of the VM's two variables among them. Java
  // treats those a little otherwise, so they are put back.
  void read_options() {
    std::string_view rest = trim(after(arguments(), "\njvm_args:"));
    const std::string_view variables = up_to(after(_text, "\nEnvironment Variables:"), "\n\n");
    for (const std::string name : {"JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS"}) {
      const std::string_view value = line_after(variables, format("\n{}=", name));
      std::vector<std::string> words;
      for (const JavaOption& it : split_options(value, "", false).value_or(std::vector<JavaOption>()))
        words.push_back(it.text);
      const std::string joined = join(words, " ");
      const bool is_first = name == "JAVA_TOOL_OPTIONS";
      if (joined.empty() || !(is_first ? rest.starts_with(joined) : rest.ends_with(joined))) continue;
      is_first ? rest.remove_prefix(joined.size()) : rest.remove_suffix(joined.size());
      own.environment.variables[name] = join(options_in(joined), " ");
    }
    for (std::string_view flags = line_after(arguments(), "\njvm_flags:"); !trim(flags).empty();) {
      const std::string option = format("-XX:{}", take_word(flags));  // From a file of -XX:Flags.
      if (!contains(option, "Error") && is_an_option(option)) own.java_words.push_back(option);
    }
    for (std::string& option : options_in(rest)) own.java_words.push_back(std::move(option));

    // Of the program's own words, only those are kept that were surely meant for java.
    std::string_view command = line_after(_text, "\njava_command:");
    own.java_words.insert(own.java_words.end(), {"-jar", std::string(take_word(command))});
    while (!trim(command).empty()) {
      const std::string word(take_word(command));
      if ((word.starts_with("-Xm") || word.starts_with("-XX:")) && is_an_option(word))
        own.java_words.push_back(_secrets.hide_in_word(word));
    }
  }

  // The log parts options by spaces and has no quotes, so a value with a space in it looks like several
  // words. Java did start, so a word that it would refuse is part of the last value that can hold a space.
  std::vector<std::string> options_in(std::string_view text) {
    std::vector<std::string> options;
    std::size_t through_last_text = 0;
    while (!trim(text).empty()) {
      if (++_count > max_logged_options)
        throw UsageError(format("the log is past the limit of {} options", max_logged_options));
      const std::string word(take_word(text));
      // The first three are hooks that a host program gave, and the files' options are in the log already.
      if (is_listed(word, "exit abort vfprintf") || word.starts_with("-XX:Flags=") ||
          word.starts_with("-XX:VMOptionsFile="))
        continue;
      const std::string hidden = _secrets.hide_in_word(word);
      if (word.starts_with("-D") || (word.starts_with('-') && is_an_option(hidden))) {
        options.push_back(hidden);
        if (hidden != word || contains(word, "/") || word.ends_with('=')) through_last_text = options.size();
      } else if (word.starts_with("-XX:") && contains(arguments(), "+IgnoreUnrecognizedVMOptions")) {
        options.push_back(hidden);
      } else if (word.starts_with("-XX:")) {
        container.lacks(
            container.place,
            format("This java took the flag {}, which minispot does not know in JDK {}. It is left out.",
                   flag_name_in(word.substr(4)), _release.name),
            "Look it up in the vendor's manual.");
      } else if (through_last_text != 0 && !word.starts_with('-')) {
        options.resize(through_last_text);
      }
    }
    for (std::string& option : options) std::erase_if(option, [](char c) { return c == '"' || c == '\''; });
    return options;
  }

  bool is_an_option(const std::string& word) const {
    WhatIf alone(_release, {"-XX:+UnlockDiagnosticVMOptions", "-XX:+UnlockExperimentalVMOptions", word}, {});
    alone.stop_recording();
    const Prediction prediction = alone.on(_machine);
    const std::string refusal = prediction.error ? refusal_text(prediction) : "";
    return !contains(refusal, "Unrecognized") && !contains(refusal, "Improperly") &&
           !contains(refusal, "Invalid m") && !contains(refusal, "Invalid initial");
  }

  // Older logs list no flags, but may give the heap's size.
  void compare_with_prediction() {
    const Prediction prediction = WhatIf(_release, own).on(_machine);
    const auto differs = [&](const std::string& cause) {
      container.faults.push_back({"differs-from-log", container.place, cause,
                                  "Trust the log. The JDK may have a vendor's patches, or the machine "
                                  "something that the log does not show."});
    };
    if (prediction.error) return differs("This java did start, but minispot predicts that it refuses.");
    const Flags& flags = prediction.flags;
    std::map<std::string, std::string> logged = flags_in(up_to(after(_text, "\n[Global flags]\n"), "\n\n"));
    const std::string_view listing = up_to(after(_text, "\n[Global flags]\n"), "\n\n");
    const std::uint64_t heap = number_after(line_after(_text, "eap address: "), "size: ");
    if (listing.empty() && heap != 0)
      logged["MaxHeapSize"] = std::to_string(flags.MaxHeapSize / M == heap ? flags.MaxHeapSize : heap * M);

    std::size_t compared = 0;
    for (const auto& [name, value] : flags_in(flags_listing(flags))) {
      if (logged.contains(name)) {
        compared++;
        if (logged[name] != value)
          differs(format("The log has {} = {}, and minispot predicts {}.", name, logged[name], value));
      } else if (!listing.empty() && flags.origin(name) == Origin::ERGONOMIC &&
                 !contains(listing, ' ' + name + ' ')) {
        differs(format("The log leaves {} at its default, and minispot predicts {}.", name, value));
      }
    }
    if (compared == 0 || !container.faults.empty()) return;
    container.notes.push_back(
        listing.empty() ? "The log lists no flags. Its heap is as predicted."
                        : format("The {} modelled flags that the log lists are as predicted.", compared));
  }

  std::string_view _text;
  std::string_view _system;  // The part about the machine.
  Secrets _secrets;
  Release _release;
  Machine _machine;
  std::size_t _count = 0;

 public:
  Container container;
  Request own;  // What the log alone asks.
};

}  // namespace

bool is_crash_log(std::string_view text) {
  const std::string_view head = text.substr(0, 16 * K);
  return contains(head, "\n# JRE version:") ||
         contains(head, "# A fatal error has been detected by the Java") ||
         contains(head, "# There is insufficient memory for the Java") ||
         contains(head, "-  S U M M A R Y -");
}

Request ask_about_crash_log(Request request, const std::string& name, std::string text) {
  for (const char* other : {"env", "sysroot"}) {
    if (request.has(other)) throw UsageError(format("a log cannot go with --{}: it has its own", other));
  }
  std::erase(text, '\r');
  if (text.find('\0') != std::string::npos) throw UsageError("the log holds a zero byte");
  CrashLog log(name, text);
  request.options.merge(log.own.options);
  request.machine = std::make_shared<const Machine>(log.machine_for(request));
  request.environment = log.own.environment;
  std::vector<std::string>& words = log.own.java_words;
  words.insert(std::ranges::find(words, "-jar"), request.java_words.begin(), request.java_words.end());
  request.java_words = std::move(words);

  // Only a crash log lists the threads, one to a line.
  const std::vector<std::string_view> lines = split(after(text, "\nJava Threads:"), '\n');
  const auto threads = std::ranges::count_if(lines, [](std::string_view line) {
    return (line.starts_with("  0x") || line.starts_with("=>0x")) && contains(line, "id=");
  });
  if (threads > 0) request.options.emplace("threads", std::to_string(threads));
  for (std::string& note : assumptions_of(request)) log.container.notes.push_back(std::move(note));
  request.container = std::make_shared<const Container>(std::move(log.container));
  return request;
}

}  // namespace minispot
