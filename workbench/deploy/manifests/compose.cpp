// The services of Compose files. `docker-compose config` judges this in tests/workbench/compose_test.cpp.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <memory>

#include "flags/support/strings.hpp"
#include "workbench/deploy/manifests/compose_text.hpp"
#include "workbench/deploy/manifests/container.hpp"
#include "workbench/text_file.hpp"

namespace minispot {

namespace {

using std::filesystem::path;

constexpr const char* pipe_config =
    "Pipe the whole project in: docker compose config | minispot check --file -";

constexpr std::string_view service_fields =
    "annotations attach blkio_config build cap_add cap_drop cgroup cgroup_parent command configs "
    "container_name cpu_count cpu_percent cpu_period cpu_quota cpu_rt_period cpu_rt_runtime cpu_shares "
    "cpus cpuset credential_spec depends_on deploy develop device_cgroup_rules devices dns dns_opt "
    "dns_search domainname entrypoint env_file environment expose extends external_links extra_hosts gpus "
    "group_add healthcheck hostname image init ipc isolation label_file labels links logging mac_address "
    "mem_limit mem_reservation mem_swappiness memswap_limit models network_mode networks oom_kill_disable "
    "oom_score_adj pid pids_limit platform ports post_start pre_stop privileged profiles provider "
    "pull_policy read_only restart runtime scale secrets security_opt shm_size stdin_open "
    "stop_grace_period stop_signal storage_opt sysctls tmpfs tty ulimits use_api_socket user userns_mode "
    "uts volumes volumes_from working_dir";

std::vector<const YamlNode*> one_or_many(const YamlNode& node) {
  return node.is_text() ? std::vector{&node} : node.items();
}

// A file of a project, and the folder from which its relative paths start.
struct Layer {
  const YamlFile* file;
  const YamlNode* document;
  path folder;
};

// The files that others name. Each is read once.
struct NamedFiles {
  std::optional<Layer> open(const path& name) {
    std::error_code ignored;
    if (!is_regular_file(name, ignored)) return std::nullopt;
    const std::string normal = name.lexically_normal();
    if (!files.contains(normal))
      files.try_emplace(normal, normal, read_text_file(normal, YamlFile::max_size, "a YAML file"));
    const YamlFile& file = files.at(normal);
    if (file.documents().empty()) return std::nullopt;
    return Layer{&file, file.documents()[0], name.parent_path()};
  }

  std::map<std::string, YamlFile> files;
  std::size_t reads = 0;
};

// Builds one service from its definitions, each of which outranks those before it.
class ServiceReader {
 public:
  ServiceReader(NamedFiles& files, const Lookup& lookup, Container& container)
      : _files(files), _lookup(lookup), _container(container) {}

  void read(const YamlNode& service, const Layer& layer, int depth = 0) {
    if (layer.file->has_own_tags())
      _container.lacks(layer.file->name(),
                       "The file has a tag such as !reset or !override, which is not read.", pipe_config);
    read_base(service["extends"], layer, depth);
    _container.check_fields(service, "unknown-field", "a service", service_fields);
    if (!service["image"].is_null()) _container.image = without_marks(text_of(service["image"]));
    if (!service["container_name"].is_null())
      _container.name = without_marks(text_of(service["container_name"]));
    _container.is_built_here |= !service["build"].is_null();

    const YamlNode& resources = service["deploy"]["resources"];
    _container.check_fields(resources, "invalid-limit", "resources", "limits reservations");
    _container.check_fields(resources["limits"], "invalid-limit", "limits", "cpus memory pids");
    for (const auto& [key, value] : service.entries()) _settings[std::string(key)] = value;
    if (const YamlNode& replicas = service["deploy"]["replicas"]; !replicas.is_null())
      _settings["replicas"] = &replicas;
    for (const char* group : {"limits", "reservations"}) {
      for (const auto& [key, value] : resources[group].entries())
        _settings[format("{}.{}", group, key)] = value;
    }
    for (const YamlNode* entry : one_or_many(service["env_file"])) {
      const std::string name =
          (layer.folder / without_marks(text_of(entry->is_map() ? (*entry)["path"] : *entry)))
              .lexically_normal();
      if (std::ranges::count(_env_files, name, &EnvFile::first) == 0) _env_files.emplace_back(name, entry);
    }
    read_pairs(service["environment"], [&](const std::string& name, PlacedText value) {
      _container.set_variable(name, std::move(value));
    });
    read_pairs(service["labels"], [&](const std::string& name, PlacedText value) {
      _container.set_mark(name, std::move(value));
    });
  }

