// The containers of Kubernetes workloads, as the API server's defaults and the kubelet would make them.
#include <algorithm>
#include <cmath>

#include "flags/support/strings.hpp"
#include "workbench/deploy/manifests/container.hpp"

namespace minispot {

namespace {

constexpr std::string_view container_fields =
    "args command env envFrom image imagePullPolicy lifecycle livenessProbe name ports readinessProbe "
    "resizePolicy resources restartPolicy restartPolicyRules securityContext startupProbe stdin stdinOnce "
    "terminationMessagePath terminationMessagePolicy tty volumeDevices volumeMounts workingDir";

// A quantity is a number with a decimal suffix (m, k, M, G), a binary one (Ki, Mi, Gi) or an exponent.
std::optional<double> parse_quantity(std::string_view text) {
  take_prefix(text, "+");
  if (text.find_first_of("0123456789.") != 0) return std::nullopt;
  if (const std::optional<double> plain = parse_number<double>(text)) return plain;
  const std::size_t end = std::min(text.find_first_not_of("0123456789."), text.size());
  const std::optional<double> number = parse_number<double>(text.substr(0, end));
  const std::string_view suffix = text.substr(end);
  if (!number) return std::nullopt;
  if (is_listed(suffix, "m u n")) return *number / std::pow(1000, std::string_view(" mun").find(suffix));
  const bool is_binary = suffix.size() == 2 && suffix[1] == 'i';
  const std::size_t power = std::string_view(is_binary ? "KMGTPE" : "kMGTPE").find(suffix[0]);
  if (power == std::string_view::npos || (suffix.size() > 1 && !is_binary)) return std::nullopt;
  return *number * std::pow(is_binary ? 1024 : 1000, power + 1);
}

const YamlNode& first_given(const YamlNode& one, const YamlNode& other) {
  return one.is_null() ? other : one;
}

struct KubernetesObject {
  const YamlFile* file;
  const YamlNode* node;
  std::string kind;

  const YamlNode& operator[](std::string_view key) const { return (*node)[key]; }
  const std::string& name() const {
    return first_given((*node)["metadata"]["name"], (*node)["metadata"]["generateName"]).text();
  }
  const std::string& space() const { return (*node)["metadata"]["namespace"].text(); }
  std::string folder() const { return file->name().substr(0, file->name().rfind('/') + 1); }

  // An operator's own kinds have a domain for their group, and fields of their own.
  bool is_built_in() const { return !contains((*node)["apiVersion"].text(), "."); }
};

struct Cluster {
  // In a list from the API server, such as a PodList, the items do not repeat their kind.
  void add(const YamlFile& file, const YamlNode& node, const std::string& kind_of_list = "") {
    if (!node.is_map()) return;
    const KubernetesObject object{&file, &node, node["kind"].is_text() ? node["kind"].text() : kind_of_list};
    const std::string& kind = object.kind;
    if (is_listed(kind, "ConfigMap Secret LimitRange")) {
      referred.insert({kind == "LimitRange" ? kind : kind + '/' + object.name(), object});
    } else if (kind.ends_with("List") && node["items"].is_list()) {
      for (const YamlNode* item : node["items"].items()) add(file, *item, kind.substr(0, kind.size() - 4));
    } else if (kind == "Template") {
      for (const YamlNode* item : node["objects"].items()) add(file, *item);
    } else if (!kind.empty() && !is_listed(kind, "CustomResourceDefinition")) {
      workloads.push_back(object);
    }
  }

  // Those nearest to `user`. One with no namespace goes wherever it is applied, and folders may be rivals.
  std::vector<const KubernetesObject*> find(const std::string& key, const KubernetesObject& user) const {
    std::map<int, std::vector<const KubernetesObject*>> by_distance;
    for (auto [it, end] = referred.equal_range(key); it != end; ++it) {
      const KubernetesObject& object = it->second;
      if (object.space() != user.space() && !object.space().empty() && !user.space().empty()) continue;
      by_distance[(object.space() != user.space() ? 2 : 0) + (object.folder() != user.folder() ? 1 : 0)]
          .push_back(&object);
    }
    return by_distance.empty() ? std::vector<const KubernetesObject*>() : by_distance.begin()->second;
  }

  std::multimap<std::string, KubernetesObject> referred;
  std::vector<KubernetesObject> workloads;
};

class ContainerReader {
 public:
  // `pod` is a Pod or a template of one. It is absent where an operator makes the pod from `node`.
  ContainerReader(const ManifestInput& input, const Cluster& cluster, const KubernetesObject& workload,
                  const YamlNode& pod, const YamlNode& node)
      : _input(input),
        _cluster(cluster),
        _workload(workload),
        _pod(pod),
        _node(node),
        _container{.file = workload.file->name(),
                   .workload = format("{}/{}", workload.kind, workload.name()),
                   .place = node.place()} {}

