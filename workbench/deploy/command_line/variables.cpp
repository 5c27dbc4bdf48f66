#include "workbench/deploy/command_line/variables.hpp"

#include <algorithm>

#include "flags/diagnostics.hpp"
#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"

namespace minispot {

constexpr char unknown_mark = '\0';

std::string unknown_value(std::string_view name) { return std::string{unknown_mark, '$'}.append(name); }

bool has_unknown_part(std::string_view text) { return text.find(unknown_mark) != std::string_view::npos; }

bool is_unknown(std::string_view word) { return word.starts_with(unknown_mark); }

std::string without_marks(std::string text) {
  std::erase(text, unknown_mark);
  return text;
}

bool is_read_by_java(std::string_view variable) {
  return is_listed(variable, "JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS");
}

bool is_for_a_start_script(std::string_view variable, std::string_view value) {
  const auto holds = [&](std::string_view part) { return contains(variable, part); };
  if (is_read_by_java(variable) || is_listed(variable, "MAVEN_OPTS GRADLE_OPTS SBT_OPTS ANT_OPTS"))
    return false;
  const bool is_named_so = holds("JAVA_OPT") || holds("JVM_") || holds("CATALINA_OPTS");
  return (is_named_so || holds("OPT") || holds("ARGS") || holds("FLAGS") || holds("JAVA")) &&
         (contains(value, "-Xm") || contains(value, "-XX:") || contains(value, "-Xss") ||
          (is_named_so && value.starts_with('-')));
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

std::string_view without_outer_quotes(std::string_view text) {
  const bool is_quoted = text.find_first_of("'\"") == 0 && text.find(text[0], 1) == text.size() - 1;
  return is_quoted ? text.substr(1, text.size() - 2) : text;
}

bool is_listed(std::string_view word, std::string_view list) {
  while (!list.empty()) {
    if (take_until(list, ' ') == word) return true;
  }
  return false;
}

}  // namespace minispot
