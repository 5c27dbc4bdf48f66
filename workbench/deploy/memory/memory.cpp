#include <algorithm>
#include <cmath>

#include "flags/support/strings.hpp"
#include "launcher/terminal.hpp"
#include "workbench/collectors.hpp"
#include "workbench/deploy/memory/fitting.hpp"
#include "workbench/deploy/option_edit.hpp"
#include "workbench/prediction_json.hpp"

namespace minispot {

namespace {

struct CollectorChoice {
  std::string collector;
  int processors;
  std::optional<std::uint64_t> memory;
  std::string option;  // Empty where java picks it by itself.
};

// With the options as they are if that can be, then with a second processor,
// and else by naming the collector.
CollectorChoice smallest_for_collector(const Fitting& fitting) {
  const std::string asked =
      fitting.request.get("collector").value_or(std::string(fitting.prediction.heap.collector));
  const auto* known =
      std::ranges::find_if(collectors, [&](const Collector& it) { return it.is_called(asked); });
  if (known == std::end(collectors))
    throw UsageError(
        format("--collector takes Serial, Parallel, G1, Z, Shenandoah, Epsilon or CMS, not '{}'", asked));

  const int processors = fitting.prediction.processors;
  for (const int count : {processors, std::max(processors, 2)}) {
    if (const auto memory = fitting.smallest_container_for(known->name, fitting.what_if, count))
      return {std::string(known->name), count, memory};
  }
  OptionEdit edit{{}, {"-XX:+UnlockExperimentalVMOptions", format("-XX:+{}", known->flag)}};
  for (const Collector& other : collectors) edit.remove.push_back(format("-XX:+{}", other.flag));
  return {std::string(known->name), processors,
          fitting.smallest_container_for(known->name, edit.applied_to(fitting.what_if), processors),
          edit.add[1]};
}

struct MemoryReport {
  explicit MemoryReport(const Fitting& asked) : fitting(asked) {}

  const Fitting& fitting;
  Footprint footprint = Footprint::of(fitting.prediction, fitting.program);
  std::uint64_t limit = memory_limit_of(fitting.machine);
  std::optional<std::uint64_t> largest_heap = fitting.largest_heap();
  std::optional<std::uint64_t> for_heap = fitting.smallest_container();
  CollectorChoice for_collector = smallest_for_collector(fitting);

  // Of the memory that java sees, rounded down. The heap is rounded up, so one alignment comes off first.
  std::optional<double> percentage() const {
    if (!largest_heap) return std::nullopt;
    const std::uint64_t heap = align_down(*largest_heap, fitting.prediction.heap.alignment);
    return std::floor(1000 * static_cast<double>(heap) / static_cast<double>(fitting.prediction.memory)) / 10;
  }