  Container read(std::string_view name) {
    _container.name = name;
    if (_node["image"].is_text()) _container.image = _node["image"].text();
    for (const YamlNode* owner : {_workload.node, &_pod}) {
      for (const char* kind : {"labels", "annotations"}) {
        // A key for one container sorts after the same key for all, and so outranks it.
        for (const auto& [key, value] : (*owner)["metadata"][kind].entries()) {
          if (value->is_text()) _container.set_mark(key, {value->text(), value->place()});
        }
      }
    }
    read_resources();
    _pod.is_null() ? read_operators_fields() : read_command_and_variables();
    return std::move(_container);
  }

 private:
  void read_command_and_variables() {
    if (_workload.is_built_in())
      _container.check_fields(_node, "unknown-field", "a container", container_fields);
    if (_workload.is_built_in()) check_pod();
    read_architecture();
    for (const YamlNode* source : _node["envFrom"].items()) read_env_source(*source);
    for (const YamlNode* variable : _node["env"].items()) read_variable(*variable);
    for (const YamlNode* word : _node["command"].items())
      (_container.entrypoint ? *_container.entrypoint : _container.entrypoint.emplace())
          .push_back(expanded(*word));
    for (const YamlNode* word : _node["args"].items()) _container.arguments.push_back(expanded(*word));
  }

  void refuse(const YamlNode& node, const std::string& what, const std::string& remedy) {
    _container.refuse("invalid-file", node.place(), format("Kubernetes refuses {}.", what), remedy);
  }

  // Kubernetes reads YAML 1.1, in which more words than true and false are booleans.
  void require_string(const YamlNode& node) {
    if (!node.is_bare()) return;
    const std::string& text = node.text();
    const bool is_number = text.find_first_of("0123456789") < 2 && parse_number<double>(text);
    if (is_number || is_listed(lowercase(text), "true false yes no on off y n"))
      refuse(node, format("{} where it needs a string", text), format("Write \"{}\", in quotes.", text));
  }

  // Only what is written counts, and not what is missing, since a patch may supply that.
  void check_pod() {
    const std::string& name = _container.name;
    if (!contains(name, "$") &&
        (name.size() > 63 ||
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos))
      refuse(_node, format("the container's name {}", name),
             "Use at most 63 small letters, digits and hyphens.");
    std::size_t namesakes = 0;
    for (const char* list : {"initContainers", "containers"}) {
      for (const YamlNode* other : _pod["spec"][list].items())
        namesakes += other->is_map() && (*other)["name"].text() == name ? 1 : 0;
    }
    if (namesakes > 1) refuse(_node, format("two containers named {}", name), "Rename one.");

    for (const char* list : {"command", "args"}) {
      for (const YamlNode* word : _node[list].items()) require_string(*word);
    }
    for (const YamlNode* owner : {_workload.node, &_pod}) {
      for (const char* kind : {"labels", "annotations"}) {
        for (const auto& [key, value] : (*owner)["metadata"][kind].entries()) require_string(*value);
      }
    }
    const YamlNode& restart = _pod["spec"]["restartPolicy"];
    const bool stays_up = is_listed(_workload.kind, "Deployment StatefulSet DaemonSet ReplicaSet");
    const bool ends = is_listed(_workload.kind, "Job CronJob");
    if (restart.is_text() && (restart.text() == "Always" ? ends : stays_up))
      refuse(restart, format("restartPolicy {} in a {}", restart.text(), _workload.kind),
             ends ? "Write Never or OnFailure." : "Remove it.");
    const YamlNode& labels = _pod["metadata"]["labels"];
    if (!stays_up || labels.is_null()) return;
    for (const auto& [key, value] : _workload["spec"]["selector"]["matchLabels"].entries()) {
      if (labels[key].text() != value->text())
        refuse(*value, format("a selector on {} that the pod's labels do not match", key),
               "Give both the same value.");
    }
  }

