// Findings about a heap or a process that does not fit its memory.
#include <algorithm>
#include <array>

#include "flags/support/strings.hpp"
#include "workbench/deploy/check/findings.hpp"
#include "workbench/deploy/memory/fitting.hpp"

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
  const std::optional<std::uint64_t> container = fitting.smallest_container_as_written();
  const std::optional<std::uint64_t> largest = fitting.largest_heap();
  if (largest) {
    std::uint64_t size = std::min(*largest, limit / 4 * 3);
    size = align_down(size, size >= 256 * M ? 16 * M : 2 * M);
    const std::uint64_t reach = reach_of_compressed_oops(checkup.prediction.flags);
    if (size > reach - G && size < reach + reach / 2) size = reach - G;
    finding.fix = smaller_heap(checkup, size);
    finding.remedy = format("{}, to leave room for what is not heap.{}", finding.fix.sentence(),
                            container ? format(" Or give it a limit of {} MiB.", *container / M) : "");
  } else if (container) {
    finding.remedy = format("No heap leaves room for the rest. Give it a limit of {} MiB.", *container / M);
  } else {
    finding.remedy = "No heap leaves room for the rest. Give it more memory, and a smaller share as heap.";
  }
  if (!checkup.request.has("classes")) {
    finding.remedy += format(" A small program needs less: give its {}--classes.",
                             checkup.request.has("threads") ? "" : "--threads and ");
  } else if (container) {
    finding.remedy += ' ' + measured_range(checkup.request);
  }
  checkup.add(finding);
}

// Without counts, all that is known is which programs fit. A small one that does not is a warning. A typical
// one that does not is worth a word where the user chose a size, but java's own choice is left alone.
std::optional<Severity> how_badly_it_overflows(const Fitting& fitting, std::uint64_t limit, bool is_sized) {
  if (Footprint::of(fitting.prediction, fitting.program).as_meant() <= limit) return std::nullopt;
  ProgramSize small = fitting.program;
  if (!fitting.request.has("threads")) small.threads = 30;
  if (!fitting.request.has("classes")) small.classes = 3000;
  if (Footprint::of(fitting.prediction, small).as_meant() > limit) return Severity::warning;
  const bool is_described = std::ranges::any_of(std::array{"threads", "classes", "direct", "native"},
                                                [&](const char* it) { return fitting.request.has(it); });
  return is_sized || is_described ? std::optional(Severity::info) : std::nullopt;
}

// The heap counts as full, and another part does if the user capped it.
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
  const std::optional<Severity> severity =
      at_start > limit ? Severity::error : how_badly_it_overflows(fitting, limit, largest != nullptr);
  if (!severity) return;

  // The sizes are rounded up, so that one just over the limit does not read as equal to it.
  Finding finding{"process-exceeds-memory", *severity};
  if (largest != nullptr) finding.option = largest->cap_option;
  const std::string with = written.empty() ? "" : " with " + join(written, ", ");
  if (at_start > limit) {
    finding.cause =
        format("The process takes about {} MiB as it starts{}, but {} {}. The kernel will kill it.",
               align_up(at_start, M) / M, with, has, Bytes{limit});
  } else {
    finding.cause = format(
        "The whole process may come to about {} MiB{}, but {} {}. That is an estimate for {} threads and "
        "{} classes; `minispot memory` shows its parts.",
        align_up(footprint.as_meant(), M) / M, with, has, Bytes{limit}, fitting.program.threads,
        fitting.program.classes);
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
  const bool reads_the_same = to_string(Bytes{flags.MaxHeapSize}) == to_string(Bytes{limit});
  add_memory_remedy(
      checkup, fitting, limit,
      {"heap-exceeds-memory", Severity::error,
       format("The heap may grow to {} ({}), {}. The kernel will kill the process before the heap is full.",
              Bytes{flags.MaxHeapSize}, option ? "set by " + quote(*option) : flags.how_set("MaxHeapSize"),
              reads_the_same ? "which is all of the memory and leaves none for the rest of the process"
                             : format("but {} {}", has, Bytes{limit})),
       "", option});
}

}  // namespace minispot
