#include "runtime/arguments/option_sources.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "flags/log/timeline.hpp"
#include "flags/support/strings.hpp"
#include "os/machine/files.hpp"

namespace minispot {

Environment Environment::of_this_process() {
  Environment environment;
  for (const char* name : {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "_JAVA_SR_SIGNUM"}) {
    // A set-user-id program must not take options from whoever runs it.
    if (const char* value = secure_getenv(name)) environment.variables[name] = value;
  }
  return environment;
}

std::optional<std::string> Environment::get(const std::string& name) const {
  const auto found = variables.find(name);
  return found == variables.end() ? std::nullopt : std::optional(found->second);
}

namespace {

constexpr std::string_view options_file_prefix = "-XX:VMOptionsFile=";

bool names_a_file(const JavaOption& option) {
  return option.text.starts_with("-XX:VMOptionsFile") || option.text.starts_with("-XX:Flags=");
}

std::vector<JavaOption> options_of_variable(const std::string& name, std::string text, Flags& flags,
                                            const Messages& messages) {
  const bool is_cut_short = flags.release().cuts_option_variables_short;
  if (is_cut_short && text.size() > 1023) {
    flags.ignore({text.substr(1023), name},
                 Text("this release reads only the first 1023 bytes of the variable"));
    text.resize(1023);
  }
  messages.say({Message::Channel::error_stream, format("Picked up {}: {}", name, text)});
  std::optional<std::vector<JavaOption>> options = split_options(text, name, false);
  if (!options) {
    fail_to_create_vm(format("Unmatched quote in {}", name),
                      "A quote of one kind must be closed, or stand inside quotes of the other kind.");
  }
  if (is_cut_short && options->size() > 64) {
    flags.ignore((*options)[64], Text("this release reads only the first 64 options of the variable"));
    options->resize(64);
  }
  return std::move(*options);
}

std::vector<JavaOption> options_of_file(const std::string& path, const std::string& container,
                                        const Environment& environment) {
  const std::optional<std::string> text = read_option_file(path, environment);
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

// Replaces a -XX:VMOptionsFile with what its file holds. `container` is java's name for where it stands.
void expand_options_file(std::vector<JavaOption>& options, const std::string& container,
                         const Environment& environment) {
  auto names_file = [](const JavaOption& option) { return option.text.starts_with(options_file_prefix); };
  const auto first = std::ranges::find_if(options, names_file);
  if (first == options.end()) return;

  const std::vector<JavaOption> inner =
      options_of_file(first->text.substr(options_file_prefix.size()), container, environment);
  if (const auto second = std::find_if(first + 1, options.end(), names_file); second != options.end()) {
    fail_to_create_vm(
        format("The option '{}' is already specified in the Java option container '{}' so the "
               "specification of '{}' in the same container is an error.",
               first->text, container, second->text));
  }
  options.insert(options.erase(first), inner.begin(), inner.end());
}

// A -XX:Flags file holds flags without their "-XX:". A word that starts with '#' begins a comment. A quote
// counts only inside a word, and the end of the line ends the word even then.
std::vector<JavaOption> options_of_flags_file(const std::string& path, const Environment& environment) {
  const std::optional<std::string> text = read_option_file(path, environment);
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

}  // namespace

std::vector<OptionGroup> gather_options(const JavaVMInitArgs& args, Flags& flags, const Messages& messages) {
  const auto variable = [&](const char* name) {
    const std::optional<std::string> text = args.environment.get(name);
    return OptionGroup{Origin::ENVIRON_VAR,
                       text ? options_of_variable(name, *text, flags, messages) : std::vector<JavaOption>()};
  };
  std::vector<OptionGroup> groups(4, {Origin::CONFIG_FILE});
  groups[1] = variable("JAVA_TOOL_OPTIONS");
  groups[2] = std::ranges::any_of(args.options, names_a_file)
                  ? OptionGroup{Origin::COMMAND_LINE, args.options}
                  : OptionGroup{Origin::COMMAND_LINE, {}, &args.options};
  groups[3] = variable("_JAVA_OPTIONS");
  if (flags.release().reads_vm_options_file) {
    expand_options_file(groups[1].gathered, "env_var='JAVA_TOOL_OPTIONS'", args.environment);
    expand_options_file(groups[2].gathered, "cmd_line_args", args.environment);
    expand_options_file(groups[3].gathered, "env_var='_JAVA_OPTIONS'", args.environment);
  }

  // Only the last -XX:Flags counts.
  std::optional<std::string> flags_file;
  for (OptionGroup& group : groups) {
    std::erase_if(group.gathered, [&](const JavaOption& option) {
      if (option.text.starts_with("-XX:Flags=")) flags_file = option.text.substr(option.text.find('=') + 1);
      return option.text.starts_with("-XX:Flags=");
    });
  }
  if (flags_file) groups[0].gathered = options_of_flags_file(*flags_file, args.environment);
  if (const std::vector<JavaOption>& built_in = args.environment.image_options; !built_in.empty())
    groups.insert(groups.begin() + 1, {Origin::JIMAGE_RESOURCE, built_in});
  return groups;
}

std::optional<std::string> read_option_file(const std::string& path, const Environment& environment) {
  if (environment.option_files) return environment.option_files(path);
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
