#include "launcher/workbench/manifests/manifests.hpp"

#include <algorithm>

#include "flags/support/strings.hpp"
#include "launcher/terminal.hpp"
#include "launcher/workbench/foreign_syntax.hpp"
#include "launcher/workbench/manifests/image.hpp"
#include "launcher/workbench/manifests/java_command.hpp"
#include "launcher/workbench/text_file.hpp"
#include "launcher/workbench/what_if.hpp"

namespace minispot {

namespace {

// For a file that is no manifest: whether it holds java's options, and in whose syntax. May be empty.
std::string hint_for_option_file(const std::string& name, std::string_view text) {
  bool has_options = false;
  for (std::string_view rest = text.substr(0, 64 * K); !rest.empty();) {
    const std::string_view line = trim(take_until(rest, '\n'));
    if (const std::string_view tool = foreign_syntax(line); !tool.empty())
      return format(
          " It holds options in the syntax of {}, not java's. Pass the options themselves after \"--\".",
          tool);
    has_options |= line.starts_with("-X") || line.starts_with("-D");
  }
  return has_options ? format(" If it holds java's options, pass it as java takes it: -- @{}", name) : "";
}

void add_yaml_file(std::deque<YamlFile>& files, const std::string& path) {
  const std::string name = path == "-" ? "stdin" : path;
  const std::string text = read_text_file(path, YamlFile::max_size, "a YAML file");
  try {
    const YamlFile& file = files.emplace_back(name, text);
    if (std::ranges::none_of(file.documents(), [](const YamlNode* document) {
          return is_kubernetes_document(*document) || is_compose_document(*document);
        })) {
      throw UsageError(format("{} holds no Kubernetes object and no Compose service.", name));
    }
  } catch (const UsageError& error) {
    const bool is_manifest = contains(text, "kind:") || contains(text, "services:");
    throw UsageError(error.what() + (is_manifest ? "" : hint_for_option_file(name, text)));
  }
}

bool names_a_release(const std::string& name) try {
  Release::named(name);
  return true;
} catch (const UsageError&) {
  return false;
}

// The closest that minispot models: the update, its feature release, or else the next feature release.
std::string release_for(const Image& image, Container& container) {
  std::string name = Release().name;
  if (image.version.empty()) {
    container.notes.push_back(format("The image names no JDK, so {} is assumed. --jdk gives another.", name));
    return name;
  }
  if (names_a_release(image.version)) {
    if (image.is_frozen) {
      container.notes.push_back(format("{} is no longer updated, so it may hold a much older update than {}.",
                                       container.image, Release::named(image.version).build));
    }
    return image.version;
  }
  const int feature = *parse_number<int>(image.version.substr(0, image.version.find_first_of(".u")));
  for (int later = feature + 8; later >= feature; later--) {
    if (names_a_release(std::to_string(later))) name = std::to_string(later);
  }
  container.notes.push_back(format("JDK {} is not modelled, so {} stands in for it.", image.version, name));
  return name;
}

void describe_machine(Container& container, Request& request) {
  if (request.has("sysroot")) return;
  auto& options = request.options;
  if (container.millicpus) options.emplace("cpus", format("{}m", *container.millicpus));
  if (container.memory) options.emplace("memory", std::to_string(*container.memory));
  if (container.cpuset) options.emplace("cpuset-cpus", *container.cpuset);
  if (container.cpu_shares && !options.emplace("cpu-shares", std::to_string(*container.cpu_shares)).second)
    container.has_least_shares = false;
  options.emplace("cgroup", "v2");

  if (!request.has("memory") && !request.has("host-memory") && container.faults.empty()) {
    container.notes.push_back(
        format("It has no memory limit, so it sees the host's memory: {} is assumed (--host-memory).",
               Bytes{MachineDescription::default_host_memory}));
  }
  if (!request.has("cpus") && !request.has("cpuset-cpus") && !request.has("host-cpus")) {
    container.notes.push_back(
        format("It has no CPU limit, so it sees the host's CPUs: {} are assumed (--host-cpus).",
               MachineDescription::default_host_cpus));
  }
}

class ContainerCollector {
 public:
  explicit ContainerCollector(const Request& request) : _asked(request) {
    if (request.all("env").empty()) return;
    for (const auto& [name, value] : request.environment.variables) given[name] = {value, "--env"};
  }

