#include "launcher/java_command_line.hpp"

#include "flags/releases/catalog.hpp"
#include "launcher/launcher_parser.hpp"
#include "runtime/arguments/option_hints.hpp"

namespace minispot {

JavaCommandLine LauncherParser::parse(const std::vector<std::string>& arguments,
                                      const Environment& environment) {
  if (const std::optional<std::string> text = environment.get(options_variable)) add_variable(*text);
  for (const std::string& argument : arguments) _words.append({argument}, true, false);

  while (_words.peek() != nullptr && _words.peek()->option.text.starts_with('-') && !_line.main) {
    const LauncherWords::Word word = _words.take();
    if (word.is_from_variable) refuse_if_it_ends_options(word.option);
    const bool may_be_ours = may_be_its_own(word.option.text);
    if (may_be_ours && parse_option_that_ends_launch(word.option.text)) return std::move(_line);
    if (!may_be_ours || (!parse_launcher_option(word.option) && !parse_module_option(word.option)))
      pass_on(word.option);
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
  const PlainOption* known = Catalog::plain_option(text, _flags.release().jdk);
  if (known == nullptr || known->use != PlainOption::Use::launcher_only) {
    _line.vm_options.push_back(option);
    return;
  }
  if (const Message remark = known->remark_on(text); !remark.text.empty()) _flags.say(remark);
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

bool JavaCommandLine::asks_for(std::string_view vm_option) const {
  return std::ranges::find(vm_options, vm_option, &JavaOption::text) != vm_options.end();
}

JavaCommandLine parse_java_command_line(const std::vector<std::string>& words, const Environment& environment,
                                        Flags& flags) {
  if (flags.follows_jdk25()) return LauncherParser(flags).parse(words, environment);
  return LauncherParser::for_other_release(flags)->parse(words, environment);
}

StartupError main_class_not_found(const JavaOption& main, const std::string& remedy) {
  std::string name = main.text;
  std::ranges::replace(name, '/', '.');
  const std::string hint = hint_for_characters(main.text);
  return {StartupError::Kind::launcher, "Error: Could not find or load main class " + name,
          format("That word came from {}.\n{}", main.source, hint.empty() ? remedy : hint)};
}

}  // namespace minispot
