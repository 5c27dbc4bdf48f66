// Findings about a heap or a process that does not fit its memory.
#include "flags/support/strings.hpp"
#include "launcher/workbench/check/findings.hpp"
#include "launcher/workbench/memory/fitting.hpp"

namespace minispot {

namespace {

// One who wrote a percentage gets a percentage back, if that comes to the same heap.
OptionEdit smaller_heap(const Checkup& checkup, std::uint64_t size) {
  const Prediction& now = checkup.prediction;
  OptionEdit in_bytes = resize_heap(now, size);
  if (now.flags.last_option("MaxHeapSize") != nullptr || now.flags.last_option("MaxRAMPercentage") == nullptr)
    return in_bytes;
  OptionEdit in_percent{in_bytes.remove};
  for (const std::string& option : in_bytes.add) {
    in_percent.add.push_back(format("-XX:{}RAMPercentage={}.0",
                                    option.starts_with("-Xms") ? "Initial" : "Max", 100 * size / now.memory));
  }
  const Prediction trial = in_percent.applied_to(checkup.what_if).on(checkup.machine);
  const bool is_alike = !trial.error && !trial.is_small_machine && trial.heap.maximum <= size &&
                        trial.heap.maximum >= size / 10 * 9;
  return is_alike ? in_percent : in_bytes;
}

void add_memory_remedy(Checkup& checkup, const Fitting& fitting, std::uint64_t limit, Finding finding) {
  const std::optional<std::uint64_t> container = fitting.smallest_container();
  const std::string more = container ? format("a limit of {} MiB", *container / M) : "more memory";
  if (const std::optional<std::uint64_t> largest = fitting.largest_heap()) {
    std::uint64_t size = std::min(*largest, limit / 4 * 3);
    size = align_down(size, size >= 256 * M ? 16 * M : 2 * M);
    const std::uint64_t reach = reach_of_compressed_oops(checkup.prediction.flags);
    if (size > reach - G && size < reach + reach / 2) size = reach - G;
    finding.fix = smaller_heap(checkup, size);
    finding.remedy =
        format("{}, to leave room for what is not heap. Or give it {}.", finding.fix.sentence(), more);
  } else {
    finding.remedy = format("No heap is small enough. Give it {}.", more);
  }
  checkup.add(finding);
}

// The heap counts as full if the user sized it, and another part if the user capped it.
void check_whole_process(Checkup& checkup, const Fitting& fitting, std::uint64_t limit, const char* has) {
  const Footprint footprint = Footprint::of(checkup.prediction, fitting.program);
  const std::uint64_t at_start = footprint.at_start() + footprint.charged_but_not_resident;
  std::vector<std::string> written;
  const Footprint::Part* largest = nullptr;
  for (const Footprint::Part& part : footprint.parts) {
    if (!part.cap_option) continue;
    written.push_back(
        format("{} {} ({})", lowercase(part.label), Bytes{*part.at_most}, quote(*part.cap_option)));
    if (largest == nullptr || *part.at_most > *largest->at_most) largest = &part;
  }
  const Request& request = checkup.request;
  const bool is_program_given =
      request.has("threads") || request.has("classes") || request.has("direct") || request.has("native");
  const Footprint::Part& heap = footprint.parts[0];
  const std::uint64_t need =
      footprint.as_meant() - (heap.cap_option ? 0 : heap.with_full_heap - checkup.prediction.heap.initial);

  Finding finding{"process-exceeds-memory", at_start > limit ? Severity::error : Severity::warning};
  if (largest != nullptr) finding.option = largest->cap_option;
  const std::string with = written.empty() ? "" : " with " + join(written, ", ");
  if (at_start > limit) {
    finding.cause =
        format("The process takes about {} MiB as it starts{}, but {} {}. The kernel will kill it.",
               at_start / M, with, has, Bytes{limit});
  } else if (need > limit && (largest != nullptr || is_program_given)) {
    finding.cause = format(
        "The whole process comes to about {} MiB{}, but {} {}. That is an estimate for {} threads and "
        "{} classes; `minispot memory` shows its parts.",
        need / M, with, has, Bytes{limit}, fitting.program.threads, fitting.program.classes);
  } else {
    return;
  }
  add_memory_remedy(checkup, fitting, limit, finding);
}

}  // namespace

std::uint64_t reach_of_compressed_oops(const Flags& flags) {
  return 4 * G * static_cast<std::uint64_t>(flags.ObjectAlignmentInBytes);
}

void check_fit(Checkup& checkup, std::uint64_t limit, const char* has) {
  const Prediction& prediction = checkup.prediction;
  const Flags& flags = prediction.flags;
  const Fitting fitting{checkup.request, checkup.what_if, checkup.machine, prediction};
  if (flags.MaxHeapSize < limit) {
    check_whole_process(checkup, fitting, limit, has);
    return;
  }
  const std::optional<JavaOption> option = heap_option(prediction);
  add_memory_remedy(
      checkup, fitting, limit,
      {"heap-exceeds-memory", Severity::error,
       format("The heap may grow to {} ({}), but {} {}. The kernel will kill the process before the heap is "
              "full.",
              Bytes{flags.MaxHeapSize}, option ? "set by " + quote(*option) : flags.how_set("MaxHeapSize"),
              has, Bytes{limit}),
       "", option});
}

}  // namespace minispot
