#include "tests/workbench/commands.hpp"
#include "workbench/deploy/manifests/image.hpp"

namespace minispot::testing {
namespace {

std::string sample(const char* name) { return read_whole_file(source_root() / "docs/samples" / name); }

Finished with_input(const std::string& line, const std::string& input) {
  std::vector<std::string> words = words_of(line + " --file -");
  words.insert(words.begin(), launcher_path());
  return Process(words, {}, input).wait();
}

json checked(const std::string& input) {
  const Finished done = with_input("check --json", input);
  EXPECT_NE(done.status, 2) << done.err;
  return json::parse(done.out);
}

// One container, whose other fields are given in YAML's flow style.
std::string pod(const std::string& fields, const std::string& limits = "cpu: 2, memory: 1Gi") {
  return "---\nkind: Pod\nmetadata: {name: p}\nspec: {containers: [{name: c, image: 'eclipse-temurin:17', "
         "resources: {limits: {" +
         limits + "}}, " + fields + "}]}\n";
}

std::string service(const std::string& fields) {
  return "---\nservices: {s: {image: 'amazoncorretto:17', " + fields + "}}\n";
}

TEST(Manifests, EachWayOfWritingASettingGivesTheCommandLinesFindings) {
  const std::string limits = "cpus: 2, mem_limit: 1g, ";
  const std::vector<std::string> ways{
      pod("command: [java, -Xmx2g, -jar, a.jar]"),
      pod("command: [/usr/bin/tini, --, /opt/jdk/bin/java], args: [-Xmx2g, -cp, lib, Main]"),
      pod("args: [java, -Xmx2g, -jar, a.jar]"),
      pod("env: [{name: JAVA_TOOL_OPTIONS, value: -Xmx2g}], command: [java, Main]"),
      pod("command: [env, _JAVA_OPTIONS=-Xmx2g, gosu, app, java, Main]"),
      pod("env: [{name: O, value: -ea}], command: [bash, -c, 'O+=\" -Xmx2g\"; java $O Main']"),
      pod("command: [timeout, -s, KILL, 1h, nice, -n, '5', java, -Xmx2g, Main]"),
      pod("command: [java, -Xmx2g, Main]", "cpu: 2") +
          "---\n{kind: LimitRange, spec: {limits: [{type: Container, max: {memory: 1Gi}}]}}",
      service(limits + "environment: [JAVA_OPTS=-Xmx2g], labels: {minispot/options: $$JAVA_OPTS}"),
      pod("env: [{name: H, value: 2g}], command: [java, '-Xmx$(H)', Main]"),
      pod("env: [{name: O, value: '-ea -Xmx2g'}], command: [bash, -ec], args: [\"echo java -Xfoo\\nexec java "
          "\\\\\\n $O $UNSET -jar $JAR.jar > log 2>&1\"]"),
      pod("command: [sh, -c, 'export A=\"${B:-2}g\"; java -version && JAVA_TOOL_OPTIONS=-Xmx$A java "
          "-Dn=$(nproc) \"$@\"', sh, Main]"),
      pod("env: [{name: M, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 512Mi}}}], "
          "command: [java, '-Xmx$(M)g', Main]"),
      pod("env: [{name: _JAVA_OPTIONS, valueFrom: {configMapKeyRef: {name: m, key: k}}}], args: [java, "
          "Main]") +
          "---\n{kind: ConfigMap, metadata: {name: m}, data: {k: -Xmx2g}}",
      pod("command: [java, -Xmx2g, Main]", "cpu: 2000m") +
          "---\n{kind: LimitRange, spec: {limits: [{type: Container, default: {memory: 1024Mi}}]}}",
      service(limits + "command: 'java \"-Xmx2g\" -jar a.jar'"),
      service(limits + "environment: [JAVA_OPTS=-Xmx2g], entrypoint: [sh, -c, 'java $$JAVA_OPTS Main']"),
      service("deploy: {resources: {limits: {cpus: '2.0', memory: 1024M}}}, environment: {JDK_JAVA_OPTIONS: "
              "'-Xmx${NOT_SET_HERE:-2g}'}, command: java Main"),
  };
  const json expected = answer("check --json --jdk 17 --cpus 2 --memory 1g -- -Xmx2g")["findings"];
  for (const std::string& way : ways) {
    const json findings = checked(way)["findings"];
    ASSERT_EQ(findings.size(), 1U) << way << findings;
    for (const char* field : {"id", "option", "remedy", "severity"})
      EXPECT_EQ(findings[0][field], expected[0][field]) << way;
  }
}

TEST(Manifests, FindsThePodInEveryKindOfWorkload) {
  const std::string spec =
      "{spec: {initContainers: [{name: i, image: busybox}], containers: [{name: c, image: 'openjdk:21', "
      "args: [java, Main], resources: {limits: {memory: 1Gi, cpu: 1}}}]}}";
  std::string input = "---\n# Source: empty.yaml\n---\n{kind: Service, spec: {ports: [{port: 80}]}}\n";
  for (const char* kind :
       {"Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "ReplicationController", "Job", "Rollout"})
    input += format("---\n{{kind: {}, spec: {{template: {}}}}}\n", kind, spec);
  input +=
      "---\n{kind: List, items: [{kind: CronJob, spec: {jobTemplate: {spec: {template: " + spec + "}}}}]}\n";
  const json report = checked(input);
  EXPECT_EQ(report["containers"].size(), 8U);
  EXPECT_EQ(report["skipped"].size(), 8U);
  EXPECT_THAT(ids_in(report), IsEmpty());
}

TEST(Manifests, AFindingStartsWithItsPlaceAndUnitsAreTheFiles) {
  const Finished done = with_input("check", sample("shop.yaml"));
  EXPECT_EQ(done.status, 1);
  EXPECT_THAT(done.out, HasSubstr("\nstdin: Deployment/shop, container app: just-under-server-class\n"));
  EXPECT_THAT(done.out, HasSubstr("Where:  stdin:6, in JAVA_OPTS\n"));
  EXPECT_EQ(json::parse(with_input("flags --json", sample("shop.yaml")).out)["memory"],
            1'800'000'000 / 4096 * 4096);
  EXPECT_EQ(json::parse(with_input("memory --json --container api", sample("compose.yaml")).out)["limit"],
            2 * G);
}

TEST(Manifests, FindsTheMistakesThatOnlyFilesHave) {
  const std::string options = "env: [{name: JAVA_OPTS, value: '-Xms64m -Xmx64m'}], ";
  EXPECT_THAT(ids_in(checked(pod(options + "command: [java, $JAVA_OPTS, -jar, a.jar]"))),
              ElementsAre("refuses-to-start"));
  EXPECT_THAT(ids_in(checked(pod(options + "command: [java, $(JAVA_OPTS), -jar, a.jar]"))),
              ElementsAre("refuses-to-start"));
  EXPECT_THAT(ids_in(checked(pod(options + "command: [java, -jar, a.jar]"))), ElementsAre("no-effect"));
  EXPECT_THAT(ids_in(checked(pod("command: [java, '-Da=b -Xmx64m', Main]"))), ElementsAre("misread-option"));
  EXPECT_THAT(ids_in(checked(pod("args: [java, Main]", "cpu: 2, memory: 512m"))),
              ElementsAre("invalid-limit"));
  const std::vector<std::array<std::string, 3>> mistakes{
      {pod("args: [java, Main]", "cpu: 2, memroy: 1Gi"), "invalid-limit", "Did you mean 'memory'?"},
      {pod("args: [java, Main], limits: {}"), "unknown-field", "'limits' is no field of a container"},
      {pod("args: [java, Main]", "memory: 1Gi, cpu: 2}, requests: {memory: 2Gi"), "invalid-limit",
       "request 2Gi is over"},
      {pod("args: [java, Main]") +
           "---\n{kind: LimitRange, spec: {limits: [{type: Container, max: {cpu: 1}}]}}",
       "invalid-limit", "LimitRange's max 1"},
      {pod("args: [java, Main]", "cpu: 2}, requests: {memory: 2Gi"), "no-memory-limit",
       "requests only 2 GiB"},
      {pod("args: [java, Main]", "memory: 2Gi}, requests: {cpu: 250m"), "too-many-gc-threads",
       "request is 250m"},
      {service("cpus: 2, mem_limit: 1g, environment: [O=-ea], command: sh -c 'java $O Main'"), "no-effect",
       "Write $$O"},
      {service("cpus: 2, mem_limit: 1g, environment: [JAVA_OPTS=\"-Xmx1g\"], command: sh -c 'java "
               "$$JAVA_OPTS Main'"),
       "refuses-to-start", "Remove the quotes"},
  };
  for (const auto& [input, id, words] : mistakes) {
    const json report = checked(input);
    EXPECT_THAT(ids_in(report), ElementsAre(id)) << input;
    EXPECT_THAT(report["findings"].dump(), HasSubstr(words));
  }
}

TEST(Manifests, AVariableThatIsTakenAwayDoesNotReachJava) {
  for (const char* command : {"sh, -c, 'unset JAVA_TOOL_OPTIONS; java Main'",
                              "env, -u, JAVA_TOOL_OPTIONS, java, Main", "env, -i, java, Main"}) {
    const json report =
        checked(pod(format("env: [{{name: JAVA_TOOL_OPTIONS, value: -Xmx4g}}], command: [{}]", command)));
    EXPECT_THAT(ids_in(report), IsEmpty()) << command;
  }
}

TEST(Manifests, TheArchitectureThatAFileNamesIsTheMachines) {
  const auto on_nodes = [](const std::string& choice) {
    std::string text = pod("args: [java, -XX:UseSVE=0, Main]");
    return text.insert(text.find("containers"), choice + ", ");
  };
  const std::string limits = "cpus: 2, mem_limit: 1g, command: java -XX:UseSVE=0 Main";
  for (const std::string& input :
       {service(limits + ", platform: linux/arm64/v8"),
        service(limits + ", deploy: {placement: {constraints: [node.platform.arch == aarch64]}}"),
        "services: {s: {image: 'arm64v8/eclipse-temurin:17', " + limits + "}}",
        on_nodes("nodeSelector: {kubernetes.io/arch: arm64}"),
        on_nodes(
            "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: "
            "[{matchExpressions: [{key: kubernetes.io/arch, operator: In, values: [arm64]}]}]}}}")})
    EXPECT_THAT(ids_in(checked(input)), IsEmpty()) << input;
  EXPECT_THAT(ids_in(checked(service(limits))), ElementsAre("refuses-to-start"));
}

TEST(Manifests, WhatDockerOrKubernetesRefusesIsAnError) {
  const std::string java = "command: java Main, mem_limit: 1g, cpus: 1, ";
  const std::string args = "args: [java, Main], ";
  const std::vector<std::pair<std::string, std::string>> cases{
      {service(java + "mem_reservation: 2g"), "reservation that is over"},
      {service(java + "cpu_quota: 400000"), "cpus together with"},
      {service(java + "memswap_limit: 512m"), "memswap_limit"},
      {service(java + "mem_swappiness: 200"), "mem_swappiness"},
      {service(java + "depends_on: [db]"), "depends_on: db"},
      {service(java + "volumes: ['data:/data']"), "volumes: data"},
      {service(java + "container_name: a, deploy: {replicas: 2}"), "several replicas"},
      {pod(args + "env: [{name: PORT, value: 8080}]"), "8080 where it needs a string"},
      {pod(args + "env: [{name: A, value: a, valueFrom: {fieldRef: {}}}]"), "both value and valueFrom"},
      {pod(args + "env: [{name: A, valueFrom: {configMapKeyRef: {name: m, key: k}}}]") +
           "---\n{kind: ConfigMap, metadata: {name: m}, data: {j: a}}",
       "no key k"},
      {"{kind: Deployment, spec: {selector: {matchLabels: {app: a}}, template: {metadata: {labels: {app: "
       "b}}, "
       "spec: {containers: [{name: c, image: 'openjdk:21', args: [java, Main]}]}}}}",
       "selector on app"},
      {"services: {s: {image: 'java:8', command: java -XX:MaxRAMPercentage=75.0 Main}}", "came with 8u191"},
  };
  for (const auto& [input, words] : cases) {
    const Finished done = with_input("check --fail-on error", input);
    EXPECT_EQ(done.status, 1) << input << done.err;
    EXPECT_THAT(unwrapped(done.out), HasSubstr(words));
  }
  const std::string sound =
      service(java + "memswap_limit: -1, volumes: ['./a:/a', /b, 'data:/c']") + "volumes: {data: }";
  EXPECT_THAT(ids_in(checked(sound)), IsEmpty());
}

TEST(Manifests, AVariableThatHidesAnotherLosesItsOptions) {
  const auto with = [](const std::string& value) {
    return checked(
        pod("args: [java, Main], envFrom: [{configMapRef: {name: m}}], env: [{name: JAVA_TOOL_OPTIONS, "
            "value: '" +
            value + "'}]") +
        "---\n{kind: ConfigMap, metadata: {name: m}, data: {JAVA_TOOL_OPTIONS: -XX:MaxRAMPercentage=40.0}}");
  };
  EXPECT_THAT(ids_in(with("-Da=b")), ElementsAre("overridden-option"));
  EXPECT_THAT(ids_in(with("$(JAVA_TOOL_OPTIONS) -Da=b")), IsEmpty());
  EXPECT_THAT(ids_in(with("-Xmx300m")), IsEmpty());
}

TEST(Manifests, NoCommandGivesAFigureWhereCheckGivesNone) {
  for (const char* command : {"memory", "explain", "flags"}) {
    const Finished done =
        with_input(command, pod("env: [{name: JAVA_OPTS, value: -XX:MaxRAMPercentage=75.0}]"));
    EXPECT_EQ(done.status, 2);
    EXPECT_THAT(unwrapped(done.out), HasSubstr("the heap is 768 MiB in 1 GiB, which does not fit"));
    EXPECT_THAT(done.out, Not(HasSubstr("256")));
  }
}

TEST(Manifests, SaysWhatANewKernelDoesToAnOldUpdate) {
  const std::string input = pod("args: [java, -XX:MaxRAMPercentage=50.0, Main]");
  EXPECT_THAT(checked(input)["containers"][0]["notes"].dump(), HasSubstr("a heap of 128 GiB"));
  EXPECT_THAT(with_input("check --kernel 6.12.48+deb13", input).out, HasSubstr("missed-memory-limit"));
  for (const char* options :
       {"--kernel 6.11", "--kernel 6.12 --jdk 25", "--jdk 25", "--cgroup v1", "--kernel 7.0 --cgroup v1"}) {
    const Finished done = with_input(format("check {}", options), input);
    EXPECT_EQ(done.status, 0) << options;
    EXPECT_THAT(done.out, Not(HasSubstr("kernel"))) << options;
  }
  expect_usage_error("check --kernel new", "--kernel takes a version");
}

TEST(Manifests, WhatIsOutOfSightIsNotCheckedAndNeverAnError) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {pod("args: [-Xmx2g, Main]"), "If -Xmx2g reaches java, the heap is 2 GiB in 1 GiB, which does not fit"},
      {pod("env: [{name: JAVA_OPTS, value: -Xmx2g}]"), "If JAVA_OPTS reaches java, the heap is 2 GiB"},
      {pod("env: [{name: JAVA_TOOL_OPTIONS, value: -Xmx2g}]"), "The image decides"},
      {pod("command: [sh, -c, 'O+=-Xmx2g; java $O Main']"), "holds `+=`"},
      {pod("command: [bash, -c, 'printf -v O %s -Xmx2g; java $O Main']"), "holds `printf -v`"},
      {service("mem_limit: 1g, entrypoint: []"), "The image decides"},
      {service("mem_limit: 1g, platform: linux/s390x, command: java Main"), "s390x is not modelled"},
      {pod("command: [./start.sh]"), "runs ./start.sh"},
      {pod("command: [sh, -c, 'java Migrate && ./serve']"), "After java, the command runs ./serve"},
      {pod("command: [sh, -c, 'if true; then java -Xmx2g Main; fi']"), "holds `if`"},
      {pod("command: [sh, -c, 'test -f a && H=2g; java -Xmx$H Main']"), "value of -Xmx$H"},
      {pod("command: [java, -Xmx2g, '@more', Main]"), "@more names a file"},
      {pod("command: [java, -Xmx2g, Main], envFrom: [{secretRef: {name: s}}]"), "Secret s"},
      {service("mem_limit: $NOT_SET_HERE, command: java Main"), "limit $NOT_SET_HERE"},
      {service("mem_limit: !reset null, command: java Main"), "docker compose config"},
      {"services: {s: {image: shop, command: java -XX:+UseConcMarkSweepGC Main}}",
       "17, 21 and 25 would not start"},
      {"services: {s: {image: 'openjdk:14', mem_limit: 1g, command: java Main}}", "14 is not modelled"},
      {"services: {s: {image: shop}}", "Nothing shows whether"},
      {"include: [absent.yaml]", "docker compose config"},
      {"{apiVersion: a.io/v1, kind: Pool, spec: {resources: {limits: {memory: 1Gi}}, jvmOptions: {-Xmx: "
       "4g}}}",
       "4 GiB in 1 GiB"},
  };
  for (const auto& [input, words] : cases) {
    const Finished done = with_input("check --json", input);
    ASSERT_EQ(done.status, 1) << input << done.err;
    const json findings = json::parse(done.out)["findings"];
    EXPECT_EQ(findings[0]["id"], "not-checked") << input;
    EXPECT_THAT(findings[0].dump(), HasSubstr(words));
    for (const json& finding : findings) EXPECT_NE(finding["severity"], "error") << input;
  }
}

TEST(Manifests, WhatHoldsInEveryReleaseIsAnErrorThoughTheJdkIsUnknown) {
  const json report =
      checked("services: {s: {image: shop, mem_limit: 1g, cpus: 1, command: java -Xmx2g Main}}");
  EXPECT_THAT(ids_in(report), ElementsAre("not-checked", "heap-exceeds-memory"));
  EXPECT_EQ(report["findings"][1]["severity"], "error");
}

TEST(Manifests, TheGatePassesOnlyIfAJavaContainerWasFound) {
  EXPECT_EQ(with_input("check --ignore not-checked", pod("args: []")).status, 0);
  EXPECT_EQ(with_input("check --ignore not-checked", "services: {s: {image: shop}}").status, 1);
  EXPECT_EQ(with_input("check", "services: {s: {image: postgres}}").status, 1);
  EXPECT_EQ(with_input("check", pod("command: [sh, -c, 'cp a b']")).status, 1);
}

TEST(Manifests, ImagesAndAnnotationsSupplyTheRest) {
  const TempDir folder;
  const std::string images = folder.write("images.json", R"([{"RepoTags": ["shop:latest"], "Config": {
      "Env": ["JAVA_VERSION=jdk-17.0.9+9", "JAVA_OPTS=-Xmx100m"], "Entrypoint": ["/__cacert_entrypoint.sh"],
      "Cmd": ["sh", "-c", "exec java $JAVA_OPTS $MORE -jar a.jar"]}}])");
  const std::string settings = "mem_limit: 1g, cpus: 1, environment: [JAVA_OPTS=-Xmx600m]}}";
  EXPECT_THAT(
      with_input("check --images " + images, "services: {s: {image: docker.io/library/shop, " + settings).out,
      HasSubstr("JDK 17.0.9, 1 processor, 1 GiB, Serial, a heap of 600 MiB: no findings"));
  const std::string emptied = "services: {s: {image: shop, entrypoint: [], " + settings;
  EXPECT_THAT(with_input("check --images " + images, emptied).out, HasSubstr("a heap of 600 MiB"));
  const std::string scripted =
      with_input("check --images " + images, "services: {s: {image: shop, entrypoint: run.sh, " + settings)
          .out;
  EXPECT_THAT(scripted, HasSubstr("minispot/options"));
  EXPECT_THAT(scripted, Not(HasSubstr("--images")));
  expect_usage_error(format("check --file {0} --images {0}", folder.write("a.yaml", pod("args: []"))),
                     "docker image inspect");

