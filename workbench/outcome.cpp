#include "workbench/outcome.hpp"

#include "flags/print_flags.hpp"

namespace minispot {

Outcome outcome(const Prediction& prediction, std::string_view name) {
  if (name == fact::collector) return std::string(prediction.error ? "refused" : prediction.heap.collector);
  if (prediction.error) return std::nullopt;
  if (name == fact::processors) return flag_value(prediction.processors);
  if (name == fact::memory) return prediction.memory;
  if (prediction.flags.find(name) == nullptr) return std::nullopt;
  return prediction.flags.value(name);
}

Outcome outcome(const Prediction& prediction, FlagId flag) {
  const Flags& flags = prediction.flags;
  if (prediction.error || !flags.exists(flag)) return std::nullopt;
  const FlagSpec& spec = flags.spec(flag);
  const bool is_unsigned =
      spec.type.starts_with('u') || spec.type == "size_t";  // Most are, and need no search.
  return is_unsigned ? flags.number(flag) : flags.value(spec.name);
}

std::optional<double> as_number(const Outcome& value) {
  if (!value) return std::nullopt;
  if (const auto* number = std::get_if<std::uint64_t>(&*value)) return static_cast<double>(*number);
  if (const auto* number = std::get_if<std::int64_t>(&*value)) return static_cast<double>(*number);
  const auto* number = std::get_if<double>(&*value);
  return number != nullptr ? std::optional(*number) : std::nullopt;
}

bool is_same_outcome(const Outcome& one, const Outcome& other) {
  if (!one || !other || one->index() == other->index()) return one == other;
  return as_number(one) && as_number(one) == as_number(other);
}

std::string display_outcome(const Prediction& prediction, std::string_view name) {
  return display_outcome(name, outcome(prediction, name));
}

std::string display_outcome(std::string_view name, const Outcome& value) {
  if (!value) return "-";
  if (name == fact::memory) return to_string(Bytes{std::get<std::uint64_t>(*value)});
  const std::optional<FlagId> flag =
      name == fact::processors || name == fact::collector ? std::nullopt : flag_id(name);
  return flag ? display_value(table_line(*flag), *value) : to_string(*value);
}

}  // namespace minispot
