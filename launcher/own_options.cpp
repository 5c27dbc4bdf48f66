#include "launcher/own_options.hpp"

#include <algorithm>
#include <boost/program_options.hpp>

#include "flags/support/strings.hpp"
#include "launcher/terminal.hpp"

namespace minispot {

OwnOptions take_own_options(std::vector<std::string>& arguments, const std::vector<std::string>& names) try {
  namespace po = boost::program_options;
  const auto is_own = [&](std::string_view word) {
    return take_prefix(word, "--") && std::ranges::count(names, take_until(word, '=')) != 0;
  };

  // The first word that is none of these options belongs to java, as does all that follows it.
  auto rest = arguments.begin();
  while (rest != arguments.end() && is_own(*rest))
    rest += contains(*rest, "=") || rest + 1 == arguments.end() ? 1 : 2;
  if (rest == arguments.begin()) return {};

  po::options_description known;
  for (const std::string& name : names) known.add_options()(name.c_str(), po::value<std::string>());
  po::variables_map given;
  po::store(po::command_line_parser(std::vector(arguments.begin(), rest)).options(known).run(), given);
  arguments.erase(arguments.begin(), rest);

  OwnOptions options;
  for (const auto& [name, value] : given) options[name] = value.as<std::string>();
  return options;
} catch (const boost::program_options::error& error) {
  throw UsageError(format("{}. See `minispot --help`.", error.what()));
}

Release chosen_release(const OwnOptions& options) {
  if (!options.contains("jdk")) return {};
  Release release = Release::named(options.at("jdk"));
  if (!release.caution().empty()) print_error(format("minispot: {}\n", release.caution()));
  return release;
}

}  // namespace minispot