  // Even in a service that is included, an env_file sees the variables of the outermost project.
  void finish(const Lookup& outermost, const std::set<std::string>& project) {
    read_env_files(outermost);
    if (!setting("entrypoint").is_null()) _container.entrypoint = words_of(setting("entrypoint"));
    _container.arguments = words_of(setting("command"));
    _container.memory = either("mem_limit", "limits.memory", 0);
    _container.memory_request = either("mem_reservation", "reservations.memory", 0);
    _container.millicpus = either("cpus", "limits.cpus", 1000);
    if (const auto quota = amount("cpu_quota", 1000))
      _container.millicpus = std::max<std::uint64_t>(*quota / amount("cpu_period", 1).value_or(100'000), 10);
    if (const auto shares = amount("cpu_shares", 1))
      _container.cpu_shares = std::clamp<std::uint64_t>(*shares, 2, 262144);
    if (const std::string list = known_text(setting("cpuset")); !list.empty()) _container.cpuset = list;
    check_limits();
    check_names(project);
    read_platform();
    if (_container.image.empty() && !_container.is_built_here)
      _container.lacks(_container.place, "The service has no image, so this is only a part of it.",
                       pipe_config);
  }

 private:
  using EnvFile = std::pair<std::string, const YamlNode*>;

  const YamlNode& setting(const std::string& key) const {
    return _settings.contains(key) ? *_settings.at(key) : YamlNode::absent();
  }

  std::string text_of(const YamlNode& node, const Lookup& if_unset = unknown_value) const {
    const std::string& text = node.text();
    return at_place(node.place(), [&] { return interpolate(text, _lookup, if_unset); });
  }

  std::string known_text(const YamlNode& node) {
    std::string text = text_of(node);
    if (!has_unknown_part(text)) return text;
    _container.lacks(node.place(), format("The input does not give the limit {}.", without_marks(text)),
                     "Give the variable with --env NAME=VALUE.");
    return "";
  }

  void read_base(const YamlNode& extends, const Layer& layer, int depth) {
    if (extends.is_null()) return;
    if (depth == max_expansion_depth)
      extends.fail(format("services extend each other in a circle, or past {} levels", max_expansion_depth));
    const bool is_elsewhere = extends.is_map() && !extends["file"].is_null();
    const std::optional<Layer> there =
        is_elsewhere ? _files.open(layer.folder / without_marks(text_of(extends["file"]))) : layer;
    if (!there)
      return _container.lacks(extends.place(), "The file that the service extends is not here.", pipe_config);
    const YamlNode& base =
        (*there->document)["services"][text_of(extends.is_map() ? extends["service"] : extends)];
    if (base.is_null()) extends.fail(format("{} has no such service to extend", there->file->name()));
    read(base, *there, depth + 1);
  }

  // A map, or a list of NAME=VALUE. A name with no value takes that of the shell that runs Compose.
  void read_pairs(const YamlNode& pairs,
                  const std::function<void(const std::string&, PlacedText)>& set) const {
    const auto inherited = [&](const std::string& name) {
      return _lookup(name).value_or(unknown_value(name));
    };
    for (const auto& [key, value] : pairs.is_map() ? pairs.entries() : YamlNode::Entries()) {
      const std::string name(key);
      set(name, {value->is_null() ? inherited(name) : text_of(*value), value->place()});
    }
    if (pairs.is_map()) return;
    for (const YamlNode* item : pairs.items()) {
      const std::string text = text_of(*item);
      const std::string name = text.substr(0, text.find('='));
      set(name, {name == text ? inherited(name) : text.substr(name.size() + 1), item->place()});
    }
  }

  // Every `environment` outranks every env_file, even one of a later definition.
  void read_env_files(const Lookup& outer) {
    Variables from_files;
    const Lookup lookup = [&](const std::string& name) {
      return outer(name) || !_container.variables.contains(name) ? outer(name)
                                                                 : _container.variables[name].text;
    };
    for (const auto& [name, entry] : _env_files) {
      if (entry->is_map() && !(*entry)["format"].is_null()) {
        _container.lacks(entry->place(), "An env_file with a format is not read.", pipe_config);
      } else if (!read_env_file(name, lookup, from_files) &&
                 !(entry->is_map() && (*entry)["required"].text() == "false")) {
        _container.unseen_variables.push_back(
            {"not-checked", entry->place(),
             format("The env_file {} is not here, and may set java's options.", name),
             "Put it there, or give all of java's options as minispot/options."});
      }
    }
    for (const auto& [name, value] : from_files) {
      _container.variables.contains(name) ? _container.note_hidden(name, value)
                                          : _container.set_variable(name, value);
    }
  }

  std::vector<PlacedText> words_of(const YamlNode& node) {
    std::vector<PlacedText> words;
    for (const YamlNode* item : one_or_many(node)) {
      const std::string text = text_of(*item, [&](const std::string& name) {
        if (!_container.variables.contains(name)) return unknown_value(name);
        _container.faults.push_back(
            {"no-effect", item->place(),
             format("Compose itself expands ${} in the command, to nothing, so the service's own {} is not "
                    "used.",
                    name, name),
             format("Write $${} within sh -c, so that the container's shell expands it.", name)});
        _container.variables_with_faults.insert(name);
        return std::string();
      });
      for (const std::string& word :
           node.is_text() ? at_place(node.place(), [&] { return split_command(text); }) : std::vector{text})
        words.push_back({word, item->place()});
    }
    return words;
  }

  // A number times `scale`, or with no scale a size in Docker's binary units. Nothing for no limit.
  std::optional<std::uint64_t> amount(const std::string& key, double scale) {
    const std::string text = known_text(setting(key));
    const std::size_t end = std::min(text.find_first_not_of("-0123456789."), text.size());
    const std::optional<double> number = parse_number<double>(text.substr(0, end));
    const std::string unit = lowercase(trim(text.substr(end)));
    const bool is_size = scale == 0 && is_listed(unit, "b k kb kib m mb mib g gb gib t tb tib");
    if (is_size) scale = std::pow(1024, std::string_view("bkmgt").find(unit[0]));
    const double value = number.value_or(0) * std::max(scale, 1.0);
    if (!text.empty() && (!number || (!unit.empty() && !is_size) || value > 0x1p62))
      setting(key).fail(
          format("Compose refuses '{}'. A size is written as 512m or 1.5g, and CPUs as 1.5.", text));
    return value >= 1 ? std::optional(static_cast<std::uint64_t>(value + 1e-6)) : std::nullopt;
  }

  std::optional<std::uint64_t> either(const std::string& key, const std::string& deploy_key, double scale) {
    const std::optional<std::uint64_t> plain = amount(key, scale);
    const std::optional<std::uint64_t> deployed = amount(deploy_key, scale);
    if (plain && deployed && plain != deployed) {
      _container.refuse(
          "invalid-limit", setting(key).place(),
          format("Compose refuses {} and deploy.resources.{} with different values.", key, deploy_key),
          "Keep one of them.");
    }
    return deployed ? deployed : plain;
  }

  // Compose passes these on, and Docker refuses to create the container.
  void check_limits() {
    const auto refuse_if = [&](bool is_wrong, const char* what, const char* remedy) {
      if (is_wrong)
        _container.refuse("invalid-limit", _container.place, format("Docker refuses {}.", what), remedy);
    };
    const auto is_outside = [&](const char* key, double least, double most) {
      const double number = parse_number<double>(text_of(setting(key))).value_or(0);
      return number != 0 && (number < least || number > most);
    };
    const std::uint64_t limit = _container.memory.value_or(0);
    const std::uint64_t reserved = _container.memory_request.value_or(0);
    const std::uint64_t with_swap = amount("memswap_limit", 0).value_or(0);
    const bool is_tiny = limit > 0 && limit < 6 * M;
    refuse_if(is_tiny, "a memory limit under 6 MiB", "Write it with a unit, as in 512m.");
    refuse_if(reserved > 0 && reserved < 6 * M, "a reservation under 6 MiB",
              "Write it with a unit, as in 512m.");
    refuse_if(!is_tiny && limit > 0 && reserved > limit, "a reservation that is over the memory limit",
              "Lower the reservation or raise the limit.");
    refuse_if(with_swap > 0 && (limit > 0 ? with_swap < limit : _container.gaps.empty()),
              "a memswap_limit with no memory limit, or under it",
              "It counts memory and swap together, so give a memory limit that is no larger.");
    const bool has_cpus = amount("cpus", 1e6) || amount("limits.cpus", 1e6);
    refuse_if(has_cpus && (amount("cpu_quota", 1) || amount("cpu_period", 1)),
              "cpus together with cpu_quota or cpu_period", "Keep cpus alone.");
    refuse_if(is_outside("cpus", 0.01, 8192) || is_outside("limits.cpus", 0.01, 8192),
              "cpus under 0.01 or over the host's", "Give a number of CPUs, as in 1.5.");
    refuse_if(is_outside("cpu_period", 1000, 1e6) ||
                  (amount("cpu_quota", 1) && is_outside("cpu_quota", 1000, 0x1p62)),
              "a cpu_quota or cpu_period under 1000, and a period over 1000000",
              "Give them in microseconds.");
    refuse_if(is_outside("mem_swappiness", -1, 100), "a mem_swappiness over 100", "Give a percentage.");
    refuse_if(is_outside("oom_score_adj", -1000, 1000), "an oom_score_adj outside -1000 to 1000",
              "Keep within that.");
    if (is_tiny) _container.memory.reset();
  }

  // `project` has what the files declare, as in "networks/back". It is empty if a file is missing.
  void check_names(const std::set<std::string>& project) {
    const auto refuse = [&](const YamlNode& node, const std::string& what, const char* remedy) {
      _container.refuse("invalid-file", node.place(), format("Compose refuses {}.", what), remedy);
    };
    for (const auto& [key, kind] : {std::pair{"depends_on", "services"},
                                    {"networks", "networks"},
                                    {"secrets", "secrets"},
                                    {"configs", "configs"},
                                    {"volumes", "volumes"}}) {
      const YamlNode& uses = setting(key);
      std::vector<std::string> names;
      for (const auto& [name, use] : uses.is_map() ? uses.entries() : YamlNode::Entries()) {
        if (!use->is_map() || (*use)["required"].text() != "false") names.emplace_back(name);
      }
      for (const YamlNode* use : uses.is_list() ? uses.items() : std::vector<const YamlNode*>()) {
        const std::string text = use->is_text() ? text_of(*use) : "";
        const bool is_path =
            text.find_first_of("./~") == 0 || (std::string_view(key) == "volumes" && text.find(':') < 2);
        if (!is_path) names.push_back(text.substr(0, text.find(':')));
      }
      for (const std::string& name : names) {
        if (!project.empty() && !name.empty() && name != "default" && !has_unknown_part(name) &&
            !project.contains(format("{}/{}", kind, name)))
          refuse(uses, format("{}: {}, which is not among the project's {}", key, name, kind),
                 "Declare it, or correct the name.");
      }
    }
    if (!setting("network_mode").is_null() && !setting("networks").is_null())
      refuse(setting("network_mode"), "network_mode together with networks", "Keep one of them.");
    if (!setting("container_name").is_null() && (amount("scale", 1) > 1U || amount("replicas", 1) > 1U))
      refuse(setting("container_name"), "one container_name for several replicas", "Remove the name.");
  }

  // "linux/arm64/v8", or in a swarm "node.platform.arch == aarch64".
  void read_platform() {
    const std::string platform = text_of(setting("platform"));
    _container.set_architecture(
        {platform.substr(platform.starts_with("linux/") ? 6 : 0), setting("platform").place()});
    for (const YamlNode* constraint : setting("deploy")["placement"]["constraints"].items()) {
      std::string text = text_of(*constraint);
      std::erase(text, ' ');
      if (std::string_view name = text; take_prefix(name, "node.platform.arch=="))
        _container.set_architecture({std::string(name), constraint->place()});
    }
  }

  NamedFiles& _files;
  const Lookup& _lookup;
  Container& _container;
  std::map<std::string, const YamlNode*> _settings;  // Those that a later definition replaces whole.
  std::vector<EnvFile> _env_files;
};

// The definitions of each service, in order, with the variables that each is read with.
struct ComposeProject {
  struct Service {
    Lookup lookup;
    std::vector<std::pair<const YamlNode*, Layer>> definitions;
  };

  void read(const std::vector<Layer>& layers, const Lookup& outer, int depth) {
    Variables dot_env;
    read_env_file(layers[0].folder / ".env", outer, dot_env);
    const Lookup lookup = [outer,
                           own = std::make_shared<Variables>(std::move(dot_env))](const std::string& name) {
      return outer(name) || !own->contains(name) ? outer(name) : own->at(name).text;
    };
    if (depth == 0) outermost = lookup;
    for (Layer layer : layers) {
      layer.folder = layers[0].folder;
      for (const YamlNode* entry : (*layer.document)["include"].items()) {
        if (depth == max_expansion_depth || ++files.reads > 1000)
          entry->fail("files include each other in a circle, or over 1000 times");
        include(*entry, layer, lookup, depth + 1);
      }
      for (const char* kind : {"services", "networks", "secrets", "configs", "volumes"}) {
        for (const auto& [name, node] : (*layer.document)[kind].entries())
          declared.insert(format("{}/{}", kind, name));
      }
      for (const auto& [name, node] : (*layer.document)["services"].entries())
        services.try_emplace(name, Service{lookup}).first->second.definitions.emplace_back(node, layer);
    }
  }

  void include(const YamlNode& entry, const Layer& layer, const Lookup& lookup, int depth) {
    std::vector<Layer> layers;
    const std::vector<const YamlNode*> names = one_or_many(entry.is_map() ? entry["path"] : entry);
    for (const YamlNode* name : names) {
      if (const auto opened = files.open(layer.folder / without_marks(interpolate(name->text(), lookup))))
        layers.push_back(*opened);
    }
    if (!layers.empty() && layers.size() == names.size() && (!entry.is_map() || entry.entries().size() == 1))
      return read(layers, lookup, depth);
    unread.emplace_back(Container{.file = layer.file->name()})
        .lacks(entry.place(), "What is included is not here, or has settings that are not read.",
               pipe_config);
  }

  NamedFiles& files;
  Lookup outermost;
  std::map<std::string_view, Service> services;
  std::set<std::string> declared;
  std::vector<Container> unread;
};

// Such a file cannot stand alone, so it is meant to go on top of another.
bool is_overlay(const YamlNode& document) {
  return std::ranges::any_of(document["services"].entries(), [](const auto& entry) {
    return std::ranges::all_of(std::array{"image", "build", "extends"},
                               [&](const char* key) { return (*entry.second)[key].is_null(); });
  });
}

std::vector<std::vector<Layer>> gather_projects(const ManifestInput& input, NamedFiles& files) {
  std::vector<std::vector<Layer>> projects;
  for (const YamlFile& file : input.files) {
    const path name = file.name();
    for (const YamlNode* document : file.documents()) {
      if (!is_compose_document(*document)) continue;
      const bool continues =
          !projects.empty() && (projects.back().back().file == &file ||
                                (!input.found_in_folders.contains(name) && is_overlay(*document)));
      (continues ? projects.back() : projects.emplace_back())
          .push_back({&file, document, name.parent_path()});
    }
  }
  // As with no -f, a default file that is given alone brings its override file.
  for (std::vector<Layer>& layers : projects) {
    const path name = layers[0].file->name();
    if (layers.size() > 1 || !is_listed(name.stem().string(), "compose docker-compose")) continue;
    for (const std::string_view other : split("compose.override.yml compose.override.yaml "
                                              "docker-compose.override.yml docker-compose.override.yaml",
                                              ' ')) {
      if (layers.size() > 1) break;
      if (const std::optional<Layer> layer = files.open(name.parent_path() / other)) layers.push_back(*layer);
    }
  }
  return projects;
}

}  // namespace

bool is_compose_document(const YamlNode& document) {
  return document.is_map() && (document["services"].is_map() || document["include"].is_list()) &&
         !is_kubernetes_document(document);
}

void read_compose(const ManifestInput& input) {
  const Lookup shell = [&](const std::string& name) -> std::optional<std::string> {
    if (input.given.contains(name)) return input.given.at(name).text;
    const char* value = std::getenv(name.c_str());
    return value != nullptr ? std::optional<std::string>(value) : std::nullopt;
  };
  NamedFiles files;
  std::vector<std::pair<std::string, ComposeProject>> projects;
  for (const std::vector<Layer>& layers : gather_projects(input, files))
    projects.emplace_back(path(layers[0].file->name()).lexically_normal(), ComposeProject{files})
        .second.read(layers, shell, 0);

  // A file that another includes, or has for its override, is checked there and not alone.
  std::set<std::string> parts;
  for (const auto& [name, file] : files.files) parts.insert(name);
  for (const auto& [first_file, project] : projects) {
    if (parts.contains(first_file)) continue;
    for (const Container& container : project.unread) input.visit(container);
    for (const auto& [name, service] : project.services) {
      const auto& [first, first_layer] = service.definitions[0];
      Container container{.file = first_layer.file->name(),
                          .workload = format("service/{}", name),
                          .name = std::string(name),
                          .place = first->place()};
      ServiceReader reader(files, service.lookup, container);
      for (const auto& [node, layer] : service.definitions) {
        reader.read(*node, layer);
        if (layer.file != first_layer.file)
          container.notes.push_back(format("{} is merged in.", layer.file->name()));
      }
      reader.finish(project.outermost, project.unread.empty() ? project.declared : std::set<std::string>());
      input.visit(std::move(container));
    }
  }
}

}  // namespace minispot
