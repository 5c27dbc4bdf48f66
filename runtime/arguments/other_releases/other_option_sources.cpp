// Gathering options in releases other than JDK 25.
#include "runtime/arguments/option_sources.hpp"

namespace minispot {

namespace {

class OtherOptionSources : public OptionSources {
 public:
  using OptionSources::OptionSources;

 private:
  std::vector<JavaOption> options_of_variable(const std::string& name, const std::string& text) override {
    if (!_flags.release().cuts_option_variables_short) return OptionSources::options_of_variable(name, text);
    if (text.size() > 1023)
      _flags.ignore({text.substr(1023), name},
                    "this release reads only the first 1023 bytes of the variable");
    std::vector<JavaOption> options = OptionSources::options_of_variable(name, text.substr(0, 1023));
    if (options.size() > 64) {
      _flags.ignore(options[64], "this release reads only the first 64 options of the variable");
      options.resize(64);
    }
    return options;
  }

  void expand(std::vector<JavaOption>& options, const char* container) override {
    if (_flags.release().reads_vm_options_file) OptionSources::expand(options, container);
  }
};

}  // namespace

std::vector<OptionGroup> OptionSources::gather_for_other_release(const JavaVMInitArgs& args, Flags& flags) {
  return OtherOptionSources(flags).gather(args);
}

}  // namespace minispot
