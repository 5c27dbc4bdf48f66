#include "workbench/deploy/manifests/image.hpp"

#include <algorithm>

#include "flags/diagnostics.hpp"
#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"
#include "workbench/text_file.hpp"

namespace minispot {

namespace {

// Repositories whose tag starts with the JDK's version, by how their name starts.
constexpr std::string_view jdk_repositories[] = {
    "openjdk",  "eclipse-temurin", "temurin",      "amazoncorretto", "corretto",   "zulu",
    "liberica", "sapmachine",      "adoptopenjdk", "dragonwell",     "graalvm-ce", "jdk-community"};

constexpr std::string_view java_programs =
    "tomcat tomee jetty wildfly keycloak jenkins kafka solr cp-kafka zookeeper cp-zookeeper cassandra "
    "elasticsearch logstash neo4j flink spark trino opensearch sonarqube maven gradle";

// Common neighbours, which may share a ConfigMap of java's options without being java.
constexpr std::string_view other_programs =
    "nginx httpd caddy busybox redis valkey postgres mysql mariadb envoy proxyv2 haproxy traefik mongo "
    "memcached rabbitmq curl fluent-bit fluentd python node golang prometheus grafana kibana etcd minio";

std::string_view take_version_part(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

// As in tomcat:10-jdk17 or distroless/java21.
std::string version_after_a_word(std::string_view text) {
  for (const std::string_view word : {"jdk", "jre", "java", "temurin", "corretto", "zulu", "sapmachine"}) {
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
      std::string_view rest = text.substr(at + word.size());
      if (!take_prefix(rest, "-")) take_prefix(rest, "_");
      if (std::string version = version_at(rest); !version.empty()) return version;
    }
  }
  return "";
}

// One image has many spellings: "redis" is "docker.io/library/redis:latest". A digest outranks a tag.
std::string full_reference(std::string_view reference) {
  if (!take_prefix(reference, "docker.io/")) take_prefix(reference, "index.docker.io/");
  take_prefix(reference, "library/");
  const std::string name(take_until(reference, '@'));
  const std::size_t colon = name.find(':', name.rfind('/') + 1);
  if (!reference.empty()) return format("{}@{}", name.substr(0, colon), reference);
  return colon == std::string::npos ? name + ":latest" : name;
}

// Docker Hub's own JDK images were given up, so a tag that names no update stays at the last that was built.
// Empty for any other image.
std::string last_update(std::string_view reference, const std::string& version) {
  const std::string_view repository = take_until(reference, ':');
  if (repository == "java")
    return version == "8" || is_listed(reference, "latest jre jdk alpine") ? "8u111" : "";
  if (repository == "adoptopenjdk") return version == "8" ? "8u292" : version == "11" ? "11.0.11" : "";
  if (repository != "openjdk") return "";
  if (version == "8") return contains(reference, "alpine") ? "8u212" : "8u342";
  if (version == "11") return "11.0.16";
  if (version == "17") return "17.0.2";
  return parse_number<int>(version) >= 20 ? version + ".0.0"
                                          : "";  // It went on only until each release came out.
}

}  // namespace

std::string version_at(std::string_view text) {
  if (text.starts_with("1.8")) text.remove_prefix(2);
  std::string feature(take_version_part(text));
  const int number = parse_number<int>(feature).value_or(0);
  if (number < 6 || number > 60) return "";
  if (number > 8 && text.find_first_of("_+") == 0)
    return feature + ".0.0";  // 21_35 is the first release of 21.
  const bool has_update =
      number <= 8 ? take_prefix(text, "u") || take_prefix(text, ".0_") : take_prefix(text, ".0.");
  const std::string update(has_update ? take_version_part(text) : "");
  return update.empty() ? feature : feature + (number <= 8 ? "u" : ".0.") + update;
}

Image Image::named(std::string_view reference) {
  const std::string whole = lowercase(reference.substr(0, reference.find('@')));
  std::string_view tag = std::string_view(whole).substr(whole.rfind('/') + 1);
  const std::string_view name = take_until(tag, ':');
  if (contains(whole, "openj9") || contains(whole, "semeru") || name == "ibmjava") return {Holds::another_vm};

  const bool is_jdk =
      is_listed(name, "java jdk jre") ||
      std::ranges::any_of(jdk_repositories, [&](std::string_view it) { return name.starts_with(it); });
  const std::string by_name = version_after_a_word(name);
  std::string by_tag = is_jdk ? version_at(tag) : "";
  if (by_tag.empty()) by_tag = version_after_a_word(tag);

  // In ubi9/openjdk-17:1.20 the tag is the image's own version. In openjdk11:jre-11.0.11 it says more.
  Image image{.version = by_tag.starts_with(by_name) ? by_tag : by_name};
  image.holds = is_jdk                                                     ? Holds::bare_jdk
                : !image.version.empty() || is_listed(name, java_programs) ? Holds::java_program
                : is_listed(name, other_programs)                          ? Holds::no_java
                                                                           : Holds::unknown;

  if (whole.starts_with("arm64v8/") || contains(whole, "/arm64v8/") || contains(tag, "arm64") ||
      contains(tag, "aarch64"))
    image.architecture = "arm64";

  std::string repository = full_reference(whole);
  for (const char* owner : {"arm64v8/", "amd64/"}) {
    if (repository.starts_with(owner)) repository.erase(0, repository.find('/') + 1);
  }
  if (const std::string last = last_update(repository, image.version); !last.empty()) {
    image.version = last;
    image.is_frozen = true;
  }
  return image;
}

void InspectedImages::read(const std::string& path) {
  const YamlFile& file =
      _files.emplace_back(path, read_text_file(path, YamlFile::max_size, "a file of images"));
  const std::string complaint = format("{} is not what `docker image inspect` prints", path);
  if (file.documents().empty()) throw UsageError(complaint);
  for (const YamlNode* document : file.documents()) {
    for (const YamlNode* image : document->is_list() ? document->items() : std::vector{document}) {
      if (!image->is_map() || !(*image)["Config"].is_map() || !(*image)["State"].is_null())
        throw UsageError(complaint);
      for (const char* names : {"RepoTags", "RepoDigests"}) {
        for (const YamlNode* name : (*image)[names].items()) _images[full_reference(name->text())] = image;
      }
    }
  }
}

std::optional<Image> InspectedImages::find(const std::string& reference) const {
  const auto found = _images.find(full_reference(reference));
  if (found == _images.end()) return std::nullopt;
  Image image = Image::named(reference);
  image.config = &(*found->second)["Config"];
  if (const YamlNode& built_for = (*found->second)["Architecture"]; built_for.is_text())
    image.architecture = built_for.text();
  for (const YamlNode* setting : (*image.config)["Env"].items()) {
    std::string_view value = setting->text();
    const std::string name(take_until(value, '='));
    image.variables[name] = {std::string(value), setting->place()};
  }
  const std::string stated =
      image.variables.contains("JAVA_VERSION") ? image.variables["JAVA_VERSION"].text : "";
  const std::string version = version_at(stated).empty() ? version_after_a_word(stated) : version_at(stated);
  if (version.empty()) return image;
  if (!image.version.starts_with(version)) image.version = version;
  image.is_frozen = false;
  if (contains(stated, "openj9")) image.holds = Image::Holds::another_vm;
  if (image.holds != Image::Holds::another_vm) image.holds = Image::Holds::java_program;
  return image;
}

}  // namespace minispot
