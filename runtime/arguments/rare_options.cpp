// The options that are neither sizes nor plain flags.
#include "flags/releases/catalog.hpp"
#include "flags/support/strings.hpp"
#include "runtime/arguments/option_hints.hpp"
#include "runtime/arguments/option_parser.hpp"

namespace minispot {

const LogSettings& VMSettings::log_or_default() const {
  static const auto& warnings_on_stdout = *new LogSettings();
  return log ? *log : warnings_on_stdout;
}

bool OptionParser::parse_log_option(std::string_view text) {
  const auto log = [&]() -> LogSettings& { return _settings.log ? *_settings.log : _settings.log.emplace(); };
  std::string selection;
  if (take_prefix(text, "-Xloggc:")) {
    selection = format(":gc:{}", text);
  } else if (text == "-verbose:gc" || text == "-XX:+PrintGC" || text == "-XX:+PrintGCDetails") {
    log().parse(text.ends_with("Details") ? ":gc*" : ":gc", _flags);
    return !text.starts_with("-XX:");
  } else if (take_prefix(text, "-Xlog")) {
    selection = text;
  } else {
    return false;
  }
  if (!log().parse(selection, _flags))
    refuse(format("Invalid -Xlog option '-Xlog{}', see error log for details.", selection));
  return true;
}

// An option that the catalog knows. A flag among them still has to be parsed as one.
bool OptionParser::parse_plain_option(std::string_view text) {
  const PlainOption* known = Catalog::plain_option(text, _flags.release().jdk);
  if (known == nullptr || known->use == PlainOption::Use::launcher_only) return false;
  const Message remark = known->remark_on(text);
  if (known->use == PlainOption::Use::refused) refuse(remark.text);
  if (!remark.text.empty()) _flags.say(remark);

  if (text.starts_with("-agent") || text.starts_with("-javaagent:") || text.starts_with("-Xrun"))
    _settings.agents.push_back(*_option);
  if (text.starts_with("-Xshare:")) _settings.class_sharing = *_option;
  if (const bool is_max = take_prefix(text, "-Xmaxf"); is_max || take_prefix(text, "-Xminf")) {
    const double share = parse_number<double>(text).value_or(-1);
    if (!(share >= 0 && share <= 1))
      refuse(format("Bad {} heap free percentage size: {}", is_max ? "max" : "min", _option->text));
    set(is_max ? FlagId::MaxHeapFreeRatio : FlagId::MinHeapFreeRatio,
        static_cast<std::uint64_t>(share * 100));
  }
  if (!take_prefix(text, "-XX:")) return !text.starts_with("-D");
  return _flags.find(flag_name_in(text)) == nullptr;
}

// To tenure an object is to move it to the old generation. Its age can count to 15.
void OptionParser::follow_tenuring_option(std::string_view argument) {
  if (argument == "+AlwaysTenure") set(FlagId::MaxTenuringThreshold, std::uint64_t{0});
  if (argument == "+NeverTenure") set(FlagId::MaxTenuringThreshold, std::uint64_t{16});
}

}  // namespace minispot
