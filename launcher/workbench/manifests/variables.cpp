#include "launcher/workbench/manifests/variables.hpp"

#include <algorithm>

#include "flags/diagnostics.hpp"
#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"

namespace minispot {

namespace {

constexpr char unknown_mark = '\0';

// What stands between "${" and its "}".
std::string_view take_braced(std::string_view& text) {
  int open = 1;
  for (std::size_t at = 0; at < text.size(); at++) {
    open += text[at] == '{' ? 1 : text[at] == '}' ? -1 : 0;
    if (open != 0) continue;
    const std::string_view inside = text.substr(0, at);
    text.remove_prefix(at + 1);
    return inside;
  }
  throw UsageError(format("${{{} has no closing brace", text.substr(0, 40)));
}

}  // namespace

Lookup lookup_in(const Variables& variables) {
  return [&variables](const std::string& name) {
    const auto found = variables.find(name);
    return found != variables.end() ? std::optional(found->second.text) : std::nullopt;
  };
}

std::string unknown_value(std::string_view name) { return std::string{unknown_mark, '$'}.append(name); }

bool has_unknown_part(std::string_view text) { return text.find(unknown_mark) != std::string_view::npos; }

std::string without_marks(std::string text) {
  std::erase(text, unknown_mark);
  return text;
}

void check_expanded_size(std::size_t size) {
  if (size > max_expanded_value)
    throw UsageError(
        format("with its variables expanded, this is past the limit of {}", Bytes{max_expanded_value}));
}

std::string take_variable_name(std::string_view& text) {
  if (text.empty() || std::isdigit(static_cast<unsigned char>(text[0])) != 0) return "";
  const auto* end =
      std::ranges::find_if_not(text, [](unsigned char c) { return std::isalnum(c) || c == '_'; });
  std::string name(text.begin(), end);
  text.remove_prefix(name.size());
  return name;
}

std::string expand_parentheses(std::string_view text, const Lookup& lookup) {
  std::string result;
  const std::size_t after_last_closing = text.size() - (text.rfind(')') + 1);
  while (!text.empty()) {
    if (take_prefix(text, "$$")) {
      result += '$';
    } else if (text.size() > after_last_closing && take_prefix(text, "$(")) {
      const std::string name(take_until(text, ')'));
      result += lookup(name).value_or("$(" + name + ')');
    } else {
      result += text[0];
      text.remove_prefix(1);
    }
    check_expanded_size(result.size());
  }
  return result;
}

std::string take_reference(std::string_view& text, const Lookup& lookup, int depth) {
  if (depth > max_expansion_depth)
    throw UsageError(format("variables are nested past the limit of {} levels", max_expansion_depth));
  if (!take_prefix(text, "{")) {
    const std::string name = take_variable_name(text);
    return name.empty() ? "$" : lookup(name).value_or(unknown_value(name));
  }
  std::string_view rest = take_braced(text);
  const std::string name = take_variable_name(rest);
  const std::optional<std::string> value = lookup(name);
  const bool empty_counts_as_unset = take_prefix(rest, ":");
  const bool is_set = value && !(empty_counts_as_unset && value->empty());
  if (take_prefix(rest, "-") || take_prefix(rest, "="))
    return is_set ? *value : expand_dollars(rest, lookup, depth + 1);
  if (take_prefix(rest, "+")) return is_set ? expand_dollars(rest, lookup, depth + 1) : "";
  return is_set && (rest.empty() || rest.starts_with('?')) ? *value : unknown_value(name);
}

std::string expand_dollars(std::string_view text, const Lookup& lookup, int depth) {
  std::string result;
  while (!text.empty()) {
    const char c = text[0];
    text.remove_prefix(1);
    if (c != '$' || take_prefix(text, "$")) {
      result += c;
    } else {
      result += take_reference(text, lookup, depth);
    }
    check_expanded_size(result.size());
  }
  return result;
}

}  // namespace minispot
