#include "workbench/diff/unseen_changes.hpp"

#include <algorithm>
#include <set>

#include "flags/print_flags.hpp"
#include "flags/support/strings.hpp"
#include "workbench/rules/rules.hpp"
#include "workbench/what_if.hpp"

namespace minispot {

bool counts_as_given(const Flags& flags, std::string_view name) {
  const std::optional<FlagId> flag = flag_id(name);
  return flags.last_option(name) != nullptr || (flag && flags.is_imposed(*flag));
}

std::string effect_of_being_given(const Flags& flags, std::string_view name) {
  if (!flags.UseDynamicNumberOfGCThreads || flags.UseSerialGC || flags.UseEpsilonGC) return "";
  if (name == "ParallelGCThreads")
    return "every collection uses all of those workers, and not only as many as it needs";
  if (name == "ConcGCThreads") return "all of those workers run, and not only as many as are needed";
  return "";
}

// What a rules file wrote, where that left the flag's value as it was without the rules.
static void add_unseen_rules(const Prediction& plain, const Prediction& ruled,
                             std::vector<std::string>& notes) {
  const Flags& flags = ruled.flags;
  std::set<std::string_view> seen;
  for (const Decision& decision : flags.decisions()) {
    const std::string_view name = decision.subject;
    if (!decision.write || std::string_view(decision.where.function) != Rules::in_the_record) continue;
    if (plain.flags.find(name) == nullptr || plain.flags.value(name) != flags.value(name) ||
        !seen.insert(name).second)
      continue;

    const std::string place = format("{}:{}", decision.where.file, decision.where.line);
    const std::string value = display_value(*flags.find(name), flags.value(name));
    if (decision.write->new_value != flags.value(name)) {
      notes.push_back(
          format("{} sets {}, but the JDK's own rules then make it {} again.", place, name, value));
    } else if (counts_as_given(flags, name) && !counts_as_given(plain.flags, name)) {
      const std::string effect = effect_of_being_given(flags, name);
      notes.push_back(format("{} leaves {} at {}, but the flag now counts as given. {}", place, name, value,
                             effect.empty() ? "What the JDK makes of that as it runs is not modelled."
                                            : format("So {}.", effect)));
    }
  }
}

std::vector<std::string> unseen_changes(const std::vector<Prediction>& predictions) {
  std::vector<std::string> notes;
  std::set<std::string> not_modelled, refusals;
  for (std::size_t i = 0; i < predictions.size(); i++) {
    const Prediction& prediction = predictions[i];
    if (prediction.error) refusals.insert(refusal_text(prediction));
    for (const FlagSpec* spec : prediction.flags.not_modelled()) not_modelled.emplace(spec->name);
    if (i > 0 && !prediction.error && !predictions[i - 1].error)
      add_unseen_rules(predictions[i - 1], prediction, notes);
  }
  if (!not_modelled.empty()) {
    notes.push_back(format("Not modelled, so what follows from them is not known: {}.",
                           join({not_modelled.begin(), not_modelled.end()}, ", ")));
  }
  if (refusals.size() > 1) notes.emplace_back("The refusals to start are not the same.");
  return notes;
}

}  // namespace minispot