  const json report = checked(
      "{kind: Job, spec: {template: {metadata: {annotations: {minispot/java: 'false', minispot/java.a: "
      "'true', "
      "minispot/jdk: '11', minispot/options.a: -Xmx2g}}, spec: {containers: [{name: a, image: x, resources: "
      "{limits: {memory: 1Gi, cpu: 1}}}, {name: b, image: y}]}}}}");
  EXPECT_THAT(ids_in(report), ElementsAre("heap-exceeds-memory"));
  EXPECT_EQ(report["containers"][0]["jdk"], "11");
  EXPECT_EQ(report["skipped"].size(), 1U);
}

TEST(Manifests, AFolderGivesEachProjectOnce) {
  const TempDir folder;
  folder.write("a/compose.yaml", "include: [more.yaml]\n" +
                                     service("mem_limit: 4g, cpus: 1, command: java -Xmx2g Main").substr(4));
  folder.write("a/compose.override.yaml", "services: {s: {mem_limit: 1g}}");
  folder.write("a/more.yaml", "services: {db: {image: postgres}}");
  folder.write("b/pod.yml", pod("args: [java, Main]"));
  folder.write("b/settings.json", "{}");
  folder.write("b/template.yaml", "kind: Pod\n{{- if .Values.a }}\nspec: {}");
  folder.write(".git/pod.yaml", pod("args: [java, -Xfoo]"));
  const json report = answer("check --json --file " + folder.path().string());
  EXPECT_THAT(ids_in(report), ElementsAre("heap-exceeds-memory", "not-checked"));
  EXPECT_EQ(report["containers"].size(), 2U);
  EXPECT_EQ(report["skipped"].size(), 2U);
}