  // A pod names its architecture by the nodes that it may run on. Any one term of an affinity is enough.
  void read_architecture() {
    const auto is_key = [](std::string_view key) {
      return is_listed(key, "kubernetes.io/arch beta.kubernetes.io/arch");
    };
    for (const auto& [key, value] : _pod["spec"]["nodeSelector"].entries()) {
      if (is_key(key)) return _container.set_architecture({value->text(), value->place()});
    }
    const YamlNode& required =
        _pod["spec"]["affinity"]["nodeAffinity"]["requiredDuringSchedulingIgnoredDuringExecution"];
    std::set<std::string> allowed;
    for (const YamlNode* term : required["nodeSelectorTerms"].items()) {
      bool names_one = false;
      for (const YamlNode* test : (*term)["matchExpressions"].items()) {
        if (!is_key((*test)["key"].text()) || (*test)["operator"].text() != "In") continue;
        for (const YamlNode* value : (*test)["values"].items()) allowed.insert(value->text());
        names_one = true;
      }
      if (!names_one) return;
    }
    if (!allowed.empty()) _container.set_architecture({*allowed.begin(), required.place()});
  }

  // A later source of a variable replaces an earlier one whole.
  void set_variable(const std::string& name, PlacedText value) {
    const auto hidden = _container.variables.extract(name);
    _container.set_variable(name, std::move(value));
    if (hidden) _container.note_hidden(name, hidden.mapped());
  }

  // How an operator uses a field such as jvmOptions is its own affair, so the field is only a sign of java.
  void read_operators_fields() {
    for (const auto& [key, value] : _node.entries()) {
      if (!contains(lowercase(key), "jvm") && !contains(lowercase(key), "java")) continue;
      std::vector<std::string> words;
      if (value->is_text()) words.push_back(value->text());
      for (const auto& [option, size] : value->is_map() ? value->entries() : YamlNode::Entries()) {
        if (size->is_text() && option.starts_with("-Xm")) words.push_back(std::string(option) + size->text());
      }
      _container.loose_options[std::string(key)] = {join(words, " "), value->place()};
    }
  }

  // Within one LimitRange the last entry wins. Kubernetes does not say which of two LimitRanges does.
  const YamlNode& from_limit_range(std::initializer_list<const char*> keys, std::string_view resource) {
    const YamlNode* found = &YamlNode::absent();
    for (const KubernetesObject* range : _cluster.find("LimitRange", _workload)) {
      const YamlNode* own = &YamlNode::absent();
      for (const YamlNode* entry : (*range)["spec"]["limits"].items()) {
        const auto* key =
            std::ranges::find_if(keys, [&](const char* it) { return !(*entry)[it][resource].is_null(); });
        if (key != keys.end() && (*entry)["type"].text() == "Container") own = &(*entry)[*key][resource];
      }
      if (!found->is_null() && !own->is_null() && amount(*found) != amount(*own))
        _container.lacks(own->place(), format("Two LimitRanges differ about {}.", resource),
                         "Give only the one that applies.");
      found = &first_given(*found, *own);
    }
    return *found;
  }

  const YamlNode& own(const char* kind, std::string_view resource) const {
    return _node["resources"][kind][resource];
  }

  const YamlNode& limit(std::string_view resource) {
    if (!own("limits", resource).is_null()) return own("limits", resource);
    return first_given(from_limit_range({"default", "max"}, resource),
                       _pod["spec"]["resources"]["limits"][resource]);
  }

  // A container that gives only a limit requests as much.
  const YamlNode& request(std::string_view resource) {
    const YamlNode& given = first_given(own("requests", resource), own("limits", resource));
    return given.is_null() ? from_limit_range({"defaultRequest", "default", "max", "min"}, resource) : given;
  }

  // Zero for none.
  double amount(const YamlNode& node) {
    if (node.is_null()) return 0;
    if (contains(node.text(), "$")) {
      _container.lacks(node.place(), format("{} is still to be filled in.", node.text()),
                       "Pipe the filled-in manifest to --file -.");
      return 0;
    }
    const std::optional<double> value = parse_quantity(trim(node.text()));
    if (!value || *value > 0x1p62)
      node.fail(
          format("Kubernetes refuses '{}'. A quantity is written as 512Mi, 2G, 1.5 or 1500m.", node.text()));
    return *value;
  }

  void require_order(const char* lesser, const YamlNode& low, const char* greater, const YamlNode& high) {
    if (amount(high) == 0 || amount(low) <= amount(high)) return;
    _container.faults.push_back({"invalid-limit", low.place(),
                                 format("Kubernetes refuses the pod: {} {} is over {} {} ({}).", lesser,
                                        low.text(), greater, high.text(), high.place()),
                                 "Lower the first or raise the second."});
  }

