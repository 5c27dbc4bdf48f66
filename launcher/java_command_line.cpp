#include "launcher/java_command_line.hpp"

#include <algorithm>

#include "flags/releases/catalog.hpp"
#include "flags/support/strings.hpp"
#include "launcher/argument_files.hpp"
#include "runtime/arguments/option_hints.hpp"
#include "runtime/arguments/option_sources.hpp"

namespace minispot {

namespace {

constexpr const char* options_variable = "JDK_JAVA_OPTIONS";

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, word) != names.end();
}

class LauncherParser {
 public:
  LauncherParser(Flags& flags, const Messages& sink, const Environment& environment)
      : _flags(flags), messages(sink), _words(environment) {}
  JavaCommandLine parse(const std::vector<std::string>& arguments, const Environment& environment);

 private:
  bool parse_option_that_ends_launch(const std::string& text);
  void pass_on(const JavaOption& option);
  void take_main();
  void add_variable(const std::string& text);
  static void refuse_if_it_ends_options(const JavaOption& option);
  bool parse_launcher_option(const JavaOption& option);
  bool parse_module_option(const JavaOption& option);
  std::string take_value(std::string_view option, const char* what);

  Flags& _flags;
  const Messages& messages;
  const Release& release = _flags.release();
  LauncherWords _words;
  JavaCommandLine _line;
};

JavaCommandLine LauncherParser::parse(const std::vector<std::string>& arguments,
                                      const Environment& environment) {
  if (!release.reads_argument_files) _words.stop_opening_files();
  if (const std::optional<std::string> text = environment.get(options_variable)) add_variable(*text);
  for (const std::string& argument : arguments) _words.append({argument}, true, false);

  while (_words.peek() != nullptr && _words.peek()->option.text.starts_with('-') && !_line.main) {
    const LauncherWords::Word word = _words.take();
    if (word.is_from_variable) refuse_if_it_ends_options(word.option);
    const bool is_long = word.option.text.starts_with("--") || word.option.text == "-m";
    const bool may_be_ours = !is_long || release.takes_long_launcher_options;
    if (may_be_ours && parse_option_that_ends_launch(word.option.text)) return std::move(_line);
    if (!may_be_ours || (!parse_launcher_option(word.option) && !parse_module_option(word.option)))
      pass_on(word.option);
  }
  if (_line.main) {  // Only --module has named it by now. The VM learns of a main module from a property.
    const std::string& name = _line.main->text;
    _line.vm_options.push_back({"-Djdk.module.main=" + name.substr(0, name.find('/')), _line.main->source});
  }
  if (!_line.main && _words.peek() != nullptr) take_main();
  _words.stop_opening_files();
  while (_words.peek() != nullptr) _line.program_arguments.push_back(_words.take().option.text);
  return std::move(_line);
}

// After one of these, java reads no more of its command line.
bool LauncherParser::parse_option_that_ends_launch(const std::string& text) {
  if (is_one_of(text, {"-version", "-fullversion", "--version", "--full-version"})) {
    _line.version =
        text[1] == '-' ? JavaCommandLine::Version::on_stdout : JavaCommandLine::Version::on_stderr;
  } else if (is_one_of(text, {"-h", "-help", "-?", "-X", "--help", "--help-extra"})) {
    _line.wants_help = true;
  } else {
    return false;
  }
  _line.runs_main = false;
  return true;
}

void LauncherParser::pass_on(const JavaOption& option) {
  const std::string& text = option.text;
  const PlainOption* known = Catalog::plain_option(text, release.jdk);
  if (known == nullptr || known->use != PlainOption::Use::launcher_only) {
    _line.vm_options.push_back(option);
    return;
  }
  if (const Message remark = known->remark_on(text); !remark.text.empty()) messages.say(remark);
  if (is_one_of(known->pattern, {"-mx*", "-ms*", "-ss*"}))
    _line.vm_options.push_back({"-X" + text.substr(1), option.source});
  if (text == "-showversion") _line.version = JavaCommandLine::Version::on_stderr;
  if (text == "--show-version") _line.version = JavaCommandLine::Version::on_stdout;
  if (text == "--dry-run") _line.runs_main = false;
  if (text == "--disable-@files") _words.stop_opening_files();
}

void LauncherParser::take_main() {
  const LauncherWords::Word word = _words.take();
  if (word.is_from_variable)
    launcher_gives_up(
        format("Error: Cannot specify main class in environment variable {}", options_variable));
  _line.main = word.option;
}