TEST(Manifests, RunsNothingAndOpensNoFileOfTheContainers) {
  const TempDir folder;
  const std::string file = folder.write("args", "-Xfoo");
  const json report = checked(
      pod(format("command: [sh, -c, 'touch {0}.a; java $(touch {0}.b) `touch {0}.c` @{0} Main']", file)));
  EXPECT_THAT(ids_in(report), ElementsAre("not-checked", "not-checked"));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Manifests, AFileAsPeopleSaveItGivesTheSameResult) {
  for (const char* name : {"shop.yaml", "compose.yaml"}) {
    std::string saved = "\xEF\xBB\xBF";
    for (const char c : sample(name)) saved += c == '\n' ? "\r\n" : std::string(1, c);
    const json clean = checked(sample(name));
    EXPECT_FALSE(clean["findings"].empty());
    EXPECT_EQ(checked(saved), clean);
  }
}

TEST(Manifests, ComposeReadsItsEnvFilesAndOwnKeysOutrankMergedOnes) {
  const TempDir folder;
  folder.write(".env", "LIMIT=1g # small\r\n");
  folder.write("java.env", "# options\r\nJAVA_TOOL_OPTIONS=\"-ea\r\n -Xmx2g\"\r\n");
  const std::string file = folder.write(
      "compose.yaml",
      "x: &x {cpus: 1, mem_limit: 8g, env_file: java.env, image: amazoncorretto:17, command: java Main}\n"
      "services:\n  s: {mem_limit: $LIMIT, <<: [*x, {cpus: 4}]}\n  t: {extends: s, mem_limit: 8g}\n");
  const json report = answer("check --json --file " + file);
  EXPECT_EQ(report["containers"][0]["processors"], 1);
  EXPECT_THAT(ids_in(report), ElementsAre("heap-exceeds-memory"));
  EXPECT_THAT(report["findings"][0]["where"].get<std::string>(), HasSubstr("java.env:2"));
}

