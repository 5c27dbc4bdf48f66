// The containers of Kubernetes workloads.
#include <algorithm>
#include <cmath>

#include "flags/support/strings.hpp"
#include "launcher/workbench/manifests/container.hpp"

namespace minispot {

namespace {

// A quantity is a number with a decimal suffix (m, k, M, G), a binary one (Ki, Mi, Gi) or an exponent.
std::optional<double> parse_quantity(std::string_view text) {
  take_prefix(text, "+");
  if (text.find_first_of("0123456789.") != 0) return std::nullopt;
  if (const std::optional<double> plain = parse_number<double>(text)) return plain;
  const std::size_t end = std::min(text.find_first_not_of("0123456789."), text.size());
  const std::optional<double> number = parse_number<double>(text.substr(0, end));
  const std::string_view suffix = text.substr(end);
  if (!number) return std::nullopt;
  if (suffix == "m") return *number / 1000;
  const bool is_binary = suffix.size() == 2 && suffix[1] == 'i';
  const std::size_t power = std::string_view(is_binary ? "KMGTPE" : "kMGTPE").find(suffix[0]);
  if (power == std::string_view::npos || (suffix.size() > 1 && !is_binary)) return std::nullopt;
  return *number * std::pow(is_binary ? 1024 : 1000, power + 1);
}

struct KubernetesObject {
  const YamlFile* file;
  const YamlNode* node;

  std::string_view kind() const { return (*node)["kind"].text(); }
  const std::string& name() const { return (*node)["metadata"]["name"].text(); }
  const std::string& space() const { return (*node)["metadata"]["namespace"].text(); }

  // One with no namespace goes wherever it is applied.
  bool is_beside(const KubernetesObject& other) const {
    return space() == other.space() || space().empty() || other.space().empty();
  }
};

// What the containers refer to.
struct Cluster {
  void add(const YamlFile& file, const YamlNode& node) {
    if (!is_kubernetes_document(node)) return;
    const KubernetesObject object{&file, &node};
    if (object.kind() == "ConfigMap") {
      config_maps.insert({object.name(), {object, node["data"].entries()}});
    } else if (object.kind() == "LimitRange") {
      limit_ranges.insert({object.space(), &node});
    } else if (object.kind().ends_with("List") || object.kind() == "Template") {
      for (const YamlNode* item : node[object.kind() == "Template" ? "objects" : "items"].items())
        add(file, *item);
    } else if (object.kind() != "CustomResourceDefinition") {
      others.push_back(object);
    }
  }

  const YamlNode::Entries* config_map(const std::string& name, const KubernetesObject& user) const {
    const YamlNode::Entries* found = nullptr;
    for (auto [it, end] = config_maps.equal_range(name); it != end; ++it) {
      const auto& [object, data] = it->second;
      if (object.space() == user.space()) return &data;
      if (object.is_beside(user)) found = &data;
    }
    return found;
  }

  std::multimap<std::string, std::pair<KubernetesObject, YamlNode::Entries>> config_maps;
  std::map<std::string, const YamlNode*> limit_ranges;  // By namespace.
  std::vector<KubernetesObject> others;
};

class ContainerReader {
 public:
  ContainerReader(const Cluster& cluster, const KubernetesObject& workload, const YamlNode& pod,
                  const YamlNode& node)
      : _cluster(cluster), _workload(workload), _pod(pod), _node(node) {}

  Container read() {
    _container.file = _workload.file->name();
    _container.workload = format("{}/{}", _workload.kind(), _workload.name());
    _container.name = _node["name"].text();
    _container.place = _node.place();
    _container.image = _node["image"].text();
    read_memory();
    read_cpu();
    for (const YamlNode* source : _node["envFrom"].items()) read_env_source(*source);
    for (const YamlNode* variable : _node["env"].items()) read_variable(*variable);
    for (const YamlNode* word : _node["command"].items()) _container.entrypoint.push_back(expanded(*word));
    for (const YamlNode* word : _node["args"].items()) _container.arguments.push_back(expanded(*word));
    return std::move(_container);
  }

