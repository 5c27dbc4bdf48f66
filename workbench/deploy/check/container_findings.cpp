// Findings about a container of a --file. What the file does not show is "not-checked", and then only what
// holds either way is an error.
#include <algorithm>

#include "flags/support/strings.hpp"
#include "workbench/deploy/check/findings.hpp"
#include "workbench/deploy/memory/footprint.hpp"

namespace minispot {

namespace {

bool is_same(const Finding& one, const Finding& other) {
  const auto option_of = [](const Finding& it) { return it.option ? it.option->text : ""; };
  return std::string_view(one.id) == other.id && option_of(one) == option_of(other);
}

// With the JDK unknown, a finding stands only if each long-term release that starts has it. `doubts` gets a
// sentence about those that do not start.
Examination examine_each_release(const Request& request, std::string& doubts) {
  const Machine machine = choose_machine(request).machine;
  std::vector<Examination> started;
  std::vector<Examination> refused;
  for (const Release& release :
       request.container->is_jdk_known ? std::vector{requested_release(request)} : Release::all()) {
    const WhatIf what_if(release, request);
    Prediction prediction = what_if.on(machine);
    std::vector<Finding> findings = examine(request, what_if, machine, prediction);
    (prediction.error ? refused : started).push_back({std::move(prediction), std::move(findings)});
  }
  if (!started.empty() && !refused.empty()) {
    Updates refusers;
    for (const Examination& each : refused)
      refusers = refusers | Updates::line_of(each.prediction.flags.release().jdk);
    const std::optional<JavaOption>& option = refused.back().findings[0].option;
    doubts +=
        format(" {} would not start with {}.", describe(refusers), option ? option->text : "these options");
  }
  const std::vector<Examination>& rivals = started.empty() ? refused : started;
  Examination result = rivals.back();
  std::erase_if(result.findings, [&](const Finding& finding) {
    return !started.empty() && std::ranges::any_of(rivals, [&](const Examination& rival) {
      return std::ranges::none_of(rival.findings, [&](const Finding& it) { return is_same(it, finding); });
    });
  });
  return result;
}

// "If JAVA_OPTS reaches java, the heap is 4 GiB in 2 GiB."
std::string if_it_reaches_java(const Request& request, const std::string& holder, std::string_view options) {
  Request supposed = request;
  for (options = without_outer_quotes(options); !trim(options).empty();) {
    if (const std::string_view word = take_word(options);
        !has_unknown_part(word) && !contains(word, "$") && word.starts_with("-X") &&
        !contains(word, "File=") && !contains(word, "Flags="))
      supposed.java_words.emplace_back(word);
  }
  if (supposed.java_words.size() == request.java_words.size()) return "";
  std::string doubts;
  const auto [prediction, findings] = examine_each_release(supposed, doubts);
  std::string outcome =
      prediction.error
          ? "it does not start"
          : format("the heap is {} {}", Bytes{prediction.heap.maximum},
                   request.has("memory") ? format("in {}", Bytes{prediction.memory}) : "with no limit");
  const auto worst = std::ranges::max_element(findings, {}, &Finding::severity);
  if (prediction.error && worst->option) outcome += " with " + worst->option->text;
  const auto exceeds = [](const Finding& it) { return contains(it.id, "exceeds"); };
  if (std::ranges::any_of(findings, exceeds)) outcome += ", which does not fit";
  return format("\nIf {} reaches java, {}.{}", holder, outcome, doubts);
}

std::string loose_outcomes(const Request& request) {
  std::string text;
  std::size_t count = 0;
  for (const auto& [holder, value] : request.container->loose_options) {
    if (++count > 10) break;
    text += if_it_reaches_java(request, holder, value.text);
    if (without_outer_quotes(value.text) != value.text)
      text += format(" Remove the quotes around the value of {}, which are part of it.", holder);
  }
  return text;
}

// Java then sizes itself by the node, while the scheduler sets aside only the request.
std::optional<Finding> check_missing_limit(const Request& request, const Prediction& prediction) {
  const Container& container = *request.container;
  if (prediction.error || request.has("memory") || request.has("sysroot") || request.machine)
    return std::nullopt;
  const bool follows_host = prediction.flags.last_option("MaxHeapSize") == nullptr &&
                            prediction.flags.last_option("MaxRAM") == nullptr;
  const auto sizes_heap = [](const auto& loose) { return contains(loose.second.text, "-Xmx"); };
  if (follows_host && std::ranges::any_of(container.loose_options, sizes_heap)) return std::nullopt;
  const std::optional<std::uint64_t> wanted = container.memory_request;
  if (wanted ? prediction.heap.maximum < *wanted : !follows_host || request.has("host-memory"))
    return std::nullopt;
  const std::string heap = follows_host
                               ? format("java sizes the heap by the host's memory: {} on a host of {}",
                                        Bytes{prediction.heap.maximum}, Bytes{prediction.memory})
                               : format("the heap may grow to {}", Bytes{prediction.heap.maximum});
  return Finding{
      "no-memory-limit", Severity::warning,
      format("The container has no memory limit, and {}.{}", heap,
             wanted ? format(" It requests only {}, and java does not see a request.", Bytes{*wanted}) : ""),
      follows_host ? "Set a memory limit, by which java will then size the heap."
                   : "Request more than the heap, or lower it.",
      heap_option(prediction)};
}

// In Compose's list form, NAME="a b" keeps its quotes, as no shell reads the line.
void blame_quotes(const Variables& variables, std::vector<Finding>& findings) {
  for (const auto& [name, value] : variables) {
    std::string_view inside = without_outer_quotes(value.text);
    if (inside.size() == value.text.size()) continue;
    const std::string_view first = take_word(inside);
    for (Finding& finding : findings) {
      if (std::string_view(finding.id) != "refuses-to-start" || !contains(finding.cause, first)) continue;
      finding.remedy = format("Remove the quotes around the value of {}. They are part of it.", name);
      finding.option = JavaOption{without_marks(value.text), name};
      finding.fix = {};
    }
  }
}

}  // namespace

std::vector<Finding> findings_about_file(const Container& container, const std::string& either_way) {
  std::vector<Finding> findings;
  std::set<std::string> causes;
  for (const std::vector<Container::Remark>* remarks : {&container.gaps, &container.faults}) {
    for (std::size_t i = 0; i < std::min(remarks->size(), Checkup::max_findings); i++) {
      const auto& [id, place, cause, remedy, is_narrow] = (*remarks)[i];
      if (!causes.insert(cause).second) continue;
      findings.push_back(
          {id,
           is_listed(id, "invalid-limit invalid-file refuses-to-start") ? Severity::error : Severity::warning,
           cause, remedy, JavaOption{"", place}});
    }
  }
  if (!either_way.empty()) findings[0].cause += either_way;
  return findings;
}

Examination examine_container(const Request& request) {
  const Container& container = *request.container;
  std::string either_way;
  auto [prediction, found] = examine_each_release(request, either_way);
  blame_quotes(container.variables, found);
  const bool has_wrong_limit =
      std::ranges::count(container.faults, std::string_view("invalid-limit"), &Container::Remark::id) != 0;
  if (const auto missing = check_missing_limit(request, prediction); missing && !has_wrong_limit)
    found.push_back(*missing);

  const bool is_in_doubt = !container.why_command_is_hidden.empty() ||
                           std::ranges::count(container.gaps, false, &Container::Remark::is_narrow) >
                               (container.is_jdk_known ? 0 : 1);
  const bool is_host_assumed =
      !request.has("memory") && !request.has("host-memory") && !request.has("sysroot");
  for (Finding& finding : found) {
    if (is_in_doubt) cast_doubt_on(finding);
    if (is_host_assumed && contains(finding.id, "exceeds"))
      finding.severity = std::min(finding.severity, Severity::warning);
  }

  std::vector<Finding> findings = findings_about_file(container, either_way + loose_outcomes(request));
  findings.insert(findings.end(), found.begin(), found.end());
  return {std::move(prediction), std::move(findings)};
}

}  // namespace minispot
