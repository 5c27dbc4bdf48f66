// The services of a Compose file.
#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "flags/diagnostics.hpp"
#include "flags/support/strings.hpp"
#include "launcher/workbench/machine_options.hpp"
#include "launcher/workbench/manifests/container.hpp"
#include "launcher/workbench/manifests/shell.hpp"
#include "launcher/workbench/text_file.hpp"

namespace minispot {

namespace {

// The value of a line of an env file. One in quotes may run on, and then takes its lines from `rest`.
std::string take_env_value(std::string_view& rest, const Lookup& lookup) {
  rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
  if (!rest.starts_with('"') && !rest.starts_with('\'')) {
    const std::string_view line = take_until(rest, '\n');
    return expand_dollars(trim(line.substr(0, line.find(" #"))), lookup);
  }
  const char quote = rest[0];
  std::string value;
  std::size_t at = 1;
  for (; at < rest.size() && rest[at] != quote; at++) {
    if (rest.substr(at).starts_with(std::string{'\\', quote})) at++;
    if (rest[at] != '\r') value += rest[at];
  }
  if (at == rest.size()) throw UsageError("a quote is never closed");
  rest.remove_prefix(at);
  take_until(rest, '\n');
  return quote == '"' ? expand_dollars(value, lookup) : value;
}

// NAME=VALUE lines, as in .env and env_file. Nothing if there is no such file.
std::optional<Variables> read_env_file(const std::filesystem::path& path, const Lookup& outer) {
  std::error_code ignored;
  if (!is_regular_file(path, ignored)) return std::nullopt;
  const std::string text = read_text_file(path, max_expanded_value, "a file of variables");
  Container holder;
  const Lookup lookup = [&](const std::string& name) {
    return outer(name) ? outer(name) : lookup_in(holder.variables)(name);
  };
  std::string_view rest = without_byte_order_mark(text);
  for (std::ptrdiff_t number = 1; !rest.empty();) {
    const std::string_view before = rest;
    const std::string_view line = rest.substr(0, rest.find('\n'));
    if (trim(line).starts_with('#') || !contains(line, "=")) {
      take_until(rest, '\n');
    } else {
      std::string_view name = trim(take_until(rest, '='));
      take_prefix(name, "export ");
      const std::string place = format("{}:{}", path.string(), number);
      holder.set_variable(std::string(trim(name)),
                          {at_place(place, [&] { return take_env_value(rest, lookup); }), place});
    }
    number += std::ranges::count(before.substr(0, before.size() - rest.size()), '\n');
  }
  return holder.variables;
}

// What `docker compose` knows before it reads a service.
class ComposeProject {
 public:
  ComposeProject(const YamlFile& file, const YamlNode& document, const Variables& given)
      : services(document["services"].entries()),
        folder(std::filesystem::path(file.name()).parent_path()),
        _given(given) {
    _dot_env = read_env_file(folder / ".env", lookup()).value_or(Variables());
  }

  Lookup lookup() const {
    return [this](const std::string& name) -> std::optional<std::string> {
      if (_given.contains(name)) return _given.at(name).text;
      if (const char* value = std::getenv(name.c_str())) return value;
      return lookup_in(_dot_env)(name);
    };
  }

  const YamlNode::Entries services;
  const std::filesystem::path folder;

 private:
  const Variables& _given;
  Variables _dot_env;
};

class ServiceReader {
 public:
  ServiceReader(const ComposeProject& project, Container& container)
      : _project(project), _container(container) {}

  // What it extends comes first, so that its own settings win.
  void read(const YamlNode& service, int depth = 0) {
    read_base(service["extends"], depth);
    if (!service["image"].is_null()) _container.image = without_marks(text_of(service["image"]));
    if (!service["container_name"].is_null())
      _container.name = without_marks(text_of(service["container_name"]));
    read_limits(service);
    const YamlNode& env_file = service["env_file"];
    for (const YamlNode* entry : env_file.is_text() ? std::vector{&env_file} : env_file.items())
      read_variables_from(entry->is_map() ? (*entry)["path"] : *entry);
    read_environment(service["environment"]);
    read_words(service["entrypoint"], _container.entrypoint);
    read_words(service["command"], _container.arguments);
  }

 private:
  std::string text_of(const YamlNode& node) const {
    const std::string& text = node.text();
    return at_place(node.place(), [&] { return expand_dollars(text, _project.lookup()); });
  }