 private:
  const YamlNode& limit_range_default(const char* key, std::string_view resource) const {
    static const YamlNode none;
    auto range = _cluster.limit_ranges.find(_workload.space());
    if (range == _cluster.limit_ranges.end()) range = _cluster.limit_ranges.find("");
    if (range == _cluster.limit_ranges.end()) return none;
    for (const YamlNode* entry : (*range->second)["spec"]["limits"].items()) {
      if ((*entry)["type"].text() == "Container") return (*entry)[key][resource];
    }
    return none;
  }

  const YamlNode& limit(std::string_view resource) const {
    if (const YamlNode& own = _node["resources"]["limits"][resource]; !own.is_null()) return own;
    const YamlNode& by_default = limit_range_default("default", resource);
    return by_default.is_null() ? _pod["resources"]["limits"][resource] : by_default;
  }

  // A container that gives only a limit requests as much.
  const YamlNode& request(std::string_view resource) const {
    for (const char* kind : {"requests", "limits"}) {
      if (const YamlNode& own = _node["resources"][kind][resource]; !own.is_null()) return own;
    }
    const YamlNode& by_default = limit_range_default("defaultRequest", resource);
    return by_default.is_null() ? limit(resource) : by_default;
  }

  // Zero for none.
  double amount(const YamlNode& node) {
    if (node.is_null()) return 0;
    if (contains(node.text(), "$")) {
      _container.notes.push_back(format("{} at {} is still to be filled in.", node.text(), node.place()));
      return 0;
    }
    const std::optional<double> value = parse_quantity(trim(node.text()));
    if (!value || *value > 0x1p62) {
      node.fail(
          format("Kubernetes refuses '{}'. A quantity is written as 512Mi, 2G, 1.5 or 1500m.", node.text()));
    }
    return *value;
  }

  void read_memory() {
    const YamlNode& node = limit("memory");
    const auto bytes = static_cast<std::uint64_t>(std::ceil(amount(node)));
    const std::string& text = node.text();
    if (bytes >= M) {
      _container.memory = bytes;
      if (text.find_last_of("kMGT") == text.size() - 1)
        _container.notes.push_back(
            format("In Kubernetes {} is decimal, and comes to {}.", text, Bytes{bytes}));
    } else if (bytes > 0) {
      _container.faults.push_back(
          {node.place(),
           format("The memory limit {} is {}{}, in which no container starts.", text, Bytes{bytes},
                  text.ends_with('m') ? ", because in Kubernetes m means a thousandth" : ""),
           format("Write {}Mi.", text.substr(0, text.find_first_not_of("0123456789.")))});
    } else if (!request("memory").is_null()) {
      _container.notes.emplace_back("A memory request is no limit, and java does not see it.");
    }
  }

  // The kubelet's conversions: a quota is at least 10m, and shares are from 2 to 262144.
  void read_cpu() {
    const auto millicpus = [&](const YamlNode& node) {
      return static_cast<std::uint64_t>(std::ceil(std::min(amount(node), 8192.0) * 1000 - 1e-6));
    };
    if (const std::uint64_t quota = millicpus(limit("cpu")))
      _container.millicpus = std::max<std::uint64_t>(quota, 10);
    const std::uint64_t requested = millicpus(request("cpu"));
    _container.cpu_shares = std::clamp<std::uint64_t>(requested * 1024 / 1000, 2, 262144);
    _container.has_least_shares = requested == 0;
  }

  void read_env_source(const YamlNode& source) {
    const bool is_secret = source["configMapRef"].is_null();
    const std::string& name = source[is_secret ? "secretRef" : "configMapRef"]["name"].text();
    const YamlNode::Entries* data = is_secret ? nullptr : _cluster.config_map(name, _workload);
    if (data == nullptr) {
      _has_unseen_variables = true;
      _container.notes.push_back(format(is_secret
                                            ? "The Secret {} is not read, and may set options."
                                            : "The ConfigMap {} is not in the input, and may set options.",
                                        name));
      return;
    }
    for (const auto& [key, value] : *data)
      _container.set_variable(source["prefix"].text() + std::string(key), {value->text(), value->place()});
  }

