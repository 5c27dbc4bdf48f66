#include "launcher/workbench/manifests/image.hpp"

#include <algorithm>

#include "flags/support/strings.hpp"

namespace minispot {

namespace {

// Repositories whose tag starts with the JDK's version, by how their name starts.
constexpr std::string_view jdk_repositories[] = {
    "openjdk",  "eclipse-temurin", "temurin",      "amazoncorretto", "corretto",   "zulu",
    "liberica", "sapmachine",      "adoptopenjdk", "dragonwell",     "graalvm-ce", "jdk-community"};

// Words that the version follows, as in tomcat:10-jdk17 or distroless/java21.
constexpr std::string_view jdk_words[] = {"jdk", "jre", "java", "temurin", "corretto", "zulu", "sapmachine"};

constexpr std::string_view java_products[] = {
    "tomcat",   "tomee", "jetty",    "wildfly",   "keycloak",   "jenkins",
    "kafka",    "solr",  "cp-kafka", "zookeeper", "cassandra",  "elasticsearch",
    "logstash", "neo4j", "flink",    "trino",     "opensearch", "sonarqube"};

// Common sidecars, which may share a ConfigMap of java's options without being java.
constexpr std::string_view other_products[] = {
    "nginx",   "busybox", "redis",     "postgres", "mysql", "mariadb",    "envoy",   "proxyv2", "haproxy",
    "traefik", "mongo",   "memcached", "rabbitmq", "curl",  "fluent-bit", "fluentd", "python",  "node"};

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

// "17.0.3_7-jre" gives "17.0.3", and "1.8.0_332" gives "8u332". Empty if it starts with no JDK's version.
std::string version_at(std::string_view text) {
  if (text.starts_with("1.8")) text.remove_prefix(2);
  std::string feature(take_digits(text));
  const int number = parse_number<int>(feature).value_or(0);
  if (number < 6 || number > 60) return "";
  const bool has_update =
      number <= 8 ? take_prefix(text, "u") || take_prefix(text, ".0_") : take_prefix(text, ".0.");
  const std::string update(has_update ? take_digits(text) : "");
  return update.empty() ? feature : feature + (number <= 8 ? "u" : ".0.") + update;
}

std::string version_after_a_word(std::string_view text) {
  for (const std::string_view word : jdk_words) {
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
      std::string_view rest = text.substr(at + word.size());
      if (!take_prefix(rest, "-")) take_prefix(rest, "_");
      if (std::string version = version_at(rest); !version.empty()) return version;
    }
  }
  return "";
}

}  // namespace

Image Image::named(std::string_view reference) {
  const std::string whole = lowercase(reference.substr(0, reference.find('@')));
  std::string_view tag = std::string_view(whole).substr(whole.rfind('/') + 1);
  const std::string_view name = take_until(tag, ':');
  if (contains(whole, "openj9") || contains(whole, "semeru") || name == "ibmjava") return {Holds::another_vm};
  if (std::ranges::count(other_products, name) != 0) return {Holds::no_java};

  const bool is_jdk =
      name == "java" || name == "jdk" || name == "jre" ||
      std::ranges::any_of(jdk_repositories, [&](std::string_view it) { return name.starts_with(it); });
  const std::string by_name = version_after_a_word(name);
  std::string by_tag = is_jdk ? version_at(tag) : "";
  if (by_tag.empty()) by_tag = version_after_a_word(tag);

  // In ubi9/openjdk-17:1.20 the tag is the image's own version. In openjdk11:jre-11.0.11 it says more.
  Image image{.version = by_tag.starts_with(by_name) ? by_tag : by_name};
  if (is_jdk || !image.version.empty() || std::ranges::count(java_products, name) != 0)
    image.holds = Holds::hotspot;
  image.is_frozen = (name == "openjdk" || name == "java" || contains(whole, "adoptopenjdk")) &&
                    image.version.find_first_of(".u") == std::string::npos;
  return image;
}

}  // namespace minispot
