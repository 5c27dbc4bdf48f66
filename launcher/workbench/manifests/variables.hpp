// Environment variables, and the three syntaxes that refer to them. All are expanded as text: nothing is run.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "flags/support/units.hpp"

namespace minispot {

struct PlacedText {
  std::string text;
  std::string place;  // "deploy.yaml:12"
};

using Variables = std::map<std::string, PlacedText>;
using Lookup = std::function<std::optional<std::string>(const std::string& name)>;

Lookup lookup_in(const Variables& variables);

// What the input does not say, such as a Secret's value, travels as one word with a mark that no real value
// can hold. A word that has such a part is left out in the end, with a note.
std::string unknown_value(std::string_view name);
bool has_unknown_part(std::string_view text);
std::string without_marks(std::string text);

// A few lines that each double a variable would otherwise fill the memory. Linux allows 128 KiB.
inline constexpr std::size_t max_expanded_value = M;
inline constexpr int max_expansion_depth = 32;

// The functions below throw UsageError, without a place, past these limits and for an unclosed brace.
void check_expanded_size(std::size_t size);

// Kubernetes: $(NAME), and $$ for a dollar. A name that is not set stays as it is written.
std::string expand_parentheses(std::string_view text, const Lookup& lookup);

// Compose: $NAME, ${NAME}, ${NAME:-default} and its kin, and $$ for a dollar. A name that is not set is
// unknown.
std::string expand_dollars(std::string_view text, const Lookup& lookup, int depth = 0);

// One such reference, which the shell writes alike. `text` starts after the dollar, and loses the reference.
std::string take_reference(std::string_view& text, const Lookup& lookup, int depth = 0);

// Removes and returns a variable's name. Empty if the text starts with none.
std::string take_variable_name(std::string_view& text);

}  // namespace minispot
