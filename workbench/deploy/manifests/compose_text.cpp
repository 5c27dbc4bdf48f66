#include "workbench/deploy/manifests/compose_text.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>

#include "flags/support/strings.hpp"
#include "workbench/deploy/manifests/container.hpp"
#include "workbench/text_file.hpp"

namespace minispot {

namespace {

// What stands between "${" and its "}".
std::string_view take_braced(std::string_view& text) {
  int open = 1;
  for (std::size_t at = 0; at < text.size(); at++) {
    open += text[at] == '{' ? 1 : text[at] == '}' ? -1 : 0;
    if (open > max_expansion_depth)
      throw UsageError(format("variables are nested past the limit of {} levels", max_expansion_depth));
    if (open != 0) continue;
    const std::string_view inside = text.substr(0, at);
    text.remove_prefix(at + 1);
    return inside;
  }
  throw UsageError(format("${{{} has no closing brace", text.substr(0, 40)));
}

std::string expand_braced(std::string_view inside, const Lookup& lookup, const Lookup& if_unset) {
  std::string_view rest = inside;
  const std::string name = take_variable_name(rest);
  const std::optional<std::string> value = lookup(name);
  if (!name.empty() && rest.empty()) return value ? *value : *if_unset(name);
  const bool is_set = take_prefix(rest, ":") ? value && !value->empty() : value.has_value();
  if (name.empty() || rest.find_first_of("-+?") != 0)
    throw UsageError(
        format("Compose refuses ${{{}}}. Write $$ for a dollar that a shell is to see.", inside));
  if (rest[0] == '?') return is_set ? *value : unknown_value(name);
  if (is_set == (rest[0] == '+')) return interpolate(rest.substr(1), lookup, if_unset);
  return is_set ? *value : "";
}

// The value of a line of an env file. One in quotes may run on, and then takes its lines from `rest`.
std::string take_env_value(std::string_view& rest, const Lookup& lookup) {
  rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
  if (!rest.starts_with('"') && !rest.starts_with('\'')) {
    const std::string_view line = take_until(rest, '\n');
    return interpolate(trim(line.substr(0, line.find(" #"))), lookup);
  }
  const char quote = rest[0];
  std::string value;
  std::size_t at = 1;
  for (; at < rest.size() && rest[at] != quote; at++) {
    if (rest[at] != '\\' || at + 1 == rest.size()) {
      value += rest[at];
    } else if (const std::size_t escape = std::string_view("nrt\\$").find(rest[++at]);
               quote == '"' && escape < 5) {
      value += std::array{"\n", "\r", "\t", "\\", "$$"}[escape];
    } else {
      value += rest[at] == quote ? std::string{quote} : std::string{'\\', rest[at]};
    }
  }
  if (at == rest.size()) throw UsageError("a quote is never closed");
  rest.remove_prefix(at);
  take_until(rest, '\n');
  return quote == '"' ? interpolate(value, lookup) : value;
}

}  // namespace

std::string interpolate(std::string_view text, const Lookup& lookup, const Lookup& if_unset) {
  std::string result;
  while (!text.empty()) {
    if (take_prefix(text, "${")) {
      result += expand_braced(take_braced(text), lookup, if_unset);
    } else if (take_prefix(text, "$$")) {
      result += '$';
    } else if (take_prefix(text, "$")) {
      const std::string name = take_variable_name(text);
      result += name.empty() ? "$" : expand_braced(name, lookup, if_unset);
    } else {
      result += text[0];
      text.remove_prefix(1);
    }
    check_expanded_size(result.size());
  }
  return result;
}

bool read_env_file(const std::string& path, const Lookup& outer, Variables& variables) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return false;
  const std::string text = read_text_file(path, max_expanded_value, "a file of variables");
  const Lookup lookup = [&](const std::string& name) {
    return outer(name) || !variables.contains(name) ? outer(name) : variables[name].text;
  };
  std::size_t size = 0;
  std::string_view rest = without_byte_order_mark(text);
  for (std::ptrdiff_t number = 1; !rest.empty();) {
    const std::string_view before = rest;
    const std::string place = format("{}:{}", path, number);
    const std::size_t end = std::min(rest.find_first_of("=:#\n"), rest.size());
    std::string_view key = trim(rest.substr(0, end));
    take_prefix(key, "export ");
    const std::string name(trim(key));
    if (rest.find_first_of("=:", end) == end) {
      rest.remove_prefix(end + 1);
      variables[name] = {at_place(place, [&] { return take_env_value(rest, lookup); }), place};
      at_place(place, [&] { check_expanded_size((size += variables[name].text.size()) / 4); });
    } else {
      take_until(rest, '\n');
      if (outer(name)) variables[name] = {*outer(name), place};
    }
    number += std::ranges::count(before.substr(0, before.size() - rest.size()), '\n');
  }
  return true;
}

std::vector<std::string> split_command(std::string_view text) {
  std::vector<std::string> words;
  bool is_in_word = false;
  char quote = 0;
  for (std::size_t at = 0; at < text.size(); at++) {
    char c = text[at];
    if (quote == 0 && is_space(c)) {
      is_in_word = false;
      continue;
    }
    // Compose drops a shell's operator and all that follows it, with the number in front of a '>'.
    if (quote == 0 && contains(";&|<>", {&c, 1})) {
      if (c == '>' && is_in_word && parse_number<unsigned>(words.back())) words.pop_back();
      break;
    }
    if (!std::exchange(is_in_word, true)) words.emplace_back();
    if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
      quote = quote == 0 ? c : '\0';
      continue;
    }
    if (c == '\\' && quote != '\'' && at + 1 < text.size()) {
      c = text[++at];
      c = c == 'n' ? '\n' : c == 't' ? '\t' : c;
    }
    words.back() += c;
  }
  if (quote != 0) throw UsageError(format("a {} in the command is never closed", std::string(1, quote)));
  return words;
}

}  // namespace minispot
