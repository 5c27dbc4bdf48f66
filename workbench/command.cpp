#include "workbench/command.hpp"

#include <algorithm>
#include <array>
#include <boost/program_options.hpp>
#include <cmath>
#include <sstream>

#include "flags/support/strings.hpp"
#include "launcher/terminal.hpp"
#include "workbench/rules/rules.hpp"
#include "workbench/what_if.hpp"

namespace minispot {

namespace {

namespace po = boost::program_options;

constexpr CommandOption release_option{"jdk", "RELEASE", "25 (the default), 17.0.3, 8u332 or a JDK's folder"};
constexpr CommandOption input_options[] = {
    {"file", "FILE", "Kubernetes or Compose files, a folder of them, or a crash log; - is stdin", true},
    {"images", "FILE", "what `docker image inspect` says of their images", true},
    {"container", "NAME", "only this container or workload of the file"},
    {"rules", "FILE", "ergonomics of your own, as NAME = VALUE lines"},
    {"env", "NAME=VALUE", "a variable, in place of this shell's", true},
};
constexpr CommandOption help_option{"help", nullptr, "print this"};

constexpr CommandOption machine_options[] = {
    {"cpus", "N", "a CPU limit: 2, 1.5 or 1500m"},
    {"memory", "SIZE", "a memory limit: 512m or 512Mi"},
    {"cpu-shares", "N", "a CPU request, 1024 to a CPU"},
    {"cpuset-cpus", "LIST", "the CPUs to run on: 0-3,8"},
    {"cgroup", "v1|v2", "the kind of cgroups (v2)"},
    {"kernel", "VERSION", "Linux's version: from 6.12, older JDKs may miss limits"},
    {"host-cpus", "N", "the host's CPUs (64)"},
    {"host-cores", "N", "the host's cores, for rules that ask"},
    {"threads-per-core", "N", "or else the CPUs on each core"},
    {"host-memory", "SIZE", "the host's memory (256g)"},
    {"cpu-weight-formula", "NAME", "linear (the default), or quadratic as from runc 1.3.2 and crun 1.23"},
    {"arch", "NAME", "x86-64 (the default) or arm64"},
    {"page-size", "KIB", "on arm64: 4 (the default), 16 or 64"},
    {"sysroot", "DIR", "or else a folder that `capture` saved"},
};

using Texts = std::vector<std::string>;

// The type tells Boost how to read a value. It collects the values of a vector, and refuses any other option
// that is given twice.
const po::value_semantic* semantic_of(const CommandOption& option) {
  if (option.value_name == nullptr) return new po::untyped_value(/*zero_tokens=*/true);
  if (option.may_repeat) return po::value<Texts>()->value_name(option.value_name);
  if (option.most == 0) return po::value<std::string>()->value_name(option.value_name);
  return po::value<std::int64_t>()->value_name(option.value_name)->notifier([option](std::int64_t number) {
    if (number < option.least || number > option.most) {
      throw UsageError(format("--{} takes a whole number from {} to {}, not {}", option.name, option.least,
                              option.most, number));
    }
  });
}

void add(po::options_description& group, std::span<const CommandOption> options) {
  for (const CommandOption& option : options)
    group.add_options()(option.name, semantic_of(option), option.help);
}

po::options_description describe_options(const Command& command) {
  po::options_description own("Options");
  if (command.takes_machine) add(own, {&release_option, 1});
  if (command.takes_machine) add(own, input_options);
  add(own, command.options);
  add(own, {&help_option, 1});
  if (command.takes_machine) {
    po::options_description machine("MACHINE, which is this one if none of these is given");
    add(machine, machine_options);
    own.add(machine);
  }
  return own;
}

std::string help(const Command& command) {
  std::ostringstream options;
  options << describe_options(command);
  const std::string usage =
      format("minispot {} [OPTION...]{}{}{}", command.name, command.takes_machine ? " [MACHINE]" : "",
             command.operands, command.takes_machine ? " [-- JAVA_OPTION...]" : "");
  return format("Usage: {}\n\n{}\n{}\nExample:\n  {}\n", usage, wrap("", command.description), options.str(),
                command.example);
}

Environment described_environment(const Request& request) {
  if (!request.has("env")) return Environment::of_this_process();
  Environment environment;
  for (const std::string& setting : request.all("env")) {
    const std::size_t equals = setting.find('=');
    if (equals == 0 || equals == std::string::npos)
      throw UsageError(format("--env takes NAME=VALUE, not '{}'", setting));
    environment.variables[setting.substr(0, equals)] = setting.substr(equals + 1);
  }
  return environment;
}

void check_operands(const Command& command, const Texts& operands) {
  for (const std::string& word : operands) {
    if (word.starts_with('-')) {
      throw UsageError(
          format("{0} is no option of `{1}`. Java's options go after \"--\": minispot {1} -- {0}", word,
                 command.name));
    }
    if (*command.operands == '\0') {
      throw UsageError(format("`{0}` did not expect '{1}'. See `minispot {0} --help`.", command.name, word));
    }
  }
}

Request parse_own_options(const Command& command, Texts words) try {
  // With short options or guessing on, Boost would read "-cp" as "-c p" and "--mem" as "--memory".
  constexpr int style = po::command_line_style::allow_long | po::command_line_style::long_allow_adjacent |
                        po::command_line_style::long_allow_next;
  std::ranges::replace(words, std::string("-h"), std::string("--help"));

  Request request;
  po::options_description description = describe_options(command);
  description.add_options()("operand", po::value(&request.operands));
  const auto operands = po::positional_options_description().add("operand", -1);
  po::variables_map given;
  po::store(po::command_line_parser(words).options(description).positional(operands).style(style).run(),
            given);
  po::notify(given);
  given.erase("operand");
  check_operands(command, request.operands);

  // A request holds text, since a manifest or the page can make one too.
  for (const auto& [name, value] : given) {
    if (const auto* texts = boost::any_cast<Texts>(&value.value())) {
      request.repeated[name] = *texts;
      request.options[name] = texts->front();
    } else if (const auto* number = boost::any_cast<std::int64_t>(&value.value())) {
      request.options[name] = std::to_string(*number);
    } else {
      request.options[name] = value.as<std::string>();
    }
  }
  return request;
} catch (const po::error& error) {
  throw UsageError(format("{}. See `minispot {} --help`.", error.what(), command.name));
}

}  // namespace

std::string decimal_unit_note(const Request& request,
                              const std::function<std::string(const Request&)>& answer) {
  const std::string text = request.get("memory").value_or("");
  if (text.empty()) return "";
  const std::size_t power = std::string_view("MGT").find(text.back());
  const std::optional<double> number = parse_number<double>(text.substr(0, text.size() - 1));
  if (power == std::string_view::npos || !number || *number * std::pow(1000, power) < 2) return "";
  const auto bytes = static_cast<std::uint64_t>(*number * std::pow(1000, power + 2));
  Request decimal = request;
  decimal.options["memory"] = std::to_string(bytes);
  const std::string there = answer(decimal);
  if (there == answer(request)) return "";
  return format("--memory {0} is binary, as in Docker. In Kubernetes {0} is decimal, {1}, and there {2}.",
                text, Bytes{bytes}, there);
}

bool takes_option(const Command& command, const std::string& name) {
  return describe_options(command).find_nothrow(name, /*approx=*/false) != nullptr;
}

std::optional<Request> read_request(const Command& command, std::vector<std::string> arguments) {
  const auto dashes = std::ranges::find(arguments, "--");
  Request request = parse_own_options(command, {arguments.begin(), dashes});
  if (request.has("help")) {
    print(help(command));
    return std::nullopt;
  }
  if (dashes != arguments.end()) request.java_words.assign(dashes + 1, arguments.end());
  if (request.has("rules")) request.rules = Rules::read(*request.get("rules"));
  request.environment = described_environment(request);
  return request;
}

}  // namespace minispot