  void read_resources() {
    _container.check_fields(_node["resources"], "invalid-limit", "resources", "limits requests claims");
    for (const char* kind : {"limits", "requests"})
      _container.check_fields(_node["resources"][kind], "invalid-limit", kind,
                              "cpu memory ephemeral-storage");
    const YamlNode& memory = limit("memory");
    const std::string& text = memory.text();
    const auto bytes = static_cast<std::uint64_t>(std::ceil(amount(memory)));
    if (bytes > 0 && bytes < M) {
      _container.faults.push_back(
          {"invalid-limit", memory.place(),
           format("The memory limit {} is {}{}, in which no container starts.", text, Bytes{bytes},
                  text.ends_with('m') ? ", because in Kubernetes m means a thousandth" : ""),
           format("Write {}Mi.", text.substr(0, text.find_first_not_of("0123456789.")))});
    } else if (bytes > 0) {
      _container.memory = bytes;
      if (text.find_last_of("kMGT") == text.size() - 1)
        _container.notes.push_back(
            format("In Kubernetes {} is decimal, and comes to {}.", text, Bytes{bytes}));
    }
    if (const double wanted = amount(request("memory")); wanted >= M)
      _container.memory_request = static_cast<std::uint64_t>(wanted);

    // The kubelet's conversions: a quota is at least 10m, and shares are from 2 to 262144.
    const auto millicpus = [&](const YamlNode& node) {
      return static_cast<std::uint64_t>(std::ceil(std::min(amount(node), 8192.0) * 1000 - 1e-7));
    };
    if (const std::uint64_t quota = millicpus(limit("cpu")))
      _container.millicpus = std::max<std::uint64_t>(quota, 10);
    const std::uint64_t requested = millicpus(request("cpu"));
    _container.cpu_shares = std::clamp<std::uint64_t>(requested * 1024 / 1000, 2, 262144);
    _container.has_least_shares = requested == 0;

    for (const char* resource : {"cpu", "memory"}) {
      if (!_container.faults.empty()) return;
      require_order("the request", request(resource), "the limit", limit(resource));
      require_order("the limit", limit(resource), "the LimitRange's max",
                    from_limit_range({"max"}, resource));
      require_order("the limit", own("limits", resource), "the pod's",
                    _pod["spec"]["resources"]["limits"][resource]);
      require_order("the LimitRange's min", from_limit_range({"min"}, resource), "the request",
                    request(resource));
    }
  }

  // Null unless the input has exactly one that is meant.
  const KubernetesObject* source_of(const char* kind, const YamlNode& reference) const {
    const auto found = _cluster.find(format("{}/{}", kind, reference["name"].text()), _workload);
    return found.size() == 1 ? found[0] : nullptr;
  }

  // A Secret's values are never read, so that none can be printed.
  PlacedText unseen(const std::string& name, const YamlNode& where) const {
    return _input.given.contains(name) ? _input.given.at(name)
                                       : PlacedText{unknown_value(name), where.place()};
  }

  void read_env_source(const YamlNode& source) {
    const bool is_secret = source["configMapRef"].is_null();
    const char* kind = is_secret ? "Secret" : "ConfigMap";
    const YamlNode& reference = first_given(source["configMapRef"], source["secretRef"]);
    const KubernetesObject* object = source_of(kind, reference);
    if (object == nullptr) {
      _container.unseen_variables.push_back(
          {"not-checked", source.place(),
           format("The input does not hold exactly one {} {}, which may set java's options.", kind,
                  reference["name"].text()),
           "Add it with another --file, or give all of java's options as minispot/options."});
      return;
    }
    for (const char* part : {"data", "stringData"}) {
      for (const auto& [key, value] : (*object)[part].entries()) {
        const std::string name = source["prefix"].text() + std::string(key);
        if (!is_secret) require_string(*value);
        set_variable(name, is_secret ? unseen(name, *value) : PlacedText{value->text(), value->place()});
      }
    }
  }

  void read_variable(const YamlNode& variable) {
    _container.check_fields(variable, "unknown-field", "a variable", "name value valueFrom");
    const std::string& name = variable["name"].text();
    const YamlNode& from = variable["valueFrom"];
    require_string(variable["value"]);
    if (!from.is_null() && !variable["value"].text().empty())
      refuse(variable, format("both value and valueFrom for {}", name), "Keep one of them.");
    PlacedText value = unseen(name, variable);
    if (from.is_null()) {
      value = variable["value"].is_null() ? PlacedText{"", variable.place()} : expanded(variable["value"]);
    } else if (const YamlNode& key = from["configMapKeyRef"]; !key.is_null()) {
      if (const KubernetesObject* map = source_of("ConfigMap", key)) {
        const YamlNode& entry = (*map)["data"][key["key"].text()];
        if (entry.is_null() && key["optional"].text() == "true") return;
        if (!entry.is_null()) value = {entry.text(), entry.place()};
        if (!(*map)["data"].entries().contains(key["key"].text()))
          refuse(key, format("to start a container whose ConfigMap has no key {}", key["key"].text()),
                 "Add the key, or correct its name.");
      }
    } else if (const YamlNode& field = from["resourceFieldRef"]; !field.is_null()) {
      value.text = resource_field(field).value_or(value.text);
    }
    set_variable(name, value);
  }

