// A blob's description does not change once it is published. So the signal handler and the collector read it
// with no lock.

#include <algorithm>
#include <optional>
#include <system_error>

#include "os/os_linux.hpp"
#include "os/signals_posix.hpp"
#include "runtime/api/minispot/code.hpp"
#include "runtime/code/code_heap.hpp"
#include "runtime/code/code_names.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {

struct CodeBlob::State {
  struct Resumption {
    std::uint32_t fault, resume;
  };

  std::uintptr_t address() const { return reinterpret_cast<std::uintptr_t>(code.data()); }

  // For `bytes` of code at an offset that a description names.
  std::uint32_t checked(std::size_t offset, std::size_t bytes = 1) const {
    if (is_published) throw std::logic_error("the code of " + name + " is published already");
    if (offset >= code.size() || bytes > code.size() - offset)
      throw std::out_of_range(
          format("the offset {} is outside the {} bytes of {}", offset, code.size(), name));
    return static_cast<std::uint32_t>(offset);
  }

  void references_do(RootVisitor& visitor) const {
    for (const std::uint32_t offset : references) {
      std::uint64_t word = 0;
      std::memcpy(&word, code.data() + offset, sizeof word);
      const std::uint64_t before = word;
      visitor.visit(word);
      if (word == before) continue;
      std::memcpy(heap->writable(code.data()) + offset, &word, sizeof word);
      clear_instruction_cache(code.subspan(offset, sizeof word));
    }
  }

  static void clear_instruction_cache(std::span<const std::byte> bytes) {
    char* const first = const_cast<char*>(reinterpret_cast<const char*>(bytes.data()));
    __builtin___clear_cache(first, first + bytes.size());
  }

  std::string name;
  std::shared_ptr<CodeHeap> heap;  // A blob may outlive its VM.
  std::span<const std::byte> code;
  bool is_published = false;
  std::vector<Resumption> resumptions;  // By `fault`, once published.
  std::vector<std::uint32_t> references;
  std::map<std::size_t, std::vector<int>> stack_maps;
  std::unique_ptr<RootSource> roots;
  std::shared_ptr<void> debugger_entry;
};

namespace {

std::mutex code_heap_lock;

// The running VM's, for a signal handler.
std::atomic<const CodeHeap*> current_code_heap;

const CodeBlob::State* blob_at(std::uintptr_t address) {
  const CodeHeap* const heap = current_code_heap;
  return heap != nullptr ? heap->owner_of(address) : nullptr;
}

std::uintptr_t continuation_for_fault(std::uintptr_t pc) {
  const CodeBlob::State* const blob = blob_at(pc);
  if (blob == nullptr) return 0;
  const std::uintptr_t offset = pc - blob->address();
  const auto found =
      std::ranges::lower_bound(blob->resumptions, offset, {}, &CodeBlob::State::Resumption::fault);
  return found != blob->resumptions.end() && found->fault == offset ? blob->address() + found->resume : 0;
}

std::shared_ptr<CodeHeap> open_code_heap() try {
  const std::lock_guard locker(code_heap_lock);
  VMState& state = vm();
  if (os::get_polling_page() == nullptr) throw std::logic_error("code needs a VM");
  if (state.code_heap != nullptr) return state.code_heap;

  // The boot reserves nothing where address space is limited.
  ReservedSpace space = state.code_cache.base() != nullptr ? std::move(state.code_cache)
                                                           : ReservedSpace(state.flags.ReservedCodeCacheSize);
  state.code_heap = {new CodeHeap(std::move(space)), [](const CodeHeap* ended) {
                       const CodeHeap* expected = ended;
                       current_code_heap.compare_exchange_strong(expected, nullptr);
                       delete ended;
                     }};
  current_code_heap = state.code_heap.get();

  static constexpr CompiledCode compiled_code{continuation_for_fault, [](std::uintptr_t pc) {
                                                return CodeBlob::name_at(reinterpret_cast<void*>(pc));
                                              }};
  PosixSignals::serve_compiled_code(state.flags, compiled_code);
  return state.code_heap;
} catch (const std::system_error& error) {
  throw CodeCacheFullError(format("the system gives no memory for code: {}", error.what()));
}

bool writes_perf_map() {
  const Flags& flags = vm().flags;
  return flags.find("DumpPerfMapAtExit") != nullptr && std::get<bool>(flags.value("DumpPerfMapAtExit"));
}

}  // namespace

