#include "launcher/workbench/outcome.hpp"

#include "flags/print_flags.hpp"

namespace minispot {

std::optional<FlagValue> outcome(const Prediction& prediction, std::string_view name) {
  if (name == fact::collector) return std::string(prediction.error ? "refused" : prediction.heap.collector);
  if (prediction.error) return std::nullopt;
  if (name == fact::processors) return flag_value(prediction.processors);
  if (name == fact::memory) return prediction.memory;
  if (prediction.flags.find(name) == nullptr) return std::nullopt;
  return prediction.flags.value(name);
}

std::string display_outcome(const Prediction& prediction, std::string_view name) {
  const std::optional<FlagValue> value = outcome(prediction, name);
  if (!value) return "-";
  if (name == fact::memory) return to_string(Bytes{prediction.memory});
  const FlagSpec* spec = prediction.flags.find(name);
  return spec != nullptr ? display_value(*spec, *value) : to_string(*value);
}

}  // namespace minispot
