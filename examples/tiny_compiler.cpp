// A whole just-in-time compiler for x86-64, on minispot/code.hpp and asmjit. docs/compiling.md explains it.
//
// A program is a string of letters that work on one list, which starts out empty:
//   c  adds a cell in front        t  drops the first cell        [ ]  repeat what is between them 1,000
//   times s  saves the list in a box     l  loads it from the box
#include <asmjit/x86.h>

#include <bit>
#include <cstdio>
#include <minispot/code.hpp>
#include <minispot/minispot.hpp>

using namespace minispot;
using namespace asmjit::x86;
using asmjit::Label;

constexpr Type cell = Type::record(1, 1);  // Its one slot is the rest of the list. The box is a cell too.
constexpr Ref failed = Ref::integer(0);

// Compiled code calls these two. No exception may pass through it.
static std::uintptr_t allocate_cell() noexcept {
  const CompiledFrames frames(__builtin_frame_address(0));
  return allocate(cell).bits();
}
static void stop_for_safepoint() noexcept {
  const CompiledFrames frames(__builtin_frame_address(0));
  poll();
}

class TinyCompiler : Assembler {
 public:
  std::unique_ptr<CodeBlob> compile(const std::string& program, Ref box) {
    _holder.init(asmjit::Environment::host());
    _holder.attach(this);
    const Label is_empty = newLabel();
    push(rbp);
    mov(rbp, rsp);
    sub(rsp, 16);
    mov(list, 0);
    for (const char letter : program) {
      if (letter == 'c') add_cell();
      if (letter == 't') load_rest(list, is_empty);
      if (letter == 's' || letter == 'l') load_box(box);
      if (letter == 's') mov(rax, list);
      if (letter == 's') store_in(rdx, rax);
      if (letter == 'l') load_rest(rdx, is_empty);
      if (letter == '[') begin_loop();
      if (letter == ']') end_loop();
    }
    return_with(list);
    bind(is_empty);
    return_with(asmjit::Imm(failed.bits()));

    auto blob = std::make_unique<CodeBlob>("program " + program, offset());
    std::memcpy(blob->writable().data(), bufferData(), offset());
    for (const auto& [fault, resume] : _faults) blob->resume_at(fault, _holder.labelOffset(resume));
    for (const std::size_t place : _references) blob->add_reference(place);
    for (const std::size_t place : _calls) blob->add_stack_map(place, {list.offsetLo32()});
    _holder.detach(this);
    return blob;
  }

 private:
  static constexpr Mem list = qword_ptr(rbp, -8);
  static Mem own(std::ptrdiff_t distance) {
    Mem word = qword_ptr_abs(static_cast<std::uint64_t>(distance));
    word.setSegment(fs);
    return word;
  }

  void return_with(const asmjit::Operand& result) {
    emit(Inst::kIdMov, rax, result);
    leave();
    ret();
  }

  void call_c(auto* function) {
    mov(rax, function);
    call(rax);
    _calls.push_back(offset());
  }

  void load_box(Ref box) {
    movabs(rdx, box.bits());
    _references.push_back(offset() - sizeof box);
  }

  // There is no test for null. The load faults, and the handler sends the thread to `is_empty`.
  void load_rest(const asmjit::Operand& from, const Label& is_empty) {
    emit(Inst::kIdMov, rax, from);
    _faults.emplace_back(offset(), is_empty);
    mov(rax, qword_ptr(rax, 8));
    mov(list, rax);
  }

  void add_cell() {
    const Label has_room = newLabel(), done = newLabel();
    mov(rdx, own(_layout.allocation_top));
    lea(rcx, ptr(rdx, cell.words() * 8));
    cmp(rcx, own(_layout.allocation_end));
    jbe(has_room);
    call_c(allocate_cell);
    mov(rdx, rax);
    jmp(done);
    bind(has_room);
    mov(own(_layout.allocation_top), rcx);
    mov(rcx, cell.header());
    mov(qword_ptr(rdx), rcx);
    bind(done);
    mov(rax, list);
    mov(list, rdx);
    store_in(rdx, rax);
  }

  // The short form of the barrier: a store into an object that is not young is always remembered.
  void store_in(const Gp& object, const Gp& value) {
    const Label done = newLabel();
    lea(rdi, ptr(object, 8));
    mov(qword_ptr(rdi), value);
    mov(rcx, _layout.young);
    sub(object, qword_ptr(rcx));
    cmp(object, qword_ptr(rcx, 8));
    jb(done);
    call_c(_layout.remember_slot);
    bind(done);
  }

  void begin_loop() {
    push(0);  // The native stack stays aligned to 16 bytes.
    push(1000);
    bind(_loops.emplace_back(newLabel()));
  }

  // The read of the polling page faults when another thread wants a safepoint.
  void end_loop() {
    const Label must_stop = newLabel(), next = newLabel();
    mov(rax, _layout.polling_page);
    mov(rax, qword_ptr(rax));
    _faults.emplace_back(offset(), must_stop);
    test(dword_ptr(rax), eax);
    jmp(next);
    bind(must_stop);
    call_c(stop_for_safepoint);
    bind(next);
    dec(qword_ptr(rsp));
    jnz(_loops.back());
    add(rsp, 16);
    _loops.pop_back();
  }

  const CodeLayout& _layout = CodeLayout::get();
  asmjit::CodeHolder _holder;
  std::vector<std::pair<std::size_t, Label>> _faults;
  std::vector<std::size_t> _references, _calls;
  std::vector<Label> _loops;
};

// Returns the length of the list that the program leaves, or -1 if it has dropped a cell of the empty one.
static int run(const std::string& program) {
  const std::unique_ptr<CodeBlob> code = TinyCompiler().compile(program, allocate(cell));
  Ref list = Ref::from_bits(std::bit_cast<std::uintptr_t (*)()>(code->publish())());
  if (list == failed) return -1;
  int length = 0;
  for (; !list.is_null(); list = list.load(0)) length++;
  return length;
}

int main(int count, char** words) {
  const VM vm({.arguments = {words + 1, words + count}});
  std::atomic<bool> is_over = false;
  const ManagedThread collector([&] {
    for (; !is_over; sleep_for(std::chrono::milliseconds(2))) collect(Generation::young);
  });
  const std::pair<std::string, int> examples[] = {
      {"ccct", 2}, {"ctt", -1}, {"[c]s[t]c[[]]l", 1000}, {"[[cct]]", 1'000'000}};
  bool is_right = true;
  for (const auto& [program, expected] : examples) {
    const int length = run(program);
    std::printf("%s gives %d\n", program.c_str(), length);
    is_right &= length == expected;
  }
  is_over = true;
  collector.join();
  return is_right ? 0 : 1;
}
