// Findings about the options themselves.
#include <algorithm>
#include <set>

#include "flags/support/strings.hpp"
#include "launcher/workbench/findings.hpp"
#include "runtime/arguments/arguments.hpp"
#include "runtime/arguments/option_sources.hpp"

namespace minispot {

namespace {

std::string quote(const JavaOption& option) { return format("{} from {}", option.text, option.source); }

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
    checkup.findings.push_back(
        {"overridden-option",
         format("{} is overridden by {}.", quote(*decision.option), quote(*winner.option)),
         "Remove the one that you do not mean."});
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

void add_no_effect(Checkup& checkup, const JavaOption& option, const std::string& why, const char* remedy) {
  checkup.findings.push_back({"no-effect", format("{} has no effect: {}.", quote(option), why), remedy});
}

void check_dropped_options(Checkup& checkup) {
  for (const Decision& decision : checkup.prediction.flags.decisions()) {
    if (decision.subject == fact::ignored)
      add_no_effect(checkup, *decision.option, decision.reason.str(), "Remove it, or pass it another way.");
  }
  for (const std::string& word : checkup.what_if.line().program_arguments) {
    if (word.starts_with("-XX:") || word.starts_with("-Xm") || word.starts_with("-Xss")) {
      add_no_effect(checkup, {word},
                    format("it follows {}, so it goes to the program", checkup.what_if.line().main->text),
                    "Move it in front of -jar or the main class.");
    }
  }
}

void check_stack_size_unit(Checkup& checkup) {
  const Flags& flags = checkup.prediction.flags;
  const JavaOption* option = flags.last_option("ThreadStackSize");
  const Bytes stack{static_cast<std::uint64_t>(flags.ThreadStackSize) * K};
  if (option == nullptr || !option->text.starts_with("-XX:") || stack.count < 128 * M) return;
  checkup.findings.push_back(
      {"thread-stack-size-unit",
       format("{} gives each thread a stack of {}, because the flag counts in KiB.", quote(*option), stack),
       format("Pass -Xss{}k, or -XX:ThreadStackSize={}.", stack.count / M, stack.count / M)});
}

// Each refusal, and not only the first at which java would stop.
std::vector<std::string> refusals_by(const Release& release, const Checkup& checkup) {
  const WhatIf what_if(release, checkup.request);
  const Prediction prediction = what_if.on(checkup.machine);
  if (!prediction.error) return {};

  std::vector<std::string> refusals;
  Flags flags(release);
  SystemView system{flags, checkup.machine};
  try {
    for (const OptionGroup& group : gather_options(what_if.args(), flags)) {
      for (const JavaOption& option : group.options) {
        try {
          JavaVMInitArgs alone{.release = release, .options = {option}};
          if (prediction.flags.IgnoreUnrecognizedVMOptions)
            alone.options.push_back({"-XX:+IgnoreUnrecognizedVMOptions"});
          Arguments::create(system, alone)->parse();
        } catch (const StartupError& error) {
          refusals.push_back(format("{} ({})", quote(option), error.what()));
        }
      }
    }
  } catch (const StartupError&) {
    refusals.clear();  // A source of options is at fault, and the prediction says how.
  }
  if (refusals.empty()) refusals.push_back(format("these options ({})", refusal_text(prediction)));
  return refusals;
}

void check_later_releases(Checkup& checkup) {
  std::map<std::string, Updates> refusers;
  for (const Release& release : Release::all()) {
    if (release.jdk.feature > checkup.what_if.release().jdk.feature) {
      for (const std::string& refusal : refusals_by(release, checkup))
        refusers[refusal] = refusers[refusal] | Updates::line_of(release.jdk);
    }
  }
  for (const auto& [refusal, jdks] : refusers) {
    checkup.findings.push_back({"refused-by-later-release",
                                format("{} will not start with {}.", describe(jdks), refusal),
                                "Remove or replace it before you upgrade."});
  }
}

}  // namespace

void check_java_options(Checkup& checkup) {
  for (const auto& [name, winner] : check_overridden(checkup)) {
    const std::string why = why_no_effect(name, checkup.prediction);
    if (!why.empty())
      add_no_effect(checkup, *winner->option, why, "Remove it, or change what stands in its way.");
  }
  check_dropped_options(checkup);
  check_stack_size_unit(checkup);
  check_later_releases(checkup);
}

}  // namespace minispot
