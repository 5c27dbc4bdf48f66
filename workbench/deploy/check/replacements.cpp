// What to write in place of an option that a release refuses or ignores.
#include <algorithm>
#include <bit>
#include <cmath>

#include "flags/support/sizes.hpp"
#include "flags/support/strings.hpp"
#include "runtime/arguments/option_hints.hpp"
#include "workbench/deploy/check/findings.hpp"

namespace minispot {

namespace {

struct Successor {
  std::string_view flag;
  Format<std::string> option;  // {} is the old value.
  const char* advice = "";
};

constexpr const char* rotation =
    "Rotation is now part of -Xlog, as in -Xlog:gc:file=gc.log::filecount=5,filesize=20m.";

constexpr Successor successors[] = {
    {"PrintGC", "-Xlog:gc"},
    {"PrintGCDetails", "-Xlog:gc*"},
    {"PrintGCDateStamps", "-Xlog:gc::time"},
    {"PrintGCTimeStamps", "-Xlog:gc::uptime"},
    {"PrintGCCause", "-Xlog:gc"},
    {"PrintGCID", "-Xlog:gc"},
    {"PrintHeapAtGC", "-Xlog:gc+heap=debug"},
    {"PrintTenuringDistribution", "-Xlog:gc+age=trace"},
    {"PrintAdaptiveSizePolicy", "-Xlog:gc+ergo*=debug"},
    {"PrintReferenceGC", "-Xlog:gc+ref=debug"},
    {"PrintPromotionFailure", "-Xlog:gc+promotion=debug"},
    {"PrintTLAB", "-Xlog:gc+tlab=trace"},
    {"PrintGCApplicationStoppedTime", "-Xlog:safepoint"},
    {"PrintGCApplicationConcurrentTime", "-Xlog:safepoint"},
    {"PrintSafepointStatistics", "-Xlog:safepoint+stats=debug"},
    {"TraceClassLoading", "-Xlog:class+load"},
    {"TraceClassUnloading", "-Xlog:class+unload"},
    {"TraceExceptions", "-Xlog:exceptions"},
    {"UseGCLogFileRotation", "", rotation},
    {"NumberOfGCLogFiles", "", rotation},
    {"GCLogFileSize", "", rotation},
    {"UseConcMarkSweepGC", "-XX:+UseG1GC"},
    {"UseParallelOldGC", "-XX:+UseParallelGC"},
    {"PermSize", "-XX:MetaspaceSize={}"},
    {"MaxPermSize", "",
     "Classes now live in metaspace, which needs no cap; -XX:MaxMetaspaceSize would give one."},
    {"UseCGroupMemoryLimitForHeap", "", "The container's limit is now read without it."},
    {"ZGenerational", "", "From JDK 24 on ZGC always has generations."},
};

// "512Mi", "1.5g", "=2GB" and the like, as java wants them. Empty if it is no size in any spelling.
std::string respelt_size(std::string_view text) {
  take_prefix(text, "=");
  const std::size_t end = std::min(text.find_first_not_of("0123456789."), text.size());
  const std::optional<double> number = parse_number<double>(text.substr(0, end));
  const std::string unit = lowercase(trim(text.substr(end)));
  // With no unit it is in bytes, and a small number was surely meant as MiB.
  const std::size_t power = unit.empty() ? 1 : std::string_view("kmgt").find(unit[0]);
  if (!number || *number <= 0 || *number > 1e6 || power == std::string_view::npos || unit.size() > 3)
    return "";
  return java_size(static_cast<std::uint64_t>(*number * std::pow(1024, power)) * K);
}

std::string respelt_percentage(std::string value) {
  std::erase(value, '%');
  std::ranges::replace(value, ',', '.');
  const std::optional<double> number = parse_number<double>(value);
  return number ? format("{}{}", *number, *number == std::floor(*number) ? ".0" : "") : "";
}

Replacement replace_flag(const std::string& option, const Flags& flags) {
  const std::string_view argument = std::string_view(option).substr(4);
  const std::string name(flag_name_in(argument));
  const std::string value(contains(argument, "=") ? argument.substr(argument.find('=') + 1) : "");
  for (const Successor& successor : successors) {
    if (successor.flag != name || argument.starts_with('-')) continue;
    return *successor.option.text != '\0' ? Replacement{{format(successor.option, value)}}
                                          : Replacement{{}, successor.advice};
  }
  if (const double fraction = parse_number<double>(value).value_or(0);
      name.ends_with("RAMFraction") && fraction >= 1) {
    const char* which = contains(name, "Max") ? "Max" : name.starts_with("Min") ? "Min" : "Initial";
    return {{format("-XX:{}RAMPercentage={:.1f}", which, 100 / fraction)}};
  }
  if (name.starts_with("CMS") || name.starts_with("UseCMS") || name == "UseParNewGC")
    return {{}, "It belongs to the CMS collector, which is gone."};

  const FlagSpec* spec = flags.find(name);
  if (spec == nullptr) {
    const std::string hint = hint_for_flag_name(name, flags);
    std::string_view meant = hint;
    if (!take_prefix(meant, "Did you mean '")) return {};
    return {{std::string(option).replace(option.find(name), name.size(), take_until(meant, '\''))}};
  }
  if (flags.is_locked(*spec))
    return {
        {format("-XX:+Unlock{}VMOptions", spec->is_diagnostic() ? "Diagnostic" : "Experimental"), option}};
  if (spec->is_bool())
    return {{format("-XX:{}{}", value == "false" || argument.starts_with('-') ? "-" : "+", name)}};
  const std::string respelt = spec->type == "double"                       ? respelt_percentage(value)
                              : name.ends_with("Size") || name == "MaxRAM" ? respelt_size(value)
                                                                           : value;
  return respelt.empty() ? Replacement() : Replacement{{format("-XX:{}={}", name, respelt)}};
}

Replacement any_replacement_for(const std::string& option, const Flags& flags) {
  if (trim(option) != option || contains(option, " -")) {
    Replacement words;
    for (std::string_view rest = option; !trim(rest).empty();) words.options.emplace_back(take_word(rest));
    return words;
  }
  if (option.starts_with("-XX:")) return replace_flag(option, flags);
  for (const std::string prefix : {"-Xmx", "-Xms", "-Xmn", "-Xss"}) {
    if (lowercase(option.substr(0, 4)) != lowercase(prefix)) continue;
    std::string size = option.substr(4);
    if (prefix == "-Xss" && parse_number<int>(size)) size += 'k';
    size = respelt_size(size);
    return size.empty() ? Replacement() : Replacement{{prefix + size}};
  }
  if (option.starts_with("-Xlog:gc") && !flags.release().has_unified_logging)
    return {{"-XX:+PrintGCDetails"}};
  if (option.starts_with("-Xbootclasspath")) return {{}, "--patch-module replaces the JDK's own classes."};
  if (option.starts_with("-Djava.ext.dirs") || option.starts_with("-Djava.endorsed.dirs"))
    return {{}, "Put those jars on the class path."};
  if (option.starts_with("-Djava.security.manager"))
    return {{}, "From JDK 24 on there is no security manager, so the program must do without one."};
  return {};
}

}  // namespace

// Each -Xlog for an output sets that output's decorators anew, so several could not be given one by one.
OptionEdit unified_gc_log(const std::vector<JavaOption>& options) {
  OptionEdit edit;
  std::vector<std::string> selections{"gc"};
  std::vector<std::string> rotation_options;
  std::string output;
  bool has_dates = false;
  for (const JavaOption& option : options) {
    std::string_view text = option.text;
    const auto* successor =
        std::ranges::find(successors, text.substr(std::min<std::size_t>(text.size(), 5)), &Successor::flag);
    std::string_view selection =
        text.starts_with("-XX:+") && successor != std::end(successors) ? successor->option.text : "";
    if (take_prefix(text, "-Xloggc:")) {
      output = contains(text, ":") ? format("file=\"{}\"", text) : format("file={}", text);
    } else if (take_prefix(text, "-XX:NumberOfGCLogFiles=")) {
      rotation_options.push_back(format("filecount={}", text));
    } else if (take_prefix(text, "-XX:GCLogFileSize=")) {
      rotation_options.push_back(format("filesize={}", text));
    } else if (!text.starts_with("-XX:+Trace") && take_prefix(selection, "-Xlog:")) {
      has_dates |= selection.ends_with(":time");
      selection = take_until(selection, ':');
      if (selection == "gc*") selections[0] = selection;
      if (selection != "gc" && std::ranges::count(selections, selection) == 0)
        selections.emplace_back(selection);
    } else if (text != "-XX:+UseGCLogFileRotation" && text != "-verbose:gc") {
      continue;
    }
    edit.remove.push_back(option.text);
  }
  if (edit.remove.size() < 2) return {};
  std::string option =
      format("-Xlog:{}:{}:{}:{}", join(selections, ","), output, has_dates ? "time,uptime,level,tags" : "",
             output.empty() ? "" : join(rotation_options, ","));
  edit.add.push_back(option.erase(option.find_last_not_of(':') + 1));
  return edit;
}

Replacement replacement_for(const std::string& option, const Flags& flags,
                            const std::vector<JavaOption>& given) {
  Replacement replacement = any_replacement_for(option, flags);
  if (replacement.options.size() != 1) return replacement;
  const std::string& added = replacement.options[0];
  const auto flag_of = [](std::string_view text) {
    return take_prefix(text, "-XX:") ? flag_name_in(text) : text;
  };
  for (const JavaOption& other : given) {
    const bool logs_it =
        added.starts_with("-Xlog:gc") && !contains(added, "=") && other.text.starts_with("-Xlog:gc*");
    if (other.text != option && (logs_it || flag_of(other.text) == flag_of(added)))
      return {{}, format("{} is given already.", other.text)};
  }
  return replacement;
}

// A limit may hang on the release, the machine and other options, so it is searched for: first the nearest
// power of two that is taken, and from there back towards the number that was given.
Replacement nearest_value(const std::string& option,
                          const std::function<bool(const std::string&)>& is_taken) {
  const bool is_flag = option.starts_with("-XX:");
  if (!is_flag && !is_listed(option.substr(0, 4), "-Xmx -Xms -Xmn -Xss")) return {};
  const std::size_t start = is_flag ? option.find('=') + 1 : 4;
  const std::size_t end = std::min(option.find('.', start), option.size());
  const std::optional<std::uint64_t> given = parse_size(option.substr(start, end - start));
  if (!given) return {};
  const bool is_size = !is_flag || (std::isalpha(static_cast<unsigned char>(option.back())) != 0 &&
                                    !contains(option, "StackSize"));
  const auto spelt = [&](std::uint64_t number) {
    return option.substr(0, start) + (is_size ? java_size(number * K) : std::to_string(number)) +
           (end < option.size() ? ".0" : "");
  };
  std::uint64_t refused = std::clamp<std::uint64_t>(is_size ? *given / K : *given, 1, 1ULL << 50);
  const std::uint64_t near = std::bit_floor(refused);
  for (int shift = 0; shift < 32; shift++) {
    for (std::uint64_t taken : {near >> shift, near < (1ULL << (49 - shift)) ? near << (shift + 1) : 0}) {
      if (taken == 0 || !is_taken(spelt(taken))) continue;
      while (std::max(taken, refused) - std::min(taken, refused) > 1) {
        const std::uint64_t middle = (taken + refused) / 2;
        (is_taken(spelt(middle)) ? taken : refused) = middle;
      }
      return {{spelt(taken)}};
    }
  }
  return {};
}

// Which of the options of the ahead-of-time cache names a file to write depends on the mode.
std::vector<OptionEdit> edits_that_keep_intent(const std::vector<JavaOption>& options) {
  std::vector<OptionEdit> edits;
  const auto is_given = [&](std::string_view start) {
    return std::ranges::any_of(options, [&](const JavaOption& it) { return it.text.starts_with(start); });
  };
  for (const JavaOption& option : options) {
    std::string_view file = option.text;
    if (edits.size() > 4) break;
    if (take_prefix(file, "-XX:AOTCache=") && is_given("-XX:AOTMode=record")) {
      if (!is_given("-XX:AOTCacheOutput="))
        edits.push_back({{option.text}, {format("-XX:AOTCacheOutput={}", file)}});
      if (!is_given("-XX:AOTConfiguration="))
        edits.push_back({{option.text}, {format("-XX:AOTConfiguration={}conf", file)}});
    } else if (file.starts_with("-XX:AOTConfiguration=") && !is_given("-XX:AOTMode=")) {
      edits.push_back(
          {{option.text},
           {option.text, is_given("-XX:AOTCache") ? "-XX:AOTMode=create" : "-XX:AOTMode=record"}});
    }
  }
  return edits;
}

}  // namespace minispot
