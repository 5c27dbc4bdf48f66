#include "workbench/deploy/option_edit.hpp"

#include <algorithm>
#include <set>

#include "flags/support/strings.hpp"

namespace minispot {

std::string OptionEdit::sentence() const {
  if (remove.empty()) return "Pass " + join(add, " ");
  if (add.size() > remove.size() && join(add, " ") == join(remove, " "))
    return format("Pass {} as {} words, with no quotes around the whole", join(add, " "), add.size());
  return add.empty() ? "Remove " + join(remove, " ")
                     : format("Replace {} with {}", join(remove, " "), join(add, " "));
}

OptionEdit OptionEdit::then(const OptionEdit& next) const {
  OptionEdit both = *this;
  for (const std::string& option : next.remove) {
    if (std::erase(both.add, option) == 0 && std::ranges::count(both.remove, option) == 0)
      both.remove.push_back(option);
  }
  both.add.insert(both.add.end(), next.add.begin(), next.add.end());
  return both;
}

WhatIf OptionEdit::applied_to(const WhatIf& what_if) const {
  std::vector<JavaOption> options = what_if.all_options();
  const std::set<std::string_view> unwanted(remove.begin(), remove.end());
  std::erase_if(options, [&](const JavaOption& option) { return unwanted.contains(option.text); });
  for (const std::string& text : add) options.push_back({text});
  return what_if.with_options(std::move(options));
}

OptionEdit resize_heap(const Prediction& prediction, std::uint64_t size) {
  const Flags& flags = prediction.flags;
  const bool starts_larger = prediction.heap.initial > size;
  bool was_initial_given = false;
  OptionEdit edit;
  std::set<std::string_view> seen;
  for (const Decision& decision : flags.decisions()) {
    if (!decision.option || !decision.write) continue;
    const std::string_view flag = decision.subject;
    const bool is_maximum = flag == "MaxHeapSize" || flag == "ErgoHeapSizeLimit" ||
                            flag.starts_with("MinRAM") || (flag.starts_with("MaxRAM") && flag != "MaxRAM");
    const bool is_initial =
        flag == "InitialHeapSize" || flag == "MinHeapSize" || flag.starts_with("InitialRAM");
    const bool is_too_large =
        (is_initial && starts_larger) ||
        ((flag == "NewSize" || flag == "MaxNewSize") && flags.number(flag) > size / 4 * 3) ||
        (flag == "SoftMaxHeapSize" && flags.number(flag) > size);
    if (!is_maximum && !is_too_large) continue;
    was_initial_given |= is_initial;
    if (seen.insert(decision.option->text).second) edit.remove.push_back(decision.option->text);
  }
  if (was_initial_given) edit.add.push_back("-Xms" + java_size(size));
  edit.add.push_back("-Xmx" + java_size(size));
  return edit;
}

std::string java_size(std::uint64_t bytes) {
  if (bytes % G == 0) return format("{}g", bytes / G);
  return bytes % M == 0 ? format("{}m", bytes / M) : format("{}k", bytes / K);
}

}  // namespace minispot