void LauncherParser::add_variable(const std::string& text) {
  if (!release.reads_argument_files)
    return _flags.ignore({text, options_variable}, Text("this release does not read that variable"));
  messages.say({Message::Channel::error_stream, format("NOTE: Picked up {}: {}", options_variable, text)});
  const std::optional<std::vector<JavaOption>> options = split_options(text, options_variable, false);
  if (!options)
    launcher_gives_up(format("Error: Unmatched quote in environment variable {}", options_variable));
  for (const JavaOption& option : *options) _words.append(option, true, true);
}

void LauncherParser::refuse_if_it_ends_options(const JavaOption& option) {
  if (!is_one_of(option.text,
                 {"-jar", "-m", "--module", "--dry-run", "-h", "-help", "--help", "-?", "-version",
                  "--version", "-fullversion", "--full-version", "-X", "--help-extra"}) &&
      !option.text.starts_with("--module=")) {
    return;
  }
  const bool in_file = option.source != options_variable;
  launcher_gives_up(format("Error: Option {}{} is not allowed in environment variable {}", option.text,
                           in_file ? " in @" + option.source.substr(0, option.source.rfind(':')) : "",
                           options_variable));
}

bool LauncherParser::parse_launcher_option(const JavaOption& option) {
  std::string_view text = option.text;
  if (is_one_of(text, {"-cp", "-classpath", "--class-path"})) {
    take_value(text, "class path specification");
  } else if (text == "-jar") {
    if (_words.peek() == nullptr) launcher_gives_up("Error: -jar requires jar file specification");
    _line.main_is_class = false;
  } else if (is_one_of(text, {"-m", "--module"})) {
    _line.main = JavaOption{take_value(text, "module id"), option.source};
    _line.main_is_class = false;
  } else if (take_prefix(text, "--module=")) {
    _line.main = JavaOption{std::string(text), option.source};
    _line.main_is_class = false;
  } else if (text == "--source") {
    take_value(text, "source version");
  } else if (text == "-XshowSettings" || take_prefix(text, "-XshowSettings:")) {
    _line.show_settings = text == "-XshowSettings" ? "" : text;
  } else {
    return text.starts_with("--class-path=") || text.starts_with("--source=") ||
           is_one_of(text, {"--list-modules", "--validate-modules"});
  }
  return true;
}

// "--add-opens VALUE" reaches the VM as one word.
bool LauncherParser::parse_module_option(const JavaOption& option) {
  if (is_one_of(option.text,
                {"--module-path=", "--upgrade-module-path=", "--add-modules=", "--limit-modules=",
                 "--add-exports=", "--add-reads=", "--patch-module=", "--enable-native-access="}) &&
      Catalog::plain_option(option.text, release.jdk) != nullptr) {
    launcher_gives_up(format("Error: {} requires modules to be specified", option.text));
  }
  const std::string name = option.text == "-p" ? "--module-path" : option.text;
  const bool is_path = name.ends_with("module-path");
  const bool lists_modules = name.ends_with("-modules") || name == "--enable-native-access";
  if (!is_path && !lists_modules &&
      !is_one_of(name, {"--add-opens", "--add-exports", "--add-reads", "--patch-module"})) {
    return false;
  }
  if (Catalog::plain_option(name + '=', release.jdk) == nullptr) return false;
  const char* needs = is_path ? "module path specification" : "modules to be specified";
  _line.vm_options.push_back({name + '=' + take_value(option.text, needs), option.source});
  return true;
}

std::string LauncherParser::take_value(std::string_view option, const char* what) {
  const LauncherWords::Word* next = _words.peek();
  if (next == nullptr || (next->option.text.starts_with('-') && release.takes_long_launcher_options)) {
    launcher_gives_up(format("Error: {} requires {}", option, what));
  }
  return _words.take().option.text;
}

}  // namespace

bool JavaCommandLine::asks_for(std::string_view vm_option) const {
  return std::ranges::find(vm_options, vm_option, &JavaOption::text) != vm_options.end();
}

JavaCommandLine parse_java_command_line(const std::vector<std::string>& words, const Environment& environment,
                                        Flags& flags, const Messages& messages) {
  return LauncherParser(flags, messages, environment).parse(words, environment);
}

StartupError main_class_not_found(const JavaOption& main, const std::string& remedy) {
  std::string name = main.text;
  std::ranges::replace(name, '/', '.');
  const std::string hint = hint_for_characters(main.text);
  return {StartupError::Kind::launcher, "Error: Could not find or load main class " + name,
          format("That word came from {}.\n{}", main.source, hint.empty() ? remedy : hint)};
}

}  // namespace minispot
