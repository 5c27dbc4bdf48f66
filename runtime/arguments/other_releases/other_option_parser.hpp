// Parsing options in releases other than JDK 25.
#pragma once

#include "flags/support/sizes.hpp"
#include "flags/support/strings.hpp"
#include "runtime/arguments/option_parser.hpp"

namespace minispot {

class OtherOptionParser : public OptionParser {
 public:
  using OptionParser::OptionParser;

 private:
  bool may_excuse_others(Origin origin) const override {
    return release.finds_ignore_option_in_variables ? OptionParser::may_excuse_others(origin)
                                                    : origin == Origin::COMMAND_LINE;
  }

  bool excuses_any_mistake() const override {
    return _ignore_unrecognized && !release.ignores_only_unknown_options;
  }

  bool parse_size_option(std::string_view text) override {
    if (!release.parses_direct_memory_like_xmx || !take_prefix(text, "-XX:MaxDirectMemorySize="))
      return OptionParser::parse_size_option(text);
    set(FlagId::MaxDirectMemorySize, memory_size(text, 0, "Invalid maximum direct memory size: {}"));
    return true;
  }

  std::uint64_t stack_size(std::string_view text) override {
    return release.limits_stack_size_option ? OptionParser::stack_size(text)
                                            : memory_size(text, 1000, "Invalid thread stack size: {}");
  }

  std::optional<std::uint64_t> size_in(std::string_view text) const override {
    return parse_size(text, release.takes_hexadecimal_sizes);
  }

  // The older way goes by the look of the text, and cuts a number down to the flag's type.
  std::optional<FlagValue> parse_value(std::string_view text, const FlagSpec& spec) const override {
    if (release.parses_values_by_type) return OptionParser::parse_value(text, spec);
    if (const std::size_t point = text.find('.'); point != std::string_view::npos) {
      const bool has_both_parts = point > 0 && point + 1 < text.size();
      const bool is_plain =
          text.find_first_not_of("-0123456789") == point && text.find_last_not_of("0123456789") == point;
      if (spec.type != "double" || !has_both_parts || !is_plain) return std::nullopt;
      return std::strtod(std::string(text).c_str(), nullptr);
    }
    const bool negative = spec.is_signed() && take_prefix(text, "-");
    const std::optional<std::uint64_t> size = size_in(text);
    if (!size || (spec.type == "double" && !release.takes_whole_number_for_double)) return std::nullopt;
    if (spec.type == "double") return static_cast<double>(*size);

    const std::uint64_t bits = negative ? 0 - *size : *size;
    if (spec.is_signed())
      return spec.type == "int" ? static_cast<int>(bits) : static_cast<std::int64_t>(bits);
    return spec.type == "uint" ? static_cast<unsigned>(bits) : bits;
  }

  std::string range_violation(const FlagSpec& spec, const FlagValue& value) const override {
    return release.checks_ranges_as_it_parses || _flags.is_declared(spec.name)
               ? OptionParser::range_violation(spec, value)
               : "";
  }

  // minispot's own boot takes -Xlog under any release.
  bool parse_log_option(std::string_view text) override {
    if (release.has_unified_logging) return OptionParser::parse_log_option(text);
    if (std::string_view file = text; take_prefix(file, "-Xloggc:")) {
      check_log_file_name(file);
    } else if (text.starts_with("-Xlog") && !_flags.is_booting()) {
      return false;
    }
    return OptionParser::parse_log_option(text);
  }

  void check_log_file_name(std::string_view path) const {
    std::string name(path.substr(path.rfind('/') + 1));
    for (const char* once : {"%p", "%t"}) {
      if (const std::size_t at = name.find(once); at != std::string::npos) name[at] = '_';
    }
    if (std::ranges::all_of(
            name, [](unsigned char c) { return std::isalnum(c) != 0 || c == '-' || c == '_' || c == '.'; }))
      return;
    fail_to_create_vm(
        format("Invalid file name for use with -Xloggc: Filename can only contain the characters "
               "[A-Z][a-z][0-9]-_.%[p|t] "
               "but it has been {}\nNote %p or %t can only be used once",
               path),
        format("The option came from {}.{}", _option->source,
               contains(path, "\"") ? "\nThe quotes are part of the name. No shell took them off." : ""));
  }

  bool parse_plain_option(std::string_view text) override {
    const bool is_done = OptionParser::parse_plain_option(text);
    if (is_done && (text.ends_with("concgc") || text == "-Xincgc"))
      set(FlagId::UseConcMarkSweepGC, !text.starts_with("-Xno"));
    return is_done;
  }

  void follow_tenuring_option(std::string_view argument) override {
    if (release.tenuring_flags_set_threshold) OptionParser::follow_tenuring_option(argument);
  }

  const Release& release = _flags.release();
};

}  // namespace minispot
