#include "runtime/arguments/option_files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "flags/support/strings.hpp"
#include "os/log/timeline.hpp"
#include "os/machine/files.hpp"

namespace minispot {

namespace {

constexpr std::string_view options_file_prefix = "-XX:VMOptionsFile=";

std::vector<JavaOption> options_of_file(const std::string& path, const std::string& container) {
  const std::optional<std::string> text = read_option_file(path);
  if (!text) fail_to_create_vm(format("Could not open options file '{}'", path), std::strerror(errno));
  std::optional<std::vector<JavaOption>> options = split_options(*text, path, true);
  if (!options) fail_to_create_vm(format("Unmatched quote in {}", path));
  for (const JavaOption& option : *options) {
    if (!option.text.starts_with(options_file_prefix)) continue;
    fail_to_create_vm(
        format("A VM options file may not refer to a VM options file. Specification of "
               "'-XX:VMOptionsFile=<file-name>' in the options file '{}' in options container '{}' is "
               "an error.",
               path, container));
  }
  return *options;
}

}  // namespace

void expand_options_file(std::vector<JavaOption>& options, const std::string& container) {
  auto names_file = [](const JavaOption& option) { return option.text.starts_with(options_file_prefix); };
  const auto first = std::ranges::find_if(options, names_file);
  if (first == options.end()) return;

  const std::vector<JavaOption> inner =
      options_of_file(first->text.substr(options_file_prefix.size()), container);
  if (const auto second = std::find_if(first + 1, options.end(), names_file); second != options.end()) {
    fail_to_create_vm(
        format("The option '{}' is already specified in the Java option container '{}' so the "
               "specification of '{}' in the same container is an error.",
               first->text, container, second->text));
  }
  options.insert(options.erase(first), inner.begin(), inner.end());
}

// Flags without their "-XX:". A word that starts with '#' begins a comment. A quote counts only inside
// a word, and the end of the line ends the word even then.
std::vector<JavaOption> options_of_flags_file(const std::string& path) {
  const std::optional<std::string> text = read_option_file(path);
  if (!text) fail_to_create_vm(format("Could not open settings file {}", path), std::strerror(errno));

  std::vector<JavaOption> options;
  int line_number = 0;
  for (std::string_view line : split(*text, '\n')) {
    line_number++;
    for (std::size_t at = 0;
         (at = line.find_first_not_of(whitespace, at)) < line.size() && line[at] != '#';) {
      std::string word(1, line[at++]);
      for (char quote = 0; at < line.size() && (quote != 0 || !is_space(line[at])); at++) {
        if (quote == 0 && (line[at] == '"' || line[at] == '\'')) {
          quote = line[at];
        } else if (line[at] == quote) {
          quote = 0;
        } else {
          word += line[at];
        }
      }
      options.push_back({"-XX:" + word, format("{}:{}", path, line_number)});
    }
  }
  return options;
}

std::optional<std::string> read_option_file(const std::string& path) {
  std::optional<std::string> text = read_file(path, max_option_file_size);
  if (!text && errno == EFBIG) {
    throw StartupError(StartupError::Kind::launcher,
                       format("Error: {} is larger than {}, the limit for a file of options.", path,
                              Bytes{max_option_file_size}));
  }
  if (text) TIMELINE_READ("{}: {}", path, Bytes{text->size()});
  return text;
}

std::optional<std::vector<JavaOption>> split_options(std::string_view text, const std::string& source,
                                                     bool is_file) {
  std::vector<JavaOption> options;
  int line = 1;
  bool in_word = false;
  char quote = 0;
  for (const char c : text) {
    if (quote == 0 && is_space(c)) {
      in_word = false;
    } else {
      if (!in_word) options.push_back({"", is_file ? format("{}:{}", source, line) : source});
      in_word = true;
      if (quote == 0 && (c == '"' || c == '\'')) {
        quote = c;
      } else if (quote != 0 && c == quote) {
        quote = 0;
      } else {
        options.back().text += c;
      }
    }
    if (c == '\n') line++;
  }
  return quote == 0 ? std::optional(std::move(options)) : std::nullopt;
}

}  // namespace minispot