  void add(Container container) {
    _environment_size += container.environment_size;
    if (++_count > Manifests::max_containers || _environment_size > YamlFile::max_expanded_size) {
      throw UsageError(format("{}: the input is past the limit of {} containers, with {} of variables in all",
                              container.place, Manifests::max_containers,
                              Bytes{YamlFile::max_expanded_size}));
    }
    if (!is_picked(container)) return;
    const Image image = Image::named(container.image);
    const bool is_java = [&] {
      Container as_written = container;
      return given.empty() || find_java_command(as_written, {});
    }();
    container.variables.insert(given.begin(), given.end());  // As the image's own, which the file outranks.
    const auto words = is_java ? find_java_command(container, _asked.java_words) : std::nullopt;
    if (!words || image.holds == Image::Holds::another_vm) {
      manifests.skipped.push_back(
          {container.title(), words ? "its VM is OpenJ9, not HotSpot" : "no sign of java"});
      return;
    }

    Request request = _asked;
    request.java_words = *words;
    request.environment = {};
    for (const auto& [name, value] : container.variables) request.environment.variables[name] = value.text;
    if (!request.has("jdk")) request.options["jdk"] = release_for(image, container);
    describe_machine(container, request);
    request.container = std::make_shared<const Container>(std::move(container));
    manifests.requests.push_back(std::move(request));
  }

  Variables given;
  Manifests manifests;

 private:
  // NAME is a container's, a workload's with or without its kind, or WORKLOAD/CONTAINER.
  bool is_picked(const Container& container) const {
    if (!_asked.has("container")) return true;
    const std::string wanted = *_asked.get("container");
    const std::string workload = container.workload.substr(container.workload.find('/') + 1);
    return wanted == container.name || wanted == workload || wanted == container.workload ||
           wanted == workload + '/' + container.name || wanted == container.workload + '/' + container.name;
  }

  const Request& _asked;
  std::size_t _count = 0;
  std::size_t _environment_size = 0;
};

}  // namespace

Manifests Manifests::read(const Request& request) {
  std::deque<YamlFile> files;
  for (const std::string& path : request.all("file")) add_yaml_file(files, path);

  ContainerCollector collector(request);
  const ContainerVisitor add = [&](Container container) { collector.add(std::move(container)); };
  read_kubernetes(files, add);
  for (const YamlFile& file : files) {
    for (const YamlNode* document : file.documents()) {
      if (is_compose_document(*document)) read_compose(file, *document, collector.given, add);
    }
  }
  if (request.has("container") && collector.manifests.requests.empty() && collector.manifests.skipped.empty())
    throw UsageError(format("the input has no container or workload named '{}'", *request.get("container")));
  return std::move(collector.manifests);
}

std::string container_heading(const Container& container) {
  std::string text = bold(on_one_line(container.title())) + '\n';
  for (const std::string& note : container.notes) text += wrap("  Note: ", note);
  return text;
}

int run_for_each_container(const Command& command, const Request& request) {
  const std::vector<Request> requests = Manifests::read(request).requests;
  if (requests.empty()) throw UsageError("the input has no container that shows a sign of java");
  const bool is_for_a_program = request.has("json") || request.has("csv") || request.has("svg");
  if (is_for_a_program && requests.size() > 1) {
    throw UsageError(
        format("the input has {} Java containers, and this output has room for one. Pick it, as in "
               "--container {}/{}",
               requests.size(), requests[0].container->workload, requests[0].container->name));
  }
  int status = 0;
  for (const Request& each : requests) {
    (is_for_a_program ? print_error
                      : print)((&each == requests.data() ? "" : "\n") + container_heading(*each.container));
    for (const Container::Fault& fault : each.container->faults)
      print_error(wrap("minispot: ", format("{}: {} It is left out.", fault.place, fault.cause)));
    try {
      status = std::max(status, command.run(each));
    } catch (const StartupError& error) {
      print_startup_error(error);
      status = 1;
    }
  }
  return status;
}

}  // namespace minispot