  void read_base(const YamlNode& extends, int depth) {
    if (extends.is_null()) return;
    if (extends.is_map() && !extends["file"].is_null()) {
      _container.notes.push_back(format("What it extends in {} is not read.", extends["file"].text()));
      return;
    }
    const auto base = _project.services.find(extends.is_map() ? extends["service"].text() : extends.text());
    if (base == _project.services.end()) extends.fail("this file has no such service to extend");
    if (depth == max_expansion_depth)
      extends.fail(format("services extend each other in a circle, or past {} levels", max_expansion_depth));
    read(*base->second, depth + 1);
  }

  // Compose's units are Docker's, as on minispot's own command line. Zero means no limit.
  void read_limit(const YamlNode& node, std::string_view option, std::optional<std::uint64_t>& limit) {
    if (node.is_null()) return;
    const std::string text = text_of(node);
    if (has_unknown_part(text)) {
      _container.notes.push_back(format("{} at {} is not known.", without_marks(text), node.place()));
    } else if (parse_number<double>(text).value_or(1) <= 0) {
      limit.reset();
    } else {
      at_place(node.place(),
               [&] { limit = std::ranges::find(quantities(), option, &Quantity::name)->parse(text); });
    }
  }

  void read_limits(const YamlNode& service) {
    const YamlNode& limits = service["deploy"]["resources"]["limits"];
    read_limit(service["mem_limit"], "memory", _container.memory);
    read_limit(limits["memory"], "memory", _container.memory);
    const double quota = parse_number<double>(text_of(service["cpu_quota"])).value_or(0);
    const double period = parse_number<double>(text_of(service["cpu_period"])).value_or(100'000);
    if (quota > 0 && period > 0)
      _container.millicpus = static_cast<std::uint64_t>(std::clamp(quota / period * 1000, 10.0, 8192e3));
    read_limit(service["cpus"], "cpus", _container.millicpus);
    read_limit(limits["cpus"], "cpus", _container.millicpus);
    read_limit(service["cpu_shares"], "cpu-shares", _container.cpu_shares);
    if (const std::string list = text_of(service["cpuset"]); !list.empty() && !has_unknown_part(list))
      _container.cpuset = list;
  }

  void read_variables_from(const YamlNode& path) {
    const std::string name = without_marks(text_of(path));
    const std::optional<Variables> variables = read_env_file(_project.folder / name, _project.lookup());
    if (!variables)
      _container.notes.push_back(format("The env_file {} is not here, and may set options.", name));
    for (const auto& [variable, value] : variables.value_or(Variables()))
      _container.set_variable(variable, value);
  }

  // A name with no value takes that of the shell that runs Compose.
  void read_environment(const YamlNode& environment) {
    const auto set = [&](const std::string& name, const std::optional<std::string>& value,
                         const YamlNode& node) {
      _container.set_variable(
          name, {value ? *value : _project.lookup()(name).value_or(unknown_value(name)), node.place()});
    };
    if (environment.is_map()) {
      for (const auto& [name, value] : environment.entries())
        set(std::string(name), value->is_null() ? std::nullopt : std::optional(text_of(*value)), *value);
      return;
    }
    for (const YamlNode* item : environment.items()) {
      const std::string text = text_of(*item);
      const std::size_t equals = text.find('=');
      set(text.substr(0, equals),
          equals == std::string::npos ? std::nullopt : std::optional(text.substr(equals + 1)), *item);
    }
  }

  void read_words(const YamlNode& node, std::vector<PlacedText>& words) const {
    if (node.is_null()) return;
    words.clear();
    if (!node.is_text()) {
      for (const YamlNode* item : node.items()) words.push_back({text_of(*item), item->place()});
      return;
    }
    const std::string text = text_of(node);
    at_place(node.place(), [&] {
      for (const std::string& word : split_quoted_words(text)) words.push_back({word, node.place()});
    });
  }

  const ComposeProject& _project;
  Container& _container;
};

}  // namespace

bool is_compose_document(const YamlNode& document) {
  return document.is_map() && document["services"].is_map() && !is_kubernetes_document(document);
}

void read_compose(const YamlFile& file, const YamlNode& document, const Variables& given,
                  const ContainerVisitor& visit) {
  const ComposeProject project(file, document, given);
  for (const auto& [name, service] : project.services) {
    Container container{.file = file.name(),
                        .workload = format("service/{}", name),
                        .name = std::string(name),
                        .place = service->place()};
    ServiceReader(project, container).read(*service);
    visit(std::move(container));
  }
}

}  // namespace minispot
