// What the launcher keeps for itself: the class path, modules, and its own variable of options.
#include "flags/releases/catalog.hpp"
#include "flags/support/strings.hpp"
#include "launcher/launcher_parser.hpp"

namespace minispot {

void LauncherParser::add_variable(const std::string& text) {
  _flags.say({Message::Channel::error_stream, format("NOTE: Picked up {}: {}", options_variable, text)});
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
  const std::string name = option.text == "-p" ? "--module-path" : option.text;
  const bool is_path = name.ends_with("module-path");
  const bool lists_modules = name.ends_with("-modules") || name == "--enable-native-access";
  if (!is_path && !lists_modules &&
      !is_one_of(name, {"--add-opens", "--add-exports", "--add-reads", "--patch-module"})) {
    return false;
  }
  if (Catalog::plain_option(name + '=', _flags.release().jdk) == nullptr) return false;
  const char* needs = is_path ? "module path specification" : "modules to be specified";
  _line.vm_options.push_back({name + '=' + take_value(option.text, needs), option.source});
  return true;
}

std::string LauncherParser::take_value(std::string_view option, const char* what) {
  const LauncherWords::Word* next = _words.peek();
  if (next == nullptr || next->option.text.starts_with('-')) {
    launcher_gives_up(format("Error: {} requires {}", option, what));
  }
  return _words.take().option.text;
}

}  // namespace minispot
