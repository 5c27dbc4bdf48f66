// The launcher of releases other than JDK 25.
#include "launcher/launcher_parser.hpp"

namespace minispot {

namespace {

class OtherLauncherParser : public LauncherParser {
 public:
  explicit OtherLauncherParser(Flags& flags) : LauncherParser(flags) {
    if (!release.reads_argument_files) _words.stop_opening_files();
  }

 private:
  bool may_be_its_own(std::string_view option) const override {
    return release.takes_long_launcher_options || (!option.starts_with("--") && option != "-m");
  }

  void add_variable(const std::string& text) override {
    if (release.reads_argument_files) return LauncherParser::add_variable(text);
    _flags.ignore({text, options_variable}, "this release does not read that variable");
  }

  // The older launcher takes the next word for a value even if it looks like an option.
  std::string take_value(std::string_view option, const char* what) override {
    if (release.takes_long_launcher_options || _words.peek() == nullptr)
      return LauncherParser::take_value(option, what);
    return _words.take().option.text;
  }

  const Release& release = _flags.release();
};

}  // namespace

std::unique_ptr<LauncherParser> LauncherParser::for_other_release(Flags& flags) {
  return std::make_unique<OtherLauncherParser>(flags);
}

}  // namespace minispot
