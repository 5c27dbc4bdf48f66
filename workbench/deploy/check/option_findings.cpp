// Findings about options that lose to another, or do nothing.
#include <algorithm>
#include <set>
#include <unordered_map>

#include "flags/support/strings.hpp"
#include "os/machine/proc_files.hpp"
#include "workbench/deploy/check/findings.hpp"
#include "workbench/deploy/command_line/java_finder.hpp"

namespace minispot {

namespace {

void add_overridden(Checkup& checkup, const JavaOption& loser, const JavaOption& winner) {
  checkup.add({"overridden-option",
               Severity::warning,
               format("{} is overridden by {}.", quote(loser), quote(winner)),
               format("Remove {}, or the other if this is the one that you mean.", loser.text),
               loser,
               {{loser.text}}});
}

void check_overridden_properties(Checkup& checkup, const std::vector<JavaOption>& options) {
  std::unordered_map<std::string_view, const JavaOption*> winners;
  for (auto option = options.rbegin(); option != options.rend(); ++option) {
    if (!option->text.starts_with("-D")) continue;
    const std::string_view name = std::string_view(option->text).substr(0, option->text.find('='));
    const JavaOption& winner = *winners.emplace(name, &*option).first->second;
    if (winner.text != option->text) add_overridden(checkup, *option, winner);
  }
}

// The last setting of each flag, and a finding for each earlier one that said something else.
std::map<std::string_view, const Decision*> check_overridden(Checkup& checkup) {
  const std::vector<Decision>& decisions = checkup.prediction.flags.decisions();
  std::map<std::string_view, const Decision*> winners;
  for (const Decision& decision : decisions) {
    if (decision.option && decision.write) winners[decision.subject] = &decision;
  }
  std::set<std::string> reported;  // -Xms sets two flags.
  for (const Decision& decision : decisions) {
    if (!decision.option || !decision.write) continue;
    const Decision& winner = *winners[decision.subject];
    const FlagSpec* spec = checkup.prediction.flags.find(decision.subject);
    const bool adds_up = spec != nullptr && spec->type == "ccstrlist";
    if (adds_up || winner.write->new_value == decision.write->new_value ||
        !reported.insert(quote(*decision.option)).second)
      continue;
    add_overridden(checkup, *decision.option, *winner.option);
  }
  return winners;
}

// Why setting a flag changes nothing here. Empty if it may.
std::string why_no_effect(std::string_view name, const Prediction& prediction) {
  const Flags& flags = prediction.flags;
  auto beaten_by = [&](std::string_view flag) {
    const JavaOption* option = flags.last_option(flag);
    return option != nullptr ? format("{} decides instead", quote(*option)) : "";
  };
  if (name.ends_with("RAMFraction")) {
    const std::string percentage = std::string(name.substr(0, name.find("Fraction"))) + "Percentage";
    return flags.last_option(percentage) != nullptr ? beaten_by(percentage)
                                                    : why_no_effect(percentage, prediction);
  }
  if (name == "InitialRAMPercentage") return flags.InitialHeapSize != 0 ? beaten_by("InitialHeapSize") : "";
  if (name == "MaxRAMPercentage" || name == "MinRAMPercentage" || name == "ErgoHeapSizeLimit") {
    if (flags.last_option("MaxHeapSize") != nullptr) return beaten_by("MaxHeapSize");
    // Giving both the same value is the usual way to cover machines of any size.
    if (flags.MinRAMPercentage == flags.MaxRAMPercentage && flags.last_option("MinRAMPercentage") &&
        flags.last_option("MaxRAMPercentage"))
      return "";
    if (name == "MaxRAMPercentage" && prediction.is_small_machine)
      return format("with only {} of memory, MinRAMPercentage sizes the heap", Bytes{prediction.memory});
    if (name == "MinRAMPercentage" && !prediction.is_small_machine)
      return "it is no minimum, and applies only to machines of about 250 MiB or less";
  }
  if (name == "NewRatio") return beaten_by("MaxNewSize");

  const std::string_view collector = prediction.heap.collector;
  const bool has_no_workers = (collector == "Serial" && !flags.UseParNewGC) || collector == "Epsilon";
  const bool is_for_another =
      (name.starts_with("G1") && !flags.UseG1GC) || (name.starts_with("CMS") && !flags.UseConcMarkSweepGC) ||
      (name.starts_with("Shenandoah") && !flags.UseShenandoahGC) ||
      (name.starts_with('Z') && std::isupper(static_cast<unsigned char>(name[1])) && !flags.UseZGC) ||
      (name == "ParallelGCThreads" && has_no_workers) ||
      (name == "ConcGCThreads" && (has_no_workers || flags.UseParallelGC));
  return is_for_another ? format("the collector is {}", collector) : "";
}

void add_no_effect(Checkup& checkup, const JavaOption& option, const std::string& why,
                   const std::string& remedy, const std::vector<std::string>& instead = {}) {
  checkup.add({"no-effect",
               Severity::warning,
               format("{} has no effect: {}.", quote(option), why),
               remedy,
               option,
               {{option.text}, instead}});
}

void add_dropped(Checkup& checkup, const JavaOption& option, const std::string& why) {
  const Replacement replacement = replacement_for(
      option.text, checkup.prediction.flags,
      checkup.findings.size() > 20 ? std::vector<JavaOption>() : checkup.what_if.all_options());
  const OptionEdit edit{{option.text}, replacement.options};
  const bool is_taken = [&] {
    if (edit.add.empty() || edit.add.back() == option.text || checkup.findings.size() > 20) return false;
    const OptionEdit strict{{option.text, "-XX:+IgnoreUnrecognizedVMOptions"}, edit.add};
    return !strict.applied_to(checkup.what_if).on(checkup.machine).error;
  }();
  if (is_taken) {
    add_no_effect(checkup, option, why, edit.sentence() + '.', edit.add);
  } else {
    add_no_effect(checkup, option, why,
                  replacement.advice.empty() ? "Remove it, or pass it another way."
                                             : "Remove it. " + replacement.advice);
  }
}

// Programs take -D options of their own, so only those count that java or a common framework would have read.
bool is_meant_for_java(std::string_view word) {
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{
          "-XX:", "-Xm", "-Xss", "-Xlog", "-javaagent:", "-agentlib:", "--add-opens", "-Djava.", "-Djavax.",
          "-Djdk.", "-Dsun.", "-Dcom.sun.", "-Dfile.encoding", "-Duser.", "-Dspring."},
      [&](std::string_view prefix) { return word.starts_with(prefix); });
}

void check_dropped_options(Checkup& checkup, const std::vector<JavaOption>& options) {
  const Flags& flags = checkup.prediction.flags;
  for (const Decision& decision : flags.decisions()) {
    if (decision.subject == fact::ignored) add_dropped(checkup, *decision.option, decision.reason.str());
  }
  // Of an option that is no flag, only java's warning tells.
  for (std::size_t i = 0; i < std::min(checkup.prediction.messages.size(), Checkup::max_findings); i++) {
    std::string_view text = checkup.prediction.messages[i].text;
    if (!take_prefix(text, "Ignoring option ")) continue;
    const auto option = std::ranges::find(options, take_until(text, ';'), &JavaOption::text);
    if (option != options.end()) add_dropped(checkup, *option, std::string(trim(text)));
  }

  const JavaCommandLine& line = checkup.what_if.line();
  for (const std::string& word : line.program_arguments) {
    if (!is_meant_for_java(word)) continue;
    add_no_effect(checkup, {word}, format("it follows {}, so it goes to the program", line.main->text),
                  "Move it in front of -jar or the main class.", {word});
  }
}

void check_class_path(Checkup& checkup) {
  const std::vector<std::string>& words = checkup.request.java_words;
  const std::size_t end = end_of_java_options(words);
  if (end == words.size() || words[end] != "-jar") return;
  for (std::size_t at = 0; at + 1 < end; at++) {
    if (words[at] != "-cp" && words[at] != "-classpath" && words[at] != "--class-path") continue;
    checkup.add({"no-effect",
                 Severity::warning,
                 format("{} {} has no effect: with -jar, the jar and its manifest are the whole class path.",
                        words[at], words[at + 1]),
                 "Remove it, or put the jar on that path and name the main class.",
                 JavaOption{words[at]},
                 {{words[at], words[at + 1]}}});
  }
}

// Older releases leave the flag on and fall back to small pages in silence, or with one warning.
void check_large_pages(Checkup& checkup) {
  const Flags& flags = checkup.prediction.flags;
  const JavaOption* option = flags.last_option("UseLargePages");
  if (option == nullptr || !contains(option->text, "+") || flags.UseTransparentHugePages) return;
  const std::string meminfo = checkup.machine.read("/proc/meminfo").value_or("");
  if (value_after(meminfo, "HugePages_Total:").value_or("0") != "0") return;
  const bool is_described = checkup.machine.kind == Machine::Kind::described;
  add_no_effect(
      checkup, *option,
      is_described ? "a described machine has no pool of large pages"
                   : "/proc/meminfo shows no pool of large pages",
      "Remove it, or set a pool aside with vm.nr_hugepages. -XX:+UseTransparentHugePages needs none.");
}

}  // namespace

void check_java_options(Checkup& checkup) {
  for (const auto& [name, winner] : check_overridden(checkup)) {
    const std::string why = why_no_effect(name, checkup.prediction);
    if (!why.empty())
      add_no_effect(checkup, *winner->option, why, "Remove it, or change what stands in its way.");
  }
  const std::vector<JavaOption> options = checkup.what_if.all_options();
  check_overridden_properties(checkup, options);
  check_dropped_options(checkup, options);
  check_class_path(checkup);
  check_large_pages(checkup);
}

}  // namespace minispot