CodeBlob::CodeBlob(std::string name, std::size_t bytes)
    : _state(new State{.name = std::move(name), .heap = open_code_heap()}) {
  if (bytes == 0) throw std::invalid_argument("a CodeBlob needs at least one byte");
  _state->code = _state->heap->allocate(bytes);
}

CodeBlob::~CodeBlob() {
  _state->roots.reset();
  _state->debugger_entry.reset();
  _state->heap->free(_state->code);
}

const std::byte* CodeBlob::start() const { return _state->code.data(); }
std::span<std::byte> CodeBlob::writable() const {
  return {_state->heap->writable(start()), _state->code.size()};
}

void CodeBlob::resume_at(std::size_t fault, std::size_t resume) {
  _state->resumptions.push_back({_state->checked(fault), _state->checked(resume)});
}

void CodeBlob::add_reference(std::size_t offset) {
  _state->references.push_back(_state->checked(offset, sizeof(Ref)));
}

void CodeBlob::add_stack_map(std::size_t return_offset, std::vector<int> references) {
  _state->stack_maps[_state->checked(return_offset)] = std::move(references);
}

const std::byte* CodeBlob::publish() {
  State& state = *_state;
  state.checked(0);
  if (!state.references.empty()) {
    state.roots = std::make_unique<RootSource>(
        [&state](RootVisitor& visitor) { state.references_do(visitor); }, "CodeBlob");
    state.roots->freeze();
  }
  std::ranges::sort(state.resumptions, {}, &State::Resumption::fault);
  state.resumptions.shrink_to_fit();
  state.is_published = true;
  State::clear_instruction_cache(state.code);
  state.heap->set_owner(state.code, &state);
  state.debugger_entry = name_for_gdb(state.name, state.code);
  if (writes_perf_map()) name_for_perf(state.name, state.code);
  return start();
}

const char* CodeBlob::name_at(const void* address) {
  const State* const blob = blob_at(reinterpret_cast<std::uintptr_t>(address));
  return blob != nullptr && address < blob->code.data() + blob->code.size() ? blob->name.c_str() : nullptr;
}

CodeCacheUsage code_cache_usage() {
  const std::lock_guard locker(code_heap_lock);
  return vm().code_heap != nullptr ? vm().code_heap->usage()
                                   : CodeCacheUsage{0, vm().flags.ReservedCodeCacheSize};
}

// A frame pointer points at the caller's frame pointer, and the return address lies after that.
static void compiled_frames_do(std::uintptr_t* frame, RootVisitor& visitor) {
  while (const CodeBlob::State* const blob = blob_at(frame[1])) {
    const auto map = blob->stack_maps.find(frame[1] - blob->address());
    frame = reinterpret_cast<std::uintptr_t*>(frame[0]);
    if (map == blob->stack_maps.end()) continue;
    for (const int distance : map->second)
      visitor.visit(*reinterpret_cast<std::uint64_t*>(reinterpret_cast<char*>(frame) + distance));
  }
}

CompiledFrames::CompiledFrames(void* own_frame_address)
    : _roots(
          [=](RootVisitor& visitor) {
            compiled_frames_do(static_cast<std::uintptr_t*>(own_frame_address), visitor);
          },
          "CompiledFrames") {}

// The thread's words are in the initial-exec model, and so equally far from every thread's pointer.
const CodeLayout& CodeLayout::get() {
  static_assert(sizeof(detail::ClassEntry) == class_stride && offsetof(detail::ClassEntry, owner) == 0);
  static_assert(sizeof(detail::AddressRange) == sizeof(Range) && offsetof(detail::AddressRange, start) == 0);
  const auto distance = [](const auto* word) {
    return reinterpret_cast<std::intptr_t>(word) -
           reinterpret_cast<std::intptr_t>(__builtin_thread_pointer());
  };
  static const CodeLayout layout{.polling_page = &SafepointMechanism::page_to_poll,
                                 .stack_limit = distance(&detail::mutator.stack_limit),
                                 .allocation_top = distance(&detail::mutator.top),
                                 .allocation_end = distance(&detail::mutator.end),
                                 .barrier_top = distance(&detail::mutator.remembered_top),
                                 .barrier_end = distance(&detail::mutator.remembered_end),
                                 .young = reinterpret_cast<const Range*>(&detail::young),
                                 .old = reinterpret_cast<const Range*>(&detail::old),
                                 .remember_slot = detail::remember,
                                 .classes = detail::classes};
  return layout;
}

}  // namespace minispot
