// The points of -Xlog's syntax on which releases differ. These are JDK 25's answers.
#pragma once

#include "flags/flags.hpp"

namespace minispot {

struct LogSyntax {
  static const LogSyntax& of(const Flags& flags);
  virtual ~LogSyntax() = default;

  virtual Jdk whose_tags(const Flags& flags) const { return flags.release().jdk; }
  virtual bool is_option_of_any_output(const Flags&, std::string_view key) const {
    return key == "foldmultilines";
  }
  virtual bool takes_options_later(const Flags&, bool is_file) const { return !is_file; }

  virtual void pass_over(Flags& flags, std::string_view excess) const {
    flags.logged_warning("logging", format("Ignoring excess -Xlog options: \"{}\"", excess));
  }
};

}  // namespace minispot
