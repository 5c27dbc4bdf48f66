#include "runtime/code/code_names.hpp"

#include <elf.h>
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <fstream>
#include <mutex>
#include <utility>

#include "flags/log/log.hpp"

// gdb's manual lays these down under "JIT Compilation Interface". gdb has a breakpoint in the function, and
// there reads the entry that has changed. Both are weak,
// since another compiler in the process may have them. NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {
struct jit_code_entry {
  jit_code_entry *next, *previous;
  const char* file;
  std::uint64_t file_size;
};
struct jit_descriptor {
  std::uint32_t version;
  enum : std::uint32_t { nothing, added, removed } action;
  jit_code_entry *changed, *first;
};
[[gnu::weak, gnu::visibility("default")]] jit_descriptor __jit_debug_descriptor{.version = 1};
[[gnu::weak, gnu::visibility("default"), gnu::noinline]] void __jit_debug_register_code() {
  asm volatile("" ::: "memory");
}
}
// NOLINTEND(bugprone-reserved-identifier)

namespace minispot {

void name_for_perf(const std::string& name, std::span<const std::byte> code) {
  static std::mutex lock;
  static bool has_begun = false;  // An earlier process with this id may have left a file.
  const std::lock_guard locker(lock);
  const int file = open(format("/tmp/perf-{}.map", getpid()).c_str(),
                        O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC | (has_begun ? O_APPEND : O_TRUNC), 0644);
  if (file < 0) return;
  has_begun = true;
  std::string line = format("{:x} {:x} {}", reinterpret_cast<std::uintptr_t>(code.data()), code.size(), name);
  std::ranges::replace(line, '\n', ' ');
  line += '\n';
  [[maybe_unused]] const ssize_t written = write(file, line.data(), line.size());
  close(file);
}

namespace {

bool is_being_debugged() {
  std::ifstream status("/proc/self/status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("TracerPid:")) return line != "TracerPid:\t0";
  }
  return false;
}

// The least ELF file that has one function. Its section of code has an address, and no contents.
std::string object_file_for(const std::string& name, std::span<const std::byte> code) {
  enum : Elf64_Half { none, text, symbols, strings, sections };
  struct File {
    Elf64_Ehdr header;
    Elf64_Shdr section[sections];
    Elf64_Sym symbol[2];
  } file{};
  const std::string section_name("\0.text\0", 7);
  const std::string all_strings = section_name + name + '\0';

  file.header = {.e_ident = {ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS64, ELFDATA2LSB, EV_CURRENT},
                 .e_type = ET_REL,
#if defined(__aarch64__)
                 .e_machine = EM_AARCH64,
#else
                 .e_machine = EM_X86_64,
#endif
                 .e_version = EV_CURRENT,
                 .e_shoff = offsetof(File, section),
                 .e_ehsize = sizeof(Elf64_Ehdr),
                 .e_shentsize = sizeof(Elf64_Shdr),
                 .e_shnum = sections,
                 .e_shstrndx = strings};
  file.section[text] = {.sh_name = 1,
                        .sh_type = SHT_NOBITS,
                        .sh_flags = SHF_ALLOC | SHF_EXECINSTR,
                        .sh_addr = reinterpret_cast<std::uintptr_t>(code.data()),
                        .sh_size = code.size()};
  file.section[symbols] = {.sh_type = SHT_SYMTAB,
                           .sh_offset = offsetof(File, symbol),
                           .sh_size = sizeof file.symbol,
                           .sh_link = strings,
                           .sh_info = 1,
                           .sh_entsize = sizeof(Elf64_Sym)};
  file.section[strings] = {.sh_type = SHT_STRTAB, .sh_offset = sizeof file, .sh_size = all_strings.size()};
  file.symbol[1] = {.st_name = static_cast<Elf64_Word>(section_name.size()),
                    .st_info = ELF64_ST_INFO(STB_GLOBAL, STT_FUNC),
                    .st_shndx = text,
                    .st_size = code.size()};
  return std::string(reinterpret_cast<const char*>(&file), sizeof file) + all_strings;
}

// An object file on gdb's list.
class DebugEntry : jit_code_entry {
 public:
  explicit DebugEntry(std::string object_file) : jit_code_entry{}, _object_file(std::move(object_file)) {
    file = _object_file.data();
    file_size = _object_file.size();
    const std::lock_guard locker(_lock);
    next = std::exchange(__jit_debug_descriptor.first, static_cast<jit_code_entry*>(this));
    if (next != nullptr) next->previous = this;
    tell(jit_descriptor::added);
  }

  ~DebugEntry() {
    const std::lock_guard locker(_lock);
    (previous != nullptr ? previous->next : __jit_debug_descriptor.first) = next;
    if (next != nullptr) next->previous = previous;
    tell(jit_descriptor::removed);
  }

 private:
  void tell(decltype(jit_descriptor::action) action) {
    __jit_debug_descriptor.action = action;
    __jit_debug_descriptor.changed = this;
    __jit_debug_register_code();
  }

  static inline std::mutex _lock;
  const std::string _object_file;
};

}  // namespace

std::shared_ptr<void> name_for_gdb(const std::string& name, std::span<const std::byte> code) {
  static const bool is_wanted = is_being_debugged();
  return is_wanted ? std::make_shared<DebugEntry>(object_file_for(name, code)) : nullptr;
}

}  // namespace minispot