TEST(Manifests, ReadsTheJdkFromTheImage) {
  for (const auto& [image, version] : {std::pair{"eclipse-temurin:17.0.3_7-jre", "17.0.3"},
                                       {"openjdk:8u332-jdk-slim", "8u332"},
                                       {"reg:5000/base/amazoncorretto:21-alpine3.19@sha256:11", "21"},
                                       {"gcr.io/distroless/java17-debian12", "17"},
                                       {"ubi9/openjdk-21-runtime:1.20", "21"},
                                       {"tomcat:10.1-jdk17-temurin", "17"},
                                       {"adoptopenjdk/openjdk11:jre-11.0.11_9", "11.0.11"},
                                       {"maven:3.9-eclipse-temurin-21", "21"},
                                       {"shop/java-api:11.2.0", ""},
                                       {"eclipse-temurin:21_35-jre", "21.0.0"},
                                       {"openjdk:8", "8u342"},
                                       {"openjdk:8-jre-alpine", "8u212"},
                                       {"openjdk:21-jdk-slim", "21.0.0"},
                                       {"adoptopenjdk:11-jre-hotspot", "11.0.11"},
                                       {"arm64v8/adoptopenjdk:8", "8u292"},
                                       {"java:8", "8u111"},
                                       {"java", "8u111"},
                                       {"shop:17", ""}}) {
    EXPECT_EQ(Image::named(image).version, version) << image;
  }
}