  // "limits.memory" in units of the divisor, rounded up. Without that limit it would be the node's size.
  std::optional<std::string> resource_field(const YamlNode& field) {
    const std::string& owner = field["containerName"].text();
    if (!owner.empty() && owner != _container.name) return std::nullopt;
    std::string_view resource = field["resource"].text();
    const bool is_limit = take_until(resource, '.') == "limits";
    const double value = amount(is_limit ? limit(resource) : request(resource));
    const double divisor = amount(field["divisor"]);
    if (value == 0 && is_limit) return std::nullopt;
    return format("{:.0f}", std::max(0.0, std::ceil(value / (divisor > 0 ? divisor : 1) - 1e-9)));
  }

  // $(NAME) takes a variable that was set before it, and else stays as it is written. $$ is a dollar.
  PlacedText expanded(const YamlNode& node) const {
    std::string result;
    std::string_view text = node.text();
    const std::size_t after_last_closing = text.size() - (text.rfind(')') + 1);
    while (!text.empty()) {
      if (text.size() > after_last_closing && take_prefix(text, "$(")) {
        const std::string name(take_until(text, ')'));
        std::string_view rest = name;
        const bool may_be_set = !_container.unseen_variables.empty() && take_variable_name(rest) == name;
        result += _container.variables.contains(name) ? _container.variables.at(name).text
                  : may_be_set                        ? unseen(name, node).text
                                                      : "$(" + name + ')';
        at_place(node.place(), [&] { check_expanded_size(result.size()); });
      } else {
        result += text[0];
        text.remove_prefix(text.starts_with("$$") ? 2 : 1);
      }
    }
    return {result, node.place()};
  }

  const ManifestInput& _input;
  const Cluster& _cluster;
  const KubernetesObject& _workload;
  const YamlNode& _pod;
  const YamlNode& _node;
  Container _container;
};

// Whether a part of an operator's object stands for a container, which the operator will make.
bool describes_a_container(const YamlNode& map) {
  const YamlNode& resources = map["resources"];
  const auto sizes_memory = [&](const char* kind) {
    return resources[kind].is_map() && !resources[kind]["memory"].is_null();
  };
  return map["image"].is_text() || !map["jvmOptions"].is_null() ||
         (resources.is_map() && (sizes_memory("limits") || sizes_memory("requests")));
}

// Every kind of workload holds its pods somewhere below its top.
void find_containers(const ManifestInput& input, const Cluster& cluster, const KubernetesObject& workload,
                     const YamlNode& node, std::string_view key) {
  if (node.is_list()) {
    for (const YamlNode* item : node.items()) find_containers(input, cluster, workload, *item, key);
  } else if (node.is_map() && node["spec"].is_map() && node["spec"]["containers"].is_list()) {
    for (const char* list : {"initContainers", "containers"}) {
      for (const YamlNode* each : node["spec"][list].items()) {
        if (each->is_map())
          input.visit(ContainerReader(input, cluster, workload, node, *each).read((*each)["name"].text()));
      }
    }
  } else if (node.is_map() && !is_listed(key, "metadata status")) {
    if (describes_a_container(node))
      input.visit(ContainerReader(input, cluster, workload, YamlNode::absent(), node).read(key));
    for (const auto& [name, value] : node.entries()) find_containers(input, cluster, workload, *value, name);
  }
}

}  // namespace

bool is_kubernetes_document(const YamlNode& document) {
  return document.is_map() && document["kind"].is_text();
}

void read_kubernetes(const ManifestInput& input) {
  Cluster cluster;
  for (const YamlFile& file : input.files) {
    for (const YamlNode* document : file.documents()) cluster.add(file, *document);
  }
  for (const KubernetesObject& workload : cluster.workloads) {
    if (is_listed(workload.kind, "Kustomization HelmRelease")) {
      Container whole{.file = workload.file->name()};
      whole.lacks(workload.node->place(),
                  format("What a {} makes or changes is not worked out.", workload.kind),
                  "Pipe `kubectl kustomize` or `helm template` to --file -.");
      input.visit(whole);
    } else {
      find_containers(input, cluster, workload, *workload.node, "");
    }
  }
}

}  // namespace minispot