  bool fits() const { return footprint.as_meant() <= limit; }
};

std::string in_mebibytes(std::uint64_t bytes) { return format("{} MiB", (bytes + M / 2) / M); }

Json memory_json(const MemoryReport& report) {
  const Footprint& footprint = report.footprint;
  Json parts = Json::object();
  Json uncapped = Json::array();
  for (const Footprint::Part& part : footprint.parts) {
    parts.set(part.id, Json::object()
                           .set("at_start", part.at_start)
                           .set("with_full_heap", part.with_full_heap)
                           .set("at_most", part.at_most));
    if (!part.at_most) uncapped.add(part.id);
  }
  const ProgramSize& program = report.fitting.program;
  const CollectorChoice& choice = report.for_collector;
  return prediction_json(report.fitting.prediction)
      .set("is_estimate", true)
      .set("limit", report.limit)
      .set("fits", report.fits())
      .set("total", Json::object()
                        .set("at_start", footprint.at_start())
                        .set("with_full_heap", footprint.with_full_heap())
                        .set("at_most", footprint.at_most())
                        .set("with_written_caps", footprint.as_meant())
                        .set("resident_at_start", footprint.at_start() + footprint.resident_but_not_charged)
                        .set("charged_at_start", footprint.at_start() + footprint.charged_but_not_resident))
      .set("parts", parts)
      .set("uncapped", uncapped)
      .set("program", Json::object()
                          .set("threads", program.threads)
                          .set("classes", program.classes)
                          .set("direct", program.direct)
                          .set("native", program.native))
      .set("largest_heap",
           Json::object().set("bytes", report.largest_heap).set("percentage", report.percentage()))
      .set("smallest_container",
           Json::object()
               .set("for_heap", report.for_heap)
               .set("for_collector", Json::object()
                                         .set("collector", choice.collector)
                                         .set("memory", choice.memory)
                                         .set("processors", choice.processors)
                                         .set("option", choice.option.empty() ? Json() : choice.option)));
}

// '#' is the heap, '=' the rest, and '|' the limit.
std::string bar(const char* label, std::uint64_t heap, std::uint64_t total, std::uint64_t limit) {
  constexpr std::size_t to_limit = 36;
  constexpr std::size_t width = 54;
  const double share = static_cast<double>(total) / static_cast<double>(limit);
  const auto cells = [&](std::uint64_t bytes) {
    const double count = std::ceil(static_cast<double>(bytes) / static_cast<double>(limit) * to_limit);
    return static_cast<std::size_t>(std::min<double>(count, width));
  };
  std::string drawn = std::string(cells(heap), '#') + std::string(cells(total) - cells(heap), '=');
  if (drawn.size() == width) drawn.back() = '>';
  drawn.resize(std::max(drawn.size(), to_limit), '.');
  return format("{:<11}{} {:.0f}%\n", label, drawn.insert(to_limit, "|"), 100 * share);
}

void print_parts(const Footprint& footprint) {
  const auto row = [](const char* label, const std::string& a, const std::string& b, const std::string& c) {
    return format("{:<19}{:>13}{:>13}{:>13}", label, a, b, c);
  };
  print('\n' + bold(row("", "at start", "full heap", "at most")) + '\n');
  for (const Footprint::Part& part : footprint.parts) {
    print(row(part.label, in_mebibytes(part.at_start), in_mebibytes(part.with_full_heap),
              part.at_most ? in_mebibytes(*part.at_most) : "no cap") +
          '\n');
  }
  print(bold(row("Total", in_mebibytes(footprint.at_start()), in_mebibytes(footprint.with_full_heap()),
                 in_mebibytes(footprint.at_most()))) +
        "  and more\n\n");
}

std::string verdict(const MemoryReport& report) {
  const Footprint& footprint = report.footprint;
  const std::string when = footprint.as_meant() > footprint.with_full_heap()
                               ? "With a full heap and the caps that you wrote reached"
                               : "With a full heap";
  if (footprint.at_start() + footprint.charged_but_not_resident > report.limit)
    return "It does not fit, even at start.";
  return report.fits() ? format("{} it fits, with {} to spare.", when,
                                in_mebibytes(report.limit - footprint.as_meant()))
                       : format("{} it is {} over.", when,
                                in_mebibytes(align_up(footprint.as_meant() - report.limit, M)));
}

void print_memory(const MemoryReport& report) {
  const Footprint& footprint = report.footprint;
  const Footprint::Part& heap = footprint.parts[0];
  const ProgramSize& program = report.fitting.program;
  print_parts(footprint);
  print(format("{:>48} {}\n", "limit |", Bytes{report.limit}));
  print(bar("at start", heap.at_start, footprint.at_start(), report.limit));
  print(bar("full heap", heap.with_full_heap, footprint.with_full_heap(), report.limit));
  print(bar("at most", heap.with_full_heap, footprint.at_most(), report.limit) + '\n');
  print(wrap(
      "", format("{} This is an estimate with a margin, for a program with {} threads, {} classes, {} of "
                 "direct buffers and {} "
                 "in native libraries (--threads, --classes, --direct, --native). Nothing caps the number of "
                 "threads.",
                 verdict(report), program.threads, program.classes, in_mebibytes(program.direct),
                 in_mebibytes(program.native))));
  if (footprint.charged_but_not_resident >= M) {
    print(wrap(
        "", format("ZGC commits {} more at start, which the container is charged for before it is resident.",
                   in_mebibytes(footprint.charged_but_not_resident))));
  }
  if (footprint.resident_but_not_charged > 0) {
    print(wrap(
        "",
        format("This ZGC maps its heap three times, so ps shows {} at start. The container is charged once.",
               in_mebibytes(footprint.at_start() + footprint.resident_but_not_charged))));
  }

  const CollectorChoice& choice = report.for_collector;
  const char* percentage = report.fitting.prediction.is_small_machine ? "Min" : "Max";
  print('\n' + wrap("Largest heap for this limit: ",
                    report.largest_heap
                        ? format("-Xmx{}, or -XX:{}RAMPercentage={:.1f}", java_size(*report.largest_heap),
                                 percentage, *report.percentage())
                        : "none fits"));
  // A heap that is a share of the memory would grow with the container.
  const Prediction& prediction = report.fitting.prediction;
  const std::string pin = prediction.flags.last_option("MaxHeapSize") != nullptr
                              ? ""
                              : ", with -Xmx" + java_size(prediction.heap.maximum);
  print(wrap("Smallest container for this heap: ",
             report.for_heap ? in_mebibytes(*report.for_heap) + pin : "none"));
  print(wrap(format("Smallest container for {}: ", choice.collector),
             choice.memory ? format("{} and {} CPU{}{}", in_mebibytes(*choice.memory), choice.processors,
                                    choice.processors == 1 ? "" : "s",
                                    choice.option.empty() ? "" : ", with " + choice.option)
                           : "none, with this JDK and these options"));
  print(wrap("", measured_range(report.fitting.request)));
}

int run_memory(const Request& request) {
  const WhatIf what_if(requested_release(request), request);
  const ChosenMachine machine = choose_machine(request);
  const Prediction prediction = what_if.on(machine.machine);
  if (prediction.error) {
    if (!request.has("json"))
      throw StartupError(StartupError::Kind::launcher, refusal_text(prediction), prediction.error->cause());
    print(prediction_json(prediction).indented());
    return 1;
  }
  const Fitting fitting{request, what_if, machine.machine, prediction};
  const MemoryReport report(fitting);
  if (request.has("json")) {
    print(memory_json(report).indented());
  } else {
    print(wrap("", format("{}, with {}", heading(what_if.release(), machine), prediction.heap.collector)));
    print_memory(report);
  }
  return 0;
}

constexpr CommandOption memory_options[] = {
    pid_option,    threads_option, classes_option,
    direct_option, native_option,  {"collector", "NAME", "find the smallest container for this one"},
    json_option};

}  // namespace

const Command memory_command{
    .name = "memory",
    .summary = "whether the whole process will fit, and what would",
    .operands = "",
    .description =
        "Estimates the whole process at start, with a full heap, and at most, against the memory limit. It "
        "also "
        "gives the largest heap for that limit, and the smallest container for this heap and this collector.",
    .example = "minispot memory --cpus 2 --memory 2g -- -XX:MaxRAMPercentage=75.0",
    .takes_machine = true,
    .options = memory_options,
    .run = run_memory,
};

}  // namespace minispot
