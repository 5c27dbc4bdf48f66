#include "workbench/explanation.hpp"

#include <algorithm>
#include <set>

#include "flags/print_flags.hpp"
#include "flags/support/strings.hpp"
#include "workbench/what_if.hpp"

namespace minispot {

static bool mentions(const std::string& text, std::string_view name) {
  auto is_letter = [&](std::size_t at) {
    return at < text.size() && std::isalnum(static_cast<unsigned char>(text[at]));
  };
  for (std::size_t at = text.find(name); at != std::string::npos; at = text.find(name, at + 1)) {
    if (!is_letter(at - 1) && !is_letter(at + name.size())) return true;
  }
  return false;
}

bool is_fact(std::string_view subject) { return std::ranges::count(facts, subject) != 0; }

std::string_view subject_named(std::string_view name, const Release& release) {
  const auto* fact = std::ranges::find(facts, lowercase(name));
  return fact != std::end(facts) ? *fact : flag_named(name, {release});
}

Explanation::Explanation(const Prediction& prediction) : _prediction(prediction), _flags(prediction.flags) {
  for (const Decision& decision : _flags.decisions()) {
    if (!_steps.contains(decision.subject)) _subjects.push_back(decision.subject);
    _steps[decision.subject].push_back(&decision);
  }
}

const std::vector<const Decision*>& Explanation::steps(std::string_view subject) const {
  static const std::vector<const Decision*> none;
  return _steps.contains(subject) ? _steps.at(subject) : none;
}

std::string Explanation::why_no_steps(std::string_view subject) const {
  if (!is_fact(subject) && !_flags.is_modelled(subject))
    return "java has this flag, but minispot does not predict it";
  return _prediction.error ? "java stops before anything sets it"
                           : "the default: no option or rule changes it";
}

std::vector<std::string_view> Explanation::with_inputs(const std::vector<std::string_view>& asked) const {
  std::set<std::string_view> needed(asked.begin(), asked.end());
  for (std::vector<std::string_view> unread = asked; !unread.empty();) {
    const std::string_view subject = unread.back();
    unread.pop_back();
    for (const Decision* step : steps(subject)) {
      if (step->option) continue;
      const std::string reason = step->reason.str();
      for (const std::string_view other : _subjects) {
        const bool came_before = steps(other).front() < step;
        if (came_before && other != fact::ignored && mentions(reason, other) && needed.insert(other).second)
          unread.push_back(other);
      }
    }
  }
  std::vector<std::string_view> ordered;
  for (const std::string_view subject : _subjects) {
    if (needed.contains(subject) && std::ranges::count(asked, subject) == 0) ordered.push_back(subject);
  }
  ordered.insert(ordered.end(), asked.begin(), asked.end());
  return ordered;
}

std::vector<std::string_view> Explanation::named_in(const std::string& text) const {
  std::vector<std::string_view> named;
  for (const std::string_view subject : _subjects) {
    if (!is_fact(subject) && subject != fact::ignored && mentions(text, subject)) named.push_back(subject);
  }
  return named;
}

std::string Explanation::deciding_reasons(std::string_view subject) const {
  if (steps(subject).empty()) return why_no_steps(subject);
  std::vector<std::string> reasons;
  for (const Decision* step : steps(subject)) {
    if (step->option ? !lost(*step) : !step->write) reasons.push_back(step->reason.str());
  }
  return reasons.empty() ? steps(subject).back()->reason.str() : join(reasons, "; ");
}

bool Explanation::lost(const Decision& step) const {
  if (!step.option || !step.write) return false;
  const std::vector<const Decision*>& all = steps(step.subject);
  return &step !=
         *std::find_if(all.rbegin(), all.rend(), [](const Decision* it) { return it->option.has_value(); });
}

// A release may use a value that it has no flag for, as JDK 8 does the minimum heap.
const FlagSpec& Explanation::spec(std::string_view name) const {
  if (const FlagSpec* found = _flags.find(name)) return *found;
  return table_line(*flag_id(name));
}

std::string Explanation::value_text(std::string_view subject) const {
  if (subject == fact::processors) return std::to_string(_prediction.processors);
  if (subject == fact::memory) return to_string(Bytes{_prediction.memory});
  if (subject == fact::collector) return std::string(_prediction.heap.collector);
  return is_fact(subject) ? "" : display_value(spec(subject), _flags.value(subject));
}

std::string Explanation::location(SourceLine where) {
  std::string_view file = where.file;
  for (const char* folder : {"/flags/", "/os/", "/gc/", "/runtime/", "/launcher/", "/workbench/"}) {
    if (const std::size_t at = file.rfind(folder); at != std::string_view::npos) file.remove_prefix(at + 1);
  }
  return format("{}:{}", file, where.line);
}

}  // namespace minispot