  void read_variable(const YamlNode& variable) {
    const std::string& name = variable["name"].text();
    const YamlNode& from = variable["valueFrom"];
    PlacedText value{unknown_value(name), variable.place()};
    if (from.is_null()) {
      value = variable["value"].is_null() ? PlacedText{"", variable.place()} : expanded(variable["value"]);
    } else if (const YamlNode& key = from["configMapKeyRef"]; !key.is_null()) {
      const YamlNode::Entries* data = _cluster.config_map(key["name"].text(), _workload);
      if (data != nullptr && data->contains(key["key"].text())) {
        const YamlNode& entry = *data->at(key["key"].text());
        value = {entry.text(), entry.place()};
      }
    } else if (const YamlNode& field = from["resourceFieldRef"]; !field.is_null()) {
      value.text = resource_field(field).value_or(value.text);
    }
    _container.set_variable(name, value);
  }

  // "limits.memory" in units of the divisor, rounded up. Without that limit it would be the node's size.
  std::optional<std::string> resource_field(const YamlNode& field) {
    const std::string& owner = field["containerName"].text();
    if (!owner.empty() && owner != _container.name) return std::nullopt;
    std::string_view resource = field["resource"].text();
    const bool is_limit = take_until(resource, '.') == "limits";
    const double value = amount(is_limit ? limit(resource) : request(resource));
    const double divisor = amount(field["divisor"]);
    if (value == 0) return std::nullopt;
    return format("{:.0f}", std::ceil(value / (divisor > 0 ? divisor : 1) - 1e-9));
  }

  PlacedText expanded(const YamlNode& node) const {
    const Lookup known = lookup_in(_container.variables);
    const Lookup lookup = [&](const std::string& name) {
      std::string_view rest = name;
      const bool may_be_set = _has_unseen_variables && take_variable_name(rest) == name;
      return known(name) || !may_be_set ? known(name) : unknown_value(name);
    };
    const std::string& text = node.text();
    return {at_place(node.place(), [&] { return expand_parentheses(text, lookup); }), node.place()};
  }

  const Cluster& _cluster;
  const KubernetesObject& _workload;
  const YamlNode& _pod;
  const YamlNode& _node;
  Container _container;
  bool _has_unseen_variables = false;
};

// Every kind of workload, an operator's own included, holds a pod's spec somewhere under its own.
void find_pods(const YamlNode& node, std::size_t depth, const std::function<void(const YamlNode&)>& found) {
  if (depth > 8) return;
  if (node.is_list()) {
    for (const YamlNode* item : node.items()) find_pods(*item, depth + 1, found);
  } else if (node.is_map() && node["containers"].is_list()) {
    found(node);
  } else if (node.is_map()) {
    for (const auto& [key, value] : node.entries()) find_pods(*value, depth + 1, found);
  }
}

}  // namespace

bool is_kubernetes_document(const YamlNode& document) {
  return document.is_map() && document["kind"].is_text();
}

void read_kubernetes(const std::deque<YamlFile>& files, const ContainerVisitor& visit) {
  Cluster cluster;
  for (const YamlFile& file : files) {
    for (const YamlNode* document : file.documents()) cluster.add(file, *document);
  }
  for (const KubernetesObject& workload : cluster.others) {
    find_pods((*workload.node)[workload.kind() == "PodTemplate" ? "template" : "spec"], 0,
              [&](const YamlNode& pod) {
                for (const char* list : {"initContainers", "containers"}) {
                  for (const YamlNode* node : pod[list].items()) {
                    if (node->is_map()) visit(ContainerReader(cluster, workload, pod, *node).read());
                  }
                }
              });
  }
}

}  // namespace minispot