TEST(Manifests, RefusesBadInputWithItsPlace) {
  std::string aliases = "a0: &a0 [x, x]\n";
  std::string doubling = "env: [{name: A0, value: xx}";
  for (int i = 1; i < 40; i++) {
    aliases += format("a{0}: &a{0} [*a{1}, *a{1}]\n", i, i - 1);
    doubling += format(", {{name: A{0}, value: $(A{1})$(A{1})}}", i, i - 1);
  }
  const std::vector<std::pair<std::string, std::string>> cases{
      {aliases, "aliases written out"},
      {repeated("[", 5000), "limit of 100 levels"},
      {"a: &a [*a]", "stdin:1: *a has no finished"},
      {pod(doubling + "]"), "past the limit of 1 MiB"},
      {"kind: Pod\nspec:\n\tx: 1\n", "stdin:3:1"},
      {"kind: Pod\nmetadata:\n  name: {{ .Values.name }}\nspec: {containers: [{}]}", "helm template"},
      {pod("args: []", "memory: 1GB"), "stdin:4: Kubernetes refuses '1GB'"},
      {pod("command: java -jar a.jar"), "stdin:4: expected a list"},
      {service("command: 'java \"a'"), "never closed"},
      {service("mem_limit: 1Gi"), "Compose refuses '1Gi'"},
      {service("labels: [minispot/jkd=17]"), "minispot/jkd is none of"},
      {"apiVersion:\u00A0v1\nkind: Pod\n", "stdin:1: a no-break space"},
      {"kind: Pod\nspec:\n\u00A0 containers: []\n", "stdin:3: a no-break space"},
      {service("extends: s"), "circle"},
      {"", "no Kubernetes object"},
  };
  for (const auto& [input, message] : cases) {
    const Finished done = with_input("check", input);
    EXPECT_EQ(done.status, 2) << message;
    EXPECT_THAT(unwrapped(done.err), HasSubstr(message));
  }
  expect_usage_error("check --file /dev/zero", "larger than 32 MiB");
}

}  // namespace
}  // namespace minispot::testing
