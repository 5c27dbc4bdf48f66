#include "workbench/deploy/command_line/java_finder.hpp"

#include <algorithm>

#include "flags/support/strings.hpp"

namespace minispot {

namespace {

// Programs that start no other.
constexpr std::string_view plain_utilities =
    "[ cat cd chgrp chmod chown cp curl date echo false grep gzip ln ls mkdir mv nc nslookup printf pwd rm "
    "sed "
    "sleep sysctl tail tar tee test touch true umask unzip wget";

// A wrapper leaves the limits and the CPUs as they are, so taskset and docker are none.
struct Wrapper {
  std::string_view names;
  std::string_view options_with_values;
  std::size_t operands = 0;  // Those in front of the program, such as a user's name.
};

constexpr Wrapper wrappers[] = {
    {"nohup setsid catatonit docker-init authbind __cacert_entrypoint.sh"},
    {"tini tini-static", "-p -e"},
    {"dumb-init", "-r --rewrite"},
    {"gosu su-exec chrt", "", 1},
    {"env", "-u --unset -C --chdir"},
    {"sudo", "-u --user -g --group"},
    {"nice", "-n --adjustment"},
    {"ionice", "-c -n --class --classdata"},
    {"stdbuf", "-i -o -e"},
    {"time", "-f -o --format --output"},
    {"timeout", "-s -k --signal --kill-after", 1},
};

std::string_view base_name(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

bool starts_with_any(std::string_view word, std::string_view prefixes) {
  return std::ranges::any_of(split(prefixes, ' '), [&](std::string_view it) { return word.starts_with(it); });
}

bool takes_a_value(std::string_view option) {
  return is_listed(
      option,
      "-cp -classpath --class-path -p --module-path --upgrade-module-path --add-modules "
      "--limit-modules --add-opens --add-exports --add-reads --patch-module --enable-native-access --source");
}

// Takes the wrapper's own words off the command. False if one of them does something that is not modelled.
bool unwrap(const Wrapper& wrapper, const std::string& place, Invocation& command) {
  const std::string name(base_name(command.words[0].text));
  Variables& variables = command.variables;
  bool keeps_variables = name != "sudo";
  auto word = command.words.begin() + 1;
  const auto end = command.words.end();
  for (; word != end && word->text.starts_with('-'); ++word) {
    const std::string& option = word->text;
    if (is_listed(option, wrapper.options_with_values)) {
      ++word;
      if (word == end || has_unknown_part(word->text)) return false;
      if (name == "env" && is_listed(option, "-u --unset")) variables.erase(word->text);
    } else if (name == "env" && is_listed(option, "- -i --ignore-environment")) {
      variables.clear();
      command.has_all_variables = true;
    } else if (name == "sudo" && is_listed(option, "-E --preserve-env")) {
      keeps_variables = true;
    } else if (is_listed(name, "env sudo") && !is_listed(option, "-- -b -n -H")) {
      return false;
    }
  }
  // Which variables sudo lets through is up to its configuration.
  for (auto& [variable, value] : variables)
    value.text = keeps_variables ? value.text : unknown_value(variable);
  for (; is_listed(name, "env sudo") && word != end && contains(word->text, "="); ++word) {
    std::string_view value = word->text;
    const std::string variable(take_until(value, '='));
    if (has_unknown_part(variable)) return false;
    variables[variable] = {std::string(value), place};
  }
  if (static_cast<std::size_t>(end - word) < wrapper.operands) return false;
  command.words.erase(command.words.begin(), word + static_cast<std::ptrdiff_t>(wrapper.operands));
  return true;
}

// Whether the option is of use as it is. If it is not, and may have a bearing on the answer, that is a gap.
bool can_be_used(const std::string& option, bool has_files, std::vector<Gap>& gaps) {
  const bool names_options = starts_with_any(option, "@ -XX:VMOptionsFile= -XX:Flags=");
  if (names_options && !has_files) {
    gaps.push_back({format("{} names a file of options in the container.", without_marks(option))});
    return false;
  }
  if (!has_unknown_part(option) || starts_with_any(option, "-D -XX:On -XX:CompileCommand=")) return true;
  if (starts_with_any(option, "-javaagent: -agentlib: -agentpath: -Xloggc: -XX:HeapDumpPath= -XX:ErrorFile="))
    return false;

  const std::string_view start = std::string_view(option).substr(0, option.find(unknown_value("")));
  const bool is_named = starts_with_any(start, "-Xss -Xlog -verbose --add- --module-path -p") ||
                        (start.starts_with("-XX:") && contains(start, "=") && !names_options);
  const bool sizes_heap = contains(start, "Heap") || contains(start, "RAM") || contains(start, "Processor");
  gaps.push_back(
      {format("The input does not give the value of {}, so it is left out.", without_marks(option)),
       "Give the variable with --env NAME=VALUE, or write its value out.", is_named && !sizes_heap});
  return false;
}

}  // namespace

bool names_java(std::string_view program) {
  return !program.starts_with('-') && !program.starts_with('@') && !contains(program, "=") &&
         (base_name(program) == "java" ||
          is_listed(lowercase(base_name(program)), "java.exe javaw javaw.exe"));
}

void JavaFinder::follow(Invocation command, int depth) {
  const std::vector<Word>& words = command.words;
  if (words.empty()) return;
  if (++count > 1000 || depth > 16) throw UnreadShell{"commands nested this deep"};
  const std::string name(base_name(words[0].text));
  const auto* wrapper =
      std::ranges::find_if(wrappers, [&](const Wrapper& it) { return is_listed(name, it.names); });
  if (names_java(words[0].text)) {
    if (words.size() == 2 && words[1].text.ends_with("-version")) return;
    starts.push_back(std::move(command));
    others.clear();
  } else if (is_listed(name, "sh bash dash ash")) {
    std::string letters;
    auto word = words.begin() + 1;
    for (; word != words.end() && (word->text.starts_with('-') || word->text == "pipefail"); ++word)
      letters += is_listed(word->text, "pipefail --") ? "" : word->text.substr(1);
    if (word == words.end()) return others.push_back(std::move(command));
    command.words.erase(words.begin(), word);
    if (!contains(letters, "c")) return others.push_back(std::move(command));
    for (Invocation& each :
         read_script(command, name == "bash" ? Dialect::bash : Dialect::sh, letters, place))
      follow(std::move(each), depth + 1);
  } else if (Invocation inner = command; wrapper != std::end(wrappers) && unwrap(*wrapper, place, inner)) {
    follow(std::move(inner), depth + 1);
  } else if (!is_listed(name, plain_utilities)) {
    others.push_back(std::move(command));
  }
}

std::size_t end_of_java_options(const std::vector<std::string>& words) {
  std::size_t at = 0;
  while (at < words.size() && (words[at].find_first_of("-@") == 0 || is_unknown(words[at])) &&
         !is_listed(words[at], "-jar -m --module -version") && !words[at].starts_with("--module="))
    at += takes_a_value(words[at]) ? 2 : 1;
  return std::min(at, words.size());
}

std::vector<std::string> known_words(const std::vector<Word>& words, bool has_files, std::vector<Gap>& gaps) {
  std::vector<std::string> all;
  for (std::size_t at = 1; at < words.size(); at++) all.push_back(words[at].text);
  const std::size_t end = end_of_java_options(all);
  std::vector<std::string> kept;
  for (std::size_t at = 0; at < all.size(); at++) {
    if (at + 1 < end && takes_a_value(all[at])) {
      const std::string& option = all[at++];
      const bool is_class_path = is_listed(option, "-cp -classpath --class-path");
      if (is_class_path || can_be_used(option + ' ' + all[at], has_files, gaps))
        kept.insert(kept.end(), {option, without_marks(all[at])});
    } else if (at >= end || can_be_used(all[at], has_files, gaps)) {
      kept.push_back(without_marks(all[at]));
    }
  }
  return kept;
}

std::string known_options(const std::string& variable_value, bool has_files, std::vector<Gap>& gaps) {
  std::vector<std::string> kept;
  bool is_whole = true;
  for (std::string_view rest = variable_value; !trim(rest).empty();) {
    kept.emplace_back(take_word(rest));
    if (can_be_used(kept.back(), has_files, gaps)) continue;
    kept.pop_back();
    is_whole = false;
  }
  return without_marks(is_whole ? variable_value : join(kept, " "));
}

}  // namespace minispot
