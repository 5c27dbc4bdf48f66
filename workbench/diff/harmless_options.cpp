#include "workbench/diff/harmless_options.hpp"

#include <algorithm>

#include "flags/flag_table.hpp"
#include "flags/releases/catalog.hpp"
#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"
#include "runtime/arguments/option_hints.hpp"

namespace minispot {

namespace {

// Each holds a number, a switch or a mode, and only sizes or chooses something. AlwaysPreTouch and the flags
// for large pages are not here, since they would make `java -version` take the whole heap.
constexpr std::string_view harmless_flags =
    " ActiveProcessorCount UseContainerSupport UseContainerCpuShares PreferContainerQuotaForCPUCount"
    " UseCGroupMemoryLimitForHeap AlwaysActAsServerClassMachine NeverActAsServerClassMachine"
    " UseSerialGC UseParallelGC UseParallelOldGC UseG1GC UseZGC ZGenerational UseShenandoahGC UseEpsilonGC"
    " UseConcMarkSweepGC UseParNewGC ShenandoahGCMode ShenandoahGCHeuristics"
    " MaxHeapSize InitialHeapSize MinHeapSize SoftMaxHeapSize MaxRAM MaxRAMPercentage MinRAMPercentage"
    " InitialRAMPercentage MaxRAMFraction DefaultMaxRAMFraction MinRAMFraction InitialRAMFraction "
    "ErgoHeapSizeLimit"
    " UseCompressedOops ObjectAlignmentInBytes HeapBaseMinAddress UseCompressedClassPointers "
    "UseCompactObjectHeaders"
    " NewSize MaxNewSize OldSize NewRatio SurvivorRatio MinHeapDeltaBytes MinHeapFreeRatio MaxHeapFreeRatio"
    " G1HeapRegionSize G1NewSizePercent G1MaxNewSizePercent G1ReservePercent InitiatingHeapOccupancyPercent"
    " CMSYoungGenPerWorker GCCardSizeInBytes MaxGCPauseMillis GCPauseIntervalMillis GCTimeRatio "
    "MaxTenuringThreshold"
    " InitialTenuringThreshold UseAdaptiveSizePolicy ExplicitGCInvokesConcurrent DisableExplicitGC"
    " UseStringDeduplication ParallelRefProcEnabled UseNUMA UseNUMAInterleaving ForceNUMA"
    " ParallelGCThreads ConcGCThreads G1ConcRefinementThreads UseDynamicNumberOfGCThreads HeapSizePerGCThread"
    " CICompilerCount CICompilerCountPerCPU TieredCompilation TieredStopAtLevel"
    " ReservedCodeCacheSize InitialCodeCacheSize SegmentedCodeCache NonNMethodCodeHeapSize "
    "ProfiledCodeHeapSize"
    " NonProfiledCodeHeapSize MetaspaceSize MaxMetaspaceSize CompressedClassSpaceSize PermSize MaxPermSize"
    " MaxDirectMemorySize ThreadStackSize VMThreadStackSize CompilerThreadStackSize"
    " StackRedPages StackYellowPages StackReservedPages StackShadowPages ReduceSignalUsage"
    " UnlockDiagnosticVMOptions UnlockExperimentalVMOptions IgnoreUnrecognizedVMOptions ";

// A flag that someone has added to minispot's table, and means to find in a patched JDK too.
bool is_a_prototypes_number(std::string_view name) {
  const std::optional<FlagId> flag = flag_id(name);
  return flag && list_of(*flag) == FlagList::jdk25 && !table_line(*flag).is_string() &&
         Catalog::history(name).empty();
}

}  // namespace

bool is_harmless(std::string_view option) {
  // No space or quote, so that it stays one option inside a variable too.
  if (!std::ranges::all_of(option, [](unsigned char c) {
        return std::isalnum(c) || contains("+-.:=", std::string(1, static_cast<char>(c)));
      }))
    return false;
  if (take_prefix(option, "-XX:")) {
    const std::string_view name = flag_name_in(option);
    return contains(harmless_flags, format(" {} ", name)) || is_a_prototypes_number(name);
  }
  if (option.size() > 4 && std::isdigit(static_cast<unsigned char>(option[4])) != 0)
    option = option.substr(0, 4);
  constexpr std::string_view others[] = {"-Xmx",    "-Xms",   "-Xmn", "-Xss",        "-Xint",
                                         "-Xmixed", "-Xcomp", "-Xrs", "-Xshare:off", "-Xshare:auto"};
  return std::ranges::count(others, option) != 0;
}

}  // namespace minispot
