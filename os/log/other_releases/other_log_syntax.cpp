#include "os/log/log_syntax.hpp"

namespace minispot {

namespace {

struct OtherLogSyntax : LogSyntax {
  // minispot's own boot logs under every release, so one without -Xlog borrows JDK 25's tags.
  Jdk whose_tags(const Flags& flags) const override {
    return flags.release().has_unified_logging ? flags.release().jdk : Jdk{};
  }

  bool is_option_of_any_output(const Flags& flags, std::string_view key) const override {
    return flags.release().every_log_output_takes_options && LogSyntax::is_option_of_any_output(flags, key);
  }

  bool takes_options_later(const Flags& flags, bool is_file) const override {
    return flags.release().every_log_output_takes_options && !is_file;
  }

  void pass_over(Flags& flags, std::string_view excess) const override {
    if (flags.release().every_log_output_takes_options) LogSyntax::pass_over(flags, excess);
  }
};

}  // namespace

// Never destroyed, since jcmd may change the log while the process exits.
const LogSyntax& LogSyntax::of(const Flags& flags) {
  static const auto& jdk25 = *new LogSyntax();
  static const LogSyntax& other = *new OtherLogSyntax();
  return flags.follows_jdk25() ? jdk25 : other;
}

}  // namespace minispot
