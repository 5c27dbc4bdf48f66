// Environment variables, whose values the input may not show.
#pragma once

#include <map>
#include <string>

#include "flags/support/units.hpp"

namespace minispot {

struct PlacedText {
  std::string text;
  std::string place;  // "deploy.yaml:12"
};

using Variables = std::map<std::string, PlacedText>;

// What the input does not say, such as a Secret's value, travels as "$NAME" behind a mark that no real value
// can hold. Whatever is built from it keeps the mark, so a word that is not known can always be told.
std::string unknown_value(std::string_view name);
bool has_unknown_part(std::string_view text);
bool is_unknown(std::string_view word);  // Even its start is, so it may be anything, or nothing.
std::string without_marks(std::string text);

// One of the three that java itself reads.
bool is_read_by_java(std::string_view variable);

// One such as JAVA_OPTS or KAFKA_HEAP_OPTS, which only a start script passes on.
bool is_for_a_start_script(std::string_view variable, std::string_view value);

// A few lines that each double a variable would otherwise fill the memory. Linux allows 128 KiB.
inline constexpr std::size_t max_expanded_value = M;
inline constexpr int max_expansion_depth = 32;

// Throws UsageError, without a place.
void check_expanded_size(std::size_t size);

// Removes and returns a variable's name. Empty if the text starts with none.
std::string take_variable_name(std::string_view& text);

// The text within, if one pair of quotes stands around the whole of it.
std::string_view without_outer_quotes(std::string_view text);

// Whether `word` is one of the words of `list`, which are parted by single spaces.
bool is_listed(std::string_view word, std::string_view list);

}  // namespace minispot
