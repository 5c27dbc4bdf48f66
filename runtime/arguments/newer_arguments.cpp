// How releases after JDK 25, and experiments, size the heap.
#include <algorithm>

#include "runtime/arguments/arguments.hpp"

namespace minispot {

// From JDK 26 on, MaxRAM has no default, and JDK 27 has no such flag.
std::uint64_t Arguments::memory_without_default_cap(bool is_specified) {
  const std::uint64_t memory = system.physical_memory;
  if (!FLAG_EXISTS(MaxRAM)) return memory;
  if (release.max_ram_shows_memory) {
    const bool is_client = compilers.should_emulate_client_vm();
    FLAG_SET_ERGO(
        MaxRAM, is_client ? G : memory, "{}",
        is_client ? "NeverActAsServerClassMachine asks for a client VM's" : "all of the memory counts");
    return MaxRAM;
  }
  if (is_specified) {
    FLAG_SET_ERGO(MaxRAM, memory, "with a percentage given, all of the memory counts");
  } else if (release.max_ram_caps_memory) {  // An edit has brought the cap back.
    FLAG_SET_DEFAULT(MaxRAM, 128 * G, "the cap of earlier releases");
    return std::min(memory, MaxRAM);
  } else if (MaxRAM != 0 && MaxRAM < memory) {  // An edit has taken the cap away.
    FLAG_SET_DEFAULT(MaxRAM, memory, "all of the memory counts");
  }
  return memory;
}

}  // namespace minispot
